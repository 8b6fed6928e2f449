/* What is in a body's way, whether a list or a world holds it. */
#ifndef HMKI_OBSTACLES_H
#define HMKI_OBSTACLES_H

#include "core/shape/placed.h"

#include <hitmask/contact.h>
#include <hitmask/motion.h>

/* `id` is a world's body, or a place in a list counted from 1. Returns false to end the visit. */
typedef bool (*obstacle_visitor)(void *state, const placed_shape *obstacle, uint64_t id);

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

typedef struct {
    const hmk_obstacle *items;
    size_t count;
} obstacle_list;

obstacle_source hmki_list_source(const obstacle_list *list);

moving_body hmki_moving_body(hmk_shape shape, obstacle_source obstacles, hmk_rect edges);

bool hmki_body_is_blocked(const moving_body *body, wide_vec at);

/* How much of a move along one axis the body can make from a free position. */
wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move);

/* The shortest move that frees a blocked body. Ties go towards `up`. */
hmk_separation_result hmki_way_out(const moving_body *body, wide_vec at, int64_t max_distance,
                                   int64_t up);

#endif
