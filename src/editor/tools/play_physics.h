/* The scene's numbers for play, in the units of one step. */
#ifndef PLAY_PHYSICS_H
#define PLAY_PHYSICS_H

#include "scene/scene_values.h"

#define PLAY_STEPS_A_SECOND 60
#define PLAY_STEP (1.0 / PLAY_STEPS_A_SECOND)

/** In pixels and steps. */
typedef struct {
    double speed;
    double gravity;
    double jump; /* the rise at take-off */
    double fastest_fall;
} Pace;

/** The scene's numbers, with the usual one for each that it leaves out. */
Physics physics_of(const SceneSettings *settings);

Pace pace_of(const SceneSettings *settings);

#endif
