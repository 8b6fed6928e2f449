/* Bodies that shove others. */
#include "stage.h"

static hmk_body add_crate(stage *on, int32_t x, int32_t y, int32_t height) {
    on->options.pushes = CRATES;
    return add_body(on, staged_rect(on, rect(0, 0, 10, height)), vec(x, y), CRATES, ORIGIN);
}

STAGED_CHECK(a_row_is_shoved_until_it_meets_a_wall) {
    add_solid(on, rect(-100, -4, 300, 4));
    add_solid(on, rect(100, 0, 1, 40));
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body near = add_crate(on, 0, 0, 12);
    const hmk_body far = add_crate(on, 0, 0, 12);
    FOR_PIXELS(pick, rect(HMK_MOVE_SNAP, 0, 4, 3)) {
        const double speed = pick.y == 0 ? 0.25 : pick.y == 1 ? 2 : 50;
        const double fall = pick.x == HMK_MOVE_GLIDE ? 0 : -1;
        on->options.mode = (hmk_move_mode)pick.x;
        put_at(on, mover, 0, 0);
        put_at(on, near, 20, 0);
        put_at(on, far, 45, 0);
        hmk_mover state = {0};
        for (double x = speed; x <= 50; x += speed) {
            CHECK_OK(hmk_world_move(on->world, mover, &state, (hmk_vecf){speed, fall * on->up}, 0,
                                    &on->options));
            CHECK(!state.on_wall);
        }
        CHECK_VEC(place_of(on, far), vec(68, 0));
        CHECK(move_body(on, mover, speed, fall, (int)(50 / speed)).on_wall);
        CHECK_VEC(place_of(on, mover), vec(72, 0));
        CHECK_VEC(place_of(on, near), vec(80, 0));
        CHECK_VEC(place_of(on, far), vec(90, 0));
    }
}

STAGED_CHECK(a_stack_goes_whole_or_not_at_all) {
    add_solid(on, rect(-100, -4, 300, 4));
    add_solid(on, rect(50, 8, 4, 2));
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body crates[] = {add_crate(on, 10, 0, 6), add_crate(on, 10, 6, 8),
                               add_crate(on, 10, 14, 8)};
    CHECK_VEC(move_body(on, mover, 3, -1, 30).at, vec(32, 0));
    for (int i = 0; i < 3; i++) {
        CHECK_EQUAL(place_of(on, crates[i]).x, 40);
    }
}

STAGED_CHECK(a_crate_is_shoved_over_a_hill_and_stays_on_it) {
    hmk_mask *hill = slope_mask(60, 60, 0, 40);
    add_body(on, staged_mask(on, hill), vec(40, 0), SOLIDS, ORIGIN);
    hmk_mask *back = NULL;
    hill = slope_mask(60, 60, 0, 40);
    CHECK_OK(hmk_mask_transform(hill, &(hmk_transform){.flip_x = true}, &back));
    hmk_mask_destroy(hill);
    add_body(on, staged_mask(on, back), vec(160, 0), SOLIDS, ORIGIN);
    add_solid(on, rect(-100, -4, 400, 4));
    on->options.step_up = on->options.ground_snap = 4;
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body crate = add_crate(on, 8, 0, 14);
    for (int32_t step = 1; step <= 100; step++) {
        CHECK(move_body(on, crate, 0, -0.3, 1).on_floor);
        const hmk_mover state = move_body(on, mover, 2, -0.3, 1);
        CHECK(state.on_floor && !state.on_wall && place_of(on, crate).x == 8 + 2 * step);
    }
}

STAGED_CHECK(a_low_crate_is_shoved_and_then_stepped_on) {
    add_solid(on, rect(-100, -4, 300, 4));
    add_solid(on, rect(40, 0, 4, 40));
    on->options.step_up = 3;
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body crate = add_crate(on, 10, 0, 3);
    CHECK_VEC(move_body(on, mover, 2, -1, 11).at, vec(22, 0));
    CHECK_VEC(move_body(on, mover, 2, -1, 11).at, vec(32, 3));
    CHECK_VEC(move_body(on, mover, -1, -1, 3).at, vec(29, 3));
    CHECK_VEC(place_of(on, crate), vec(30, 0));
}

STAGED_CHECK(a_shove_from_above_goes_any_way_and_glides_on_when_blocked) {
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body crate = add_crate(on, 0, 14, 10);
    add_solid(on, rect(-100, 40, 200, 4));
    on->options.mode = HMK_MOVE_GLIDE;
    CHECK_VEC(move_body(on, mover, 0, 3, 10).at, vec(0, 18));
    CHECK_VEC(move_body(on, mover, 1, 1, 5).at, vec(5, 18));
    CHECK_VEC(place_of(on, crate), vec(0, 30));
    on->options.pushes = 0;
    put_at(on, mover, 20, 26);
    CHECK_VEC(move_body(on, mover, -3, 0, 10).at, vec(10, 26));
}

STAGED_CHECK(a_shove_always_ends) {
    const hmk_body mover = add_body(on, hmk_circle_shape(0, 0, 8), ORIGIN, ACTORS, ORIGIN);
    const hmk_body crate = add_body(on, hmk_circle_shape(0, 0, 8), ORIGIN, CRATES, ORIGIN);
    const hmk_body wall = add_solid(on, rect(23, -99, 9, 200));
    on->options = (hmk_move_options){HMK_MOVE_GLIDE, on->up < 0, .pushes = CRATES};
    FOR_PIXELS(by, rect(1, -3, 5, 7)) {
        put_at(on, mover, 0, 0);
        put_at(on, crate, 14, 9);
        move_body(on, mover, by.x, by.y, 20);
        CHECK(!bodies_overlap(on, mover, crate) && !bodies_overlap(on, wall, crate));
    }
    on->options.mode = HMK_MOVE_SNAP;
    put_at(on, mover, 0, 500);
    put_at(on, crate, 16, 500);
    CHECK_VEC(move_body(on, mover, 1e30, 0, 1).at, vec(HMK_MAX_SIDE, 500));
}

STAGED_CHECK(a_shove_without_memory_changes_nothing) {
    const hmk_body mover = add_actor(on, 0, 0);
    const hmk_body crate = add_crate(on, 8, 0, 10);
    on->heap.failing_call = on->heap.calls + 1;
    CHECK_EQUAL(
        hmk_world_move(on->world, mover, &(hmk_mover){0}, (hmk_vecf){4, 0}, 0, &on->options),
        HMK_ERROR_MEMORY);
    CHECK_VEC(place_of(on, mover), ORIGIN);
    CHECK_VEC(place_of(on, crate), vec(8, 0));
}

const check_case shove_checks[] = {
    CHECK_CASE(a_row_is_shoved_until_it_meets_a_wall),
    CHECK_CASE(a_stack_goes_whole_or_not_at_all),
    CHECK_CASE(a_crate_is_shoved_over_a_hill_and_stays_on_it),
    CHECK_CASE(a_low_crate_is_shoved_and_then_stepped_on),
    CHECK_CASE(a_shove_from_above_goes_any_way_and_glides_on_when_blocked),
    CHECK_CASE(a_shove_always_ends),
    CHECK_CASE(a_shove_without_memory_changes_nothing),
    {0}};
