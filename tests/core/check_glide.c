/* Gliding along walls. */
#include "stage.h"
#include "trace.h"

#include <math.h>

/* All that lies behind a straight wall through (0, 0). */
static hmk_mask *half_plane(hmk_vecf normal, int32_t reach) {
    hmk_mask *wall = mask_of(hmk_rect_shape(-reach, -reach, 2 * reach, 2 * reach));
    for (int32_t y = -reach; y < reach; y++) {
        const double edge = fmax(fmin(-(y + 0.5) * normal.y / normal.x, reach), -reach);
        const int32_t x = (int32_t)floor(edge + 0.5);
        hmk_mask_erase(wall, ORIGIN,
                       hmk_rect_shape(normal.x > 0 ? x : x - 2 * reach, y, 2 * reach, 1), ORIGIN);
    }
    return wall;
}

static hmk_vecf heading(double degrees, double length) {
    return (hmk_vecf){length * cos(degrees * DEGREE), length * sin(degrees * DEGREE)};
}

static void check_glide(const hmk_obstacle *wall, hmk_shape body, double wall_degrees, double slant,
                        double speed) {
    const hmk_move_options gliding = {.mode = HMK_MOVE_GLIDE};
    const hmk_vecf normal = heading(wall_degrees, 30);
    const hmk_vecf tangent = heading(wall_degrees + (slant < 0 ? 90 : -90), 1);
    const hmk_vecf by = heading(wall_degrees + 180 + slant, speed);
    const hmk_vec start = hmk_shape_sweep(wall->shape, ORIGIN, body,
                                          vec((int32_t)normal.x, (int32_t)normal.y), ORIGIN)
                              .position;
    const int steps = (int)(100 / speed);
    hmk_mover mover = {.at = start};
    for (int i = 0; i < steps; i++) {
        const hmk_vec from = mover.at;
        hmk_move(&mover, body, by, wall, 1, &gliding);
        CHECK(!hmk_shape_overlaps(wall->shape, ORIGIN, body, mover.at) && !mover.on_floor);
        const hmk_vec went = minus(mover.at, from);
        CHECK(i < 3 / speed || (went.x * tangent.x >= 0 && went.y * tangent.y >= 0));
    }
    const hmk_vec went = minus(mover.at, start);
    const double wanted = steps * speed * fabs(sin(slant * DEGREE));
    CHECK_NEAR(went.x * tangent.x + went.y * tangent.y, wanted, 4 + wanted / 25);
}

static void a_body_keeps_its_speed_along_a_wall_at_any_angle(void) {
    static const double slants[] = {-75, -45, -20, 20, 45, 75};
    hmk_mask *disc = mask_of(hmk_circle_shape(0, 0, 6));
    const hmk_shape bodies[] = {hmk_rect_shape(-4, -6, 8, 12), hmk_mask_shape(disc),
                                hmk_circle_shape(0, 0, 3)};
    for (int degrees = 0; degrees < 360; degrees += 7) {
        hmk_mask *mask = half_plane(heading(degrees, 1), 150);
        for (int i = 0; i < 6; i++) {
            check_glide(&(hmk_obstacle){hmk_mask_shape(mask), ORIGIN}, bodies[(degrees + i) % 3],
                        degrees, slants[i], 0.7 + (degrees / 9 + i) % 4);
        }
        hmk_mask_destroy(mask);
    }
    hmk_mask_destroy(disc);
}

static void a_glide_in_the_open_is_a_plain_move(void) {
    for (int round = 0; round < 200; round++) {
        const hmk_vec eighths = random_vec(round < 190 ? 40 : 4000);
        hmk_mover movers[2] = {{.at = ORIGIN}, {.at = ORIGIN}};
        for (int i = 0; i < 16; i++) {
            hmk_move(&movers[i % 2], hmk_rect_shape(0, 0, 8, 12),
                     (hmk_vecf){eighths.x / 8.0, eighths.y / 8.0}, NULL, 0,
                     &(hmk_move_options){.mode = i % 2 ? HMK_MOVE_GLIDE : HMK_MOVE_SNAP});
            if (i % 2) {
                CHECK_VEC(movers[1].at, movers[0].at);
                CHECK(movers[1].remainder.x == movers[0].remainder.x && !movers[1].on_wall);
            }
        }
    }
}

static void a_body_pressed_into_any_corner_comes_to_rest(void) {
    const hmk_move_options gliding = {
        .mode = HMK_MOVE_GLIDE, .edges = {-50, -50, 100, 100}, .max_push = 200};
    run_trace trace = {0};
    trace_add(&trace, "Where a gliding body comes to rest in each round, four rounds to a line.\n");
    random_seed(7);
    for (int round = 0; round < 120; round++) {
        owned_shape shapes[6];
        hmk_obstacle obstacles[6];
        for (int i = 0; i < 6; i++) {
            random_shape(&shapes[i], 50);
            obstacles[i] = (hmk_obstacle){shapes[i].shape, random_vec(50)};
        }
        const hmk_shape body = round % 2 ? hmk_rect_shape(0, 0, 8, 12) : hmk_circle_shape(0, 0, 5);
        const hmk_vec quarters = random_vec(12);
        hmk_move_options options = gliding;
        options.corner_nudge = round % 3 * 2;
        hmk_mover mover = {.at = random_vec(30)};
        int moves_late = 0;
        for (int i = 0; i < 700 && !mover.stuck; i++) {
            const hmk_vec from = mover.at;
            hmk_move(&mover, body, (hmk_vecf){quarters.x / 4.0, quarters.y / 4.0}, obstacles, 6,
                     &options);
            moves_late += i >= 660 && (from.x != mover.at.x || from.y != mover.at.y);
        }
        CHECK(moves_late <= 2);
        trace_add(&trace, "%5d: %3d %3d%s", round, mover.at.x, mover.at.y,
                  round % 4 == 3 ? "\n" : "  ");
        for (int i = 0; i < 6; i++) {
            CHECK(mover.stuck ||
                  !hmk_shape_overlaps(obstacles[i].shape, obstacles[i].at, body, mover.at));
            hmk_mask_destroy(shapes[i].mask);
        }
    }
    CHECK(trace_matches(&trace, "glides"));
}

const check_case glide_checks[] = {CHECK_CASE(a_body_keeps_its_speed_along_a_wall_at_any_angle),
                                   CHECK_CASE(a_glide_in_the_open_is_a_plain_move),
                                   CHECK_CASE(a_body_pressed_into_any_corner_comes_to_rest),
                                   {0}};
