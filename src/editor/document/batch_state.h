/* A change that is on its way through the selection. */
#ifndef BATCH_STATE_H
#define BATCH_STATE_H

#include "scene/scene.h"

#define MAX_FAILURES_NAMED 5

/** One value of a sprite, as a control shows and sets it. It has either a `key`, or `get` and
 *  `set`, or `get_pair` and `set_pair`. A switch is 0 or 1, and a choice is its place in the list.
 */
typedef struct {
    const char *key; /* of a row of recipe_fields that has one number or choice */
    double (*get)(const Sprite *sprite, const SpriteLook *look);
    void (*set)(Sprite *sprite, const SpriteLook *look, double value);
    hmk_vecf (*get_pair)(const Sprite *sprite, const SpriteLook *look);
    void (*set_pair)(Sprite *sprite, const SpriteLook *look, hmk_vecf pair);
    bool is_y; /* the second number of the pair */
} Setting;

#define FIELD_SETTING(name) ((Setting){.key = (name)})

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
