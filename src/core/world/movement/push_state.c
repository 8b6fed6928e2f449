#include "core/world/movement/push_state.h"

#include "core/world/movement/stance.h"

/* The arrays that have an item for each slot, the most strictly aligned first. */
#define EACH_PUSH_ARRAY(DO)                                                                        \
    DO(moved_bodies);                                                                              \
    DO(crushed_bodies);                                                                            \
    DO(members);                                                                                   \
    DO(listed);                                                                                    \
    DO(detours);                                                                                   \
    DO(neighbours);                                                                                \
    DO(moved.moves);                                                                               \
    DO(trial.moves);                                                                               \
    DO(marks)

bool hmki_begin_push(push_state *push, hmk_world *world, uint32_t solid, uint32_t movable,
                     const hmk_move_options *options) {
    *push = (push_state){.world = world,
                         .options = options,
                         .solid = solid,
                         .movable = movable,
                         .moved.mark = WAS_MOVED,
                         .trial.mark = IS_ON_TRIAL};
    size_t slot_size = 0;
#define ADD_ITEM_SIZE(array) (slot_size += sizeof *push->array)
    EACH_PUSH_ARRAY(ADD_ITEM_SIZE);
    if (!hmki_reserve(&world->allocator, &world->push_scratch, world->slot_count, slot_size)) {
        return false;
    }
    push->time = ++world->clock;
    char *block = world->push_scratch.items;
#define TAKE_ARRAY(array)                                                                          \
    (push->array = (void *)block, block += world->push_scratch.capacity * sizeof *push->array)
    EACH_PUSH_ARRAY(TAKE_ARRAY);
    return true;
}

void hmki_visit_around(const push_state *push, uint32_t slot, wide_box region,
                       obstacle_visitor visitor, void *state) {
    world_scope scope = hmki_mover_scope(push->world, slot, push->options);
    scope.one_way = ONE_WAY_BY_RULE;
    if (slot == push->solid) {
        scope.filter = filter_of_body(&push->world->proxies[slot]);
        scope.filter.sees = push->movable;
    }
    if (!box_is_empty(bounds_of_body(push->world, slot))) {
        visit_obstacles(hmki_scope_source(&scope), region, visitor, state);
    }
}

static bool list_if_movable(void *state, const obstacle *found) {
    if (is_movable(state, slot_of_obstacle(found))) {
        list_once(state, slot_of_obstacle(found));
    }
    return true;
}

void hmki_list_crowd(push_state *push, wide_box region, int64_t gap) {
    hmki_visit_around(push, push->solid, box_widened(region, gap), list_if_movable, push);
    for (size_t i = 0; i < push->listed_count; i++) {
        const wide_box bounds = placed_body(push->world, push->listed[i]).bounds;
        hmki_visit_around(push, push->listed[i], box_widened(bounds, gap), list_if_movable, push);
    }
    heap_sort((sortable){push->listed, sizeof *push->listed, has_lower_slot, NULL},
              push->listed_count);
}

static void log_move(push_state *push, move_log *log, uint32_t slot) {
    if (slot != push->solid && (push->marks[slot] & log->mark) == 0) {
        push->marks[slot] |= log->mark;
        log->moves[log->count++] = (struct logged_move){slot, push->world->proxies[slot].at};
    }
}

void hmki_displace(push_state *push, uint32_t slot, hmk_vec to) {
    log_move(push, &push->moved, slot);
    if (push->is_on_trial) {
        log_move(push, &push->trial, slot);
    }
    body_stance *stance = hmki_current_stance(push->world, slot);
    stance->at = to;
    stance->ride = push->kind == SOLID_MOVES ? stance->ride : (body_ride){0};
    hmk_world_set_position(push->world, body_in_slot(push->world, slot), to);
}

void hmki_note_crushed(push_state *push, uint32_t slot) {
    if (slot != push->solid && (push->marks[slot] & WAS_CRUSHED) == 0) {
        push->marks[slot] |= WAS_CRUSHED;
        push->crushed_bodies[push->crushed_count++] = body_in_slot(push->world, slot);
    }
}

void hmki_begin_trial(push_state *push) {
    HMKI_ASSERT(!push->is_on_trial);
    push->is_on_trial = true;
}

bool hmki_end_trial(push_state *push, bool is_kept) {
    push->is_on_trial = false;
    for (size_t i = 0; !is_kept && i < push->trial.count; i++) {
        hmki_displace(push, push->trial.moves[i].slot, push->trial.moves[i].from);
    }
    hmki_clear_log(push, &push->trial);
    return is_kept;
}

void hmki_clear_log(push_state *push, move_log *log) {
    for (; log->count > 0; log->count--) {
        push->marks[log->moves[log->count - 1].slot] &= (uint8_t)~log->mark;
    }
}
