/* The parts of a step, which step.c calls in turn. They pass pairs of slots to each other as keys
 * in `world->found`. */
#ifndef HMKI_PHASES_H
#define HMKI_PHASES_H

#include "core/world/world_layout.h"

/* Two numbers in one word, which hmki_sort_keys sorts by the first. */
static inline uint64_t pair_key(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

/* `bystanders` has a bit for each of some families, in which no two bodies collide. */
static inline bool is_bystander(const body_proxy *proxy, uint64_t bystanders) {
    return bystanders >> family_of(proxy->layers, proxy->ignores) & 1;
}

/* Sorts keys by their upper 32 bits, and keeps the order of equals. `spare` is scratch, with room
 * for as many keys. */
void hmki_sort_keys(uint64_t *keys, size_t count, uint64_t *spare);

/* The broad phase. Fills `world->found` with the pairs of slots whose boxes meet, whose layers
 * collide, and of which at least one has changed. False if memory ran out. */
bool hmki_find_candidates(hmk_world *world);

/* The narrow phase. Leaves in `world->found` only the pairs that collide, with the higher slot of
 * each first. */
void hmki_keep_hits(hmk_world *world);

/* Counts the pixels of each pair in `world->found`. The counts go into `world->spare` as int64_t,
 * and it must have room for them. */
void hmki_count_hits(hmk_world *world);

#endif
