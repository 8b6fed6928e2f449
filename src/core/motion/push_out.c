/* Depenetration: freeing a body that starts inside something. It is the search of separation.c,
 * with one more rule. The nearest free place can lie on the far side of a floor or a roof, and a
 * body must not be pushed through those.
 *
 * So the straight way to each free place is followed, while the body's pixels that were free at the
 * start are watched. The place is refused if any of them meets an obstacle that the body was not
 * in, or if most of them pass through one that it was in. */
#include "core/motion/push_out.h"

#include "core/motion/one_way.h"
#include "core/query/sweep.h"
#include "core/shape/drawing.h"

enum {
    STEPS_BETWEEN_COUNTS = 8, /* of the covered pixels, which only ever grow in number */
    /* A larger body is judged by this much of its middle. */
    WATCHED_WIDTH = 256,
    WATCHED_HEIGHT = WINDOW_WORDS * 64 / WATCHED_WIDTH
};

typedef struct {
    placed_shape body;
    obstacle_source obstacles;
    wide_box allowed; /* the moves that the edges allow */
    bool keeps_to_ledges;
    wide_box area; /* of the watched pixels */
    ptrdiff_t word_count;
    uint64_t watched[WINDOW_WORDS]; /* its free pixels, or all of them if none is */
    int64_t crossing_limit;         /* of those, how many may go through what it is in */
} trapped_body;

typedef struct {
    const trapped_body *trapped;
    wide_box area;
    uint64_t covered[WINDOW_WORDS]; /* watched pixels that have been in something */
    bool meets_another;
} way_check;

static int64_t count_watched(const trapped_body *trapped, const uint64_t *words) {
    int64_t count = 0;
    for (ptrdiff_t i = 0; i < trapped->word_count; i++) {
        count += count_bits(words[i]);
    }
    return count;
}

/* Notes which watched pixels a shape covers, and returns whether there are any. */
static HMKI_NOINLINE bool add_cover(way_check *check, const placed_shape *shape) {
    const trapped_body *trapped = check->trapped;
    uint64_t solid[WINDOW_WORDS];
    uint64_t any = 0;
    drawn_shape(shape, check->area, solid);
    for (ptrdiff_t i = 0; i < trapped->word_count; i++) {
        check->covered[i] |= trapped->watched[i] & solid[i];
        any |= trapped->watched[i] & solid[i];
    }
    return any != 0;
}

static bool note_cover(void *state, const obstacle *found) {
    way_check *check = state;
    check->meets_another = !is_one_way(found) && add_cover(check, &found->shape) &&
                           !hmki_shapes_meet(&found->shape, &check->trapped->body);
    return !check->meets_another;
}

static void cover_at(way_check *check, wide_vec move) {
    check->area = box_moved(check->trapped->area, move);
    visit_obstacles(check->trapped->obstacles, check->area, note_cover, check);
}

static wide_box middle_of(wide_box box) {
    const wide_vec middle = {box.x0 + (box.x1 - box.x0) / 2, box.y0 + (box.y1 - box.y0) / 2};
    const wide_box most = {-WATCHED_WIDTH / 2, -WATCHED_HEIGHT / 2, WATCHED_WIDTH / 2,
                           WATCHED_HEIGHT / 2};
    return box_shared(box, box_moved(most, middle));
}

static HMKI_NOINLINE void watch_free_pixels(trapped_body *trapped) {
    trapped->area = middle_of(hmki_exact_bounds(&trapped->body));
    if (box_is_empty(trapped->area)) {
        return;
    }
    const bit_window window = drawn_shape(&trapped->body, trapped->area, trapped->watched);
    trapped->word_count = word_count(&window);
    way_check start = {.trapped = trapped};
    cover_at(&start, (wide_vec){0, 0});
    const int64_t area = count_watched(trapped, trapped->watched);
    const int64_t free = area - count_watched(trapped, start.covered);
    for (ptrdiff_t i = 0; free > 0 && i < trapped->word_count; i++) {
        trapped->watched[i] &= ~start.covered[i];
    }
    /* Half of the free pixels may cross. The limit is never under a quarter of the body, so that
     * one which is buried but for a pocket of air is still dug out. */
    trapped->crossing_limit = free > 0 ? max64(free / 2, area / 4) : area;
}

static HMKI_NOINLINE bool goes_through_solid(const trapped_body *trapped, wide_vec move) {
    way_check check = {.trapped = trapped};
    for (int64_t step = 1; trapped->word_count > 0 && step < path_length(move); step++) {
        cover_at(&check, hmki_path_point(move, step));
        const bool is_counted = step % STEPS_BETWEEN_COUNTS == 0 || step + 1 == path_length(move);
        if (check.meets_another ||
            (is_counted && count_watched(trapped, check.covered) > trapped->crossing_limit)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    placed_shape shape;
    penetration depth;
} depth_check;

static bool note_penetration(void *state, const obstacle *found) {
    depth_check *check = state;
    if (!is_one_way(found)) {
        check->depth = deeper_of(check->depth, hmki_penetration(&found->shape, &check->shape));
    }
    return true;
}

typedef struct {
    const placed_shape *body;
    wide_vec move;
    bool is_stopped;
} ledge_check;

static bool note_ledge(void *state, const obstacle *found) {
    ledge_check *check = state;
    /* A body that is pushed uphill passes over the corners of the slope's pixels. */
    const bool sinks = vec_dot(check->move, widen(found->one_way)) < 0;
    check->is_stopped =
        is_one_way(found) &&
        (sinks ? hmki_first_stop(found, check->body, check->move, 1, path_length(check->move)) >= 0
               : ledge_stops(found, check->body, check->move));
    return !check->is_stopped;
}

static bool goes_into_ledge(const trapped_body *trapped, wide_vec move) {
    ledge_check check = {&trapped->body, move, false};
    visit_obstacles(trapped->obstacles, box_swept(trapped->body.bounds, move), note_ledge, &check);
    return check.is_stopped;
}

/* For hmki_nearest_free. A move outside the edges counts as blocked, as deep as it is outside. */
static penetration penetration_of_body(const void *context, wide_vec move) {
    const trapped_body *trapped = context;
    depth_check check = {.shape = shape_moved(&trapped->body, move)};
    const wide_box allowed = trapped->allowed;
    const bool row_is_allowed = move.y >= allowed.y0 && move.y < allowed.y1;
    if (!row_is_allowed || move.x < allowed.x0 || move.x >= allowed.x1) {
        return (penetration){
            row_is_allowed && move.x >= allowed.x1 ? move.x - allowed.x1 + 1 : INT32_MAX,
            row_is_allowed && move.x < allowed.x0 ? allowed.x0 - move.x : INT32_MAX};
    }
    visit_obstacles(trapped->obstacles, check.shape.bounds, note_penetration, &check);
    if (check.depth.left == 0 && trapped->keeps_to_ledges && goes_into_ledge(trapped, move)) {
        return (penetration){1, 1};
    }
    /* Places farther along this row lie beyond the same solid. */
    if (check.depth.left == 0 && goes_through_solid(trapped, move)) {
        return (penetration){INT32_MAX, INT32_MAX};
    }
    return check.depth;
}

static HMKI_NOINLINE hmk_separation_result search_way_out(const moving_body *body, wide_vec at,
                                                          const hmk_move_options *options,
                                                          scratch_space *scratch) {
    const int64_t reach = push_reach(options);
    const placed_shape start = shape_moved(&body->shape, at);
    nearby_obstacles nearby;
    trapped_body trapped = {
        .body = start,
        .obstacles = hmki_gather(&nearby, body->obstacles, box_widened(start.bounds, reach)),
        .allowed = box_counted_from(body->allowed, at),
        .keeps_to_ledges = body->keeps_to_ledges};
    const size_t used_before = scratch->used;
    hmki_draw_slow_shapes(scratch, &trapped.body, &nearby);
    watch_free_pixels(&trapped);
    const hmk_separation_result result = hmki_nearest_free(
        penetration_of_body, &trapped, USUAL_SEARCH_RADIUS, reach, up_of(options));
    scratch->used = used_before;
    return result;
}

static HMKI_NOINLINE hmk_separation_result
search_with_own_scratch(const moving_body *body, wide_vec at, const hmk_move_options *options) {
    scratch_space scratch;
    scratch.used = 0;
    return search_way_out(body, at, options, &scratch);
}

hmk_separation_result hmki_push_out(const moving_body *body, wide_vec at,
                                    const hmk_move_options *options) {
    HMKI_ASSERT(is_in_solid(body, at));
    return body->scratch ? search_way_out(body, at, options, body->scratch)
                         : search_with_own_scratch(body, at, options);
}
