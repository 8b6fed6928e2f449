/* A solid moves a pixel at a time, each time with the convoy of all that it pushes or carries. A
 * body that is pushed and also blocked is squeezed. It first gets the chance of a detour, up a
 * slope or round a corner, and is crushed only if there is none. */
#include "core/motion/nudge.h"
#include "core/motion/slide.h"
#include "core/query/sweep.h"
#include "core/world/convoy.h"

/* A way aside for a pushed body that is blocked. */
typedef struct {
    uint32_t slot;
    int32_t distance; /* across the push, towards +x or +y */
} detour;

enum {
    /* Two lists of bodies, the detours, the members and the marks. */
    SCRATCH_PER_SLOT = 2 * sizeof(hmk_body) + sizeof(detour) + sizeof(uint32_t) + 1
};

typedef struct {
    solid_push push;
    detour *detours;
} push_job;

/* Cuts the world's one block of scratch memory into a push's arrays. */
static bool share_out_scratch(push_job *job) {
    hmk_world *world = job->push.world;
    if (!hmki_reserve(&world->allocator, &world->push_scratch, world->slot_count,
                      SCRATCH_PER_SLOT)) {
        return false;
    }
    const size_t slots = world->push_scratch.capacity;
    hmk_body *bodies = world->push_scratch.items;
    job->push.moved = (item_list){bodies, 0, slots};
    job->push.crushed = (item_list){bodies + slots, 0, slots};
    job->detours = (detour *)(bodies + 2 * slots);
    job->push.members = (uint32_t *)(job->detours + slots);
    job->push.marks = (uint8_t *)(job->push.members + slots);
    return true;
}

static bool is_squeezed(const solid_push *push, uint32_t slot) {
    return (push->marks[slot] & (IS_PUSHED | IS_BLOCKED)) == (IS_PUSHED | IS_BLOCKED);
}

/* How far along `side` the body must go to clear a corner of the solid that would crush it. It
 * tries 1, -1, 2, -2 and so on. 0 means that there is no such way within the nudge's reach. */
static int64_t escape_from_solid(const solid_push *push, const moving_body *body, wide_vec at,
                                 wide_vec step, wide_vec side) {
    const placed_shape solid = placed_body(push->world, push->solid);
    const placed_shape ahead = shape_moved(&solid, step);
    bool is_open[2] = {true, true};
    if (!meets_when_moved(&ahead, &body->shape, at)) {
        return 0;
    }
    for (int64_t i = 2; i < 2 * nudge_reach(push->options) + 2; i++) {
        const int64_t distance = i % 2 ? -(i / 2) : i / 2;
        const wide_vec aside = vec_times(side, distance);
        is_open[i % 2] = is_open[i % 2] && !hmki_is_blocked(body, at, aside);
        if (is_open[i % 2] && !meets_when_moved(&ahead, &body->shape, vec_plus(at, aside))) {
            return distance;
        }
    }
    return 0;
}

/* How far along `side` a squeezed body can go to get on, as its own move would. Other movable
 * bodies do not block that, since it will push them in turn. */
static int64_t detour_for(const solid_push *push, uint32_t slot, wide_vec step, wide_vec side) {
    const hmk_world *world = push->world;
    const hmk_move_options *options = push->options;
    world_scope scope = hmki_mover_scope(world, slot, options);
    scope.filter.ignores |= push->movable;
    const moving_body body =
        hmki_moving_body(world->details[slot].shape, hmki_scope_source(&scope), options->edges);
    const wide_vec at = widen(world->proxies[slot].at);
    const int64_t distance =
        options->mode == HMK_MOVE_SLIDE && step.x != 0
            ? hmki_rise_to_walk(&body, at, step.x, options)
            : vec_dot(side, hmki_nudge(&body, at, step, side, nudge_reach(options)));
    return distance != 0 ? distance : escape_from_solid(push, &body, at, step, side);
}

/* Gives the convoy's squeezed members their way aside, and forms it anew if any had one. */
static void take_detours(push_job *job, wide_vec step) {
    solid_push *push = &job->push;
    const wide_vec side = {abs64(step.y), abs64(step.x)};
    size_t count = 0;
    for (size_t i = 0; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        job->detours[count] = (detour){
            slot, is_squeezed(push, slot) ? (int32_t)detour_for(push, slot, step, side) : 0};
        count += job->detours[count].distance != 0;
    }
    if (count == 0) {
        return;
    }
    hmki_move_convoy(push, (wide_vec){0, 0});
    for (size_t i = 0; i < count; i++) {
        const detour way = job->detours[i];
        const wide_vec unit = vec_times(side, sign64(way.distance));
        for (int64_t left = abs64(way.distance); left > 0; left--) {
            hmki_form_convoy(push, way.slot, unit);
            hmki_move_convoy(push, unit);
        }
    }
    hmki_form_convoy(push, push->solid, step);
}

static void take_step(push_job *job, wide_vec step, bool can_crush) {
    solid_push *push = &job->push;
    hmki_form_convoy(push, push->solid, step);
    take_detours(job, step);
    for (size_t i = 0; can_crush && i < push->member_count; i++) {
        if (is_squeezed(push, push->members[i])) {
            hmki_note_crushed(push, push->members[i]);
        }
    }
    hmki_move_convoy(push, step);
}

static bool crush_if_inside(void *state, const obstacle *found) {
    solid_push *push = state;
    const placed_shape solid = placed_body(push->world, push->solid);
    if (is_movable(push, slot_of_obstacle(found)) && hmki_shapes_meet(&solid, &found->shape)) {
        hmki_note_crushed(push, slot_of_obstacle(found));
    }
    return true;
}

/* Sorts a list of the result, and clears its bodies' marks for the next push. */
static void finish_list(solid_push *push, item_list *list) {
    hmk_body *bodies = list->items;
    heap_sort(bodies_by_id(bodies), list->count);
    for (size_t i = 0; i < list->count; i++) {
        push->marks[bodies[i] >> 32] = 0;
    }
}

static void push_solid(push_job *job, wide_vec move) {
    solid_push *push = &job->push;
    const bool can_crush = vec_is_zero(widen(one_way_of(&push->world->proxies[push->solid])));
    wide_vec done = {0, 0};
    for (int64_t step = 1; step <= path_length(move); step++) {
        const wide_vec next = hmki_path_point(move, step);
        take_step(job, vec_minus(next, done), can_crush);
        done = next;
    }
    if (can_crush) {
        const world_scope scope =
            hmki_mover_scope(push->world, push->solid, &(hmk_move_options){0});
        visit_obstacles(hmki_scope_source(&scope), placed_body(push->world, push->solid).bounds,
                        crush_if_inside, push);
    }
    finish_list(push, &push->moved);
    finish_list(push, &push->crushed);
}

hmk_status hmk_world_push(hmk_world *world, hmk_body solid, hmk_vec by, uint32_t movable,
                          const hmk_move_options *options, hmk_push_result *out) {
    hmk_move_options settings;
    push_job job = {.push = {.world = world,
                             .options = &settings,
                             .solid = slot_of_body(world, solid),
                             .movable = movable}};
    if (out) {
        *out = (hmk_push_result){0};
    }
    if (!hmki_move_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (job.push.solid == NO_SLOT) {
        return missing_body(world);
    }
    if (abs64(by.x) > HMK_MAX_SIDE || abs64(by.y) > HMK_MAX_SIDE) {
        return HMK_ERROR_TOO_LARGE;
    }
    if (!share_out_scratch(&job)) {
        return HMK_ERROR_MEMORY;
    }
    const wide_vec from = widen(world->proxies[job.push.solid].at);
    push_solid(&job, vec_minus(widen(narrow(vec_plus(from, widen(by)))), from));
    if (out) {
        *out = (hmk_push_result){job.push.crushed.items, job.push.crushed.count,
                                 job.push.moved.items, job.push.moved.count};
    }
    return HMK_OK;
}
