/* Which bodies see each other, by their layers. The question can also be put to a summary of many
 * bodies, so that a search passes over a whole pile of bullets that it ignores. */
#ifndef HMKI_LAYERS_H
#define HMKI_LAYERS_H

#include "core/base/compiler.h"

#include <stdbool.h>

#define ALL_LAYERS UINT32_MAX

/* A bit for each of the first 32 families; see family_of. */
#define SELF_IGNORING_FAMILIES UINT32_MAX

enum {
    LAYER_COUNT = 32,
    FAMILY_COUNT = 2 * LAYER_COUNT
};

/* A body or a query that looks for bodies. */
typedef struct {
    uint32_t layers, ignores;
    uint32_t sees; /* a body must be on one of these */
} layer_filter;

/* What is true of a set of bodies: the layers that all of them are on, those that all ignore, and
 * those that any is on. It stays safe to use when some leave, so it is never recomputed. */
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

/* False only if the filter sees none of the bodies. For a single body it is exact. */
static inline bool may_see(layer_filter filter, layer_summary bodies) {
    return (((filter.layers & bodies.all_ignore) | (filter.ignores & bodies.all_are_on)) == 0) &
           ((filter.sees & bodies.some_are_on) != 0);
}

static inline bool sets_may_collide(layer_summary a, layer_summary b) {
    return may_see((layer_filter){a.all_are_on, a.all_ignore, ALL_LAYERS}, b);
}

/* Sorts any combination of layers into one of 64 families, so that the world can keep a list for
 * each. A body that ignores a layer of its own belongs to that layer's family among the first 32,
 * and no two members of such a family collide. Any other body belongs to its lowest layer's family
 * among the last 32. */
static inline int family_of(uint32_t layers, uint32_t ignores) {
    HMKI_ASSERT(layers != 0);
    return layers & ignores ? lowest_bit(layers & ignores) : LAYER_COUNT + lowest_bit(layers);
}

#endif
