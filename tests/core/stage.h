/* A small world for checks of movement. They are written with y up, and run with y down too. */
#ifndef STAGE_H
#define STAGE_H

#include "check.h"
#include "model.h"
#include "trace.h"

enum {
    SOLIDS = 1,
    ACTORS = 2,
    COINS = 4,
    CRATES = 8
};

typedef struct {
    hmk_world *world;
    int32_t up;
    hmk_move_options options; /* sliding, at first */
    counted_heap heap;
    hmk_mask *masks[64];
    size_t mask_count;
    hmk_pose *poses[16];
    size_t pose_count;
} stage;

typedef struct {
    hmk_body body;
    hmk_pose *pose;
    const hmk_mask *mask;
} turning_body;

/* Runs a scene on an empty stage for each way up, and checks that nothing leaks. */
void each_way_up(void (*scene)(stage *on));

#define STAGED_CHECK(name)                                                                         \
    static void name##_scene(stage *on);                                                           \
    static void name(void) {                                                                       \
        each_way_up(name##_scene);                                                                 \
    }                                                                                              \
    static void name##_scene(stage *on)

/* From y up to the stage's coordinates, or back. */
static inline hmk_vec oriented(const stage *on, hmk_vec upright) {
    return vec(upright.x, upright.y * on->up);
}

/* The stage takes the mask, and gives it the right way up. */
hmk_shape staged_mask(stage *on, hmk_mask *upright);

hmk_shape staged_rect(const stage *on, hmk_rect upright);

hmk_body add_body(stage *on, hmk_shape shape, hmk_vec at, uint32_t layers, hmk_vec one_way);
hmk_body add_solid(stage *on, hmk_rect area);
hmk_body add_ledge(stage *on, hmk_rect area);

/* 8 by 12, with its position at its bottom left. */
hmk_body add_actor(stage *on, int32_t x, int32_t y);

/* A solid with a pose of this shape's pixels, which turns about its position. */
turning_body add_turning(stage *on, hmk_shape upright, hmk_vec at, hmk_vec one_way);

hmk_vec place_of(const stage *on, hmk_body body);
void put_at(stage *on, hmk_body body, int32_t x, int32_t y);

/* Makes the same move so many times, from a mover that is all zero, and returns the mover. */
hmk_mover move_body(stage *on, hmk_body body, double x, double y, int times);

hmk_push_result push_solid(stage *on, hmk_body solid, int32_t x, int32_t y);

/* Positive degrees turn +x upwards. */
hmk_push_result turn_solid(stage *on, turning_body solid, double degrees, hmk_vec by);

/* What a body stands on, or 0. */
hmk_body floor_of(const stage *on, hmk_body body);

bool bodies_overlap(const stage *on, hmk_body a, hmk_body b);

/* Plays a seeded level of ledges, machines and crates, and checks every step and a replay. What
 * happens is added to the trace, unless that is NULL. */
void play_random_level(uint64_t seed, int steps, run_trace *trace);

#endif
