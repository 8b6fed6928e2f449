/* Stepping through the primary sprite's frames, and playing them. */
#ifndef PLAYBACK_H
#define PLAYBACK_H

#include "editor/document/document.h"

/** Start from zero. */
typedef struct {
    SpriteId playing; /* or 0. It only shows the frames: the document keeps its own */
    int32_t length;   /* of its animation, when it began */
    int32_t step;     /* within the tag, which can show a frame twice */
    double next_change;
} Playback;

/** Shows the sprite's own frame again. */
void playback_stop(Playback *playback, Document *document);

/** Stops when another sprite is chosen, and moves on when it is time. Returns whether it did. */
bool playback_follow(Playback *playback, Document *document, double now);

/* The rest need a primary sprite. */

/** Its tag, and the step of that which is on show. */
Tag playback_tag(const Document *document);
int32_t playback_step(const Playback *playback, const Document *document);

void playback_start(Playback *playback, Document *document, double now);

/** These are edits. Going to a step also pauses. */
void playback_go_to(Playback *playback, Document *document, int64_t step);
void playback_set_tag(Playback *playback, Document *document, const char *name, double now);

#endif
