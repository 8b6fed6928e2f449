/* A hierarchical spatial hash of the bodies' boxes. It is always up to date, and serves every
 * query, and the steps in which few bodies need to look round them.
 *
 * The grid has several levels, each with its own size of cell. A body is listed just once: on the
 * finest level whose cells are as large as it is (but see can_resize), in the cell that holds its
 * lowest corner. So a search on each level looks a little to the left of its box and below it too.
 * A level's number has a scale for x in its upper four bits, and one for y in its lower, so a long,
 * thin body can have long, thin cells.
 *
 * Within a cell, bodies with the same layers make a group, so a search passes over a pile that it
 * ignores in one look. A cell with very many kinds of body lets those of one family share a group.
 * Only groups that have bodies exist, and a hash table finds them by cell. */
#ifndef HMKI_GRID_H
#define HMKI_GRID_H

#include "core/world/world_layout.h"

enum {
    BUCKETS_PER_SLOT = 2,
    /* A box needs no clamping while its shape and its position keep within these. */
    SHIFTED_SHAPE_LIMIT = 1 << 24,
    SHIFTED_PLACE_LIMIT = INT32_MAX - SHIFTED_SHAPE_LIMIT,
    FINEST_CELL_BITS = 5 /* with finer cells, small bodies would change cell at nearly every move */
};

/* A cell is 1 << bits long. Each scale's cells are four times as long as those of the one
 * before. */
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

/* Multiplicative hashing, as with the golden ratio but for two dimensions. The factor has 1 / p for
 * x in its upper bits and 1 / p^2 for y in its lower ones, where p is the plastic number.
 * Neighbouring cells then spread more evenly than by chance, and seldom share a bucket. */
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

/* Whether a body can be moved just by adding to its box, because neither box needs clamping. */
static inline bool can_shift(const body_proxy *proxy, hmk_vec at) {
    return proxy->shift_bits != 0 && is_within(at.x, at.y, SHIFTED_PLACE_LIMIT);
}

/* Returns true if the body may have left its cell, and so needs hmki_grid_regroup. */
static inline bool change_box(body_proxy *proxy, body_box box) {
    const uint32_t changed = (uint32_t)((proxy->box.x0 ^ box.x0) | (proxy->box.y0 ^ box.y0));
    proxy->box = box;
    return (uint64_t)changed >> proxy->shift_bits != 0;
}

/* Moves a body that passes can_shift. Returns true if it needs hmki_grid_regroup. */
static inline bool shift_box(body_proxy *proxy, hmk_vec at) {
    const wide_vec by = vec_minus(widen(at), widen(proxy->at));
    const body_box old = proxy->box;
    proxy->at = at;
    return change_box(proxy, (body_box){(int32_t)(old.x0 + by.x), (int32_t)(old.y0 + by.y),
                                        (int32_t)(old.x1 + by.x), (int32_t)(old.y1 + by.y)});
}

/* Whether a body can take new bounds where it is, and stay on its level. It may stay on one that
 * is a little too coarse, so that a sprite which turns does not go back and forth between two. */
static inline bool can_resize(const hmk_world *world, const body_proxy *proxy, wide_box bounds) {
    const bool has_square_cells = cell_bits_x(proxy->level) == cell_bits_y(proxy->level);
    if (proxy->shift_bits == 0 || !has_square_cells ||
        !is_within(bounds.x0, bounds.y0, SHIFTED_SHAPE_LIMIT / 2)) {
        return false;
    }
    const grid_level *level = &world->grid.levels[proxy->level];
    const uint64_t x = (uint64_t)(bounds.x1 - bounds.x0 - 1);
    const uint64_t y = (uint64_t)(bounds.y1 - bounds.y0 - 1);
    /* Empty bounds wrap round, and so do not fit. */
    const bool fits =
        (x <= level->reach_x) & (y <= level->reach_y) & ((x | y) < SHIFTED_SHAPE_LIMIT / 2);
    const bool fills_an_eighth_of_a_cell = (x | y) >> (proxy->shift_bits - 3) != 0;
    return fits & (fills_an_eighth_of_a_cell | (proxy->level == 0));
}

/* Gives such a body its new bounds. Returns true if it needs hmki_grid_regroup. */
static inline bool resize_box(body_proxy *proxy, wide_box bounds) {
    const wide_box box = box_moved(bounds, widen(proxy->at));
    return change_box(proxy, (body_box){(int32_t)box.x0, (int32_t)box.y0, (int32_t)(box.x1 - 1),
                                        (int32_t)(box.y1 - 1)});
}

/* Lists a body in the cell where its box now is. */
void hmki_grid_regroup(hmk_world *world, uint32_t slot);

/* Puts a body at a position, with its own bounds from there. An empty one leaves the grid. */
void hmki_grid_place(hmk_world *world, uint32_t slot, wide_box own, hmk_vec at);

void hmki_grid_remove(hmk_world *world, uint32_t slot);

/* Returns false to end the visit. */
typedef bool (*slot_visitor)(void *state, uint32_t slot);

/* Visits each body that `filter` sees and whose box meets `box`, once. */
void hmki_grid_visit(const hmk_world *world, body_box box, layer_filter filter,
                     slot_visitor visitor, void *state);

#endif
