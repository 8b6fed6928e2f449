/* How the player looks: the way that it faces, its animation, and a body that fits every frame. */
#ifndef PLAY_FIGURE_H
#define PLAY_FIGURE_H

#include "editor/document/document.h"
#include "editor/tools/play_level.h"

typedef enum {
    GAIT_IDLE,
    GAIT_WALK,
    GAIT_JUMP,
    GAIT_FALL,
    GAIT_COUNT
} Gait;

/** Start from zero. */
typedef struct {
    SpriteId sprite;
    Tag tags[GAIT_COUNT]; /* of length 0 where it has none */
    hmk_mask *frames;     /* all of theirs in one; NULL if it is not animated */
    hmk_shape body;
    Gait gait;
    int32_t step;       /* within the gait's tag */
    double next_change; /* INFINITY if its frame stays */
} Figure;

/** Shows the sprite's own frame again, and starts from zero. */
void figure_release(Figure *figure, Document *document);

/** Takes the level's player, or none, and gives it its body. Call it after each level_build. */
void figure_cast(Figure *figure, Level *level);

/** Turns it to the left or the right, if there is room. As it was placed, it faces right. */
void figure_face(Figure *figure, Level *level, bool left);

void figure_animate(Figure *figure, Document *document, Gait gait, double now);

#endif
