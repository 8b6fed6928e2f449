/* A run of play, a step at a time: the player among the level's pieces. */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "editor/tools/play_figure.h"

/** What the keys ask for. */
typedef struct {
    hmk_vec way; /* -1, 0 or 1 along each axis */
    bool jumps;
    int32_t corner_nudge;
} Steering;

typedef enum {
    SIDE_FLOOR,
    SIDE_WALL,
    SIDE_CEILING,
    SIDE_COUNT
} Side;

/** What the player stands on or is pressed against. */
typedef struct {
    bool is_touching;
    SpriteId sprite; /* 0 for the world's edge */
    hmk_vec pixel;
    hmk_vecf normal;
} Touch;

typedef struct {
    Level level;
    Figure figure;
    uint64_t revision; /* the scene's, after the last step */
    SpriteId steered;
    hmk_mover mover;
    double rise; /* pixels a step */
    Touch touches[SIDE_COUNT];
    hmk_vec moved;   /* by the last step */
    bool is_resting; /* that step changed nothing but, it may be, the player's frame */
    UiPoint crushed_at;
    int crushed_steps; /* for which that is still shown */
} PlayRun;

/** The scene's mode, but with gravity a glide is a slide: it would have no floor to jump from. */
hmk_move_mode play_move_mode(const SceneSettings *settings);

void run_start(PlayRun *run, Document *document);

/** The scene is left as the run made it. A run that is all zero is allowed. */
void run_end(PlayRun *run, Document *document);

/** Whether the scene and its primary sprite are as the last step left them. */
bool run_is_current(const PlayRun *run, const Document *document);

void run_step(PlayRun *run, Document *document, Steering steering, double now);

#endif
