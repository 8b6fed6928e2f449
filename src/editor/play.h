/* Play mode: steering the selected sprite at a fixed time step. Leaving restores the scene. */
#ifndef PLAY_H
#define PLAY_H

#include "editor/editor.h"

#define PLAY_STEP (1.0 / 60)

typedef struct {
    unsigned held;   /* a bit for each key */
    unsigned tapped; /* those pressed since the last step, so that no quick press is lost */
    hmk_mover mover;
    SpriteId steered;
    hmk_vec home;
    double rise;  /* pixels a step */
    double speed; /* likewise */
    double abyss; /* what falls below this comes home */
    double next_step;
    uint64_t rested_at; /* the scene's revision when a step last changed nothing */
    bool is_resting;
} Play;

void play_start(Editor *editor);
void play_stop(Editor *editor);

/** Returns whether it is a key that steers. */
bool play_key(Editor *editor, const InputEvent *event);

/** Takes the steps that are due. */
void play_tick(Editor *editor);

/** Whether a step could change anything. */
bool play_is_active(const Editor *editor);

#endif
