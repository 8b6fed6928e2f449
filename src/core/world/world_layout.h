/* The inside of a world.
 *
 * A body lives in a slot, which is an index into several arrays. Its id is the slot in the upper 32
 * bits and the slot's generation in the lower. The generation rises whenever the slot is filled or
 * emptied, so the id of a removed body never matches again. Everything refers to slots and groups
 * by index, never by pointer, so a world can be copied as plain bytes. */
#ifndef HMKI_WORLD_LAYOUT_H
#define HMKI_WORLD_LAYOUT_H

#include "core/base/heap_sort.h"
#include "core/base/memory.h"
#include "core/motion/footing.h"
#include "core/shape/fingerprint.h"
#include "core/world/layers.h"
#include "core/world/slot_list.h"

#include <hitmask/world.h>

enum {
    GRID_LEVELS = 255,
    NOT_IN_GRID = GRID_LEVELS
};

/* A body's bounds, as its first and last pixel along each axis. They are clamped to 32 bits, which
 * can make boxes meet that do not, but never the reverse. */
typedef struct {
    int32_t x0, y0, x1, y1;
} body_box;

typedef enum {
    PROXY_OF_OTHER, /* its shape is only in its details */
    PROXY_OF_MASK,
    PROXY_OF_POSE /* that has no thin lines */
} proxy_kind;

/* What a step reads of a body. It is kept small and apart from the rest, for the cache. */
typedef struct {
    body_box box;
    hmk_vec at;
    uint32_t layers, ignores;
    union {
        const hmk_mask *mask;
        const hmk_pose *pose;
    } sprite;
    uint8_t kind;       /* a proxy_kind */
    uint8_t level;      /* in the grid; NOT_IN_GRID if the slot or its shape is empty */
    uint8_t one_way;    /* see one_way_of */
    uint8_t shift_bits; /* log2 of its cell's shorter side, or 0 if can_shift must say no */
    uint32_t group;     /* in the grid */
} body_proxy;

/* The rest of a body. */
typedef struct {
    hmk_shape shape;
    void *user;
    union {
        uint32_t reshaped_at; /* see note_reshaped; 0 if it never was */
        uint32_t next_free;
    };
    uint32_t fingerprint; /* of the shape when it was given; kept only for assertions */
} body_detail;

/* Where a lift is to take a body; see movement/ride.h. All zero is no ride. */
typedef struct {
    hmk_vec goal;
    uint32_t time;   /* when it began */
    int32_t support; /* the pixels of the body that rested on the pieces so far */
    int16_t by_x, by_y;
    bool is_borne; /* and not only pushed from the side */
} body_ride;

/* What the world remembers of how a body stood; see movement/stance.h. */
typedef struct {
    hmk_vec at;
    hmk_rect bounds;    /* that its shape had, from its position */
    uint32_t time;      /* by the world's clock */
    uint32_t bearer;    /* the slot of what carries it; NO_SLOT until a solid has asked */
    uint32_t pushed_at; /* when it last ended a push, as the solid */
    body_ride ride;
    int16_t turn_remainder; /* subpixels along x that turning solids have yet to carry it */
    body_footing footing;
    bool was_put_there;   /* and has made no move since, so its footing is not known */
    bool was_shoved;      /* since its last move, and so may be just above a slope */
    bool has_had_footing; /* ever; the level's floors never do */
} body_stance;

/* The bodies in one cell of the grid whose layers are alike. */
typedef struct {
    uint64_t cell;
    layer_summary layers;
    uint32_t first;          /* body */
    uint32_t next_in_bucket; /* or the next free group */
    uint8_t family;
} cell_group;

typedef struct {
    uint32_t body_count, group_count, first_group;
    uint32_t reach_x, reach_y; /* no body's box goes farther than this from its lowest corner */
    layer_summary layers;
} grid_level;

/* The bodies for which family_of gives the same number. */
typedef struct {
    uint32_t first, count;
    layer_summary layers;
} body_family;

typedef struct {
    uint32_t groups_made, first_free_group;
    uint32_t bucket_bits; /* set by the groups, not the capacity, so a copy hashes alike */
    uint32_t used_level_count;
    uint8_t used_levels[GRID_LEVELS];
    grid_level levels[GRID_LEVELS];
} grid_state;

struct hmk_world {
    hmk_allocator allocator;
    bool count_pixels, y_down;
    hmk_parallel_for parallel_for;
    void *parallel_user;

    /* By slot, `capacity` of each in one block. There are never more groups than bodies. */
    body_proxy *proxies;
    body_detail *details;
    cell_group *groups;
    body_stance *stances;
    slot_links *in_group, *in_family; /* links between bodies */
    slot_links *in_level;             /* links between groups */
    uint32_t *generations;            /* odd while the slot holds a body */
    uint32_t *changed_slots;          /* not kept up once many have changed */
    bool *is_changed;                 /* since the last step */
    uint32_t *buckets;                /* the grid's hash table: each bucket's first group */
    uint32_t capacity, slot_count, changed_count, first_free;
    bool many_changed;
    uint32_t clock;       /* ticks at each move, push and step, and may wrap round */
    uint32_t reshaped_at; /* the last time that any body was */
    uint32_t stepped_at;

    uint64_t used_families; /* a bit for each */
    body_family families[FAMILY_COUNT];
    grid_state grid;

    item_list pairs, began, ended;  /* of hmk_pair: the last step's result */
    item_list next_pairs;           /* of hmk_pair */
    item_list found, spare;         /* of uint64_t: a step's scratch */
    item_list banded, band_scratch; /* sweep and prune's */

    item_list push_scratch; /* the arrays of a push, which also hold its result */
};

static inline hmk_body body_in_slot(const hmk_world *world, uint32_t slot) {
    HMKI_ASSERT(slot < world->slot_count);
    return (uint64_t)slot << 32 | world->generations[slot];
}

/* NO_SLOT unless the body is there. */
static inline uint32_t slot_of_body(const hmk_world *world, hmk_body body) {
    const uint32_t slot = (uint32_t)(body >> 32);
    return world && (body & 1) && slot < world->slot_count && body_in_slot(world, slot) == body
               ? slot
               : NO_SLOT;
}

static inline bool has_lower_id(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const hmk_body *)a < *(const hmk_body *)b;
}

HMKI_INLINE sortable bodies_by_id(hmk_body *bodies) {
    return (sortable){bodies, sizeof *bodies, has_lower_id, NULL};
}

static inline hmk_status missing_body(const hmk_world *world) {
    return world ? HMK_ERROR_NOT_FOUND : HMK_ERROR_ARGUMENT;
}

static inline bool layers_collide(const body_proxy *a, const body_proxy *b) {
    return ((a->layers & b->ignores) | (b->layers & a->ignores)) == 0;
}

static inline layer_filter filter_of_body(const body_proxy *proxy) {
    return (layer_filter){proxy->layers, proxy->ignores, ALL_LAYERS};
}

static inline layer_summary summary_of_body(const body_proxy *proxy) {
    return summary_of_one(proxy->layers, proxy->ignores);
}

/* A one-way side is stored in two bits for each axis, as that coordinate plus one. */
static inline uint8_t packed_one_way(hmk_vec side) {
    return (uint8_t)((side.y + 1) << 2 | (side.x + 1));
}

static inline hmk_vec one_way_of(const body_proxy *proxy) {
    return (hmk_vec){(proxy->one_way & 3) - 1, (proxy->one_way >> 2) - 1};
}

/* A step checks this for every body, and a query or a move for each body that it looks at. */
static inline void assert_shape_is_current(const hmk_world *world, uint32_t slot) {
    const body_detail *body = &world->details[slot];
    HMKI_ASSERT(fingerprint_of(body->shape) == body->fingerprint &&
                "call hmk_world_set_shape after changing a body's mask, pose or boxes");
}

/* The bounds of a body's shape, from its position. Its box holds them unless that may have been
 * clamped, and then the shape is measured again. */
HMKI_INLINE wide_box bounds_of_body(const hmk_world *world, uint32_t slot) {
    const body_proxy *proxy = &world->proxies[slot];
    if (HMKI_RARELY(proxy->shift_bits == 0)) {
        return proxy->level == NOT_IN_GRID
                   ? (wide_box){0, 0, 0, 0}
                   : place_shape(world->details[slot].shape, (wide_vec){0, 0}).bounds;
    }
    const body_box box = proxy->box;
    return box_counted_from((wide_box){box.x0, box.y0, (int64_t)box.x1 + 1, (int64_t)box.y1 + 1},
                            widen(proxy->at));
}

HMKI_INLINE void place_body(const hmk_world *world, uint32_t slot, placed_shape *out) {
    const body_proxy *proxy = &world->proxies[slot];
    const wide_vec at = widen(proxy->at);
    assert_shape_is_current(world, slot);
    out->at = at;
    /* Without assertions, a mask may have been edited unannounced. Its own bounds are read, so that
     * the search still stays within it. */
    if (proxy->kind == PROXY_OF_MASK) {
        out->shape.kind = HMK_SHAPE_MASK;
        out->shape.as.mask = out->mask = proxy->sprite.mask;
        out->bounds = bounds_of_mask(out->mask, at);
    } else {
        out->shape = world->details[slot].shape;
        out->mask = NULL;
        out->bounds = box_moved(bounds_of_body(world, slot), at);
    }
}

HMKI_INLINE placed_shape placed_body(const hmk_world *world, uint32_t slot) {
    placed_shape shape;
    place_body(world, slot, &shape);
    return shape;
}

static inline body_box clamped_box(wide_box box) {
    return (body_box){saturate(box.x0), saturate(box.y0), saturate(box.x1 - 1),
                      saturate(box.y1 - 1)};
}

static inline bool body_boxes_meet(body_box a, body_box b) {
    return (a.x0 <= b.x1) & (b.x0 <= a.x1) & (a.y0 <= b.y1) & (b.y0 <= a.y1);
}

/* A coordinate counted from INT32_MIN. That keeps its order, and lets it be shifted or radix
 * sorted. */
static inline uint32_t unsigned_place(int32_t coordinate) {
    return (uint32_t)coordinate ^ 0x80000000;
}

/* Whether `time` is from `start` to now. Unsigned differences keep this right when the clock wraps
 * round. */
static inline bool is_since(const hmk_world *world, uint32_t time, uint32_t start) {
    return time - start <= world->clock - start;
}

static inline bool is_since_stance(const hmk_world *world, uint32_t slot, uint32_t time) {
    return is_since(world, time, world->stances[slot].time);
}

/* Whether a body has been given a shape since its last move. */
static inline bool is_reshaped(const hmk_world *world, uint32_t slot) {
    return is_since_stance(world, slot, world->details[slot].reshaped_at);
}

/* Whether a body has made no move since it was added or put in its place. */
static inline bool was_put_there(const hmk_world *world, uint32_t slot) {
    const body_stance *stance = &world->stances[slot];
    return stance->was_put_there || !vecs_are_equal(stance->at, world->proxies[slot].at);
}

/* The stance of a body as it now is, but for its footing. */
static inline body_stance fresh_stance(hmk_world *world, uint32_t slot) {
    return (body_stance){.at = world->proxies[slot].at,
                         .bounds = rect_of_box(bounds_of_body(world, slot)),
                         .time = ++world->clock,
                         .bearer = NO_SLOT};
}

/* Makes the body, and those that stand on it, regain their footing at their next moves. */
static inline void note_reshaped(hmk_world *world, uint32_t slot) {
    world->details[slot].reshaped_at = world->reshaped_at = world->clock;
}

/* Takes note of a body's shape, which may be the same pose or mask with other pixels. */
void hmki_shape_body(hmk_world *world, uint32_t slot, hmk_shape shape, hmk_vec at);

/* Makes the slot at `slot_count` ready for a body, and counts it. False if memory ran out. */
bool hmki_add_slot(hmk_world *world);

#endif
