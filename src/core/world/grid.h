/* A hashed grid at each of several scales, always up to date, for queries and for steps in which
 * few bodies need to look about.
 *
 * A body is listed once: at the finest level whose cells are as large as it is, in the cell of its
 * lowest corner. A level is a scale for x, in its upper four bits, and one for y. Within a cell,
 * bodies are grouped by their layers, so that a search passes over a pile of them in one look. */
#ifndef HMKI_GRID_H
#define HMKI_GRID_H

#include "core/world/world_layout.h"

enum {
    BUCKETS_PER_GROUP = 2,
    /* A box needs no clamping while its shape and its position keep within these. */
    SHIFTED_SHAPE_LIMIT = 1 << 24,
    SHIFTED_PLACE_LIMIT = INT32_MAX - SHIFTED_SHAPE_LIMIT,
    FINEST_CELL_BITS = 5 /* with finer cells, small bodies would change cell at nearly every move */
};

/* Each scale's cells are four times as long as the last one's. */
static inline int cell_bits_x(int level) {
    return FINEST_CELL_BITS + 2 * (level >> 4);
}

static inline int cell_bits_y(int level) {
    return FINEST_CELL_BITS + 2 * (level & 15);
}

static inline uint64_t cell_along(int64_t coordinate, int bits) {
    return (uint64_t)(coordinate - INT32_MIN) >> bits;
}

static inline uint64_t cell_key(uint64_t x, uint64_t y, int level) {
    return (uint64_t)level << 56 | y << 28 | x;
}

static inline uint64_t cell_x(uint64_t cell) {
    return cell & 0xFFFFFFF;
}

static inline uint64_t cell_y(uint64_t cell) {
    return cell_x(cell >> 28);
}

/* The factor's upper bits are 1 / p, for x, and its lower ones 1 / p^2, for y, where p is the
 * plastic number. Cells that lie together then spread more evenly than by chance, and seldom
 * collide. */
static inline uint32_t *bucket_of_cell(const hmk_world *world, uint64_t cell) {
    return &world->buckets[cell * 0xC13FA9A91E10DA5D >> (64 - world->grid.bucket_bits)];
}

static inline size_t bucket_count(const hmk_world *world) {
    return world->grid.bucket_bits ? (size_t)1 << world->grid.bucket_bits : 0;
}

static inline bool is_within(int64_t x, int64_t y, int64_t limit) {
    return (uint64_t)(x + limit) <= (uint64_t)(2 * limit) &&
           (uint64_t)(y + limit) <= (uint64_t)(2 * limit);
}

static inline bool can_shift(const body_proxy *proxy, hmk_vec at) {
    return proxy->shift_bits != 0 && is_within(at.x, at.y, SHIFTED_PLACE_LIMIT);
}

/* Moves a body without a look at its shape. Returns true if it may have left its cell. */
static inline bool shift_box(body_proxy *proxy, hmk_vec at) {
    const wide_vec by = vec_minus(widen(at), widen(proxy->at));
    const body_box old = proxy->box;
    const body_box box = {(int32_t)(old.x0 + by.x), (int32_t)(old.y0 + by.y),
                          (int32_t)(old.x1 + by.x), (int32_t)(old.y1 + by.y)};
    proxy->box = box;
    proxy->at = at;
    return (uint64_t)(uint32_t)((old.x0 ^ box.x0) | (old.y0 ^ box.y0)) >> proxy->shift_bits != 0;
}

/* Lists a body in the cell where its box now is. */
void hmki_grid_regroup(hmk_world *world, uint32_t slot);

/* Puts a body at a position, with the bounds that it has now. An empty one leaves the grid. */
void hmki_grid_place(hmk_world *world, uint32_t slot, hmk_vec at);

void hmki_grid_remove(hmk_world *world, uint32_t slot);

/* Returns false to end the visit. */
typedef bool (*slot_visitor)(void *state, uint32_t slot);

/* Visits each body that `seer` sees and whose box meets `box`, once. */
void hmki_grid_visit(const hmk_world *world, body_box box, layer_filter seer, slot_visitor visitor,
                     void *state);

#endif
