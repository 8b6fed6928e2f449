/* The primary sprite's animation: playing it, and each frame's cardinal against the scene. */
#ifndef TIMELINE_H
#define TIMELINE_H

#include "editor/editor.h"

typedef struct {
    SpriteId sprite; /* 0 when the primary sprite has only one frame */
    int64_t *counts; /* by frame; an old one stands until it is worked out again */
    int32_t frame_count;
    int32_t next, left; /* the frame to count next, and how many are out of date */
    uint64_t revision;  /* of the scene that they are for */
    int32_t step;       /* within the tag, which can show a frame twice */

    bool is_playing;
    int32_t home_frame; /* the document's, while playing shows others */
    double next_change;
} Timeline;

void timeline_free(Timeline *timeline);

/** Whether the primary sprite has frames to show. */
bool timeline_is_shown(const Editor *editor);

/** Follows the selection, and counts for about this long. Returns whether there is more to do. */
bool timeline_work(Editor *editor, double seconds);
void timeline_tick(Editor *editor);

/** The primary sprite's tag, and the step of it that is on show. */
Tag timeline_tag(const Editor *editor);
int32_t timeline_step(const Editor *editor);

/** These are edits. */
void timeline_go_to(Editor *editor, int64_t step);
void timeline_set_tag(Editor *editor, const char *name);

/** Playing is not an edit, but pausing on a frame is. */
void timeline_play(Editor *editor, bool playing);

/** Puts the document's own frame back, until the next tick if it is playing. */
void timeline_show_home(Editor *editor);

#endif
