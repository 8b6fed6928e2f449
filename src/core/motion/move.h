/* Moving among obstacles, whether a list or a world holds them. */
#ifndef HMKI_MOVE_H
#define HMKI_MOVE_H

#include "core/shape/placed.h"

#include <hitmask/motion.h>

/* Returns false to end the visit. */
typedef bool (*obstacle_visitor)(void *state, const placed_shape *obstacle);

typedef struct {
    /* Visits at least the obstacles whose bounds meet `region`. */
    void (*visit)(const void *owner, wide_box region, obstacle_visitor visitor, void *state);
    const void *owner;
} obstacle_source;

/* A body among its obstacles. */
typedef struct {
    placed_shape shape; /* at (0, 0) */
    obstacle_source obstacles;
    wide_box allowed; /* the positions that the edges allow */
} moving_body;

bool hmki_body_is_blocked(const moving_body *body, wide_vec at);

/* How much of a move along one axis the body can make from a free position. */
wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move);

/* Moves a free body by whole pixels along slopes, and sets the mover's flags. */
wide_vec hmki_slide(const moving_body *body, wide_vec at, wide_vec move, bool is_pulled_down,
                    const hmk_move_options *options, hmk_mover *mover);

void hmki_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, obstacle_source obstacles,
               const hmk_move_options *options);

#endif
