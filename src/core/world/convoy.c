#include "core/world/convoy.h"

#include "core/motion/body.h"
#include "core/motion/one_way.h"

/* What one member finds when it looks at its neighbours. It is driven if a member that is still
 * moving pushes or carries it. */
typedef struct {
    solid_push *push;
    obstacle self;
    wide_vec step;
    bool is_blocked, is_driven;
} member_visit;

static uint8_t *marks_of(const solid_push *push, const obstacle *found) {
    return &push->marks[slot_of_obstacle(found)];
}

/* Whether `other` stops a step of `mover`. Bodies that already overlap do not stop each other. */
static bool stops(const solid_push *push, const obstacle *other, const obstacle *mover,
                  wide_vec step) {
    if (is_one_way(other)) {
        return !push->options->drop_through && hmki_ledge_stops(other, &mover->shape, step);
    }
    return meets_when_moved(&other->shape, &mover->shape, step) &&
           !hmki_shapes_meet(&other->shape, &mover->shape);
}

/* The solid cannot be stopped, so it pushes whoever would be stopped by moving the opposite way
 * into it. That lets a one-way solid lift what is on it, and pass through the rest. */
static bool pushes(const solid_push *push, const obstacle *pusher, const obstacle *other,
                   wide_vec step) {
    if (slot_of_obstacle(pusher) == push->solid) {
        return stops(push, pusher, other, vec_times(step, -1));
    }
    return stops(push, other, pusher, step);
}

static bool carries(const solid_push *push, const obstacle *floor, const obstacle *rider) {
    return push->options->mode != HMK_MOVE_GLIDE &&
           stops(push, floor, rider, (wide_vec){0, push->options->y_down ? 1 : -1});
}

static member_visit visit_neighbours(solid_push *push, uint32_t slot, wide_vec step,
                                     obstacle_visitor visitor) {
    member_visit visit = {push, obstacle_in_slot(push->world, slot), step, false, false};
    world_scope scope = hmki_mover_scope(push->world, slot, push->options);
    scope.one_way = ONE_WAY_BY_RULE;
    if (slot == push->solid) {
        scope.filter = filter_of_body(&push->world->proxies[slot]);
        scope.filter.sees = push->movable;
    }
    if (!box_is_empty(visit.self.shape.bounds)) {
        visit_obstacles(hmki_scope_source(&scope), box_widened(visit.self.shape.bounds, 1), visitor,
                        &visit);
    }
    return visit;
}

static bool can_join(const solid_push *push, const obstacle *found) {
    return is_movable(push, slot_of_obstacle(found)) && (*marks_of(push, found) & IN_CONVOY) == 0;
}

static void join(solid_push *push, uint32_t slot, uint8_t role) {
    HMKI_ASSERT((push->marks[slot] & IN_CONVOY) == 0);
    HMKI_ASSERT(push->member_count < push->world->slot_count);
    push->marks[slot] |= role;
    push->members[push->member_count++] = slot;
}

static bool join_if_pushed(void *state, const obstacle *found) {
    member_visit *visit = state;
    if (can_join(visit->push, found) && pushes(visit->push, &visit->self, found, visit->step)) {
        join(visit->push, slot_of_obstacle(found), IS_PUSHED);
    }
    return true;
}

static bool join_if_carried(void *state, const obstacle *found) {
    member_visit *visit = state;
    if (can_join(visit->push, found) && carries(visit->push, &visit->self, found)) {
        join(visit->push, slot_of_obstacle(found), IS_CARRIED);
    }
    return true;
}

static bool weigh_neighbour(void *state, const obstacle *found) {
    member_visit *visit = state;
    const solid_push *push = visit->push;
    const uint8_t marks = *marks_of(push, found) & IN_CONVOY;
    if (marks != 0 && (marks & IS_HELD) == 0) {
        visit->is_driven = visit->is_driven || carries(push, found, &visit->self) ||
                           ((marks & IS_PUSHED) && pushes(push, found, &visit->self, visit->step));
    } else if (is_one_way(found) || is_movable(push, slot_of_obstacle(found))) {
        visit->is_blocked = stops(push, found, &visit->self, visit->step);
    } else {
        visit->is_blocked = meets_when_moved(&found->shape, &visit->self.shape, visit->step);
    }
    return !visit->is_blocked;
}

/* Holds a member that is blocked, or is no longer driven. Returns true if it was not held
 * before. */
static bool hold_if_due(solid_push *push, size_t index, wide_vec step) {
    const uint32_t slot = push->members[index];
    if (slot == push->solid || (push->marks[slot] & IS_HELD)) {
        return false;
    }
    const member_visit visit = visit_neighbours(push, slot, step, weigh_neighbour);
    const placed_shape moved = shape_moved(&visit.self.shape, step);
    if (visit.is_blocked || !hmki_keeps_within(&moved, push->options->edges)) {
        push->marks[slot] |= IS_HELD | IS_BLOCKED;
    } else if (index > 0 && !visit.is_driven) {
        push->marks[slot] |= IS_HELD;
    }
    return push->marks[slot] & IS_HELD;
}

void hmki_form_convoy(solid_push *push, uint32_t leader, wide_vec step) {
    HMKI_ASSERT(push->member_count == 0);
    HMKI_ASSERT(abs64(step.x) + abs64(step.y) == 1);
    join(push, leader, IS_PUSHED);
    for (size_t i = 0; i < push->member_count; i++) {
        visit_neighbours(push, push->members[i], step, join_if_pushed);
    }
    for (size_t i = 0; i < push->member_count; i++) {
        visit_neighbours(push, push->members[i], step, join_if_carried);
    }
    /* Holding one member can hold others, so this repeats until nothing changes. Being blocked
     * spreads back towards the leader, and being left behind spreads away from it, so the passes
     * alternate in direction. */
    for (bool backwards = true, changed = true; changed; backwards = !backwards) {
        changed = false;
        for (size_t i = 0; i < push->member_count; i++) {
            changed |= hold_if_due(push, backwards ? push->member_count - 1 - i : i, step);
        }
    }
}

static void note_once(solid_push *push, item_list *list, uint32_t slot, uint8_t mark) {
    if (slot != push->solid && (push->marks[slot] & mark) == 0) {
        push->marks[slot] |= mark;
        ((hmk_body *)list->items)[list->count++] = body_in_slot(push->world, slot);
    }
}

void hmki_note_crushed(solid_push *push, uint32_t slot) {
    note_once(push, &push->crushed, slot, WAS_CRUSHED);
}

void hmki_move_convoy(solid_push *push, wide_vec step) {
    for (size_t i = 0; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        if (!vec_is_zero(step) && (push->marks[slot] & IS_HELD) == 0) {
            const wide_vec to = vec_plus(widen(push->world->proxies[slot].at), step);
            hmk_world_set_position(push->world, body_in_slot(push->world, slot), narrow(to));
            note_once(push, &push->moved, slot, WAS_MOVED);
        }
        push->marks[slot] &= (uint8_t)~IN_CONVOY;
    }
    push->member_count = 0;
}
