/* The broad phase for steps in which many bodies changed. sweep_and_prune.c explains the method. */
#ifndef HMKI_SWEEP_AND_PRUNE_H
#define HMKI_SWEEP_AND_PRUNE_H

#include "core/world/step/phases.h"

enum {
    TALLEST_IN_BANDS = 16 /* in bands; a taller body would be copied into too many */
};

typedef enum {
    BANDS_DONE,
    BANDS_TOO_SLOW, /* a crowd of tiny bodies, or a pile that ignores itself, made it quadratic */
    BANDS_OUT_OF_MEMORY
} band_outcome;

typedef struct {
    band_outcome outcome;
    int band_bits; /* a band is 1 << band_bits pixels high */
    bool has_tall_bodies;
} band_result;

static inline uint64_t height_less_one(body_box box) {
    return (uint64_t)((int64_t)box.y1 - box.y0);
}

static inline bool is_too_tall(const body_proxy *proxy, int band_bits) {
    return height_less_one(proxy->box) >> band_bits >= TALLEST_IN_BANDS;
}

/* Adds to `world->found` the pairs that hmki_find_candidates wants, except those with a body
 * that is_too_tall. `bystanders` has a bit for each of some families. The caller promises that no
 * two bodies in those collide. After BANDS_TOO_SLOW the pairs are incomplete. */
band_result hmki_sweep_and_prune(hmk_world *world, uint64_t bystanders);

#endif
