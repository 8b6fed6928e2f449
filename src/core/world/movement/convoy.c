#include "core/world/movement/convoy.h"

#include "core/world/movement/bearer.h"

/* What one member finds when it looks at its neighbours. It is driven if a member that is still
 * moving pushes or carries it. */
typedef struct {
    push_state *push;
    obstacle self;
    wide_vec step;
    bool is_leader, is_blocked, is_driven;
} member_visit;

static uint8_t *marks_of(const push_state *push, const obstacle *found) {
    return &push->marks[slot_of_obstacle(found)];
}

/* The solid cannot be stopped, so it pushes whoever would be stopped by moving the opposite way
 * into it. That lets a one-way solid lift what is on it, and pass through the rest. */
static bool pushes(const push_state *push, const obstacle *pusher, const obstacle *other,
                   wide_vec step) {
    if (slot_of_obstacle(pusher) == push->solid) {
        return stops_step(push, pusher, other, vec_times(step, -1));
    }
    return stops_step(push, other, pusher, step);
}

static member_visit visit_neighbours(push_state *push, size_t index, wide_vec step,
                                     obstacle_visitor visitor) {
    const uint32_t slot = push->members[index];
    member_visit visit = {push, obstacle_in_slot(push->world, slot), step,
                          .is_leader = index < push->leader_count};
    hmki_visit_around(push, slot, box_widened(visit.self.shape.bounds, 1), visitor, &visit);
    return visit;
}

static bool can_join(const push_state *push, const obstacle *found) {
    return is_movable(push, slot_of_obstacle(found)) && (*marks_of(push, found) & IN_CONVOY) == 0;
}

static void join(push_state *push, uint32_t slot, uint8_t role) {
    HMKI_ASSERT((push->marks[slot] & IN_CONVOY) == 0);
    HMKI_ASSERT(push->member_count < push->world->slot_count);
    push->marks[slot] |= role;
    push->members[push->member_count++] = slot;
}

void hmki_add_leader(push_state *push, uint32_t slot) {
    HMKI_ASSERT(push->member_count == push->leader_count);
    join(push, slot, IS_PUSHED);
    push->leader_count++;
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
    if (can_join(visit->push, found) &&
        hmki_carries(visit->push, &visit->self, found, visit->step)) {
        join(visit->push, slot_of_obstacle(found), IS_CARRIED);
    }
    return true;
}

static bool weigh_neighbour(void *state, const obstacle *found) {
    member_visit *visit = state;
    const push_state *push = visit->push;
    const uint32_t slot = slot_of_obstacle(found);
    const uint8_t marks = *marks_of(push, found) & IN_CONVOY;
    if (marks != 0 && (marks & IS_HELD) == 0) {
        visit->is_driven =
            visit->is_driven ||
            ((marks & IS_PUSHED) && pushes(push, found, &visit->self, visit->step)) ||
            hmki_carries(push, found, &visit->self, visit->step);
    } else if (push->kind == SOLID_HAS_TURNED && slot == push->solid) {
        /* The turn has seen to it that a leader's way ends outside the solid. */
        visit->is_blocked = !visit->is_leader && stops_step(push, found, &visit->self, visit->step);
    } else if (is_one_way(found) || is_movable(push, slot)) {
        visit->is_blocked = stops_step(push, found, &visit->self, visit->step);
    } else {
        visit->is_blocked = meets_when_moved(&found->shape, &visit->self.shape, visit->step);
    }
    return !visit->is_blocked;
}

/* Holds a member that is blocked, or is no longer driven. Returns true if it was not held
 * before. */
static bool hold_if_due(push_state *push, size_t index, wide_vec step) {
    const uint32_t slot = push->members[index];
    if (slot == push->solid || (push->marks[slot] & IS_HELD)) {
        return false;
    }
    const member_visit visit = visit_neighbours(push, index, step, weigh_neighbour);
    const placed_shape moved = shape_moved(&visit.self.shape, step);
    if (visit.is_blocked || !hmki_keeps_within(&moved, push->options->edges)) {
        push->marks[slot] |= IS_HELD | IS_BLOCKED;
    } else if (!visit.is_leader && !visit.is_driven) {
        push->marks[slot] |= IS_HELD;
    }
    return push->marks[slot] & IS_HELD;
}

void hmki_form_convoy(push_state *push, wide_vec step) {
    HMKI_ASSERT(push->member_count == push->leader_count);
    HMKI_ASSERT(abs64(step.x) + abs64(step.y) == 1);
    for (size_t i = 0; i < push->member_count; i++) {
        visit_neighbours(push, i, step, join_if_pushed);
    }
    for (size_t i = 0; i < push->member_count; i++) {
        visit_neighbours(push, i, step, join_if_carried);
    }
    /* Holding one member can hold others, so this repeats until nothing changes. Being blocked
     * spreads back towards the leaders, and being left behind spreads away from them, so the passes
     * alternate in direction. */
    for (bool backwards = true, changed = true; changed; backwards = !backwards) {
        changed = false;
        for (size_t i = 0; i < push->member_count; i++) {
            changed |= hold_if_due(push, backwards ? push->member_count - 1 - i : i, step);
        }
    }
}

bool hmki_move_convoy(push_state *push, wide_vec step) {
    bool is_leader_held = false;
    for (size_t i = 0; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        const bool is_held = push->marks[slot] & IS_HELD;
        if (!is_held && !vec_is_zero(step)) {
            hmki_displace(push, slot, narrow(vec_plus(widen(push->world->proxies[slot].at), step)));
        }
        is_leader_held |= is_held && i < push->leader_count;
        push->marks[slot] &= (uint8_t)~IN_CONVOY;
    }
    push->member_count = push->leader_count = 0;
    return !is_leader_held;
}

bool hmki_lead_convoy(push_state *push, uint32_t leader, wide_vec move) {
    HMKI_ASSERT(move.x == 0 || move.y == 0);
    const wide_vec step = signs_of(move);
    bool has_moved = true;
    for (int64_t left = abs64(move.x + move.y); left > 0 && has_moved; left--) {
        hmki_add_leader(push, leader);
        hmki_form_convoy(push, step);
        has_moved = hmki_move_convoy(push, step);
    }
    return has_moved;
}

static bool try_way(push_state *push, uint32_t leader, wide_vec first, wide_vec second) {
    hmki_begin_trial(push);
    return hmki_end_trial(push, hmki_lead_convoy(push, leader, first) &&
                                    hmki_lead_convoy(push, leader, second));
}

bool hmki_try_move(push_state *push, uint32_t leader, wide_vec move) {
    const wide_vec x = {move.x, 0};
    const wide_vec y = {0, move.y};
    return try_way(push, leader, x, y) ||
           (move.x != 0 && move.y != 0 && try_way(push, leader, y, x));
}
