/* The inside of a world. A body lives in a slot, and its id is that slot and a generation. */
#ifndef HMKI_WORLD_LAYOUT_H
#define HMKI_WORLD_LAYOUT_H

#include "core/base/heap.h"
#include "core/shape/placed.h"

#include <hitmask/world.h>

#define NO_SLOT UINT32_MAX

enum {
    GRID_LEVELS = 15,
    NOT_IN_GRID = GRID_LEVELS
};

/* The first and last pixel along each axis, clamped to 32 bits. Clamping never parts two boxes. */
typedef struct {
    int32_t x0, y0, x1, y1;
} body_box;

typedef struct {
    uint32_t previous, next;
} slot_links;

/* What a step reads of every body. */
typedef struct {
    body_box box;
    const hmk_mask *mask; /* NULL unless its shape is one */
    hmk_vec at;
    uint32_t layers, ignores;
    uint8_t level; /* in the grid; NOT_IN_GRID if the slot or its shape is empty */
    int8_t one_way_x, one_way_y;
} body_core;

typedef struct {
    hmk_shape shape;
    void *user;
    uint32_t next_free;
} body_detail;

typedef struct {
    slot_links in_bucket, in_level;
} grid_entry;

typedef struct {
    uint32_t first, count;
} grid_level;

struct hmk_world {
    hmk_allocator allocator;
    bool count_pixels;

    /* By slot, `capacity` of each in one block. */
    body_core *cores;
    body_detail *details;
    wide_box *bounds; /* of the shape, from its position */
    grid_entry *entries;
    uint32_t *generations; /* odd while the slot holds a body */
    uint32_t *buckets;     /* twice as many */
    uint32_t *changed_slots;
    bool *is_changed; /* since the last step */
    uint32_t capacity, slot_count, changed_count, first_free;

    grid_level levels[GRID_LEVELS];

    item_list pairs, began, ended;  /* of hmk_pair: the last step's result */
    item_list next_pairs;           /* of hmk_pair */
    item_list found, order, sorted; /* of uint64_t: a step's scratch */
    item_list banded, band;         /* the sweep's scratch */
    size_t tested_count;

    item_list push_scratch; /* of bytes, which also hold the last push's result */
};

static inline hmk_body body_in_slot(const hmk_world *world, uint32_t slot) {
    return (uint64_t)slot << 32 | world->generations[slot];
}

/* NO_SLOT unless the body is there. */
static inline uint32_t slot_of_body(const hmk_world *world, hmk_body body) {
    const uint32_t slot = (uint32_t)(body >> 32);
    return world && (body & 1) && slot < world->slot_count && body_in_slot(world, slot) == body
               ? slot
               : NO_SLOT;
}

static inline hmk_status missing_body(const hmk_world *world) {
    return world ? HMK_ERROR_NOT_FOUND : HMK_ERROR_ARGUMENT;
}

static inline bool layers_collide(const body_core *a, const body_core *b) {
    return ((a->layers & b->ignores) | (b->layers & a->ignores)) == 0;
}

static inline hmk_vec one_way_of(const body_core *core) {
    return (hmk_vec){core->one_way_x, core->one_way_y};
}

static inline placed_shape placed_body(const hmk_world *world, uint32_t slot) {
    const body_core *core = &world->cores[slot];
    const body_detail *detail = &world->details[slot];
    /* A mask may have been edited since, so its bounds are read afresh. */
    return core->mask ? place_shape(detail->shape, widen(core->at))
                      : (placed_shape){detail->shape, NULL, widen(core->at),
                                       box_moved(world->bounds[slot], widen(core->at))};
}

static inline body_box clamped_box(wide_box box) {
    return (body_box){saturate(box.x0), saturate(box.y0), saturate(box.x1 - 1),
                      saturate(box.y1 - 1)};
}

static inline bool body_boxes_meet(body_box a, body_box b) {
    return (a.x0 <= b.x1) & (b.x0 <= a.x1) & (a.y0 <= b.y1) & (b.y0 <= a.y1);
}

/* Counts from the far negative end, so that order is kept and shifts need no sign. */
static inline uint32_t unsigned_place(int32_t coordinate) {
    return (uint32_t)coordinate ^ 0x80000000;
}

/* Returns false to end the visit. */
typedef bool (*slot_visitor)(void *state, uint32_t slot);

/* Puts a body at a position. One with empty bounds leaves the grid. */
void hmki_grid_place(hmk_world *world, uint32_t slot, hmk_vec at);

/* Fills new buckets with the bodies that are in the grid. */
void hmki_grid_rehash(hmk_world *world);

/* Visits each body whose box meets `box`, once. */
void hmki_grid_visit(const hmk_world *world, body_box box, slot_visitor visitor, void *state);

/* Sorts by the upper 32 bits and keeps the order of equals. */
bool hmki_sort_keys(const hmk_allocator *allocator, item_list *keys, item_list *spare);

/* Fills `world->found` with the pairs of slots whose boxes meet and of which at
 * least one has changed. */
bool hmki_find_candidates(hmk_world *world);

#endif
