/* Solids that turn: blades, doors, seesaws and wheels. */
#include "stage.h"

#include <math.h>

static double distance_from_origin(hmk_vec at) {
    return hypot(at.x, at.y);
}

static double degrees_of(hmk_vec at) {
    return atan2(at.y, at.x) / DEGREE;
}

STAGED_CHECK(an_arm_sweeps_a_disc_along_at_any_speed) {
    static const double speeds[] = {0.25, 6, 45, -6, 179};
    on->options.mode = HMK_MOVE_GLIDE;
    for (int i = 0; i < 5; i++) {
        const turning_body arm = add_turning(on, hmk_rect_shape(0, -2, 100, 4), ORIGIN, ORIGIN);
        const hmk_body disc = add_body(on, hmk_circle_shape(0, 0, 5),
                                       vec(80, speeds[i] > 0 ? 12 : -12), ACTORS, ORIGIN);
        for (double degrees = speeds[i]; fabs(degrees) <= 360; degrees += speeds[i]) {
            CHECK_EQUAL(turn_solid(on, arm, degrees, ORIGIN).crushed_count, 0);
            const hmk_vec at = place_of(on, disc);
            const double lead = remainder(degrees_of(at) - degrees, 360) * (speeds[i] > 0 ? 1 : -1);
            CHECK(!bodies_overlap(on, arm.body, disc) && lead > 3 && lead < 9);
            /* Whole pixels make it wander along the arm, but it must not reach the end. */
            CHECK_NEAR(distance_from_origin(at), 81, 12);
        }
        CHECK_OK(hmk_world_remove(on->world, arm.body));
        CHECK_OK(hmk_world_remove(on->world, disc));
    }
}

STAGED_CHECK(a_thin_blade_skips_no_pixel) {
    on->options.mode = HMK_MOVE_GLIDE;
    const turning_body blade = add_turning(on, hmk_rect_shape(0, 0, 60, 1), ORIGIN, ORIGIN);
    const hmk_body speck = add_body(on, staged_rect(on, rect(0, 0, 1, 1)), ORIGIN, ACTORS, ORIGIN);
    FOR_PIXELS(start, rect(4, 3, 36, 36)) {
        put_at(on, speck, 500, 0);
        turn_solid(on, blade, 0, ORIGIN);
        put_at(on, speck, start.x, start.y);
        const hmk_push_result result = turn_solid(on, blade, 90, ORIGIN);
        CHECK(result.moved_count == 1 && result.crushed_count == 0);
    }
}

STAGED_CHECK(a_door_pushes_a_chain_and_crushes_it_against_a_wall) {
    on->options.mode = HMK_MOVE_GLIDE;
    const turning_body door = add_turning(on, hmk_rect_shape(0, -4, 100, 4), ORIGIN, ORIGIN);
    add_solid(on, rect(-10, 30, 200, 10));
    add_solid(on, rect(50, 0, 1, 30));
    add_solid(on, rect(59, 0, 1, 30));
    const hmk_body near = add_actor(on, 51, 1);
    const hmk_body far = add_actor(on, 51, 14);
    CHECK_EQUAL(turn_solid(on, door, 5, ORIGIN).moved_count, 2);
    const hmk_push_result result = turn_solid(on, door, 12, ORIGIN);
    CHECK(result.crushed_count == 1 && result.crushed[0] == near);
    CHECK_VEC(place_of(on, near), vec(51, 6));
    CHECK_VEC(place_of(on, far), vec(51, 18));
    CHECK_EQUAL(turn_solid(on, door, 12, ORIGIN).crushed_count, 1);
    CHECK_EQUAL(turn_solid(on, door, 0, ORIGIN).crushed_count, 0);
}

STAGED_CHECK(a_seesaw_keeps_its_riders_and_their_riders) {
    FOR_PIXELS(pick, rect(0, 0, 2, 3)) {
        const double speed = pick.y == 0 ? 0.125 : pick.y == 1 ? 1 : 10;
        const turning_body plank =
            add_turning(on, hmk_rect_shape(-100, -6, 200, 6), ORIGIN, vec(0, pick.x));
        const hmk_body riders[] = {add_actor(on, -74, 0), add_actor(on, 66, 0),
                                   add_actor(on, 66, 12)};
        for (double travel = speed; travel <= 120; travel += speed) {
            const double degrees = travel <= 30   ? travel
                                   : travel <= 90 ? 60 - travel
                                                  : travel - 120;
            CHECK_EQUAL(turn_solid(on, plank, degrees, ORIGIN).crushed_count, 0);
            for (int i = 0; i < 2; i++) {
                CHECK(floor_of(on, riders[i]) == plank.body);
                CHECK(!bodies_overlap(on, plank.body, riders[i]));
                CHECK_NEAR(place_of(on, riders[i]).x + 4, (i ? 70 : -70) * cos(degrees * DEGREE),
                           3);
            }
            CHECK_VEC(place_of(on, riders[2]), plus(place_of(on, riders[1]), vec(0, 12)));
        }
        for (int i = 0; i < 4; i++) {
            CHECK_OK(hmk_world_remove(on->world, i < 3 ? riders[i] : plank.body));
        }
    }
}

STAGED_CHECK(a_wheel_carries_a_rider_over_its_top_however_slowly) {
    static const double speeds[] = {0.0625, 2, 20};
    for (int i = 0; i < 3; i++) {
        const turning_body wheel = add_turning(on, hmk_circle_shape(0, 0, 60), ORIGIN, ORIGIN);
        const hmk_body rider = add_actor(on, -4, 60);
        for (double degrees = speeds[i]; degrees <= 20; degrees += speeds[i]) {
            CHECK_EQUAL(turn_solid(on, wheel, -degrees, ORIGIN).crushed_count, 0);
            CHECK(floor_of(on, rider) == wheel.body && !bodies_overlap(on, wheel.body, rider));
        }
        CHECK_NEAR(place_of(on, rider).x + 4, 60 * sin(20 * DEGREE), 2);
        CHECK_OK(hmk_world_remove(on->world, wheel.body));
        CHECK_OK(hmk_world_remove(on->world, rider));
    }
}

STAGED_CHECK(a_turning_ledge_picks_up_from_above_and_crushes_nobody) {
    const turning_body plank = add_turning(on, hmk_rect_shape(0, -3, 100, 3), ORIGIN, vec(0, 1));
    add_solid(on, rect(0, 50, 200, 4));
    add_solid(on, rect(0, -44, 200, 4));
    const hmk_body above = add_actor(on, 60, 10);
    const hmk_body below = add_actor(on, 60, -40);
    CHECK_EQUAL(turn_solid(on, plank, -30, ORIGIN).moved_count, 0);
    put_at(on, below, 500, 0);
    turn_solid(on, plank, 20, ORIGIN);
    CHECK(floor_of(on, above) == plank.body);
    CHECK_EQUAL(turn_solid(on, plank, 50, ORIGIN).crushed_count, 0);
    CHECK_EQUAL(place_of(on, above).y, 38);
}

STAGED_CHECK(a_turn_goes_the_short_way_and_moves_and_grows_too) {
    on->options.mode = HMK_MOVE_GLIDE;
    const turning_body arm = add_turning(on, hmk_rect_shape(0, -2, 50, 4), ORIGIN, ORIGIN);
    const hmk_body behind = add_actor(on, -40, -6);
    const hmk_body ahead = add_actor(on, 70, -6);
    CHECK_EQUAL(turn_solid(on, arm, 350 + 720, ORIGIN).moved_count, 0);
    CHECK_EQUAL(turn_solid(on, arm, -3600, ORIGIN).moved_count, 0);
    CHECK_EQUAL(turn_solid(on, arm, 0, vec(30, 0)).moved_count, 1);
    CHECK_VEC(place_of(on, ahead), vec(80, -6));
    CHECK_OK(hmk_world_turn(on->world, arm.body, arm.pose, &(hmk_transform){.stretch.x = 3}, ORIGIN,
                            ACTORS, &on->options, NULL));
    CHECK_VEC(place_of(on, ahead), vec(180, -6));
    CHECK_VEC(place_of(on, behind), vec(-40, -6));
    CHECK_RECT(hmk_shape_bounds(hmk_pose_shape(arm.pose)), rect(0, -2, 150, 4));
}

STAGED_CHECK(a_refused_turn_changes_nothing) {
    const turning_body arm = add_turning(on, hmk_rect_shape(0, -2, 20000, 4), ORIGIN, ORIGIN);
    const turning_body other = add_turning(on, hmk_rect_shape(0, 0, 4, 4), vec(0, 99), ORIGIN);
    const hmk_body rider = add_actor(on, 50, 2);
    const struct {
        hmk_body body;
        hmk_pose *pose;
        hmk_transform to;
        int32_t by;
        hmk_status status;
    } cases[] = {{arm.body, NULL, {.degrees = 1}, 1, HMK_ERROR_ARGUMENT},
                 {arm.body, other.pose, {.degrees = 1}, 1, HMK_ERROR_ARGUMENT},
                 {rider, arm.pose, {.degrees = 1}, 1, HMK_ERROR_ARGUMENT},
                 {arm.body, arm.pose, {.degrees = NAN}, 1, HMK_ERROR_ARGUMENT},
                 {arm.body, arm.pose, {.flip_x = true}, 1, HMK_ERROR_ARGUMENT},
                 {arm.body + 2, arm.pose, {.degrees = 1}, 1, HMK_ERROR_NOT_FOUND},
                 {arm.body, arm.pose, {.degrees = 1}, INT32_MAX, HMK_ERROR_TOO_LARGE},
                 {arm.body, arm.pose, {.degrees = 180}, 1, HMK_ERROR_TOO_LARGE},
                 /* Halfway there, its extent would hold too many pixels. */
                 {arm.body, arm.pose, {.degrees = 90}, 1, HMK_ERROR_TOO_LARGE}};
    on->heap.failing_call = on->heap.calls + 1;
    CHECK_EQUAL(hmk_world_turn(on->world, arm.body, arm.pose, NULL, vec(1, 0), ACTORS, NULL, NULL),
                HMK_ERROR_MEMORY);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hmk_push_result result = {.moved_count = 9};
        CHECK_EQUAL(hmk_world_turn(on->world, cases[i].body, cases[i].pose, &cases[i].to,
                                   vec(cases[i].by, 0), ACTORS, &on->options, &result),
                    cases[i].status);
        CHECK_EQUAL(result.moved_count, 0);
    }
    CHECK_EQUAL(hmk_world_turn(NULL, arm.body, arm.pose, NULL, ORIGIN, 0, NULL, NULL),
                HMK_ERROR_ARGUMENT);
    CHECK_RECT(hmk_shape_bounds(hmk_pose_shape(arm.pose)), rect(0, -2, 20000, 4));
    CHECK_VEC(place_of(on, arm.body), ORIGIN);
    CHECK_VEC(place_of(on, rider), vec(50, 2));
}

const check_case turn_checks[] = {
    CHECK_CASE(an_arm_sweeps_a_disc_along_at_any_speed),
    CHECK_CASE(a_thin_blade_skips_no_pixel),
    CHECK_CASE(a_door_pushes_a_chain_and_crushes_it_against_a_wall),
    CHECK_CASE(a_seesaw_keeps_its_riders_and_their_riders),
    CHECK_CASE(a_wheel_carries_a_rider_over_its_top_however_slowly),
    CHECK_CASE(a_turning_ledge_picks_up_from_above_and_crushes_nobody),
    CHECK_CASE(a_turn_goes_the_short_way_and_moves_and_grows_too),
    CHECK_CASE(a_refused_turn_changes_nothing),
    {0}};
