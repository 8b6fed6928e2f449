#include "core/motion/body.h"

#include "core/motion/one_way.h"
#include "core/query/surface_normal.h"
#include "core/query/sweep.h"
#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

static wide_box allowed_positions(const placed_shape *shape, hmk_rect edge_rect) {
    const wide_box anywhere = {INT32_MIN, INT32_MIN, (int64_t)INT32_MAX + 1,
                               (int64_t)INT32_MAX + 1};
    const wide_box edges = box_of_rect(edge_rect);
    const wide_box bounds = box_is_empty(edges) ? edges : hmki_exact_bounds(shape);
    if (box_is_empty(bounds)) {
        return anywhere;
    }
    return box_shared(anywhere, (wide_box){edges.x0 - bounds.x0, edges.y0 - bounds.y0,
                                           edges.x1 - bounds.x1 + 1, edges.y1 - bounds.y1 + 1});
}

moving_body hmki_moving_body(hmk_shape shape, obstacle_source obstacles, hmk_rect edges) {
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    return (moving_body){placed, obstacles, allowed_positions(&placed, edges), 0};
}

typedef struct {
    const moving_body *body;
    wide_vec at, move;
    placed_shape moved;
    bool is_blocked;
} block_probe;

/* At the foot of a one-way slope, and between its tiles, what the body meets is a ledge's end. */
static bool steps_onto(const moving_body *body, const placed_shape *from, const obstacle *ledge,
                       wide_vec move) {
    const wide_vec down = {0, -ledge->one_way.y};
    if (body->climbs == 0 || move.x == 0 || down.y == 0 ||
        !hmki_is_step_up(ledge, from, move, body->climbs + move.y * down.y)) {
        return false;
    }
    return hmki_is_blocked(body, from->at, down);
}

static bool note_block(void *state, const obstacle *found) {
    block_probe *probe = state;
    if (is_one_way(found)) {
        const placed_shape from = shape_moved(&probe->body->shape, probe->at);
        probe->is_blocked = hmki_ledge_stops(found, &from, probe->move) ||
                            steps_onto(probe->body, &from, found, probe->move);
    } else {
        probe->is_blocked = hmki_shapes_meet(&found->shape, &probe->moved);
    }
    return !probe->is_blocked;
}

bool hmki_is_blocked(const moving_body *body, wide_vec at, wide_vec move) {
    const wide_vec to = vec_plus(at, move);
    if (!is_allowed(body, to)) {
        return true;
    }
    block_probe probe = {body, at, move, shape_moved(&body->shape, to), false};
    visit_obstacles(body->obstacles, probe.moved.bounds, note_block, &probe);
    return probe.is_blocked;
}

typedef struct {
    placed_shape shape;
    wide_vec move;
    int64_t first, last; /* the steps that are left to search */
    path_hit *hit;
} path_search;

static int64_t first_step_into(const path_search *search, const obstacle *found) {
    if (is_one_way(found)) {
        return hmki_first_stop(found, &search->shape, search->move, search->first, search->last);
    }
    return hmki_first_hit(&found->shape, &search->shape, search->move, search->first, search->last);
}

static bool shorten_travel(void *state, const obstacle *found) {
    path_search *search = state;
    const int64_t step = first_step_into(search, found);
    search->last = step < 0 ? search->last : step - 1;
    return search->last > 0;
}

wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move) {
    move.x = clamp64(at.x + move.x, body->allowed.x0, body->allowed.x1 - 1) - at.x;
    move.y = clamp64(at.y + move.y, body->allowed.y0, body->allowed.y1 - 1) - at.y;
    path_search search = {shape_moved(&body->shape, at), move, 1, path_length(move), NULL};
    if (search.last > 0) {
        visit_obstacles(body->obstacles, box_swept(search.shape.bounds, move), shorten_travel,
                        &search);
    }
    return vec_times(signs_of(move), search.last);
}

static bool keep_first_hit(void *state, const obstacle *found) {
    path_search *search = state;
    path_hit *hit = search->hit;
    const int64_t step = first_step_into(search, found);
    if (step >= 0 && (step != hit->step || found->id < hit->found.id)) {
        search->last = step;
        *hit = (path_hit){step, *found};
    }
    return true;
}

path_hit hmki_first_obstacle(const moving_body *body, wide_vec at, wide_vec move) {
    path_hit hit = {.step = -1};
    path_search search = {shape_moved(&body->shape, at), move, 0, 0, &hit};
    for (path_leg leg = BEFORE_FIRST_LEG;
         hit.step < 0 && hmki_next_leg(search.shape.bounds, move, &leg);) {
        search.first = leg.first;
        search.last = leg.last;
        visit_obstacles(body->obstacles, leg.region, keep_first_hit, &search);
    }
    return hit;
}

typedef struct {
    const moving_body *body;
    obstacle_source obstacles;
    placed_shape from, moved;
    wide_vec step;
    bool is_blocked;
} surface_probe;

/* What the body is already in is no part of the surface, nor is a ledge met from behind. */
static bool note_surface(void *state, const obstacle *found) {
    surface_probe *probe = state;
    if (!is_one_way(found)) {
        probe->is_blocked = hmki_shapes_meet(&found->shape, &probe->moved) &&
                            !hmki_shapes_meet(&found->shape, &probe->from);
    } else if (vec_dot(probe->step, widen(found->one_way)) < 0 ||
               hmki_ledge_stops(found, &probe->from, probe->step)) {
        probe->is_blocked =
            hmki_lands_on(found, &probe->from, vec_minus(probe->moved.at, probe->from.at));
    }
    return !probe->is_blocked;
}

static bool surface_blocks(const void *context, wide_vec move) {
    surface_probe probe = *(const surface_probe *)context;
    probe.moved = shape_moved(&probe.from, move);
    if (!is_allowed(probe.body, probe.moved.at)) {
        return true;
    }
    visit_obstacles(probe.obstacles, probe.moved.bounds, note_surface, &probe);
    return probe.is_blocked;
}

wide_vec hmki_blocking_normal(const moving_body *body, wide_vec at, wide_vec step) {
    nearby_obstacles nearby;
    surface_probe probe = {.body = body, .from = shape_moved(&body->shape, at), .step = step};
    probe.obstacles =
        hmki_gather(&nearby, body->obstacles, box_widened(probe.from.bounds, EDGE_STEPS + 1));
    return hmki_edge_normal(surface_blocks, &probe, step);
}

hmk_sweep_result hmki_describe_hit(const moving_body *body, wide_vec at, wide_vec move,
                                   const path_hit *hit) {
    if (hit->step <= 0) {
        const placed_shape start = shape_moved(&body->shape, at);
        return hmki_sweep_result(&hit->found.shape, &start, move, hit->step);
    }
    const wide_vec travel = hmki_path_point(move, hit->step - 1);
    const wide_vec step = vec_minus(hmki_path_point(move, hit->step), travel);
    const placed_shape last_free = shape_moved(&body->shape, vec_plus(at, travel));
    const placed_shape blocked = shape_moved(&last_free, step);
    const wide_vec pixel = is_one_way(&hit->found)
                               ? hmki_landing_pixel(&hit->found, &last_free, step)
                               : hmki_first_shared_pixel(&hit->found.shape, &blocked);
    return (hmk_sweep_result){true, false, narrow(last_free.at), narrow(pixel),
                              unit_of(hmki_blocking_normal(body, last_free.at, step))};
}
