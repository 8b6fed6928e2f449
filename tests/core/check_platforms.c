/* A one-way mask of many parts must block as those parts do when each is a body of its own. Both
 * kinds of level are built side by side, and a walker in each makes the same moves. */
#include "stage.h"

enum {
    LEVEL_WIDTH = 300,
    LEVEL_HEIGHT = 160,
    TWIN_OFFSET = 1000, /* along x, from the level of parts to the joined one */
    MOST_PARTS = 4
};

/* A straight strip whose top goes from `start` by `rise` in each `run`. */
typedef struct {
    hmk_vec start;
    int32_t columns, rise, run, thickness;
} level_strip;

typedef struct {
    hmk_body bodies[MOST_PARTS + 3];
    size_t count;
    hmk_mask *masks[MOST_PARTS + 1];
    size_t mask_count;
    hmk_body among_parts, among_joined;
} twin_levels;

static void draw_strip(hmk_mask *mask, level_strip strip, int32_t up) {
    for (int32_t i = 0; i < strip.columns; i++) {
        const int32_t top = strip.start.y + i * strip.rise / strip.run;
        hmk_mask_draw(mask, vec(0, up > 0 ? 0 : -LEVEL_HEIGHT),
                      hmk_rect_shape(strip.start.x + i, up > 0 ? top - strip.thickness : -top, 1,
                                     strip.thickness),
                      ORIGIN);
    }
}

static void add_strips(stage *on, twin_levels *twins, const level_strip *strips, size_t count,
                       int32_t x) {
    hmk_mask **mask = &twins->masks[twins->mask_count++];
    CHECK_OK(hmk_mask_create(LEVEL_WIDTH, LEVEL_HEIGHT, NULL, mask));
    for (size_t i = 0; i < count; i++) {
        draw_strip(*mask, strips[i], on->up);
    }
    twins->bodies[twins->count++] = add_body(
        on, hmk_mask_shape(*mask), vec(x, on->up > 0 ? 0 : LEVEL_HEIGHT), SOLIDS, vec(0, 1));
}

static twin_levels build_twins(stage *on, const level_strip *strips, size_t count, hmk_shape walker,
                               hmk_vec at) {
    twin_levels twins = {0};
    on->options.step_up = 3;
    on->options.ground_snap = 4;
    for (size_t i = 0; i < count; i++) {
        add_strips(on, &twins, &strips[i], 1, 0);
    }
    add_strips(on, &twins, strips, count, TWIN_OFFSET);
    twins.bodies[twins.count++] = twins.among_parts = add_body(on, walker, at, ACTORS, ORIGIN);
    twins.bodies[twins.count++] = twins.among_joined =
        add_body(on, walker, plus(at, vec(TWIN_OFFSET, 0)), ACTORS, ORIGIN);
    return twins;
}

static void remove_twins(stage *on, twin_levels *twins) {
    while (twins->count > 0) {
        CHECK_OK(hmk_world_remove(on->world, twins->bodies[--twins->count]));
    }
    while (twins->mask_count > 0) {
        hmk_mask_destroy(twins->masks[--twins->mask_count]);
    }
}

/* Returns the last mover among the parts. */
static hmk_mover move_twins(stage *on, const twin_levels *twins, double x, double y, int times) {
    hmk_mover apart = {0};
    for (int i = 0; i < times; i++) {
        apart = move_body(on, twins->among_parts, x, y, 1);
        const hmk_mover joined = move_body(on, twins->among_joined, x, y, 1);
        CHECK_VEC(joined.at, plus(apart.at, vec(TWIN_OFFSET, 0)));
        CHECK(joined.on_floor == apart.on_floor && joined.on_wall == apart.on_wall);
    }
    return apart;
}

static hmk_shape walker_of_kind(stage *on, int kind) {
    return kind == 0   ? staged_rect(on, rect(0, 0, 10, 16))
           : kind == 1 ? staged_rect(on, rect(0, 0, 3, 7))
                       : staged_rect(on, rect(0, 0, 24, 40));
}

STAGED_CHECK(a_floor_goes_on_under_a_stair_that_joins_it) {
    FOR_PIXELS(pick, rect(1, 0, 3, 9)) {
        /* The last thickness fills all that is under the stair. */
        const int32_t thickness = pick.y % 3 == 0 ? 1 : pick.y % 3 == 1 ? 4 : 32;
        const level_strip strips[] = {{{0, 40}, LEVEL_WIDTH, 0, 1, 4},
                                      {{60, 41}, 30 * pick.x, 1, pick.x, thickness},
                                      {{60 + 30 * pick.x, 70}, 100, 0, 1, 4}};
        twin_levels twins =
            build_twins(on, strips, 3, walker_of_kind(on, pick.y / 3), vec(220, 40));
        for (int step = 0; step < 100; step++) {
            const hmk_mover mover = move_twins(on, &twins, -2, -1, 1);
            CHECK(mover.on_floor && mover.at.x == 218 - 2 * step);
            CHECK(mover.at.y == 40 || mover.at.x < 60 + 3 * pick.x);
        }
        CHECK_VEC(move_twins(on, &twins, 3, -1, 50).at, vec(170, 70));
        remove_twins(on, &twins);
    }
}

STAGED_CHECK(stairs_cross_floors_and_each_other) {
    FOR_PIXELS(pick, rect(1, 0, 2, 9)) {
        const int32_t thickness = 1 + pick.y % 3 * 2;
        const int32_t columns = 90 * pick.x;
        const level_strip strips[] = {{{0, 10}, LEVEL_WIDTH, 0, 1, 4},
                                      {{50, 11}, columns, 1, pick.x, thickness},
                                      {{50, 100}, columns, -1, pick.x, thickness},
                                      {{0, 33}, LEVEL_WIDTH, 0, 1, thickness}};
        for (int32_t side = -1; side <= 1; side += 2) {
            twin_levels twins = build_twins(on, strips, 4, walker_of_kind(on, pick.y / 3),
                                            vec(side > 0 ? 10 : 60 + columns, 10));
            for (int step = 0; step < columns + 10; step++) {
                CHECK(move_twins(on, &twins, side, -1, 1).on_floor);
            }
            CHECK(place_of(on, twins.among_joined).y > 65);
            remove_twins(on, &twins);
        }
    }
}

STAGED_CHECK(a_low_plank_over_a_floor_is_no_wall) {
    const level_strip strips[] = {{{0, 10}, LEVEL_WIDTH, 0, 1, 4}, {{50, 18}, 20, 0, 1, 2}};
    for (int mode = HMK_MOVE_SNAP; mode <= HMK_MOVE_SLIDE; mode++) {
        on->options.mode = (hmk_move_mode)mode;
        twin_levels twins = build_twins(on, strips, 2, walker_of_kind(on, 0), vec(10, 10));
        CHECK_VEC(move_twins(on, &twins, 3, -1, 30).at, vec(100, 10));
        remove_twins(on, &twins);
    }
}

STAGED_CHECK(an_animated_walker_passes_behind_a_stair_without_falling) {
    const level_strip strips[] = {{{0, 40}, LEVEL_WIDTH, 0, 1, 4}, {{60, 41}, 40, 1, 1, 4}};
    twin_levels twins = build_twins(on, strips, 2, walker_of_kind(on, 0), vec(130, 40));
    for (int32_t step = 0; step < 110; step++) {
        const hmk_shape frame = staged_rect(on, rect(0, step % 3 - 1, 10, 16));
        CHECK_OK(hmk_world_set_shape(on->world, twins.among_parts, frame));
        CHECK_OK(hmk_world_set_shape(on->world, twins.among_joined, frame));
        CHECK(move_twins(on, &twins, -1, -1, 1).on_floor);
    }
    CHECK_EQUAL(place_of(on, twins.among_joined).y, 40);
    remove_twins(on, &twins);
}

/* The body starts inside the stair, just above the floor that is buried there. */
STAGED_CHECK(platforms_of_a_mask_block_from_any_side) {
    static const hmk_vec sides[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    hmk_mask *upright = NULL;
    CHECK_OK(hmk_mask_create(LEVEL_WIDTH, LEVEL_HEIGHT, NULL, &upright));
    draw_strip(upright, (level_strip){{0, 40}, LEVEL_WIDTH, 0, 1, 4}, 1);
    draw_strip(upright, (level_strip){{60, 41}, 40, 1, 1, 12}, 1);
    on->options.mode = HMK_MOVE_SNAP;
    const hmk_body body = add_body(on, hmk_rect_shape(-2, -2, 4, 4), ORIGIN, ACTORS, ORIGIN);
    hmk_vec at = {66, 42};
    for (int quarters = 0; quarters < 4; quarters++, at = vec(-at.y, at.x)) {
        hmk_mask *turned = NULL;
        CHECK_OK(hmk_mask_transform(upright, &(hmk_transform){.degrees = 90 * quarters}, &turned));
        const hmk_vec up = sides[quarters];
        const hmk_body ledge = add_body(on, staged_mask(on, turned), ORIGIN, SOLIDS, up);
        put_at(on, body, at.x + up.x, at.y + up.y);
        CHECK_VEC(move_body(on, body, -3 * up.x, -3 * up.y, 4).at, at);
        CHECK_OK(hmk_world_remove(on->world, ledge));
    }
    hmk_mask_destroy(upright);
}

const check_case platform_checks[] = {
    CHECK_CASE(a_floor_goes_on_under_a_stair_that_joins_it),
    CHECK_CASE(stairs_cross_floors_and_each_other),
    CHECK_CASE(a_low_plank_over_a_floor_is_no_wall),
    CHECK_CASE(an_animated_walker_passes_behind_a_stair_without_falling),
    CHECK_CASE(platforms_of_a_mask_block_from_any_side),
    {0}};
