/* A change that is on its way through the selection. */
#ifndef BATCH_STATE_H
#define BATCH_STATE_H

#include "editor/document/setting.h"

#define MAX_FAILURES_NAMED 5

/** Changes a copy of one sprite. `look` is the one that it has so far. */
typedef void SpriteChange(Sprite *sprite, const SpriteLook *look, const void *argument);

/** All zero is none. */
typedef struct {
    SpriteChange *change;
    const void *argument;
    Setting setting; /* with `value`, what batch_set was given */
    double value;
    size_t left; /* the selection's first so many have yet to change */
    size_t failures;
    SpriteId failed[MAX_FAILURES_NAMED];
    Failure first_failure;
} Batch;

#endif
