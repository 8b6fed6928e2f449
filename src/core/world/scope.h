/* A scope is the part of a world that one query or move sees. It hands those bodies out as
 * obstacles, so the code in motion/ needs to know nothing of worlds. */
#ifndef HMKI_SCOPE_H
#define HMKI_SCOPE_H

#include "core/motion/obstacles.h"
#include "core/world/world_layout.h"

/* How a scope treats one-way bodies. */
typedef enum {
    ONE_WAY_AS_SOLID,
    ONE_WAY_BY_RULE,
    ONE_WAY_UNSEEN
} one_way_policy;

typedef struct {
    const hmk_world *world; /* NULL is an empty one */
    layer_filter filter;
    uint32_t self, except; /* slots that are passed over */
    one_way_policy one_way;
    bool passes_intruders; /* see hmki_is_intruder */
} world_scope;

static inline uint32_t slot_of_obstacle(const obstacle *found) {
    return (uint32_t)(found->id >> 32);
}

HMKI_INLINE obstacle obstacle_in_slot(const hmk_world *world, uint32_t slot) {
    return (obstacle){placed_body(world, slot), body_in_slot(world, slot),
                      one_way_of(&world->proxies[slot])};
}

/* It fills the fields one by one. Copying a struct that has just been filled makes the processor
 * wait, and a query does this for each body near it. */
HMKI_INLINE void describe_obstacle(const world_scope *scope, uint32_t slot, obstacle *out) {
    const hmk_world *world = scope->world;
    place_body(world, slot, &out->shape);
    out->id = body_in_slot(world, slot);
    out->one_way =
        scope->one_way == ONE_WAY_AS_SOLID ? (hmk_vec){0, 0} : one_way_of(&world->proxies[slot]);
}

world_scope hmki_query_scope(const hmk_world *world, const hmk_query_options *options);

/* What blocks the body in a slot when it moves with these options. */
world_scope hmki_mover_scope(const hmk_world *world, uint32_t slot,
                             const hmk_move_options *options);

/* Whether another body overlaps the scope's own with a new shape, and has still to move. It will
 * then leave by itself, so a crate need not be thrown aside by the frames of the hero on it. */
bool hmki_is_intruder(const world_scope *scope, uint32_t slot);

obstacle_source hmki_scope_source(const world_scope *scope);

/* The options with NULL as all zero, and with the world's way up; false if they are not valid. */
bool hmki_move_options(const hmk_world *world, const hmk_move_options *given,
                       hmk_move_options *out);

#endif
