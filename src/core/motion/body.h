/* A body among its obstacles. Every mode of movement is built on these few questions: is a move
 * blocked, how far can it go, and which way does the surface face. */
#ifndef HMKI_BODY_H
#define HMKI_BODY_H

#include "core/motion/obstacles.h"

/* How a body moves crates and the like out of its way. Those that will not go remain obstacles. */
typedef struct {
    /* Shoves along the unit move `step` whatever keeps the body from making `move` from `at`, and
     * returns whether there was any and all of it went. A trial puts everything back. */
    bool (*shove)(void *state, wide_vec at, wide_vec move, wide_vec step, bool is_trial);
    void *state;
    obstacle_source fixed; /* the obstacles that cannot be shoved */
} body_shover;

typedef struct {
    placed_shape shape; /* at (0, 0) */
    obstacle_source obstacles;
    wide_box allowed; /* the positions that the edges allow */
    /* The tallest ledge that the body walks up onto from the side; see ledge_blocks. Only a slide
     * sets it. */
    int64_t climb_height;
    bool keeps_to_ledges; /* it is not pushed out of a solid into a ledge that would block it */
    const body_shover *shover; /* or NULL */
    /* Where a glide has drawn its stand-ins, or NULL. A push out shares it, to spare the stack. */
    scratch_space *scratch;
} moving_body;

/* Where a path first meets something. */
typedef struct {
    int64_t step; /* -1 if it does not */
    obstacle found;
} path_hit;

/* The sign of y upwards. */
static inline int64_t up_of(const hmk_move_options *options) {
    return options->y_down ? -1 : 1;
}

/* Whether the edges allow a shape to be where it is. */
bool hmki_keeps_within(const placed_shape *shape, hmk_rect edges);

/* If `edges` is empty, the body may go anywhere. */
moving_body hmki_moving_body(hmk_shape shape, obstacle_source obstacles, hmk_rect edges);

/* Whether the body cannot be at `at` + `move`, if it comes there from `at`. Only one-way obstacles
 * care where it comes from, and none of them blocks a move of zero. */
bool hmki_is_blocked(const moving_body *body, wide_vec at, wide_vec move);

/* Whether the edges, or an obstacle that is not one-way, keep the body from `at`. */
static inline bool is_in_solid(const moving_body *body, wide_vec at) {
    return hmki_is_blocked(body, at, (wide_vec){0, 0});
}

/* How much of a move along one axis the body can make from a free position. */
wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move);

/* hmki_free_travel for a move that is really made, which shoves what it can. */
wide_vec hmki_shoving_travel(const moving_body *body, wide_vec at, wide_vec move);

/* Whether a body that is blocked at the unit move `step` could get on by shoving. */
bool hmki_could_shove(const moving_body *body, wide_vec at, wide_vec step);

/* The same body among only what it cannot shove. It must have a shover. */
static inline moving_body among_fixed(const moving_body *body) {
    moving_body alone = *body;
    alone.obstacles = body->shover->fixed;
    alone.shover = NULL;
    return alone;
}

/* The first obstacle on a path, and of several the one with the lowest id. If there is none it
 * returns false, and sets only the step. */
bool hmki_first_obstacle(obstacle_source obstacles, const placed_shape *shape, wide_vec move,
                         path_hit *out);

/* The normal, of any length, of the surface that blocks the unit move `step` from `at`. All
 * obstacles there make one surface, so the seam between two of them is not felt. */
wide_vec hmki_blocking_normal(const moving_body *body, wide_vec at, wide_vec step);

/* A sweep's result for a hit on the path from `at`. */
hmk_sweep_result hmki_describe_hit(const moving_body *body, wide_vec at, wide_vec move,
                                   const path_hit *hit);

#endif
