#include "check.h"
#include "model.h"

#include <math.h>

static void a_pixel_stops_at_a_thin_wall(void) {
    hmk_mask *dot = mask_of(hmk_rect_shape(0, 0, 1, 1));
    FOR_PIXELS(size, rect(1, 1, 9, 9)) {
        hmk_mask *wall = mask_of(hmk_rect_shape(50, 0, size.x, size.y));
        for (int32_t y = 0; y < size.y; y++) {
            const hmk_sweep_result hit = hmk_sweep(wall, ORIGIN, dot, vec(0, y), vec(100, y));
            CHECK(hit.hit && !hit.started_inside && hit.normal.x == -1 && hit.normal.y == 0);
            CHECK_VEC(hit.position, vec(49, y));
            CHECK_VEC(hit.pixel, vec(50, y));
        }
        hmk_mask_destroy(wall);
    }
    hmk_mask_destroy(dot);
}

static void nothing_crosses_a_diagonal_line(void) {
    hmk_mask *line = NULL;
    CHECK_OK(hmk_mask_create(200, 200, NULL, &line));
    for (int32_t i = 0; i < 200; i++) {
        hmk_mask_set(line, vec(i, i), true);
    }
    for (int degrees = 50; degrees <= 220; degrees++) {
        const hmk_vec half = {(int32_t)(60 * cos(degrees * DEGREE)),
                              (int32_t)(60 * sin(degrees * DEGREE))};
        const hmk_sweep_result hit =
            hmk_raycast(line, vec(-100, -100), minus(vec(1, 0), half), half);
        CHECK(hit.hit && hit.pixel.x == hit.pixel.y);
        CHECK_NEAR(hit.normal.x, 0.707, 0.06);
        CHECK_NEAR(hit.normal.y, -0.707, 0.06);
    }
    hmk_mask_destroy(line);
}

static void check_sweep(hmk_shape a, hmk_shape b, hmk_vec from, hmk_vec move) {
    const hmk_sweep_result got = hmk_shape_sweep(a, ORIGIN, b, from, plus(from, move));
    hmk_vec last = ORIGIN;
    hmk_vec at = ORIGIN;
    while (!hmk_shape_overlaps(a, ORIGIN, b, plus(from, at))) {
        if (at.x == move.x && at.y == move.y) {
            CHECK(!got.hit && !got.started_inside);
            CHECK_VEC(got.position, plus(from, move));
            return;
        }
        last = at;
        at = model_path_step(at, move);
    }
    const hmk_vec step = minus(at, last);
    const model_overlap shared = model_shared(a, ORIGIN, b, plus(from, at));
    CHECK(got.hit);
    CHECK_EQUAL(got.started_inside, step.x == 0 && step.y == 0);
    CHECK_VEC(got.position, plus(from, last));
    CHECK_VEC(got.pixel, shared.count ? shared.first : got.pixel);
    CHECK_NEAR(hypot(got.normal.x, got.normal.y), 1, 1e-12);
    CHECK(got.started_inside || got.normal.x * step.x + got.normal.y * step.y < 0);
}

static void sweeps_match_stepping(void) {
    for (int round = 0; round < 800; round++) {
        owned_shape a;
        owned_shape b;
        random_shape(&a, round % 4 ? 40 : 160);
        random_shape(&b, round % 7 ? 20 : 100);
        for (int i = 0; i < 6; i++) {
            const hmk_vec from = random_vec(i < 2 ? 20 : 150);
            hmk_vec move = minus(random_vec(40), plus(from, from));
            move.x *= i != 4;
            move.y *= i != 5 && round % 50 != 0;
            check_sweep(a.shape, b.shape, from, move);
        }
        hmk_mask_destroy(a.mask);
        hmk_mask_destroy(b.mask);
    }
}

static void sweeps_span_the_whole_range(void) {
    hmk_mask *block = mask_of(hmk_rect_shape(0, 0, 40, 40));
    const hmk_vec low = {INT32_MIN, INT32_MIN};
    const hmk_vec high = {INT32_MAX, INT32_MAX};
    CHECK_VEC(hmk_sweep(block, ORIGIN, block, low, high).position, vec(-39, -40));
    CHECK_VEC(hmk_sweep(block, vec(1 << 30, 1 << 30), block, high, low).position,
              vec((1 << 30) + 39, (1 << 30) + 40));
    CHECK_VEC(hmk_raycast(block, ORIGIN, vec(INT32_MAX, 3), vec(INT32_MIN, 3)).position,
              vec(40, 3));
    CHECK_VEC(hmk_raycast(block, vec(100, 0), low, high).position, high);
    hmk_mask_destroy(block);
}

static void a_sweep_finds_the_normal_of_a_slope(void) {
    hmk_mask *disc = mask_of(hmk_circle_shape(0, 0, 8));
    for (int degrees = 0; degrees <= 60; degrees += 3) {
        hmk_mask *ground = slope_mask(100, 230, 30, degrees);
        for (int32_t x = 40; x < 60; x++) {
            const hmk_vecf normal = hmk_sweep(ground, ORIGIN, disc, vec(x, 220), vec(x, 0)).normal;
            CHECK_NEAR(atan2(-normal.x, normal.y) / DEGREE, degrees, 8);
        }
        hmk_mask_destroy(ground);
    }
    hmk_mask_destroy(disc);
}

const check_case sweep_checks[] = {CHECK_CASE(a_pixel_stops_at_a_thin_wall),
                                   CHECK_CASE(nothing_crosses_a_diagonal_line),
                                   CHECK_CASE(sweeps_match_stepping),
                                   CHECK_CASE(sweeps_span_the_whole_range),
                                   CHECK_CASE(a_sweep_finds_the_normal_of_a_slope),
                                   {0}};
