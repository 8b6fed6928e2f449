#include "check.h"
#include "model.h"
#include "trace.h"

#include <math.h>
#include <stdlib.h>

static hmk_vecf by(double x, double y) {
    return (hmk_vecf){x, y};
}

static void cancel_leaves_a_gap_and_snap_ends_flush(void) {
    const hmk_shape box = hmk_rect_shape(0, 0, 20, 20);
    const hmk_obstacle wall = {hmk_rect_shape(0, -50, 5, 100), {30, 0}};
    for (int round = 0; round < 4; round++) {
        const bool cancels = round & 1;
        const bool has_edges = round & 2;
        const hmk_move_options options = {.mode = cancels ? HMK_MOVE_CANCEL : HMK_MOVE_SNAP,
                                          .edges = rect(-50, -50, has_edges ? 80 : 0, 100)};
        hmk_mover mover = {0};
        hmk_move(&mover, box, by(7, 0), &wall, !has_edges, &options);
        CHECK(!mover.on_wall);
        hmk_move(&mover, box, by(7, 0), &wall, !has_edges, &options);
        CHECK_VEC(mover.at, vec(cancels ? 7 : 10, 0));
        CHECK(mover.on_wall && !mover.on_floor && !mover.on_ceiling);
    }
}

static void halves_add_up_each_way(void) {
    for (int round = 0; round < 6; round++) {
        const int sign = round % 2 ? -1 : 1;
        hmk_mover mover = {0};
        for (int i = 0; i < 60; i++) {
            hmk_move(&mover, hmk_rect_shape(0, 0, 1, 1), by(0.5 * sign, -0.1 * sign), NULL, 0,
                     &(hmk_move_options){.mode = (hmk_move_mode)(round / 2)});
        }
        CHECK_VEC(mover.at, vec(30 * sign, -6 * sign));
    }
    hmk_mover mover = {0};
    hmk_move(&mover, hmk_rect_shape(0, 0, 1, 1), by(NAN, -INFINITY), NULL, 0, NULL);
    CHECK_VEC(mover.at, vec(0, INT32_MIN));
}

typedef struct {
    int32_t distance;
    bool stayed_on_floor;
} walk_result;

/* Forty steps under gravity, from the middle of a slope. */
static walk_result walk_slope(double degrees, double speed, hmk_shape body,
                              hmk_move_options options) {
    hmk_mask *ground = slope_mask(240, 500, 20, degrees);
    const int up = options.y_down ? -1 : 1;
    hmk_mask *oriented = NULL;
    CHECK_OK(hmk_mask_transform(ground, &(hmk_transform){.flip_y = options.y_down}, &oriented));
    const hmk_obstacle obstacle = {hmk_mask_shape(oriented), ORIGIN};
    hmk_mover mover = {
        .at = hmk_shape_sweep(obstacle.shape, ORIGIN, body, vec(120, 600 * up), vec(120, 0))
                  .position};
    walk_result result = {0, true};
    options.mode = HMK_MOVE_SLIDE;
    for (int i = 0; i < 40; i++) {
        hmk_move(&mover, body, by(speed, -0.4 * up), &obstacle, 1, &options);
        CHECK(!hmk_shape_overlaps(obstacle.shape, ORIGIN, body, mover.at));
        result.stayed_on_floor &= mover.on_floor;
    }
    result.distance = mover.at.x - 120;
    hmk_mask_destroy(ground);
    hmk_mask_destroy(oriented);
    return result;
}

static void slopes_are_walked_up_and_down_at_every_speed(void) {
    static const double slopes[] = {5, 20, 45, 50};
    static const double speeds[] = {0.5, 1, 2, -0.5, -1, -2};
    FOR_PIXELS(pick, rect(0, 0, 4, 12)) {
        const hmk_shape body =
            pick.y < 6 ? hmk_rect_shape(-4, -6, 8, 12) : hmk_circle_shape(0, 0, 8);
        hmk_mask *pixels = mask_of(body);
        const double speed = speeds[pick.y % 6];
        const walk_result walk = walk_slope(slopes[pick.x], speed, hmk_mask_shape(pixels),
                                            (hmk_move_options){.y_down = pick.y % 2});
        CHECK_EQUAL(walk.distance, 40 * speed);
        CHECK(walk.stayed_on_floor);
        hmk_mask_destroy(pixels);
    }
}

static void a_slope_over_the_limit_blocks(void) {
    const hmk_shape body = hmk_rect_shape(0, 0, 8, 12);
    for (int32_t step_up = 0; step_up <= 4; step_up += 4) {
        for (int limit = 10; limit <= 55; limit += 15) {
            const hmk_move_options options = {.max_slope_degrees = limit, .step_up = step_up};
            CHECK_EQUAL(walk_slope(limit, 2, body, options).distance, 80);
            CHECK(walk_slope(limit + 5, 2, body, options).distance < 16);
        }
    }
    const walk_result slip = walk_slope(60, 0, body, (hmk_move_options){0});
    CHECK(slip.distance < -5 && !slip.stayed_on_floor);
}

static void a_body_rests_against_a_wall_on_a_slope(void) {
    hmk_mask *ground = slope_mask(100, 200, 10, 45);
    const hmk_obstacle obstacles[] = {{hmk_mask_shape(ground), ORIGIN},
                                      {hmk_rect_shape(60, 0, 5, 200), ORIGIN}};
    hmk_mover mover = {.at = {0, 20}};
    for (int i = 0; i < 50; i++) {
        hmk_move(&mover, hmk_rect_shape(0, 0, 8, 12), by(i < 40 ? 2 : 0, -3), obstacles, 2,
                 &(hmk_move_options){.mode = HMK_MOVE_SLIDE});
    }
    CHECK(mover.at.x == 52 && mover.on_floor);
    hmk_mask_destroy(ground);
}

static void steps_ledges_and_ceilings_set_their_flags(void) {
    const hmk_rect level[] = {{-50, -10, 200, 10}, {20, 0, 30, 5}, {-50, 40, 200, 5}};
    const hmk_obstacle obstacle = {hmk_boxes_shape(level, 3), ORIGIN};
    const hmk_shape body = hmk_rect_shape(0, 0, 8, 12);
    hmk_move_options options = {.mode = HMK_MOVE_SLIDE, .step_up = 4, .ground_snap = 4};
    hmk_mover mover = {0};
    hmk_move(&mover, body, by(30, 0), &obstacle, 1, &options);
    CHECK(mover.at.x == 12 && mover.on_wall && mover.on_floor);
    options.step_up = 5;
    hmk_move(&mover, body, by(37, -3), &obstacle, 1, &options);
    CHECK(mover.at.x == 49 && mover.at.y == 5 && mover.on_floor && !mover.on_wall);
    hmk_mover leaper = mover;
    hmk_move(&leaper, body, by(2, 0), &obstacle, 1, &options);
    CHECK(leaper.at.y == 5 && !leaper.on_floor);
    options.ground_snap = 5;
    hmk_move(&mover, body, by(2, 0), &obstacle, 1, &options);
    CHECK(mover.at.y == 0 && mover.on_floor);
    hmk_move(&mover, body, by(0, 100.25), &obstacle, 1, &options);
    CHECK(mover.at.y == 28 && mover.on_ceiling && !mover.on_floor && mover.remainder.y == 0);
}

static void a_buried_body_is_pushed_out_or_stuck(void) {
    const hmk_obstacle ground = {hmk_rect_shape(-500, -500, 1000, 500), ORIGIN};
    const hmk_shape longer = hmk_rect_shape(0, -2, 8, 14);
    const hmk_move_options slide = {.mode = HMK_MOVE_SLIDE};
    hmk_mover mover = {0};
    hmk_move(&mover, longer, by(3, -1), &ground, 1, &slide);
    CHECK(mover.pushed_out && mover.on_floor && !mover.stuck);
    CHECK_VEC(mover.at, vec(3, 2));
    mover.at = vec(0, -200);
    hmk_move(&mover, longer, by(3, -1), &ground, 1, &slide);
    CHECK(mover.stuck && !mover.pushed_out);
    CHECK_VEC(mover.at, vec(0, -200));
    mover.at = vec(-30, 70);
    hmk_move(&mover, longer, by(0, 0), NULL, 0, &(hmk_move_options){.edges = {0, 0, 50, 50}});
    CHECK_VEC(mover.at, vec(0, 38));
    mover.at = ORIGIN;
    hmk_move(&mover, longer, by(0, 0), &(hmk_obstacle){hmk_rect_shape(-99, 4, 200, 2), ORIGIN}, 1,
             &(hmk_move_options){.y_down = true});
    CHECK_VEC(mover.at, vec(0, -8));
}

static bool is_blocked(hmk_shape body, hmk_vec at, const hmk_obstacle *obstacles, hmk_rect edges) {
    const hmk_rect box = hmk_shape_bounds(body);
    bool blocked =
        box.w > 0 && (at.x + box.x < edges.x || at.x + box.x + box.w > edges.x + edges.w ||
                      at.y + box.y < edges.y || at.y + box.y + box.h > edges.y + edges.h);
    for (int i = 0; i < 6; i++) {
        blocked |= hmk_shape_overlaps(obstacles[i].shape, obstacles[i].at, body, at);
    }
    return blocked;
}

static hmk_vec model_move(hmk_shape body, hmk_vec at, hmk_vec move, const hmk_obstacle *obstacles,
                          const hmk_move_options *options) {
    const hmk_vec unit = {(move.x > 0) - (move.x < 0), (move.y > 0) - (move.y < 0)};
    const hmk_vec start = at;
    for (int left = abs(move.x + move.y); left > 0; left--, at = plus(at, unit)) {
        if (is_blocked(body, plus(at, unit), obstacles, options->edges)) {
            return options->mode == HMK_MOVE_CANCEL ? start : at;
        }
    }
    return at;
}

static void random_moves_match_the_model_and_never_overlap(void) {
    static const char *const modes[] = {"snap", "cancel", "slide"};
    run_trace trace = {0};
    trace_add(&trace, "Each round is 40 random moves of one body among six obstacles.\n"
                      "round  mode     it ends at  sum of places  moves on a floor\n");
    random_seed(99);
    for (int round = 0; round < 90; round++) {
        owned_shape shapes[7];
        hmk_obstacle obstacles[7];
        for (int i = 0; i < 7; i++) {
            random_shape(&shapes[i], i < 6 ? 40 : 10);
            obstacles[i] = (hmk_obstacle){shapes[i].shape, random_vec(50)};
        }
        const hmk_shape body = shapes[6].shape;
        const hmk_move_options options = {.mode = (hmk_move_mode)(round % 3),
                                          .y_down = round % 2,
                                          .edges = {-60, -60, 120, 120},
                                          .max_push = 200,
                                          .step_up = round % 5,
                                          .ground_snap = round % 4};
        hmk_mover mover = {.at = random_vec(70)};
        hmk_vec place_sum = ORIGIN;
        int moves_on_floor = 0;
        for (int i = 0; i < 40; i++) {
            const hmk_vec move = random_vec(25);
            const hmk_vec across = model_move(body, mover.at, vec(move.x, 0), obstacles, &options);
            const hmk_vec model = model_move(body, across, vec(0, move.y), obstacles, &options);
            const bool was_blocked = is_blocked(body, mover.at, obstacles, options.edges);
            hmk_move(&mover, body, by(move.x, move.y), obstacles, 6, &options);
            CHECK(!is_blocked(body, mover.at, obstacles, options.edges));
            CHECK_EQUAL(mover.pushed_out, was_blocked);
            CHECK_VEC(mover.at, was_blocked || options.mode == HMK_MOVE_SLIDE ? mover.at : model);
            place_sum = plus(place_sum, mover.at);
            moves_on_floor += mover.on_floor;
        }
        trace_add(&trace, "%5d  %-6s  %5d %5d  %6d %6d  %16d\n", round, modes[options.mode],
                  mover.at.x, mover.at.y, place_sum.x, place_sum.y, moves_on_floor);
        for (int i = 0; i < 7; i++) {
            hmk_mask_destroy(shapes[i].mask);
        }
    }
    CHECK(trace_matches(&trace, "moves"));
}

const check_case move_checks[] = {CHECK_CASE(cancel_leaves_a_gap_and_snap_ends_flush),
                                  CHECK_CASE(halves_add_up_each_way),
                                  CHECK_CASE(slopes_are_walked_up_and_down_at_every_speed),
                                  CHECK_CASE(a_slope_over_the_limit_blocks),
                                  CHECK_CASE(a_body_rests_against_a_wall_on_a_slope),
                                  CHECK_CASE(steps_ledges_and_ceilings_set_their_flags),
                                  CHECK_CASE(a_buried_body_is_pushed_out_or_stuck),
                                  CHECK_CASE(random_moves_match_the_model_and_never_overlap),
                                  {0}};
