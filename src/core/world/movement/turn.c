/* A solid turns in steps of under a pixel, which are mixed evenly with those of its straight way.
 * Each part of it moves differently, so it cannot lead one convoy as a lift does. Instead it takes
 * its step first, and then each body that this concerns leads a convoy of its own:
 *
 *   - a rider goes along x with the part that it stands on, and up or down to stay on that;
 *   - a body that the solid has run into takes the nearest way out that goes with the part that hit
 *     it, and is crushed if every such way is blocked.
 */
#include "core/motion/subpixels.h"
#include "core/pose/tween.h"
#include "core/query/sweep.h"
#include "core/shape/drawing.h"
#include "core/world/movement/bearer.h"
#include "core/world/movement/convoy.h"
#include "core/world/movement/push.h"
#include "core/world/movement/stance.h"

enum {
    /* A step moves an edge by half a pixel, but sampling makes that up to two. */
    FARTHEST_ESCAPE = 3,
    /* So a floor at any slope that can be walked rises or sinks by no more than this. */
    FARTHEST_RIDE = 4,
    MOST_ESCAPES = 8 * FARTHEST_ESCAPE /* in the largest ring round a body */
};

/* One step of a turn. */
typedef struct {
    push_state *push;
    obstacle solid;
    fitted_transform before, after;
    size_t neighbour_count;
} turn_step;

/* How far the solid has moved at the middle of a box, in subpixels. The mean of its corners
 * gives that exactly, where a middle pixel would have to be rounded to one side. */
static wide_vec travel_at(const turn_step *turn, wide_box box) {
    box = box_counted_from(box, turn->solid.shape.at);
    wide_vec sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        const wide_vec corner = {i & 1 ? box.x1 - 1 : box.x0, i & 2 ? box.y1 - 1 : box.y0};
        sum = vec_plus(sum, travel_of_pixel(&turn->before, &turn->after, corner));
    }
    return vec_share(sum, 1, 4 * MAP_ONE / SUBPIXELS);
}

static wide_vec travel_at_contact(const turn_step *turn, const placed_shape *other) {
    return travel_at(turn, hmki_shared_bounds(&turn->solid.shape, other));
}

/* The whole pixels that a rider is to go along x. The rest is kept, so that slow turns add up. */
static int64_t carried_pixels(const turn_step *turn, const obstacle *rider) {
    body_stance *stance = hmki_current_stance(turn->push->world, slot_of_obstacle(rider));
    const placed_shape sunk =
        shape_moved(&rider->shape, (wide_vec){0, -up_of(turn->push->options)});
    const int64_t total = stance->turn_remainder + travel_at_contact(turn, &sunk).x;
    const int64_t pixels = whole_pixels(total);
    stance->turn_remainder = (int16_t)clamp64(total - pixels * SUBPIXELS, -INT16_MAX, INT16_MAX);
    return pixels;
}

/* For a ledge: whether the body's feet are in it. */
static bool is_inside(const turn_step *turn, const placed_shape *body) {
    return is_one_way(&turn->solid)
               ? hmki_depths_in_ledge(&turn->solid, body, STEEPEST_RISE).deepest > 0
               : hmki_shapes_meet(&turn->solid.shape, body);
}

static bool note_turn_neighbour(void *state, const obstacle *found) {
    turn_step *turn = state;
    const bool rides = hmki_carries(turn->push, &turn->solid, found, (wide_vec){1, 0});
    turn->push->neighbours[turn->neighbour_count++] =
        (turn_neighbour){slot_of_obstacle(found),
                         saturate(found->shape.at.x + (rides ? carried_pixels(turn, found) : 0)),
                         rides, is_inside(turn, &found->shape)};
    return true;
}

/* How far up a body must go to stand on the solid, or down if negative. It is 0 if it stands
 * already, or if the solid is out of reach. */
static int64_t rise_onto_solid(const turn_step *turn, const placed_shape *body, bool was_inside) {
    const obstacle *solid = &turn->solid;
    const int64_t up = up_of(turn->push->options);
    const wide_vec down = {0, -up * (FARTHEST_RIDE + 1)};
    if (!is_one_way(solid)) {
        const int64_t hit = hmki_first_hit(&solid->shape, body, down, 0, FARTHEST_RIDE + 1);
        return hit == 0 ? rise_to_leave(&solid->shape, body, (wide_vec){0, up}, FARTHEST_RIDE)
                        : -max64(hit - 1, 0);
    }
    const int64_t stop = hmki_first_stop(solid, body, down, 1, FARTHEST_RIDE + 1);
    const int64_t depth = hmki_depths_in_ledge(solid, body, STEEPEST_RISE).shallowest;
    /* If its feet were in another of the ledge's platforms, the nearer one is its own. */
    const bool sinks = stop > 0 && (depth == 0 || (was_inside && stop <= depth));
    return sinks ? 1 - stop : depth;
}

/* Returns false if the rider cannot go that far along x. */
static bool carry_rider(const turn_step *turn, const turn_neighbour *rider, int64_t x) {
    push_state *push = turn->push;
    const placed_shape body = placed_body(push->world, rider->slot);
    const placed_shape carried = shape_moved(&body, (wide_vec){x, 0});
    const int64_t rise = rise_onto_solid(turn, &carried, rider->was_inside);
    const wide_vec y = {0, rise * up_of(push->options)};
    if (rise > 0) {
        return hmki_try_move(push, rider->slot, (wide_vec){x, y.y});
    }
    const bool is_walled =
        !is_one_way(&turn->solid) && hmki_shapes_meet(&turn->solid.shape, &carried);
    if (is_walled || !hmki_try_move(push, rider->slot, (wide_vec){x, 0})) {
        return false;
    }
    /* Another floor may take it over on the way down. */
    hmki_lead_convoy(push, rider->slot, y);
    return true;
}

typedef struct {
    wide_vec move;
    int64_t agreement; /* how far the solid has moved in that direction */
} escape_way;

static bool agrees_more(const void *first, const void *second, const void *up) {
    const escape_way *a = first;
    const escape_way *b = second;
    if (a->agreement != b->agreement) {
        return a->agreement > b->agreement;
    }
    return a->move.y != b->move.y ? (a->move.y - b->move.y) * *(const int64_t *)up > 0
                                  : a->move.x > b->move.x;
}

static int64_t part_of_travel(wide_vec travel, wide_vec direction) {
    return share_of(vec_dot(travel, direction), SUBPIXELS,
                    length_of(vec_times(direction, SUBPIXELS)));
}

/* Tries the moves out of the solid whose longer part is `ring`. Those that keep the body's middle
 * at its place on the solid come first, so that an arm does not shed what it sweeps. A tiny body
 * may not go far against the `blow`, which could take it through a thin blade. */
static bool escape_within_ring(const turn_step *turn, const obstacle *body, wide_vec blow,
                               int64_t ring) {
    const wide_box bounds = hmki_exact_bounds(&body->shape);
    const bool is_tiny = min64(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) <= FARTHEST_ESCAPE;
    const wide_vec travel = travel_at(turn, bounds);
    escape_way ways[MOST_ESCAPES];
    size_t count = 0;
    for (int64_t y = -ring; y <= ring; y++) {
        for (int64_t x = -ring; x <= ring; x += abs64(y) == ring ? 1 : 2 * ring) {
            const wide_vec move = {x, y};
            if ((!is_tiny || 2 * part_of_travel(blow, move) >= -length_of(blow)) &&
                !meets_when_moved(&turn->solid.shape, &body->shape, move)) {
                ways[count++] = (escape_way){move, part_of_travel(travel, move)};
            }
        }
    }
    const int64_t up = up_of(turn->push->options);
    heap_sort((sortable){ways, sizeof *ways, agrees_more, &up}, count);
    for (size_t i = 0; i < count; i++) {
        if (hmki_try_move(turn->push, slot_of_obstacle(body), ways[i].move)) {
            return true;
        }
    }
    return false;
}

static void push_out_of_way(const turn_step *turn, uint32_t slot) {
    const obstacle body = obstacle_in_slot(turn->push->world, slot);
    if (is_one_way(&turn->solid)) {
        const int64_t depth =
            hmki_depths_in_ledge(&turn->solid, &body.shape, FARTHEST_RIDE).deepest;
        hmki_try_move(turn->push, slot, vec_times(widen(turn->solid.one_way), depth));
        return;
    }
    if (!hmki_shapes_meet(&turn->solid.shape, &body.shape)) {
        return;
    }
    const wide_vec blow = travel_at_contact(turn, &body.shape);
    for (int64_t ring = 1; ring <= FARTHEST_ESCAPE; ring++) {
        if (escape_within_ring(turn, &body, blow, ring)) {
            return;
        }
    }
    hmki_note_crushed(turn->push, slot);
}

static void move_neighbours(const turn_step *turn) {
    push_state *push = turn->push;
    const turn_neighbour *end = push->neighbours + turn->neighbour_count;
    heap_sort((sortable){push->neighbours, sizeof *end, has_lower_slot, NULL},
              turn->neighbour_count);
    for (const turn_neighbour *it = push->neighbours; it < end; it++) {
        /* Another rider may have pushed it part of its way already. */
        const int64_t x = (int64_t)it->goal_x - push->world->proxies[it->slot].at.x;
        if (it->rides && !carry_rider(turn, it, x) && x != 0) {
            carry_rider(turn, it, 0);
        }
    }
    const bool is_passed = is_one_way(&turn->solid) && push->options->drop_through;
    for (const turn_neighbour *it = push->neighbours; it < end && !is_passed; it++) {
        if (!it->was_inside) {
            push_out_of_way(turn, it->slot);
        }
    }
}

static void take_turn_step(push_state *push, hmk_pose *pose, const hmk_transform *transform) {
    hmk_world *world = push->world;
    hmk_pose turned = *pose;
    hmk_pose_set(&turned, pose->mask, transform);
    turn_step turn = {push, obstacle_in_slot(world, push->solid), hmki_fit_of_pose(pose),
                      hmki_fit_of_pose(&turned), 0};
    const wide_box region = box_joined(turn.solid.shape.bounds,
                                       box_moved(bounds_of_pose(&turned), turn.solid.shape.at));
    hmki_visit_around(push, push->solid, box_widened(region, 1), note_turn_neighbour, &turn);
    *pose = turned;
    hmki_shape_body(world, push->solid, hmk_pose_shape(pose), world->proxies[push->solid].at);
    turn.solid = obstacle_in_slot(world, push->solid);
    push->kind = SOLID_HAS_TURNED;
    move_neighbours(&turn);
    push->kind = SOLID_MOVES;
}

static bool has_pose(const hmk_world *world, uint32_t slot, const hmk_pose *pose) {
    const hmk_shape shape = world->details[slot].shape;
    return pose && shape.kind == HMK_SHAPE_POSE && shape.as.pose == pose;
}

hmk_status hmk_world_turn(hmk_world *world, hmk_body solid, hmk_pose *pose, const hmk_transform *to,
                          hmk_vec by, uint32_t movable, const hmk_move_options *options,
                          hmk_push_result *out) {
    solid_journey journey;
    pose_tween tween;
    hmk_status status = hmki_plan_journey(&journey, world, solid, by, movable, options, out);
    if (status == HMK_OK) {
        status = has_pose(world, journey.push.solid, pose) ? hmki_plan_tween(pose, to, &tween)
                                                           : HMK_ERROR_ARGUMENT;
    }
    if (status != HMK_OK) {
        return status;
    }
    hmki_begin_journey(&journey, tween.reach);
    for (int64_t step = 1; step <= tween.steps; step++) {
        const hmk_transform transform = hmki_tween_step(&tween, step);
        hmki_continue_journey(&journey, path_length(journey.move) * step / tween.steps);
        take_turn_step(&journey.push, pose, &transform);
    }
    hmki_end_journey(&journey, out);
    return HMK_OK;
}
