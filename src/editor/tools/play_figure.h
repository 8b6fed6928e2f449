/* How the player looks: the way that it faces and the frame that it shows, which is its body. */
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
    /* It facing right and left. These holds keep every shape that the world may have borrowed.
     * The way that it does not face is NULL if its art cannot be loaded. */
    Asset *facing[2];
    Gait gait;
    int32_t step;       /* within the gait's tag */
    double next_change; /* INFINITY if its frame stays */
} Figure;

/** Shows the sprite's own frame again, and starts from zero. */
void figure_release(Figure *figure, Document *document);

/** Takes the level's player. Call it after each level_build that gives it one. */
void figure_cast(Figure *figure, const Level *level);

/* These two change the player's body, if the new one fits. Follow them with a move that has the
 * same options, which puts it back on its feet. */

/** Turns it to the left or the right. As it was placed, it faces right. */
void figure_face(const Figure *figure, Level *level, bool left, const hmk_move_options *options);

void figure_animate(Figure *figure, Level *level, Document *document, Gait gait, double now,
                    const hmk_move_options *options);

#endif
