/* What a push, a turn or a shove works with: a mark for each slot, and lists of bodies. They all
 * lie in one block that the world keeps, so only the first of those calls allocates. */
#ifndef HMKI_PUSH_STATE_H
#define HMKI_PUSH_STATE_H

#include "core/motion/one_way.h"
#include "core/world/scope.h"

/* The marks of a slot. They are all zero between calls. */
enum {
    IS_PUSHED = 1,
    IS_CARRIED = 2,
    IS_HELD = 4,    /* it stays behind */
    IS_BLOCKED = 8, /* and that is because something is in its way */
    IN_CONVOY = IS_PUSHED | IS_CARRIED | IS_HELD | IS_BLOCKED,
    WAS_MOVED = 16,
    WAS_CRUSHED = 32,
    IS_ON_TRIAL = 64,
    IS_LISTED = 128
};

/* The bodies that have been moved, once each, with where they began. */
typedef struct {
    struct logged_move {
        uint32_t slot;
        hmk_vec from;
    } * moves;
    size_t count;
    uint8_t mark;
} move_log;

/* A way aside for a pushed body that is blocked. */
typedef struct {
    uint32_t slot;
    int32_t distance; /* across the push, towards +x or +y */
} body_detour;

/* A body near a turning solid, as it was before the solid turned. */
typedef struct {
    uint32_t slot;
    int32_t goal_x; /* along x, if it rides */
    bool rides, was_inside;
} turn_neighbour;

typedef enum {
    SOLID_MOVES,
    SOLID_HAS_TURNED, /* and may be inside the bodies that it is about to move */
    BODY_SHOVES
} push_kind;

typedef struct {
    hmk_world *world;
    const hmk_move_options *options;
    uint32_t solid; /* in a shove, the body that shoves */
    uint32_t movable;
    uint32_t time;  /* by the world's clock */
    int64_t way_up; /* the sign of how far up the solid has still to go */
    push_kind kind;
    uint8_t *marks;
    uint32_t *members; /* the convoy, leaders first */
    size_t member_count, leader_count;
    uint32_t *listed; /* the bodies with IS_LISTED */
    size_t listed_count;
    body_detour *detours;
    turn_neighbour *neighbours;
    move_log moved; /* in the whole call */
    move_log trial; /* since hmki_begin_trial */
    bool is_on_trial;
    hmk_body *moved_bodies, *crushed_bodies; /* the result */
    size_t crushed_count;
} push_state;

/* False if memory ran out. */
bool hmki_begin_push(push_state *push, hmk_world *world, uint32_t solid, uint32_t movable,
                     const hmk_move_options *options);

static inline bool is_movable(const push_state *push, uint32_t slot) {
    return slot != push->solid && (push->world->proxies[slot].layers & push->movable) != 0;
}

/* For sorting slots, or structs that begin with one. */
static inline bool has_lower_slot(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const uint32_t *)a < *(const uint32_t *)b;
}

static inline void list_once(push_state *push, uint32_t slot) {
    if ((push->marks[slot] & IS_LISTED) == 0) {
        push->marks[slot] |= IS_LISTED;
        push->listed[push->listed_count++] = slot;
    }
}

static inline void clear_list(push_state *push) {
    while (push->listed_count > 0) {
        push->marks[push->listed[--push->listed_count]] &= (uint8_t)~IS_LISTED;
    }
}

/* Whether `other` stops a step of `mover`. Bodies that already overlap do not stop each other. */
static inline bool stops_step(const push_state *push, const obstacle *other, const obstacle *mover,
                              wide_vec step) {
    if (is_one_way(other)) {
        return !push->options->drop_through && ledge_stops(other, &mover->shape, step);
    }
    return meets_when_moved(&other->shape, &mover->shape, step) &&
           !hmki_shapes_meet(&other->shape, &mover->shape);
}

/* Visits the bodies that the one in `slot` could meet within `region`. For the solid, those are the
 * movable ones. */
void hmki_visit_around(const push_state *push, uint32_t slot, wide_box region,
                       obstacle_visitor visitor, void *state);

/* Adds to the list the movable bodies that the solid could meet within `region`, and all that are
 * within `gap` of a listed one. It ends in the order of the slots. */
void hmki_list_crowd(push_state *push, wide_box region, int64_t gap);

/* Moves a body together with its stance, and logs that. */
void hmki_displace(push_state *push, uint32_t slot, hmk_vec to);

void hmki_note_crushed(push_state *push, uint32_t slot);

/* The moves between these two calls are undone, unless `is_kept`. That is also returned. */
void hmki_begin_trial(push_state *push);
bool hmki_end_trial(push_state *push, bool is_kept);

/* Empties a log, and clears its marks. */
void hmki_clear_log(push_state *push, move_log *log);

#endif
