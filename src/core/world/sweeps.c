/* What lies along a straight path through a world. */
#include "core/base/heap_sort.h"
#include "core/motion/body.h"
#include "core/query/sweep.h"
#include "core/world/scope.h"

static moving_body body_in_scope(const world_scope *scope, hmk_shape shape) {
    return hmki_moving_body(shape, hmki_scope_source(scope), (hmk_rect){0, 0, 0, 0});
}

HMKI_INLINE hmk_world_hit sweep_in_scope(const world_scope *scope, hmk_shape shape, hmk_vec from,
                                         hmk_vec to) {
    const placed_shape start = place_shape(shape, widen(from));
    const wide_vec move = vec_minus(widen(to), widen(from));
    path_hit hit;
    if (!hmki_first_obstacle(hmki_scope_source(scope), &start, move, &hit)) {
        return (hmk_world_hit){.sweep.position = to};
    }
    if (hit.step == 0) {
        return (hmk_world_hit){hit.found.id, hmki_sweep_from_inside(&hit.found.shape, &start)};
    }
    const moving_body body = body_in_scope(scope, shape);
    return (hmk_world_hit){hit.found.id, hmki_describe_hit(&body, widen(from), move, &hit)};
}

hmk_world_hit hmk_world_sweep(const hmk_world *world, hmk_shape shape, hmk_vec from, hmk_vec to,
                              const hmk_query_options *options) {
    const world_scope scope = hmki_query_scope(world, options);
    return sweep_in_scope(&scope, shape, from, to);
}

hmk_world_hit hmk_world_raycast(const hmk_world *world, hmk_vec from, hmk_vec to,
                                const hmk_query_options *options) {
    return hmk_world_sweep(world, hmk_rect_shape(0, 0, 1, 1), from, to, options);
}

hmk_world_hit hmk_world_cast(const hmk_world *world, hmk_body body, hmk_vec by,
                             const hmk_query_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return (hmk_world_hit){0};
    }
    assert_shape_is_current(world, slot);
    const body_proxy *proxy = &world->proxies[slot];
    world_scope scope = hmki_query_scope(world, options);
    scope.filter.layers = proxy->layers;
    scope.filter.ignores |= proxy->ignores;
    scope.self = slot;
    scope.one_way = ONE_WAY_BY_RULE;
    return sweep_in_scope(&scope, world->details[slot].shape, proxy->at,
                          narrow(vec_plus(widen(proxy->at), widen(by))));
}

static bool ray_is_stopped(const world_scope *scope, hmk_vec from, hmk_vec to) {
    const placed_shape ray = place_shape(hmk_rect_shape(0, 0, 1, 1), widen(from));
    path_hit hit;
    return hmki_first_obstacle(hmki_scope_source(scope), &ray, vec_minus(widen(to), widen(from)),
                               &hit);
}

/* A ray and its reverse can take different pixels where the line passes exactly between two.
 * Casting both makes the answer the same from either end. */
bool hmk_world_line_of_sight(const hmk_world *world, hmk_vec a, hmk_vec b,
                             const hmk_query_options *options) {
    const world_scope scope = hmki_query_scope(world, options);
    return !ray_is_stopped(&scope, a, b) && !ray_is_stopped(&scope, b, a);
}

/* The nearest hits so far, in the caller's array. A normal is costly and a hit may yet be dropped,
 * so until the end each has only its body, `started_inside` and `position`. */
typedef struct {
    placed_shape shape;
    wide_vec move;
    path_leg leg;
    hmk_world_hit *hits;
    size_t count, capacity;
} hit_listing;

static int64_t step_of_hit(const hit_listing *listing, const hmk_world_hit *hit) {
    return path_length(vec_minus(widen(hit->sweep.position), listing->shape.at)) +
           !hit->sweep.started_inside;
}

static bool is_nearer(const void *first, const void *second, const void *listing) {
    const hmk_world_hit *a = first;
    const hmk_world_hit *b = second;
    const int64_t ahead = step_of_hit(listing, a) - step_of_hit(listing, b);
    return ahead != 0 ? ahead < 0 : a->body < b->body;
}

HMKI_INLINE sortable hits_by_distance(const hit_listing *listing) {
    return (sortable){listing->hits, sizeof *listing->hits, is_nearer, listing};
}

static bool list_hit(void *state, const obstacle *found) {
    hit_listing *listing = state;
    const path_leg *leg = &listing->leg;
    const int64_t step =
        hmki_first_hit(&found->shape, &listing->shape, listing->move, leg->first, leg->last);
    /* A body that an earlier leg met is listed already. */
    if (step < 0 || (leg->first > 0 && hmki_first_hit(&found->shape, &listing->shape, listing->move,
                                                      0, leg->first - 1) >= 0)) {
        return true;
    }
    const wide_vec position =
        vec_plus(listing->shape.at, hmki_path_point(listing->move, max64(step - 1, 0)));
    const hmk_world_hit hit = {found->id,
                               {.started_inside = step == 0, .position = narrow(position)}};
    keep_if_among_first(hits_by_distance(listing), listing->capacity, listing->count++, &hit);
    return true;
}

size_t hmk_world_sweep_all(const hmk_world *world, hmk_shape shape, hmk_vec from, hmk_vec to,
                           const hmk_query_options *options, hmk_world_hit *hits, size_t capacity) {
    const world_scope scope = hmki_query_scope(world, options);
    const moving_body body = body_in_scope(&scope, shape);
    hit_listing listing = {shape_moved(&body.shape, widen(from)),
                           vec_minus(widen(to), widen(from)),
                           BEFORE_FIRST_LEG,
                           hits,
                           0,
                           hits ? capacity : 0};
    while (hmki_next_leg(listing.shape.bounds, listing.move, &listing.leg)) {
        visit_obstacles(body.obstacles, listing.leg.region, list_hit, &listing);
    }
    if (!hits) {
        return listing.count;
    }
    const size_t kept = listing.count < capacity ? listing.count : capacity;
    heap_sort(hits_by_distance(&listing), kept);
    for (size_t i = 0; i < kept; i++) {
        path_hit hit = {.step = step_of_hit(&listing, &hits[i])};
        describe_obstacle(&scope, slot_of_body(world, hits[i].body), &hit.found);
        hits[i].sweep = hmki_describe_hit(&body, widen(from), listing.move, &hit);
    }
    return listing.count;
}
