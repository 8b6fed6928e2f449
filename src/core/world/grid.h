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

static inline uint32_t *bucket_of_cell(const hmk_world *world, uint64_t cell) {
    const uint64_t mixed = cell * 0x9E3779B97F4A7C15;
    return &world->buckets[(mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93 >>
                           (64 - world->grid.bucket_bits)];
}

static inline bool in_same_cell(body_box a, body_box b, int level) {
    return ((uint64_t)(uint32_t)(a.x0 ^ b.x0) >> cell_bits_x(level) |
            (uint64_t)(uint32_t)(a.y0 ^ b.y0) >> cell_bits_y(level)) == 0;
}

/* Moves a body without a look at its shape. False, and nothing done, if its box needs clamping. */
static inline bool shift_box(body_core *core, hmk_vec at) {
    const wide_vec by = vec_minus(widen(at), widen(core->at));
    const wide_box box = {core->box.x0 + by.x, core->box.y0 + by.y, core->box.x1 + by.x,
                          core->box.y1 + by.y};
    const int64_t room =
        (box.x0 - INT32_MIN) | (box.y0 - INT32_MIN) | (INT32_MAX - box.x1) | (INT32_MAX - box.y1);
    if (room < 0 || !core->box_is_exact) {
        return false;
    }
    core->box = (body_box){(int32_t)box.x0, (int32_t)box.y0, (int32_t)box.x1, (int32_t)box.y1};
    core->at = at;
    return true;
}

/* Lists a body in the cell where shift_box has put it. */
void hmki_grid_regroup(hmk_world *world, uint32_t slot);

/* Puts a body at a position, with the bounds that it has now. An empty one leaves the grid. */
void hmki_grid_place(hmk_world *world, uint32_t slot, hmk_vec at);

void hmki_grid_remove(hmk_world *world, uint32_t slot);

/* Spreads the groups over a new number of buckets. */
void hmki_grid_rehash(hmk_world *world, uint32_t bucket_bits);

#endif
