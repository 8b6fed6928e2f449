/* Solids that carry, push and crush. */
#include "stage.h"

STAGED_CHECK(a_lift_carries_riders_and_their_riders) {
    const hmk_body top = add_actor(on, 17, 24);
    const hmk_body middle = add_actor(on, 12, 12);
    const hmk_body rider = add_actor(on, 6, 0);
    const hmk_body flier = add_actor(on, 30, 400);
    for (int is_one_way = 0; is_one_way < 2; is_one_way++) {
        const hmk_rect area = rect(0, -4, 40, 4);
        const hmk_body lift = is_one_way ? add_ledge(on, area) : add_solid(on, area);
        FOR_PIXELS(way, rect(-1, -1, 3, 3)) {
            const hmk_push_result result = push_solid(on, lift, way.x * 31, way.y * 50);
            CHECK_EQUAL(result.crushed_count, 0);
            CHECK_EQUAL(result.moved_count, way.x || way.y ? 3 : 0);
            CHECK(result.moved_count == 0 || (result.moved[0] == top && result.moved[2] == rider));
            const hmk_vec at = place_of(on, lift);
            CHECK_VEC(place_of(on, rider), plus(at, vec(6, 4)));
            CHECK_VEC(place_of(on, middle), plus(at, vec(12, 16)));
            CHECK_VEC(place_of(on, top), plus(at, vec(17, 28)));
        }
        CHECK_OK(hmk_world_remove(on->world, lift));
    }
    CHECK_VEC(place_of(on, flier), vec(30, 400));
}

STAGED_CHECK(a_wall_holds_a_rider_and_a_floor_takes_it_over) {
    const hmk_body lift = add_solid(on, rect(0, -4, 40, 4));
    add_solid(on, rect(30, 0, 4, 8));
    const hmk_body rider = add_actor(on, 17, 0);
    const hmk_body top = add_actor(on, 17, 12);
    CHECK_EQUAL(push_solid(on, lift, 12, 0).crushed_count, 0);
    CHECK_VEC(place_of(on, rider), vec(22, 0));
    CHECK_VEC(place_of(on, top), vec(22, 12));
    add_solid(on, rect(-100, -30, 200, 10));
    CHECK_EQUAL(push_solid(on, lift, 0, -60).crushed_count, 0);
    CHECK_VEC(place_of(on, rider), vec(22, -20));
    CHECK_VEC(place_of(on, top), vec(22, -8));
    CHECK_VEC(place_of(on, lift), vec(12, -64));
}

STAGED_CHECK(a_thin_fast_solid_pushes_a_chain_and_crushes_it) {
    const hmk_body blade = add_solid(on, rect(0, 0, 1, 6));
    const hmk_body far = add_actor(on, 90, 0);
    const hmk_body near = add_actor(on, 40, 0);
    const hmk_body hat = add_actor(on, 40, 12);
    add_solid(on, rect(200, 0, 1, 10));
    CHECK_EQUAL(push_solid(on, blade, 183, 0).crushed_count, 0);
    const hmk_push_result result = push_solid(on, blade, 500, 0);
    CHECK(result.crushed_count == 2 && result.crushed[0] == far && result.crushed[1] == near);
    CHECK_VEC(place_of(on, far), vec(192, 0));
    CHECK_VEC(place_of(on, near), vec(184, 0));
    CHECK_VEC(place_of(on, hat), vec(184, 12));
    CHECK_VEC(place_of(on, blade), vec(683, 0));
}

STAGED_CHECK(a_crushed_body_is_listed_until_the_solid_has_left_it) {
    add_ledge(on, rect(-100, -1, 200, 1));
    const hmk_body press = add_solid(on, rect(-20, 30, 50, 50));
    const hmk_body actor = add_actor(on, 0, 5);
    static const int32_t moves[] = {-18, -1, -5, 0, 5, 1};
    for (int i = 0; i < 6; i++) {
        const hmk_push_result result = push_solid(on, press, 0, moves[i]);
        CHECK_EQUAL(result.crushed_count, i > 0 && i < 5);
        CHECK_VEC(place_of(on, actor), ORIGIN);
    }
    on->options.drop_through = true;
    on->options.edges = staged_rect(on, rect(-100, -3, 200, 200)).as.rect;
    CHECK_EQUAL(push_solid(on, press, 0, -3).crushed_count, 0);
    CHECK_EQUAL(push_solid(on, press, 0, -1).crushed_count, 1);
    CHECK_VEC(place_of(on, actor), vec(0, -3));
}

STAGED_CHECK(a_crushed_body_is_not_pressed_through_its_ledge) {
    add_ledge(on, rect(-200, -1, 400, 1));
    const hmk_body press = add_solid(on, rect(-100, 12, 200, 50));
    const hmk_body actor = add_actor(on, 0, 0);
    move_body(on, actor, 0, -1, 1);
    CHECK_EQUAL(push_solid(on, press, 0, -1).crushed_count, 1);
    CHECK(move_body(on, actor, 0, -1, 3).stuck);
    push_solid(on, press, 0, 9);
    CHECK_VEC(move_body(on, actor, 0, -1, 1).at, ORIGIN);
}

STAGED_CHECK(a_one_way_lift_picks_up_and_never_crushes) {
    const hmk_body lift = add_ledge(on, rect(-50, 5, 40, 2));
    const hmk_body actor = add_actor(on, 0, 0);
    add_solid(on, rect(-100, 60, 200, 4));
    add_solid(on, rect(-100, -4, 200, 4));
    CHECK_EQUAL(push_solid(on, lift, 40, 0).moved_count, 0);
    CHECK_EQUAL(push_solid(on, lift, 0, 30).moved_count, 0);
    CHECK_EQUAL(push_solid(on, lift, 0, -60).moved_count, 0);
    CHECK_EQUAL(push_solid(on, lift, 0, 80).crushed_count, 0);
    CHECK_VEC(place_of(on, actor), vec(0, 48));
}

STAGED_CHECK(coins_and_ignored_layers_neither_block_nor_move) {
    const hmk_body lift = add_solid(on, rect(0, -4, 40, 4));
    const hmk_body rider = add_actor(on, 0, 0);
    const hmk_body ghost = add_actor(on, 20, 0);
    const hmk_body coin = add_body(on, hmk_circle_shape(0, 0, 3), vec(4, 30), COINS, ORIGIN);
    CHECK_OK(hmk_world_set_layers(on->world, ghost, ACTORS, SOLIDS));
    on->options.passes = COINS;
    const hmk_push_result result = push_solid(on, lift, 0, 25);
    CHECK(result.crushed_count == 0 && result.moved_count == 1 && bodies_overlap(on, rider, coin));
    CHECK(!move_body(on, rider, 0, -1, 1).pushed_out);
    on->options.mode = HMK_MOVE_GLIDE;
    CHECK_EQUAL(push_solid(on, lift, 5, -5).moved_count, 0);
}

STAGED_CHECK(pushed_bodies_go_up_slopes_and_round_corners) {
    add_body(on, staged_mask(on, slope_mask(100, 100, 0, 30)), vec(40, 0), SOLIDS, ORIGIN);
    add_solid(on, rect(-100, -4, 300, 4));
    const hmk_body blade = add_solid(on, rect(0, 0, 4, 200));
    const hmk_body near = add_actor(on, 10, 0);
    const hmk_body far = add_actor(on, 20, 0);
    CHECK_EQUAL(push_solid(on, blade, 80, 0).crushed_count, 0);
    CHECK(place_of(on, near).x == 84 && place_of(on, far).x == 92 && place_of(on, near).y > 28);

    const hmk_body press = add_solid(on, rect(-80, 20, 30, 30));
    put_at(on, near, -52, 0);
    put_at(on, far, -85, 0);
    on->options.corner_nudge = 2;
    const hmk_push_result result = push_solid(on, press, 0, -20);
    CHECK(result.crushed_count == 1 && result.crushed[0] == far);
    CHECK_VEC(place_of(on, near), vec(-50, 0));
}

STAGED_CHECK(a_long_chain_moves_as_one_and_allocates_nothing_more) {
    const hmk_body blade = add_solid(on, rect(-4, 0, 4, 12));
    hmk_body last = 0;
    for (int32_t i = 0; i < 2000; i++) {
        last = add_actor(on, (i * 7 + 6) % 2000 * 8, 0);
    }
    add_solid(on, rect(16003, 0, 4, 12));
    CHECK_EQUAL(push_solid(on, blade, 1, 0).moved_count, 2000);
    const int64_t calls = on->heap.calls;
    const hmk_push_result result = push_solid(on, blade, 3, 0);
    CHECK(result.crushed_count == 2000 && result.crushed[1999] == last && on->heap.calls == calls);
    CHECK_VEC(place_of(on, last), vec(15995, 0));
}

STAGED_CHECK(a_lift_of_pieces_carries_a_rider_once) {
    static const hmk_vec moves[] = {{20, 0}, {-20, 0}, {1, 0}, {1, 1}, {-1, -1}, {9, -4}, {-20, 3}};
    const hmk_body pieces[] = {add_solid(on, rect(0, 0, 20, 4)), add_ledge(on, rect(0, 0, 3, 4)),
                               add_solid(on, rect(0, 0, 20, 4))};
    const hmk_body rider = add_actor(on, 0, 0);
    FOR_PIXELS(pick, rect(10, 0, 16, 14)) {
        const hmk_vec by = moves[pick.y / 2];
        put_at(on, pieces[0], 0, -4);
        put_at(on, pieces[1], 20, -4);
        put_at(on, pieces[2], 23, -4);
        put_at(on, rider, pick.x, 0);
        move_body(on, rider, 0, -1, 1);
        for (int32_t frame = 1; frame <= 4; frame++) {
            for (int i = 0; i < 3; i++) {
                push_solid(on, pieces[pick.y % 2 ? 2 - i : i], by.x, by.y);
            }
            CHECK_VEC(place_of(on, rider), vec(pick.x + frame * by.x, frame * by.y));
            move_body(on, rider, 0, -1, frame % 2);
        }
    }
}

STAGED_CHECK(a_cabin_of_pieces_takes_its_passenger_along_in_any_order) {
    const hmk_body pieces[] = {add_solid(on, rect(0, -4, 16, 4)), add_solid(on, rect(0, 0, 4, 20)),
                               add_solid(on, rect(12, 0, 4, 20))};
    const hmk_body rider = add_actor(on, 4, 0);
    for (int32_t frame = 1; frame <= 6; frame++) {
        for (int32_t i = 0; i < 3; i++) {
            push_solid(on, pieces[(frame + (frame > 3 ? 3 - i : i)) % 3], 3, 0);
        }
        CHECK_VEC(move_body(on, rider, 0, -1, 1).at, vec(4 + 3 * frame, 0));
    }
}

STAGED_CHECK(a_rider_goes_with_what_bears_it_most) {
    for (int32_t x = -40; x < 0; x += 4) {
        add_solid(on, rect(x, -4, 4, 4));
    }
    const hmk_body lift = add_solid(on, rect(-120, -4, 60, 4));
    const hmk_body walker = add_actor(on, -30, 0);
    for (int step = 0; step < 60; step++) {
        CHECK_EQUAL(push_solid(on, lift, 2, 0).moved_count, 0);
        CHECK(move_body(on, walker, 0, -1, 1).on_floor);
    }
    for (int32_t x = -7; x < 0; x++) {
        put_at(on, lift, 0, -4);
        put_at(on, walker, x, 0);
        push_solid(on, lift, 10, 0);
        CHECK_VEC(place_of(on, walker), vec(x > -4 ? x + 10 : x, 0));
    }
}

STAGED_CHECK(the_pieces_of_a_lift_are_weighed_together) {
    for (int32_t x = -96; x < 0; x += 16) {
        add_solid(on, rect(x, -4, 16, 4));
    }
    const hmk_body pieces[] = {add_solid(on, rect(-160, -4, 20, 4)),
                               add_solid(on, rect(-140, -4, 20, 4))};
    const hmk_body walker = add_actor(on, -52, 0);
    for (int step = 0; step < 70; step++) {
        CHECK_EQUAL(push_solid(on, pieces[0], 2, 0).moved_count, 0);
        CHECK_EQUAL(push_solid(on, pieces[1], 2, 0).moved_count, 0);
        move_body(on, walker, 0, -1, 1);
    }
    const hmk_body thin = add_solid(on, rect(0, -4, 3, 4));
    put_at(on, pieces[0], 3, -4);
    put_at(on, pieces[1], 500, -4);
    put_at(on, walker, -3, 0);
    push_solid(on, thin, 20, 0);
    push_solid(on, pieces[0], 20, 0);
    CHECK_VEC(place_of(on, walker), vec(17, 0));
}

STAGED_CHECK(riders_that_touch_do_not_slip_on_a_lift_of_pieces) {
    const hmk_body pieces[] = {add_solid(on, rect(0, -4, 20, 4)),
                               add_solid(on, rect(20, -4, 40, 4))};
    const hmk_body riders[] = {add_actor(on, 9, 0), add_actor(on, 17, 0)};
    for (int32_t frame = 1; frame <= 4; frame++) {
        push_solid(on, pieces[frame > 2], 2, 0);
        push_solid(on, pieces[frame <= 2], 2, 0);
        CHECK_VEC(move_body(on, riders[0], 0, -1, 1).at, vec(9 + 2 * frame, 0));
        CHECK_VEC(move_body(on, riders[1], 0, -1, 1).at, vec(17 + 2 * frame, 0));
    }
}

STAGED_CHECK(a_lift_in_a_later_frame_is_no_piece_of_an_earlier_one) {
    const hmk_body first = add_solid(on, rect(0, -4, 8, 4));
    const hmk_body second = add_solid(on, rect(8, -4, 8, 4));
    const hmk_body crate = add_actor(on, 0, 0);
    push_solid(on, first, 8, 0);
    CHECK_OK(hmk_world_remove(on->world, first));
    CHECK_OK(hmk_world_step(on->world, NULL));
    push_solid(on, second, 8, 0);
    CHECK_VEC(place_of(on, crate), vec(16, 0));
}

STAGED_CHECK(a_body_that_ends_where_it_began_is_not_listed_as_moved) {
    const hmk_body lift = add_solid(on, rect(0, -4, 40, 4));
    const hmk_body rider = add_actor(on, 10, 0);
    move_body(on, rider, 0, -1, 1);
    /* It first sinks a pixel to find its footing, and is then lifted by as much. */
    CHECK_OK(hmk_world_set_shape(on->world, rider, staged_rect(on, rect(0, 1, 8, 11))));
    on->options.ground_snap = 1;
    CHECK_EQUAL(push_solid(on, lift, 0, 1).moved_count, 0);
    CHECK(place_of(on, rider).y == 0 && floor_of(on, rider) == lift);
}

STAGED_CHECK(a_refused_push_changes_nothing) {
    const hmk_body lift = add_solid(on, rect(0, -4, 40, 4));
    const hmk_body rider = add_actor(on, 0, 0);
    const hmk_move_options bad[] = {
        {.reserved[3] = 1}, {.corner_nudge = -1}, {.mode = (hmk_move_mode)4}};
    hmk_push_result result = {.crushed_count = 9};
    for (int i = 0; i < 3; i++) {
        CHECK_EQUAL(hmk_world_push(on->world, lift, vec(1, 0), ACTORS, &bad[i], &result),
                    HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_world_move(on->world, rider, &(hmk_mover){0}, (hmk_vecf){1, 0}, 0, &bad[i]),
                    HMK_ERROR_ARGUMENT);
    }
    CHECK_EQUAL(hmk_world_push(NULL, lift, vec(1, 0), ACTORS, NULL, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_push(on->world, lift + 2, vec(1, 0), ACTORS, NULL, NULL),
                HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_push(on->world, lift, vec(1, INT32_MIN), ACTORS, NULL, NULL),
                HMK_ERROR_TOO_LARGE);
    on->heap.failing_call = on->heap.calls + 1;
    CHECK_EQUAL(hmk_world_push(on->world, lift, vec(1, 0), ACTORS, NULL, NULL), HMK_ERROR_MEMORY);
    CHECK_EQUAL(result.crushed_count, 0);
    CHECK_VEC(place_of(on, lift), vec(0, -4));
    CHECK_VEC(place_of(on, rider), ORIGIN);
}

static void random_levels_keep_their_rules(void) {
    run_trace trace = {0};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        play_random_level(seed, 300, &trace);
    }
    CHECK(trace_matches(&trace, "levels"));
}

const check_case push_checks[] = {
    CHECK_CASE(a_lift_carries_riders_and_their_riders),
    CHECK_CASE(a_wall_holds_a_rider_and_a_floor_takes_it_over),
    CHECK_CASE(a_thin_fast_solid_pushes_a_chain_and_crushes_it),
    CHECK_CASE(a_crushed_body_is_listed_until_the_solid_has_left_it),
    CHECK_CASE(a_crushed_body_is_not_pressed_through_its_ledge),
    CHECK_CASE(a_one_way_lift_picks_up_and_never_crushes),
    CHECK_CASE(coins_and_ignored_layers_neither_block_nor_move),
    CHECK_CASE(pushed_bodies_go_up_slopes_and_round_corners),
    CHECK_CASE(a_long_chain_moves_as_one_and_allocates_nothing_more),
    CHECK_CASE(a_lift_of_pieces_carries_a_rider_once),
    CHECK_CASE(a_cabin_of_pieces_takes_its_passenger_along_in_any_order),
    CHECK_CASE(a_rider_goes_with_what_bears_it_most),
    CHECK_CASE(the_pieces_of_a_lift_are_weighed_together),
    CHECK_CASE(riders_that_touch_do_not_slip_on_a_lift_of_pieces),
    CHECK_CASE(a_lift_in_a_later_frame_is_no_piece_of_an_earlier_one),
    CHECK_CASE(a_body_that_ends_where_it_began_is_not_listed_as_moved),
    CHECK_CASE(a_refused_push_changes_nothing),
    CHECK_CASE(random_levels_keep_their_rules),
    {0}};
