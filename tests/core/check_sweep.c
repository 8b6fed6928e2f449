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

static void check_normal(hmk_vecf got, hmk_vec wanted) {
    CHECK_NEAR(got.x, wanted.x / hypot(wanted.x, wanted.y), 1e-12);
    CHECK_NEAR(got.y, wanted.y / hypot(wanted.x, wanted.y), 1e-12);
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
    if (!got.started_inside) {
        check_normal(got.normal,
                     model_normal(&(hmk_obstacle){a, ORIGIN}, 1, b, got.position, step));
    }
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

/* Erasing leaves a row's run short and the hull loose, and the longest paths skip the hulls. */
static void sweeps_of_carved_masks_match_stepping(void) {
    for (int round = 0; round < 150; round++) {
        hmk_mask *a = random_mask(round % 5 ? 100 : 400);
        hmk_mask *b = random_mask(round % 3 ? 30 : 300);
        for (int i = 0; i < 8; i++) {
            const hmk_shape hole = hmk_circle_shape(0, 0, random_between(1, 12));
            hmk_mask_erase(i % 2 ? a : b, ORIGIN, hole, random_vec(40));
            const hmk_vec middle = random_offset(a, b);
            const hmk_vec half = random_vec(i == 0 && round % 10 == 0 ? 30000 : 300);
            check_sweep(hmk_mask_shape(a), hmk_mask_shape(b), minus(middle, half),
                        plus(half, half));
        }
        hmk_mask_destroy(a);
        hmk_mask_destroy(b);
    }
}

static void a_world_gives_the_normal_of_all_its_bodies(void) {
    enum {
        SOLIDS = 8
    };
    for (int round = 0; round < 300; round++) {
        owned_shape shapes[SOLIDS + 1];
        hmk_obstacle solids[SOLIDS];
        hmk_world *world = NULL;
        CHECK_OK(hmk_world_create(NULL, &world));
        for (int i = 0; i < SOLIDS; i++) {
            random_shape(&shapes[i], 24);
            solids[i] = (hmk_obstacle){shapes[i].shape, random_vec(24)};
            CHECK_OK(hmk_world_add(
                world, &(hmk_body_options){.shape = solids[i].shape, .at = solids[i].at}, NULL));
        }
        random_shape(&shapes[SOLIDS], 12);
        for (int i = 0; i < 8; i++) {
            const hmk_vec from = random_vec(80);
            const hmk_sweep_result got =
                hmk_world_sweep(world, shapes[SOLIDS].shape, from, ORIGIN, NULL).sweep;
            if (got.hit && !got.started_inside) {
                const hmk_vec gone = minus(got.position, from);
                const hmk_vec step = minus(model_path_step(gone, minus(ORIGIN, from)), gone);
                check_normal(got.normal, model_normal(solids, SOLIDS, shapes[SOLIDS].shape,
                                                      got.position, step));
            }
        }
        hmk_world_destroy(world);
        for (int i = 0; i <= SOLIDS; i++) {
            hmk_mask_destroy(shapes[i].mask);
        }
    }
}

/* The same pixels as a mask, a pose and a set of boxes. */
typedef struct {
    hmk_mask *source, *mask;
    hmk_pose *pose;
    hmk_rect *boxes;
    hmk_shape forms[3];
} three_forms;

static three_forms random_forms(int32_t side, double scale) {
    three_forms made = {.source = random_mask(side)};
    const hmk_transform turn = {.scale = scale, .degrees = random_between(0, 359)};
    size_t count = 0;
    CHECK_OK(hmk_mask_transform(made.source, &turn, &made.mask));
    CHECK_OK(hmk_pose_create(made.source, &turn, &made.pose));
    CHECK_OK(hmk_mask_boxes(made.mask, &made.boxes, &count));
    made.forms[0] = hmk_mask_shape(made.mask);
    made.forms[1] = hmk_pose_shape(made.pose);
    made.forms[2] = hmk_boxes_shape(made.boxes, count);
    return made;
}

static void release_forms(const three_forms *made) {
    hmk_free(made->boxes);
    hmk_pose_destroy(made->pose);
    hmk_mask_destroy(made->mask);
    hmk_mask_destroy(made->source);
}

static hmk_mover moved_against(hmk_shape a, hmk_shape b, hmk_vec from, hmk_move_mode mode) {
    hmk_mover mover = {.at = from};
    hmk_move(&mover, b, (hmk_vecf){from.x > 0 ? -5 : 5, -4}, &(hmk_obstacle){a, ORIGIN}, 1,
             &(hmk_move_options){.mode = mode, .max_push = 24});
    return mover;
}

/* The large ones are too large for a mask on the stack to stand in for them. */
static void poses_and_boxes_move_as_masks_do(void) {
    for (int round = 0; round < 60; round++) {
        const double scale = round % 6 ? 1 : 20;
        const three_forms a = random_forms(round % 6 ? 60 : 24, scale);
        const three_forms b = random_forms(24, round % 12 ? 1 : scale);
        for (int i = 1; i < 9; i++) {
            const hmk_vec inside = random_offset(a.mask, b.mask);
            const hmk_vec far_off = plus(inside, random_vec(300));
            const hmk_sweep_result hit = hmk_sweep(a.mask, ORIGIN, b.mask, far_off, inside);
            const hmk_sweep_result got =
                hmk_shape_sweep(a.forms[i % 3], ORIGIN, b.forms[i / 3], far_off, inside);
            CHECK_VEC(got.position, hit.position);
            CHECK_VEC(got.pixel, hit.pixel);
            CHECK(got.normal.x == hit.normal.x && got.normal.y == hit.normal.y);
            for (int j = 0; j < 3; j++) {
                const hmk_vec from = j == 0 ? inside : hit.position;
                const hmk_move_mode mode = j == 1 ? HMK_MOVE_GLIDE : HMK_MOVE_SLIDE;
                const hmk_mover wanted = moved_against(a.forms[0], b.forms[0], from, mode);
                const hmk_mover mover = moved_against(a.forms[i % 3], b.forms[i / 3], from, mode);
                CHECK_VEC(mover.at, wanted.at);
                CHECK(mover.stuck == wanted.stuck && mover.on_wall == wanted.on_wall &&
                      mover.on_floor == wanted.on_floor);
            }
        }
        release_forms(&a);
        release_forms(&b);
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
                                   CHECK_CASE(sweeps_of_carved_masks_match_stepping),
                                   CHECK_CASE(a_world_gives_the_normal_of_all_its_bodies),
                                   CHECK_CASE(poses_and_boxes_move_as_masks_do),
                                   CHECK_CASE(sweeps_span_the_whole_range),
                                   CHECK_CASE(a_sweep_finds_the_normal_of_a_slope),
                                   {0}};
