/* Bodies that keep their footing while their shapes, or their floors', change. */
#include "stage.h"

enum {
    FLOOR_KINDS = 4 /* a rectangle or a mask, solid or one-way */
};

/* Its top is at y = 0. */
static hmk_body add_floor(stage *on, int kind) {
    const hmk_shape shape = kind & 1 ? staged_mask(on, mask_of(hmk_rect_shape(-200, -6, 400, 6)))
                                     : staged_rect(on, rect(-200, -6, 400, 6));
    return add_body(on, shape, ORIGIN, SOLIDS, vec(0, kind >> 1));
}

/* 10 wide, from `feet` up to `head`. */
static hmk_shape figure(const stage *on, int32_t feet, int32_t head) {
    return staged_rect(on, rect(0, feet, 10, head - feet));
}

static hmk_body add_walker(stage *on, int32_t x, int32_t y) {
    on->options.step_up = 3;
    on->options.ground_snap = 4;
    return add_body(on, figure(on, 0, 20), vec(x, y), ACTORS, ORIGIN);
}

static void reshape(stage *on, hmk_body body, hmk_shape shape) {
    CHECK_OK(hmk_world_set_shape(on->world, body, shape));
}

static bool fits(const stage *on, hmk_body body, hmk_shape shape, int32_t leeway) {
    return hmk_world_fits(on->world, body, shape, leeway, &on->options);
}

STAGED_CHECK(feet_that_change_stay_on_any_floor) {
    FOR_PIXELS(pick, rect(0, -3, 2 * FLOOR_KINDS, 8)) {
        const hmk_body floor = add_floor(on, pick.x / 2);
        const hmk_body walker = add_walker(on, 0, 0);
        move_body(on, walker, 0, -1, pick.x % 2);
        reshape(on, walker, figure(on, pick.y, 20));
        const hmk_mover mover = move_body(on, walker, 1, -0.3, 1);
        CHECK(mover.on_floor);
        CHECK_VEC(mover.at, vec(1, -pick.y));
        CHECK_OK(hmk_world_remove(on->world, walker));
        CHECK_OK(hmk_world_remove(on->world, floor));
    }
}

/* A quarter of this body's height is less than its snap. */
STAGED_CHECK(feet_that_rise_past_the_snap_or_in_a_jump_leave_the_floor) {
    add_floor(on, 3);
    const hmk_body walker = add_walker(on, 0, 0);
    move_body(on, walker, 0, -1, 1);
    reshape(on, walker, figure(on, 5, 20));
    CHECK(!move_body(on, walker, 0, -0.3, 1).on_floor);
    CHECK_VEC(move_body(on, walker, 0, -9, 1).at, vec(0, -5));
    reshape(on, walker, figure(on, 7, 20));
    CHECK_VEC(move_body(on, walker, 0, 6, 1).at, vec(0, 1));
}

STAGED_CHECK(a_tall_body_bends_its_legs_but_falls_when_its_floor_is_dug) {
    const hmk_body floor = add_floor(on, 0);
    const hmk_body walker = add_walker(on, 0, 0);
    reshape(on, walker, figure(on, 9, 60));
    CHECK_VEC(move_body(on, walker, 0, -0.3, 1).at, vec(0, -9));
    reshape(on, floor, staged_rect(on, rect(-200, -6, 400, 1)));
    CHECK_VEC(move_body(on, walker, 0, -0.3, 1).at, vec(0, -9));
}

STAGED_CHECK(feet_that_reach_far_past_the_step_do_not_fall_through) {
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        const hmk_body floor = add_floor(on, kind);
        const hmk_body walker = add_walker(on, 0, 0);
        reshape(on, walker, figure(on, -12, 20));
        CHECK_VEC(move_body(on, walker, 0, -1, 1).at, vec(0, 12));
        CHECK_OK(hmk_world_remove(on->world, walker));
        CHECK_OK(hmk_world_remove(on->world, floor));
    }
}

STAGED_CHECK(a_falling_body_whose_feet_reach_into_a_ledge_lands_on_it) {
    for (int kind = 2; kind < FLOOR_KINDS; kind++) {
        const hmk_body floor = add_floor(on, kind);
        const hmk_body walker = add_walker(on, 0, 9);
        move_body(on, walker, 0, -8, 1);
        reshape(on, walker, figure(on, -3, 20));
        CHECK_VEC(move_body(on, walker, 0, -8, 1).at, vec(0, 3));
        CHECK_OK(hmk_world_remove(on->world, walker));
        CHECK_OK(hmk_world_remove(on->world, floor));
    }
}

/* It gets there by dropping, by a jump that falls short, and by being put there. */
STAGED_CHECK(an_animated_body_part_way_in_a_ledge_is_left_there) {
    const hmk_body walker = add_walker(on, 0, 0);
    FOR_PIXELS(pick, rect(2, 0, 2, 3)) {
        const hmk_body floor = add_floor(on, pick.x);
        put_at(on, walker, 0, pick.y == 0 ? 0 : -30);
        on->options.drop_through = pick.y == 0;
        move_body(on, walker, 0, pick.y == 0 ? -2 : 28, 1);
        on->options.drop_through = false;
        put_at(on, walker, pick.y == 2, -2);
        for (int32_t frame = 1; frame <= 30; frame++) {
            reshape(on, walker, figure(on, -(frame % 2), 20));
            CHECK_EQUAL(move_body(on, walker, 0, -1, 1).at.y, -2 - frame);
        }
        CHECK_OK(hmk_world_remove(on->world, floor));
    }
}

STAGED_CHECK(standing_up_into_a_ledge_does_not_climb_it) {
    add_floor(on, 3);
    add_ledge(on, rect(-50, 12, 100, 2));
    const hmk_body walker = add_walker(on, 0, 0);
    for (int32_t frame = 0; frame < 6; frame++) {
        reshape(on, walker, figure(on, -(frame % 3), frame % 2 ? 20 : 9));
        CHECK_VEC(move_body(on, walker, 0, -1, 1).at, vec(0, frame % 3));
    }
}

/* A stride: one foot is ahead, and the other is behind and lifted. */
static hmk_mask *striding(int32_t stride) {
    hmk_mask *mask = mask_of(hmk_rect_shape(-12, 0, 24, 40));
    hmk_mask_erase(mask, ORIGIN, hmk_rect_shape(-12, 0, 24, 40), ORIGIN);
    hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(-5, 14, 10, 26), ORIGIN);
    hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(stride - 1, 0, 4, 16), ORIGIN);
    hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(-stride - 2, stride / 3, 4, 16), ORIGIN);
    return mask;
}

/* A line 3 thick with slopes of 1 in 1, 2 and 3, up and down. */
static hmk_mask *hilly_line(void) {
    hmk_mask *line = NULL;
    CHECK_OK(hmk_mask_create(720, 70, NULL, &line));
    for (int32_t x = 0, sixths = 0; x < 720; x++) {
        const int32_t leg = x / 60;
        sixths += leg % 2 ? (leg % 4 == 1 ? 6 : -6) / (leg / 4 + 1) : 0;
        hmk_mask_draw(line, ORIGIN, hmk_rect_shape(x, sixths / 6, 1, 3), ORIGIN);
    }
    return line;
}

STAGED_CHECK(a_walk_cycle_crosses_slopes_without_leaving_them_or_creeping) {
    static const int32_t strides[] = {0, 3, 6, 3};
    hmk_shape frames[4];
    for (int i = 0; i < 4; i++) {
        frames[i] = staged_mask(on, striding(strides[i]));
    }
    hmk_pose *pose = NULL;
    CHECK_OK(hmk_pose_create(NULL, NULL, &pose));
    const hmk_body walker = add_walker(on, 0, 0);
    for (int32_t is_one_way = 0; is_one_way < 2; is_one_way++) {
        const hmk_body ground =
            add_body(on, staged_mask(on, hilly_line()), ORIGIN, SOLIDS, vec(0, is_one_way));
        put_at(on, walker, 20, 3);
        for (int32_t step = 0, x = 20; step < 1360; step++) {
            /* It rests at times, and looks back. */
            const int32_t run = step % 8 < 4 ? 0 : step < 680 ? 2 : -2;
            const hmk_transform facing = {.flip_x = (step >= 680) != (step % 40 == 1)};
            CHECK_OK(hmk_pose_set(pose, frames[step % 4].as.mask, &facing));
            reshape(on, walker, hmk_pose_shape(pose));
            const hmk_mover mover = move_body(on, walker, run, -0.3, 1);
            x += run;
            CHECK(mover.on_floor && !bodies_overlap(on, ground, walker));
            CHECK_EQUAL(mover.at.x, x);
        }
        CHECK_OK(hmk_world_remove(on->world, ground));
    }
    hmk_pose_destroy(pose);
}

STAGED_CHECK(a_sprite_that_was_put_on_a_slope_keeps_its_footing_from_the_first) {
    const hmk_shape frames[] = {staged_mask(on, striding(0)), staged_mask(on, striding(6))};
    FOR_PIXELS(pick, rect(0, 0, 2, 2)) {
        const hmk_body ground =
            add_body(on, staged_mask(on, hilly_line()), ORIGIN, SOLIDS, vec(0, pick.x));
        const hmk_world_hit landing =
            hmk_world_sweep(on->world, frames[pick.y], oriented(on, vec(90, 99)), vec(90, 0), NULL);
        const hmk_body sprite =
            add_body(on, frames[pick.y], oriented(on, landing.sweep.position), ACTORS, ORIGIN);
        on->options.step_up = on->options.ground_snap = 3;
        reshape(on, sprite, frames[!pick.y]);
        const hmk_mover mover = move_body(on, sprite, 0, -0.3, 1);
        CHECK(mover.on_floor && mover.at.x == 90 && !bodies_overlap(on, ground, sprite));
        CHECK_OK(hmk_world_remove(on->world, sprite));
        CHECK_OK(hmk_world_remove(on->world, ground));
    }
}

STAGED_CHECK(a_foot_that_hangs_over_the_brink_does_not_walk_into_the_ledge) {
    hmk_mask *legs = mask_of(hmk_rect_shape(0, -9, 12, 30));
    hmk_mask_erase(legs, ORIGIN, hmk_rect_shape(4, -9, 8, 9), ORIGIN);
    const hmk_body walker = add_body(on, staged_mask(on, legs), ORIGIN, ACTORS, ORIGIN);
    for (int kind = 2; kind < FLOOR_KINDS; kind++) {
        const hmk_body floor = add_floor(on, kind);
        put_at(on, walker, -208, 0);
        CHECK_VEC(move_body(on, walker, 1, -1, 10).at, vec(-204, 0));
        CHECK_OK(hmk_world_remove(on->world, floor));
    }
}

STAGED_CHECK(a_rider_stays_on_a_plank_that_is_set_to_another_tilt) {
    const hmk_mask *plank = staged_mask(on, mask_of(hmk_rect_shape(-100, -6, 200, 6))).as.mask;
    hmk_pose *pose = NULL;
    CHECK_OK(hmk_pose_create(plank, NULL, &pose));
    for (int32_t is_one_way = 0; is_one_way < 2; is_one_way++) {
        CHECK_OK(hmk_pose_set(pose, plank, NULL));
        const hmk_body floor =
            add_body(on, hmk_pose_shape(pose), ORIGIN, SOLIDS, vec(0, is_one_way));
        const hmk_body riders[] = {add_walker(on, -70, 0), add_walker(on, 60, 0)};
        for (int32_t step = 1; step <= 60; step++) {
            const int32_t degrees = step <= 20 ? step : 40 - step;
            CHECK_OK(hmk_pose_set(pose, plank, &(hmk_transform){.degrees = degrees}));
            reshape(on, floor, hmk_pose_shape(pose));
            for (int i = 0; i < 2; i++) {
                const hmk_mover mover = move_body(on, riders[i], 0, -0.3, 1);
                CHECK(mover.on_floor && !bodies_overlap(on, floor, riders[i]));
                CHECK_EQUAL(mover.at.x, i ? 60 : -70);
            }
        }
        CHECK_OK(hmk_world_remove(on->world, floor));
        CHECK_OK(hmk_world_remove(on->world, riders[0]));
        CHECK_OK(hmk_world_remove(on->world, riders[1]));
    }
    hmk_pose_destroy(pose);
}

STAGED_CHECK(a_lift_carries_riders_whose_frames_have_just_changed) {
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        const hmk_body lift = add_floor(on, kind);
        /* The second rides on a crate. */
        const hmk_body bodies[] = {add_walker(on, 0, 0), add_walker(on, 50, 12),
                                   add_actor(on, 50, 0), lift};
        for (int i = 0; i < 3; i++) {
            move_body(on, bodies[i], 0, -1, 1);
        }
        for (int32_t step = 1; step <= 12; step++) {
            const int32_t feet = step % 3 - 1;
            reshape(on, bodies[0], figure(on, feet, 20));
            reshape(on, bodies[1], figure(on, feet, 20));
            CHECK_EQUAL(push_solid(on, lift, 7, step < 7 ? 9 : -9).crushed_count, 0);
            for (int32_t i = 0; i < 2; i++) {
                CHECK_VEC(move_body(on, bodies[i], 0, -1, 1).at,
                          plus(place_of(on, lift), vec(50 * i, 12 * i - feet)));
            }
        }
        for (int i = 0; i < 4; i++) {
            CHECK_OK(hmk_world_remove(on->world, bodies[i]));
        }
    }
}

STAGED_CHECK(a_crate_is_not_thrown_aside_by_the_frames_of_those_on_it) {
    add_floor(on, 0);
    const hmk_body bodies[] = {add_actor(on, 0, 0), add_walker(on, -6, 12), add_walker(on, 4, 12)};
    for (int32_t step = 0; step < 9; step++) {
        const int32_t feet = -(step % 3);
        reshape(on, bodies[1], figure(on, feet, 20));
        reshape(on, bodies[2], figure(on, feet, 20));
        CHECK_VEC(move_body(on, bodies[0], 0, -1, 1).at, ORIGIN);
        CHECK_VEC(move_body(on, bodies[1], 0, -1, 1).at, vec(-6, 12 - feet));
        CHECK_VEC(move_body(on, bodies[2], 0, -1, 1).at, vec(4, 12 - feet));
    }
}

STAGED_CHECK(of_two_fighters_with_new_frames_the_one_with_room_gives_way) {
    add_floor(on, 0);
    add_solid(on, rect(-60, 0, 60, 99));
    for (int first = 0; first < 2; first++) {
        const hmk_body fighters[] = {add_walker(on, 0, 0), add_walker(on, 10, 0)};
        for (int step = 0; step < 2; step++) {
            move_body(on, fighters[first], 0, -1, 1);
            move_body(on, fighters[!first], 0, -1, 1);
            reshape(on, fighters[0], figure(on, 0, 20));
            reshape(on, fighters[1], staged_rect(on, rect(-3, 0, 13, 20)));
        }
        CHECK_VEC(place_of(on, fighters[0]), ORIGIN);
        CHECK_VEC(place_of(on, fighters[1]), vec(13, 0));
        CHECK_OK(hmk_world_remove(on->world, fighters[0]));
        CHECK_OK(hmk_world_remove(on->world, fighters[1]));
    }
}

STAGED_CHECK(a_ball_that_changes_shape_stays_on_its_ledge) {
    add_floor(on, 3);
    const hmk_body body = add_walker(on, 0, 0);
    hmk_ball ball = {.gravity = {0, -0.3 * on->up}};
    for (int32_t step = 0; step < 60; step++) {
        reshape(on, body, figure(on, -(step / 20), 20));
        CHECK_OK(hmk_world_bounce(on->world, body, &ball, &on->options));
        CHECK_VEC(place_of(on, body), vec(0, step / 20));
    }
}

STAGED_CHECK(frames_do_not_take_a_body_through_a_gate) {
    add_body(on, staged_rect(on, rect(0, -50, 2, 100)), vec(12, 0), SOLIDS, vec(-1, 0));
    const hmk_body walker = add_walker(on, 0, 0);
    FOR_PIXELS(pick, rect(0, HMK_MOVE_SLIDE, 9, 2)) {
        const int32_t width = 10 + pick.x % 3;
        on->options.mode = (hmk_move_mode)pick.y;
        reshape(on, walker, staged_rect(on, rect(0, 0, width, 20)));
        CHECK_VEC(move_body(on, walker, 3, 0, 1).at, vec(12 - width, 0));
    }
}

STAGED_CHECK(a_low_roof_does_not_press_a_body_through_its_ledge) {
    add_floor(on, 3);
    add_solid(on, rect(-200, 20, 400, 8));
    const hmk_body walker = add_walker(on, 0, 0);
    CHECK(move_body(on, walker, 0, 6, 1).on_ceiling);
    const hmk_shape taller[] = {figure(on, 0, 21), figure(on, -1, 20)};
    for (int i = 0; i < 2; i++) {
        CHECK(!fits(on, walker, taller[i], 8));
        reshape(on, walker, taller[i]);
        CHECK(move_body(on, walker, 1, -1, 3).stuck);
        CHECK_VEC(place_of(on, walker), ORIGIN);
    }
    reshape(on, walker, figure(on, -1, 15));
    CHECK_VEC(move_body(on, walker, 0, -1, 1).at, vec(0, 1));
}

STAGED_CHECK(standing_up_in_a_tunnel_does_not_fit) {
    add_floor(on, 0);
    add_solid(on, rect(0, 12, 200, 40));
    const hmk_body walker = add_walker(on, 50, 0);
    reshape(on, walker, figure(on, 0, 10));
    move_body(on, walker, 0, -1, 1);
    CHECK(fits(on, walker, figure(on, -2, 10), 0) && !fits(on, walker, figure(on, -3, 10), 0));
    for (int32_t x = 50; x >= -12; x--) {
        CHECK_EQUAL(fits(on, walker, figure(on, 0, 20), 0), x <= -10);
        CHECK_EQUAL(fits(on, walker, figure(on, 0, 20), 4), x <= -6);
        CHECK_VEC(move_body(on, walker, -1, -1, 1).at, vec(x - 1, 0));
    }
    CHECK(!fits(on, walker, figure(on, 0, 5), -1) && !fits(on, walker + 2, figure(on, 0, 5), 0));
    CHECK(!hmk_world_fits(NULL, walker, figure(on, 0, 5), 0, NULL));
    CHECK(!hmk_world_fits(on->world, walker, figure(on, 0, 5), 0,
                          &(hmk_move_options){.reserved[0] = 1}));
}

STAGED_CHECK(a_ship_that_may_not_turn_in_a_corridor_still_moves) {
    add_solid(on, rect(-100, -18, 900, 10));
    add_solid(on, rect(-100, 8, 900, 10));
    const hmk_mask *hull = staged_mask(on, mask_of(hmk_rect_shape(-20, -4, 40, 8))).as.mask;
    hmk_pose *pose = NULL;
    CHECK_OK(hmk_pose_create(hull, NULL, &pose));
    const hmk_body ship = add_body(on, hmk_pose_shape(pose), vec(0, 4), ACTORS, ORIGIN);
    on->options.mode = HMK_MOVE_GLIDE;
    double degrees = 0;
    for (int32_t step = 1; step <= 40; step++) {
        CHECK_OK(hmk_pose_set(pose, hull, &(hmk_transform){.degrees = degrees + 3}));
        degrees += fits(on, ship, hmk_pose_shape(pose), 2) ? 3 : 0;
        CHECK_OK(hmk_pose_set(pose, hull, &(hmk_transform){.degrees = degrees}));
        reshape(on, ship, hmk_pose_shape(pose));
        CHECK_EQUAL(move_body(on, ship, 2, 0, 1).at.x, 2 * step);
    }
    CHECK(degrees == 12);
    hmk_pose_destroy(pose);
}

static void a_world_can_be_told_that_y_is_down(void) {
    hmk_world *worlds[2];
    hmk_body lift;
    hmk_body rider;
    CHECK_OK(hmk_world_create(&(hmk_world_options){.y_down = true}, &worlds[0]));
    CHECK_OK(
        hmk_world_add(worlds[0], &(hmk_body_options){.shape = hmk_rect_shape(0, 0, 40, 4)}, &lift));
    const hmk_body_options standing = {.shape = hmk_rect_shape(0, -8, 8, 8), .layers = ACTORS};
    CHECK_OK(hmk_world_add(worlds[0], &standing, &rider));
    CHECK_OK(hmk_world_copy(worlds[0], &worlds[1]));
    for (int i = 0; i < 2; i++) {
        hmk_mover mover = {0};
        CHECK_OK(hmk_world_push(worlds[i], lift, vec(5, 0), ACTORS, NULL, NULL));
        CHECK_OK(hmk_world_move(worlds[i], rider, &mover, (hmk_vecf){0, 1}, 0, NULL));
        CHECK(mover.at.x == 5 && mover.on_floor && !mover.on_ceiling);
        /* A ball in the lift's very middle is pushed out upwards. */
        hmk_ball ball = {0};
        CHECK_OK(hmk_world_set_position(worlds[i], rider, vec(20, 6)));
        CHECK_OK(hmk_world_bounce(worlds[i], rider, &ball, NULL));
        CHECK_VEC(ball.at, vec(20, 0));
        hmk_world_destroy(worlds[i]);
    }
}

const check_case footing_checks[] = {
    CHECK_CASE(feet_that_change_stay_on_any_floor),
    CHECK_CASE(feet_that_rise_past_the_snap_or_in_a_jump_leave_the_floor),
    CHECK_CASE(a_tall_body_bends_its_legs_but_falls_when_its_floor_is_dug),
    CHECK_CASE(feet_that_reach_far_past_the_step_do_not_fall_through),
    CHECK_CASE(a_falling_body_whose_feet_reach_into_a_ledge_lands_on_it),
    CHECK_CASE(an_animated_body_part_way_in_a_ledge_is_left_there),
    CHECK_CASE(standing_up_into_a_ledge_does_not_climb_it),
    CHECK_CASE(a_walk_cycle_crosses_slopes_without_leaving_them_or_creeping),
    CHECK_CASE(a_sprite_that_was_put_on_a_slope_keeps_its_footing_from_the_first),
    CHECK_CASE(a_foot_that_hangs_over_the_brink_does_not_walk_into_the_ledge),
    CHECK_CASE(a_rider_stays_on_a_plank_that_is_set_to_another_tilt),
    CHECK_CASE(a_lift_carries_riders_whose_frames_have_just_changed),
    CHECK_CASE(a_crate_is_not_thrown_aside_by_the_frames_of_those_on_it),
    CHECK_CASE(of_two_fighters_with_new_frames_the_one_with_room_gives_way),
    CHECK_CASE(a_ball_that_changes_shape_stays_on_its_ledge),
    CHECK_CASE(frames_do_not_take_a_body_through_a_gate),
    CHECK_CASE(a_low_roof_does_not_press_a_body_through_its_ledge),
    CHECK_CASE(standing_up_in_a_tunnel_does_not_fit),
    CHECK_CASE(a_ship_that_may_not_turn_in_a_corridor_still_moves),
    CHECK_CASE(a_world_can_be_told_that_y_is_down),
    {0}};
