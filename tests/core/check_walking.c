/* Walking, jumping and being pushed out, among solids and one-way bodies. */
#include "stage.h"

/* Ground of columns from x = 0, which rises `rise` in each of `run` until it is `height` tall. */
static hmk_mask *bank(int32_t rise, int32_t run, int32_t height) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(200, height, NULL, &mask));
    for (int32_t x = 0; x < 200; x++) {
        hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(x, 0, 1, ((x + 1) * rise + run - 1) / run),
                      ORIGIN);
    }
    return mask;
}

/* A line from (0, 0) that rises 1 in `run`, or the part of it over the columns given. */
static hmk_mask *thin_slope(int32_t run, int32_t first, int32_t end) {
    hmk_mask *line = NULL;
    CHECK_OK(hmk_mask_create(120, 120, NULL, &line));
    for (int32_t x = first; x < end; x++) {
        hmk_mask_set(line, vec(x, x / run), true);
    }
    return line;
}

STAGED_CHECK(a_crushed_body_stays_above_its_floor) {
    const hmk_body floor = add_solid(on, rect(-500, -16, 1000, 16));
    const hmk_body block = add_solid(on, rect(-96, 12, 200, 100));
    const hmk_body actor = add_actor(on, 0, 0);
    for (int32_t thickness = 16; thickness > 0; thickness -= 15) {
        CHECK_OK(hmk_world_set_shape(on->world, floor,
                                     staged_rect(on, rect(0, 16 - thickness, 1000, thickness))));
        for (int32_t depth = 1; depth <= 13; depth += 3) {
            put_at(on, block, -96, 12 - depth);
            const hmk_mover mover = move_body(on, actor, 0, -1, 1);
            CHECK(mover.stuck && !mover.pushed_out);
            CHECK_VEC(mover.at, ORIGIN);
        }
    }
    put_at(on, block, 5, 11);
    CHECK_VEC(move_body(on, actor, 0, -1, 1).at, vec(-3, 0));
}

STAGED_CHECK(a_tall_frame_stays_in_its_tunnel) {
    const hmk_body actor =
        add_body(on, staged_rect(on, rect(0, 0, 8, 17)), vec(200, 0), ACTORS, ORIGIN);
    for (int32_t thickness = 1; thickness <= 16; thickness += 5) {
        hmk_mask *tunnel = mask_of(hmk_rect_shape(0, -thickness, 400, 16 + 2 * thickness));
        hmk_mask_erase(tunnel, ORIGIN, hmk_rect_shape(0, 0, 400, 16), ORIGIN);
        const hmk_body walls = add_body(on, staged_mask(on, tunnel), ORIGIN, SOLIDS, ORIGIN);
        CHECK(move_body(on, actor, 1, -1, 1).stuck);
        CHECK_VEC(place_of(on, actor), vec(200, 0));
        CHECK_OK(hmk_world_remove(on->world, walls));
    }
}

STAGED_CHECK(a_body_sunk_in_a_corner_of_tiles_comes_out) {
    for (int32_t i = -3; i < 3; i++) {
        add_solid(on, rect(i * 8, -8, 8, 8));
        add_solid(on, rect(6, i * 5, 8, 5));
    }
    const hmk_mover mover = move_body(on, add_actor(on, 0, -3), 0, 0, 1);
    CHECK(mover.pushed_out);
    CHECK_VEC(mover.at, vec(-2, 0));
}

STAGED_CHECK(a_body_pressed_on_a_steep_bank_slips_to_its_foot) {
    add_solid(on, rect(-100, -16, 400, 16));
    const hmk_body actor = add_actor(on, 0, 0);
    for (int32_t rise = 3; rise <= 5; rise++) {
        const hmk_body ground =
            add_body(on, staged_mask(on, bank(rise, 1, 200)), ORIGIN, SOLIDS, ORIGIN);
        FOR_PIXELS(speed, rect(1, 1, 4, 4)) {
            put_at(on, actor, 12, 20 * rise);
            const hmk_mover mover = move_body(on, actor, speed.x, -speed.y, 120);
            CHECK_VEC(mover.at, vec(-8, 0));
            CHECK(mover.on_floor && mover.on_wall);
        }
        CHECK_OK(hmk_world_remove(on->world, ground));
    }
}

STAGED_CHECK(speed_does_not_decide_what_is_walkable) {
    add_solid(on, rect(-100, -16, 400, 16));
    const hmk_body actor = add_actor(on, 0, 0);
    FOR_PIXELS(slope, rect(2, 1, 5, 4)) {
        for (int32_t height = 8; height <= 16; height += 8) {
            const hmk_body ground = add_body(on, staged_mask(on, bank(slope.x, slope.y, height)),
                                             ORIGIN, SOLIDS, ORIGIN);
            int climbed = 0;
            for (int speed = 1; speed <= 6; speed++) {
                put_at(on, actor, -20, 0);
                climbed += move_body(on, actor, speed, -1, 60 / speed).at.y == height;
            }
            CHECK(climbed == 6 || (climbed == 0 && slope.x > slope.y));
            CHECK(climbed == 0 || slope.x < 2 * slope.y);
            CHECK_OK(hmk_world_remove(on->world, ground));
        }
    }
}

STAGED_CHECK(a_ramp_is_walked_right_up_to_a_wall_whatever_the_steepest_slope) {
    add_solid(on, rect(-100, -16, 400, 16));
    add_solid(on, rect(110, 0, 8, 400));
    add_body(on, staged_mask(on, bank(1, 1, 110)), ORIGIN, SOLIDS, ORIGIN);
    const hmk_body walker =
        add_body(on, staged_rect(on, rect(0, 0, 10, 20)), ORIGIN, ACTORS, ORIGIN);
    const hmk_body thin =
        add_body(on, staged_mask(on, thin_slope(1, 0, 110)), vec(500, 0), SOLIDS, ORIGIN);
    add_solid(on, rect(610, 0, 8, 400));
    FOR_PIXELS(pick, rect(0, 50, 2, 40)) {
        on->options.max_slope_degrees = pick.y;
        put_at(on, walker, pick.x ? place_of(on, thin).x : 0, 10);
        const hmk_mover mover = move_body(on, walker, 2, -1, 70);
        CHECK(mover.on_floor && mover.on_wall);
        CHECK_VEC(mover.at, vec(100 + 500 * pick.x, 110));
    }
}

STAGED_CHECK(slow_pressure_gives_steady_flags) {
    add_solid(on, rect(8, -50, 8, 100));
    add_solid(on, rect(-50, 12, 100, 8));
    const hmk_body actor = add_actor(on, 0, 0);
    for (int mode = HMK_MOVE_SNAP; mode <= HMK_MOVE_GLIDE; mode++) {
        on->options.mode = (hmk_move_mode)mode;
        for (int times = 1; times <= 6; times++) {
            const hmk_mover mover = move_body(on, actor, 0.3, 0.2, times);
            CHECK(mover.on_wall && mover.on_ceiling == (mode != HMK_MOVE_GLIDE));
        }
        const hmk_mover leaving = move_body(on, actor, -0.3, -0.2, 1);
        CHECK(!leaving.on_wall && !leaving.on_ceiling);
    }
}

STAGED_CHECK(a_ledge_is_passed_upwards_and_landed_on) {
    const hmk_body actor = add_actor(on, 0, 0);
    const hmk_shape shapes[] = {staged_rect(on, rect(-50, 29, 100, 1)),
                                staged_mask(on, mask_of(hmk_rect_shape(-50, 24, 100, 6)))};
    FOR_PIXELS(pick, rect(HMK_MOVE_SNAP, 0, 3, 2)) {
        const hmk_body ledge = add_body(on, shapes[pick.y], ORIGIN, SOLIDS, vec(0, 1));
        on->options.mode = (hmk_move_mode)pick.x;
        put_at(on, actor, 0, 0);
        for (int32_t y = 1; y <= 40; y++) {
            const hmk_mover rising = move_body(on, actor, 0, 1, 1);
            CHECK(rising.at.y == y && !rising.on_floor && !rising.on_ceiling && !rising.pushed_out);
        }
        const hmk_mover landed = move_body(on, actor, 0, -30000, 1);
        CHECK(landed.on_floor && landed.at.y == (pick.x == HMK_MOVE_CANCEL ? 40 : 30));
        CHECK_VEC(move_body(on, actor, 2, -1, 15).at, vec(30, 30));
        on->options.drop_through = true;
        CHECK(!move_body(on, actor, 0, -1, 1).on_floor);
        on->options.drop_through = false;
        CHECK_VEC(move_body(on, actor, -1, -1, 20).at, vec(10, 9));
        CHECK_OK(hmk_world_remove(on->world, ledge));
    }
}

STAGED_CHECK(a_body_part_way_in_a_ledge_is_left_there) {
    on->options.step_up = on->options.ground_snap = on->options.corner_nudge = 4;
    add_body(on, staged_mask(on, mask_of(hmk_rect_shape(0, -3, 40, 3))), ORIGIN, SOLIDS, vec(0, 1));
    const hmk_body bodies[] = {
        add_actor(on, 500, 0),
        add_body(on, hmk_circle_shape(0, 6 * on->up, 6), vec(600, 0), ACTORS, ORIGIN)};
    FOR_PIXELS(pick, rect(0, -11, 2, 11)) {
        put_at(on, bodies[pick.x], 10, pick.y);
        CHECK_VEC(move_body(on, bodies[pick.x], 1, -1, 15).at, vec(25, pick.y - 15));
        /* Any higher, a round body would roll over the ledge's corner. */
        pick.y -= pick.x * 3;
        put_at(on, bodies[pick.x], -20, pick.y);
        const hmk_mover across = move_body(on, bodies[pick.x], 3, 0, 30);
        CHECK_VEC(across.at, vec(70, pick.y));
        put_at(on, bodies[pick.x], 500, 0);
    }
}

STAGED_CHECK(feet_land_on_one_ledge_of_a_mask_while_the_head_is_in_another) {
    hmk_mask *shelves = mask_of(hmk_rect_shape(0, -2, 60, 13));
    hmk_mask_erase(shelves, ORIGIN, hmk_rect_shape(0, 0, 60, 9), ORIGIN);
    const hmk_body ledges = add_body(on, staged_mask(on, shelves), ORIGIN, SOLIDS, vec(0, 1));
    const hmk_body actor = add_actor(on, 0, 10);
    const hmk_mover mover = move_body(on, actor, 1, -3, 30);
    CHECK(mover.on_floor && !mover.on_wall);
    CHECK_VEC(mover.at, vec(30, 0));
    const hmk_world_hit floor = hmk_world_cast(on->world, actor, oriented(on, vec(0, -1)), NULL);
    CHECK(floor.body == ledges && floor.sweep.normal.x == 0 && floor.sweep.normal.y == on->up);
    CHECK_VEC(floor.sweep.pixel, vec(30, on->up > 0 ? -1 : 0));
}

STAGED_CHECK(a_one_way_slope_is_walked_from_above_and_passed_from_below) {
    add_solid(on, rect(-100, -16, 400, 16));
    const hmk_body actor = add_actor(on, 0, 0);
    for (int32_t run = 1; run <= 3; run++) {
        const hmk_body halves[] = {
            add_body(on, staged_mask(on, thin_slope(run, 0, 30)), ORIGIN, SOLIDS, vec(0, 1)),
            add_body(on, staged_mask(on, thin_slope(run, 30, 120)), ORIGIN, SOLIDS, vec(0, 1))};
        for (int speed = 1; speed <= 6; speed++) {
            put_at(on, actor, -18, 0);
            CHECK_VEC(move_body(on, actor, speed, -1, 60 / speed).at, vec(42, 49 / run + 1));
            CHECK(move_body(on, actor, -speed, -0.1, 1).on_floor);
            put_at(on, actor, 100, 0);
            CHECK_VEC(move_body(on, actor, -speed, -1, 120 / speed).at, vec(-20, 0));
            put_at(on, actor, 0, 30);
            const hmk_mover landed = move_body(on, actor, speed, -0.7 * speed, 60 / speed);
            CHECK_VEC(landed.at, vec(60, 67 / run + 1));
        }
        CHECK_OK(hmk_world_remove(on->world, halves[0]));
        CHECK_OK(hmk_world_remove(on->world, halves[1]));
    }
}

STAGED_CHECK(a_one_way_wall_or_ceiling_blocks_from_its_side_alone) {
    static const hmk_vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const hmk_body actor =
        add_body(on, staged_rect(on, rect(-4, -4, 8, 8)), ORIGIN, ACTORS, ORIGIN);
    FOR_PIXELS(pick, rect(0, 0, 4, 3)) {
        const hmk_vec side = sides[pick.x];
        const hmk_body gate =
            add_body(on, staged_rect(on, rect(-10, -10, 20, 20)), ORIGIN, SOLIDS, side);
        on->options.mode = (hmk_move_mode)(pick.y ? pick.y + 1 : 0);
        put_at(on, actor, -30 * side.x, -30 * side.y);
        CHECK_VEC(move_body(on, actor, 6 * side.x, 6 * side.y, 10).at,
                  vec(30 * side.x, 30 * side.y));
        CHECK_VEC(move_body(on, actor, -6 * side.x, -6 * side.y, 10).at,
                  vec(14 * side.x, 14 * side.y));
        put_at(on, actor, -30 * side.y, -30 * side.x);
        CHECK_VEC(move_body(on, actor, 6 * side.y, 6 * side.x, 10).at,
                  vec(30 * side.y, 30 * side.x));
        CHECK_OK(hmk_world_remove(on->world, gate));
    }
    CHECK_EQUAL(hmk_world_add(on->world, &(hmk_body_options){.one_way = {1, 1}}, NULL),
                HMK_ERROR_ARGUMENT);
}

STAGED_CHECK(a_clipped_corner_is_slipped_round) {
    add_solid(on, rect(0, 0, 40, 40));
    const hmk_body actor = add_actor(on, 0, 0);
    on->options.corner_nudge = 3;
    FOR_PIXELS(pick, rect(HMK_MOVE_SNAP, 1, 4, 4)) {
        const bool slips = pick.y <= 3;
        on->options.mode = (hmk_move_mode)pick.x;
        put_at(on, actor, pick.y - 8, -16);
        CHECK_VEC(move_body(on, actor, 0, 4, 3).at, slips ? vec(-8, -4) : vec(-4, -12));
        put_at(on, actor, 40 - pick.y, -16);
        CHECK_VEC(move_body(on, actor, 0, 4, 3).at, slips ? vec(40, -4) : vec(36, -12));
        put_at(on, actor, -12, pick.y - 12);
        CHECK_VEC(move_body(on, actor, 4, 0, 3).at, slips ? vec(0, -12) : vec(-8, -8));
        put_at(on, actor, 44, 40 - pick.y);
        CHECK_VEC(move_body(on, actor, -4, 0, 3).at, slips ? vec(32, 40) : vec(40, 36));
        put_at(on, actor, pick.y - 8, 44);
        const bool falls_past = slips && pick.x == HMK_MOVE_GLIDE;
        CHECK_VEC(move_body(on, actor, 0, -4, 3).at,
                  falls_past ? vec(-8, 32) : vec(pick.y - 8, 40));
    }
}

STAGED_CHECK(a_nudge_does_not_climb_a_steep_bank) {
    add_solid(on, rect(-100, -16, 400, 16));
    add_body(on, staged_mask(on, bank(3, 1, 60)), ORIGIN, SOLIDS, ORIGIN);
    on->options.corner_nudge = 6;
    CHECK_VEC(move_body(on, add_actor(on, -20, 0), 3, -1, 30).at, vec(-8, 0));
}

STAGED_CHECK(a_body_among_many_small_ones_is_stopped_by_each) {
    for (int32_t i = 0; i < 200; i++) {
        add_solid(on, rect(i - 100, -1, 1, 1));
        add_solid(on, rect(50, i - 100, 1, 1));
    }
    const hmk_mover mover = move_body(on, add_actor(on, 0, 9), 30, -30, 3);
    CHECK(mover.on_floor && mover.on_wall);
    CHECK_VEC(mover.at, vec(42, 0));
}

const check_case walking_checks[] = {
    CHECK_CASE(a_crushed_body_stays_above_its_floor),
    CHECK_CASE(a_tall_frame_stays_in_its_tunnel),
    CHECK_CASE(a_body_sunk_in_a_corner_of_tiles_comes_out),
    CHECK_CASE(a_body_pressed_on_a_steep_bank_slips_to_its_foot),
    CHECK_CASE(speed_does_not_decide_what_is_walkable),
    CHECK_CASE(a_ramp_is_walked_right_up_to_a_wall_whatever_the_steepest_slope),
    CHECK_CASE(slow_pressure_gives_steady_flags),
    CHECK_CASE(a_ledge_is_passed_upwards_and_landed_on),
    CHECK_CASE(a_body_part_way_in_a_ledge_is_left_there),
    CHECK_CASE(feet_land_on_one_ledge_of_a_mask_while_the_head_is_in_another),
    CHECK_CASE(a_one_way_slope_is_walked_from_above_and_passed_from_below),
    CHECK_CASE(a_one_way_wall_or_ceiling_blocks_from_its_side_alone),
    CHECK_CASE(a_clipped_corner_is_slipped_round),
    CHECK_CASE(a_nudge_does_not_climb_a_steep_bank),
    CHECK_CASE(a_body_among_many_small_ones_is_stopped_by_each),
    {0}};
