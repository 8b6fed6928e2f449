/* Which bodies see each other, asked of one body or of many at once. */
#ifndef HMKI_LAYERS_H
#define HMKI_LAYERS_H

#include "core/base/compiler.h"

#include <stdbool.h>

#define ALL_LAYERS UINT32_MAX

enum {
    LAYER_COUNT = 32,
    FAMILY_COUNT = 2 * LAYER_COUNT
};

/* A body or a query that looks for bodies. */
typedef struct {
    uint32_t layers, ignores;
    uint32_t sees; /* a body must be on one of these */
} layer_filter;

/* What holds for a set of bodies. It stays true, if less telling, when some of them leave. */
typedef struct {
    uint32_t all_are_on, all_ignore, some_are_on;
} layer_summary;

static inline layer_summary summary_of_one(uint32_t layers, uint32_t ignores) {
    return (layer_summary){layers, ignores, layers};
}

static inline layer_summary summaries_joined(layer_summary a, layer_summary b) {
    return (layer_summary){a.all_are_on & b.all_are_on, a.all_ignore & b.all_ignore,
                           a.some_are_on | b.some_are_on};
}

static inline bool summaries_are_equal(layer_summary a, layer_summary b) {
    return ((a.all_are_on ^ b.all_are_on) | (a.all_ignore ^ b.all_ignore) |
            (a.some_are_on ^ b.some_are_on)) == 0;
}

/* False only if it sees none of them. For one body it is exact. */
static inline bool may_see(layer_filter seer, layer_summary bodies) {
    return (((seer.layers & bodies.all_ignore) | (seer.ignores & bodies.all_are_on)) == 0) &
           ((seer.sees & bodies.some_are_on) != 0);
}

static inline bool sets_may_collide(layer_summary a, layer_summary b) {
    return may_see((layer_filter){a.all_are_on, a.all_ignore, ALL_LAYERS}, b);
}

/* However many combinations a game has, they fall into few families. In the first LAYER_COUNT, all
 * are on one layer and ignore it, so no two of a family collide. In the rest, all share a layer. */
static inline int family_of(uint32_t layers, uint32_t ignores) {
    return layers & ignores ? lowest_bit(layers & ignores) : LAYER_COUNT + lowest_bit(layers);
}

#endif
