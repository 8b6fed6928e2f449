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
    const wide_box bounds =
        box_is_empty(edges) ? edges : box_counted_from(hmki_exact_bounds(shape), shape->at);
    if (box_is_empty(bounds)) {
        return anywhere;
    }
    return box_shared(anywhere, (wide_box){edges.x0 - bounds.x0, edges.y0 - bounds.y0,
                                           edges.x1 - bounds.x1 + 1, edges.y1 - bounds.y1 + 1});
}

bool hmki_keeps_within(const placed_shape *shape, hmk_rect edges) {
    return box_has(allowed_positions(shape, edges), shape->at);
}

moving_body hmki_moving_body(hmk_shape shape, obstacle_source obstacles, hmk_rect edges) {
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    return (moving_body){placed, obstacles, .allowed = allowed_positions(&placed, edges)};
}

typedef struct {
    const moving_body *body;
    wide_vec at, move;
    placed_shape moved;
    bool is_blocked;
} blocked_check;

/* A ledge's end never blocks, unless a standing body can step onto it: blocking then makes a slide
 * climb. Ends are what a walker meets at the foot of a one-way slope, and between the pieces of
 * one, so without this the walker would pass through the slope. */
static bool ledge_blocks(const moving_body *body, const obstacle *ledge, wide_vec at,
                         wide_vec move) {
    const placed_shape from = shape_moved(&body->shape, at);
    const wide_vec down = {0, -ledge->one_way.y};
    const int64_t step_height =
        body->climb_height == 0 || down.y == 0 ? 0 : body->climb_height + move.y * down.y;
    const ledge_contact contact = hmki_meet_ledge(ledge, &from, move, step_height);
    return contact == LEDGE_BLOCKS || (contact == LEDGE_IS_STEP && hmki_is_blocked(body, at, down));
}

static bool note_blocker(void *state, const obstacle *found) {
    blocked_check *check = state;
    if (is_one_way(found)) {
        check->is_blocked = ledge_blocks(check->body, found, check->at, check->move);
    } else {
        check->is_blocked = hmki_shapes_meet(&found->shape, &check->moved);
    }
    return !check->is_blocked;
}

bool hmki_is_blocked(const moving_body *body, wide_vec at, wide_vec move) {
    const wide_vec to = vec_plus(at, move);
    if (!box_has(body->allowed, to)) {
        return true;
    }
    blocked_check check = {body, at, move, shape_moved(&body->shape, to), false};
    visit_obstacles(body->obstacles, check.moved.bounds, note_blocker, &check);
    return check.is_blocked;
}

typedef struct {
    const placed_shape *shape;
    wide_vec move;
    int64_t first, last; /* the steps that are left to search */
    path_hit *hit;
} path_search;

static int64_t first_step_into(const path_search *search, const obstacle *found) {
    if (is_one_way(found)) {
        return hmki_first_stop(found, search->shape, search->move, search->first, search->last);
    }
    return hmki_first_hit(&found->shape, search->shape, search->move, search->first, search->last);
}

static bool shorten_travel(void *state, const obstacle *found) {
    path_search *search = state;
    const int64_t step = first_step_into(search, found);
    search->last = step < 0 ? search->last : step - 1;
    return search->last > 0;
}

wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move) {
    HMKI_ASSERT(move.x == 0 || move.y == 0);
    move.x = clamp64(at.x + move.x, body->allowed.x0, body->allowed.x1 - 1) - at.x;
    move.y = clamp64(at.y + move.y, body->allowed.y0, body->allowed.y1 - 1) - at.y;
    const placed_shape start = shape_moved(&body->shape, at);
    path_search search = {&start, move, 1, path_length(move), NULL};
    if (search.last > 0) {
        visit_obstacles(body->obstacles, box_swept(start.bounds, move), shorten_travel, &search);
    }
    return vec_times(signs_of(move), search.last);
}

static bool shoves_through(const moving_body *body, wide_vec at, wide_vec step, bool is_trial) {
    if (!body->shover) {
        return false;
    }
    const moving_body alone = among_fixed(body);
    return !hmki_is_blocked(&alone, at, step) &&
           body->shover->shove(body->shover->state, at, step, step, is_trial);
}

bool hmki_could_shove(const moving_body *body, wide_vec at, wide_vec step) {
    return shoves_through(body, at, step, true);
}

wide_vec hmki_shoving_travel(const moving_body *body, wide_vec at, wide_vec move) {
    wide_vec done = {0, 0};
    wide_vec left = move;
    do {
        done = vec_plus(done, hmki_free_travel(body, vec_plus(at, done), left));
        left = vec_minus(move, done);
    } while (!vec_is_zero(left) && shoves_through(body, vec_plus(at, done), signs_of(move), false));
    return done;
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

bool hmki_first_obstacle(obstacle_source obstacles, const placed_shape *shape, wide_vec move,
                         path_hit *out) {
    out->step = -1;
    path_search search = {shape, move, 0, 0, out};
    for (path_leg leg = BEFORE_FIRST_LEG;
         out->step < 0 && hmki_next_leg(shape->bounds, move, &leg);) {
        search.first = leg.first;
        search.last = leg.last;
        visit_obstacles(obstacles, leg.region, keep_first_hit, &search);
    }
    return out->step >= 0;
}

/* The surface round a hit, for hmki_edge_normal. It leaves out obstacles that the body is already
 * in, and ledges that it meets from behind. */
typedef struct {
    placed_shape from;
    wide_vec step;
    obstacle_source obstacles;
    minkowski_patch patch;
} blocking_surface;

typedef struct {
    const blocking_surface *surface;
    placed_shape moved;
    bool is_blocked;
} surface_check;

static bool ledge_faces_body(const blocking_surface *surface, const obstacle *ledge) {
    return vec_dot(surface->step, widen(ledge->one_way)) < 0 ||
           ledge_stops(ledge, &surface->from, surface->step);
}

static bool note_surface(void *state, const obstacle *found) {
    surface_check *check = state;
    const placed_shape *from = &check->surface->from;
    if (!is_one_way(found)) {
        check->is_blocked = hmki_shapes_meet(&found->shape, &check->moved) &&
                            !hmki_shapes_meet(&found->shape, from);
    } else if (ledge_faces_body(check->surface, found)) {
        check->is_blocked = hmki_lands_on(found, from, vec_minus(check->moved.at, from->at));
    }
    return !check->is_blocked;
}

static bool surface_blocks(const void *context, wide_vec move) {
    const blocking_surface *surface = context;
    surface_check check = {surface, shape_moved(&surface->from, move), false};
    visit_obstacles(surface->obstacles, check.moved.bounds, note_surface, &check);
    return check.is_blocked;
}

/* A ledge that the body is in blocks by the one-way rule, which a patch cannot show, so all its
 * moves are left to be tested. */
static bool mark_surface(void *state, const obstacle *found) {
    blocking_surface *surface = state;
    const bool is_inside = hmki_shapes_meet(&found->shape, &surface->from);
    if (is_one_way(found) && is_inside) {
        hmki_mark_moves(&surface->patch, moves_into_bounds(&found->shape, &surface->from),
                        MAY_BE_BLOCKED);
    } else if (!is_inside && (!is_one_way(found) || ledge_faces_body(surface, found))) {
        hmki_mark_collisions(&surface->patch, &found->shape, &surface->from);
    }
    return true;
}

/* Marks every move outside `moves` as blocked, as the edges block them. */
static void mark_all_but(minkowski_patch *patch, wide_box moves) {
    const wide_box all = moves_of_patch(patch);
    if (!box_holds(moves, all)) {
        hmki_mark_moves(patch, (wide_box){all.x0, all.y0, moves.x0, all.y1}, SURELY_BLOCKED);
        hmki_mark_moves(patch, (wide_box){moves.x1, all.y0, all.x1, all.y1}, SURELY_BLOCKED);
        hmki_mark_moves(patch, (wide_box){all.x0, all.y0, all.x1, moves.y0}, SURELY_BLOCKED);
        hmki_mark_moves(patch, (wide_box){all.x0, moves.y1, all.x1, all.y1}, SURELY_BLOCKED);
    }
}

wide_vec hmki_blocking_normal(const moving_body *body, wide_vec at, wide_vec step) {
    const wide_vec here = {0, 0};
    blocking_surface surface = {shape_moved(&body->shape, at), step, body->obstacles,
                                patch_for_normal(here)};
    mark_all_but(&surface.patch, box_counted_from(body->allowed, at));
    if (!box_is_empty(surface.from.bounds)) {
        visit_obstacles(body->obstacles, box_widened(surface.from.bounds, EDGE_SEGMENTS),
                        mark_surface, &surface);
    }
    return hmki_edge_normal(&surface.patch, here, step, surface_blocks, &surface);
}

hmk_sweep_result hmki_describe_hit(const moving_body *body, wide_vec at, wide_vec move,
                                   const path_hit *hit) {
    HMKI_ASSERT(hit->step >= 0);
    if (hit->step == 0) {
        const placed_shape start = shape_moved(&body->shape, at);
        return hmki_sweep_from_inside(&hit->found.shape, &start);
    }
    const wide_vec travel = hmki_path_point(move, hit->step - 1);
    const wide_vec step = vec_minus(hmki_path_point(move, hit->step), travel);
    const placed_shape last_free = shape_moved(&body->shape, vec_plus(at, travel));
    hmk_sweep_result result = sweep_stopped(&hit->found.shape, &last_free, step,
                                            hmki_blocking_normal(body, last_free.at, step));
    wide_vec pixel;
    if (is_one_way(&hit->found) && hmki_find_landing_pixel(&hit->found, &last_free, step, &pixel)) {
        result.pixel = narrow(pixel);
    }
    return result;
}
