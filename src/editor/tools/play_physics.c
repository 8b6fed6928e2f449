#include "editor/tools/play_physics.h"

#include <math.h>

/* In steps these come to eighths, which add up exactly, so a run is the same on every machine. */
static const Physics usual = {.speed = 180, .jump_height = 71, .gravity = 1350};

/* A body moves by whole pixels, so a jump aims this much higher to be sure of its last one. */
#define JUMP_SPARE 0.25
/* Terminal velocity is the larger of this, in pixels a step, and so many times the take-off speed.
 */
#define LEAST_FASTEST_FALL 12.0
#define FALL_OVER_JUMP 1.5

Physics physics_of(const SceneSettings *settings) {
    Physics own = settings->physics;
    return (Physics){own.speed > 0 ? own.speed : usual.speed,
                     own.jump_height > 0 ? own.jump_height : usual.jump_height,
                     own.gravity > 0 ? own.gravity : usual.gravity};
}

/* Gravity is taken off before each step, so n rising steps cover n * start - gravity * n(n+1)/2.
 * The textbook's sqrt(2gh) would fall short of that height by half a step. */
static double take_off(double height, double gravity) {
    double steps = fmax(1, ceil((sqrt(1 + 8 * height / gravity) - 1) / 2));
    return height / steps + gravity * (steps + 1) / 2;
}

Pace pace_of(const SceneSettings *settings) {
    Physics physics = physics_of(settings);
    Pace pace = {.speed = physics.speed / PLAY_STEPS_A_SECOND,
                 .gravity = fmax(physics.gravity, 1) / (PLAY_STEPS_A_SECOND * PLAY_STEPS_A_SECOND)};
    pace.jump = take_off(physics.jump_height + JUMP_SPARE, pace.gravity);
    pace.fastest_fall = fmax(LEAST_FASTEST_FALL, FALL_OVER_JUMP * pace.jump);
    return pace;
}
