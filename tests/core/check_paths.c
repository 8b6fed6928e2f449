/* Casts, lines of sight, filters, and everything along a sweep. */
#include "stage.h"

#include <math.h>
#include <stdlib.h>

STAGED_CHECK(a_cast_names_the_floor_the_wall_and_the_ceiling) {
    const hmk_body floor = add_ledge(on, rect(-50, -4, 100, 4));
    const hmk_body wall = add_solid(on, rect(8, 0, 4, 20));
    const hmk_body ceiling = add_solid(on, rect(-50, 40, 100, 4));
    const hmk_body coin =
        add_body(on, staged_rect(on, rect(0, 0, 2, 2)), vec(2, 25), COINS, ORIGIN);
    const hmk_body actor = add_actor(on, 0, 0);
    add_ledge(on, rect(-50, 8, 100, 8));
    const hmk_world_hit down = hmk_world_cast(on->world, actor, oriented(on, vec(0, -1)), NULL);
    CHECK(down.body == floor && down.sweep.normal.x == 0 && down.sweep.normal.y == on->up);
    CHECK_VEC(down.sweep.pixel, vec(0, on->up > 0 ? -1 : 0));
    const hmk_world_hit right = hmk_world_cast(on->world, actor, vec(INT32_MAX, 0), NULL);
    CHECK(right.body == wall && right.sweep.normal.x == -1 && right.sweep.pixel.x == 8);
    CHECK_EQUAL(hmk_world_cast(on->world, actor, vec(-90, 0), NULL).sweep.position.x, -90);
    const hmk_vec jump = oriented(on, vec(0, 90));
    CHECK(hmk_world_cast(on->world, actor, jump, NULL).body == coin);
    CHECK(hmk_world_cast(on->world, actor, jump, &(hmk_query_options){.layers = SOLIDS}).body ==
          ceiling);
    CHECK(hmk_world_cast(on->world, actor, jump, &(hmk_query_options){.except = coin}).body ==
          ceiling);
    CHECK_OK(hmk_world_set_layers(on->world, coin, COINS, ACTORS));
    CHECK_VEC(hmk_world_cast(on->world, actor, jump, NULL).sweep.position,
              oriented(on, vec(0, 28)));
    put_at(on, actor, 4, 0);
    CHECK(hmk_world_cast(on->world, actor, ORIGIN, NULL).sweep.started_inside);
    CHECK(!hmk_world_cast(NULL, actor, jump, NULL).sweep.hit);
}

STAGED_CHECK(a_row_of_tiles_has_one_normal) {
    const hmk_shape tile = staged_mask(on, mask_of(hmk_rect_shape(0, -16, 16, 16)));
    for (int32_t i = -2; i < 4; i++) {
        add_body(on, tile, vec(16 * i, 0), SOLIDS, ORIGIN);
    }
    FOR_PIXELS(pick, rect(0, 1, 16, 8)) {
        const hmk_vecf normal = hmk_world_sweep(on->world, hmk_circle_shape(0, 0, pick.y),
                                                vec(pick.x, 40 * on->up), vec(pick.x, 0), NULL)
                                    .sweep.normal;
        CHECK(normal.x == 0 && normal.y == on->up);
    }
}

STAGED_CHECK(a_surface_cut_into_bodies_has_the_normals_of_the_whole) {
    const hmk_shape whole = staged_mask(on, slope_mask(64, 80, 10, 35));
    for (int32_t x = 0; x < 64; x += 4) {
        hmk_mask *ground = slope_mask(64, 80, 10, 35);
        hmk_mask_intersect(ground, ORIGIN, hmk_rect_shape(x, 0, 4, 80), ORIGIN);
        add_body(on, staged_mask(on, ground), ORIGIN, SOLIDS, ORIGIN);
    }
    for (int32_t x = 0; x < 64; x++) {
        const hmk_shape disc = hmk_circle_shape(0, 0, 1 + x % 5);
        const hmk_vecf wanted =
            hmk_shape_sweep(whole, ORIGIN, disc, vec(x, 99 * on->up), vec(x, 0)).normal;
        const hmk_vecf got =
            hmk_world_sweep(on->world, disc, vec(x, 99 * on->up), vec(x, 0), NULL).sweep.normal;
        CHECK(got.x == wanted.x && got.y == wanted.y);
    }
}

static void a_ray_finds_the_normal_of_a_long_slope(void) {
    static const hmk_vec slopes[] = {{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {4, 1},
                                     {3, 2}, {2, 3}, {5, 1}, {4, 3}, {7, 1}};
    for (size_t i = 0; i < sizeof slopes / sizeof *slopes; i++) {
        hmk_mask *ground = NULL;
        CHECK_OK(hmk_mask_create(80, 250, NULL, &ground));
        for (int32_t x = 0; x < 80; x++) {
            hmk_mask_draw(ground, ORIGIN,
                          hmk_rect_shape(x, 0, 1, 1 + x * slopes[i].y / slopes[i].x), ORIGIN);
        }
        for (int32_t x = 30; x < 50; x++) {
            const int32_t y = x * slopes[i].y / slopes[i].x;
            const hmk_vecf normals[] = {hmk_raycast(ground, ORIGIN, vec(x, 300), vec(x, 0)).normal,
                                        hmk_raycast(ground, ORIGIN, vec(-9, y), vec(90, y)).normal};
            for (int j = 0; j < 2; j++) {
                CHECK_NEAR(atan2(-normals[j].x, normals[j].y), atan2(slopes[i].y, slopes[i].x),
                           2 * DEGREE);
            }
        }
        hmk_mask_destroy(ground);
    }
}

STAGED_CHECK(a_line_of_sight_is_the_same_from_both_ends) {
    add_body(on, hmk_rect_shape(0, 0, 16, 16), ORIGIN, SOLIDS, ORIGIN);
    CHECK(hmk_world_raycast(on->world, vec(-10, 6), vec(9, 25), NULL).body !=
          hmk_world_raycast(on->world, vec(9, 25), vec(-10, 6), NULL).body);
    CHECK(!hmk_world_line_of_sight(on->world, vec(-10, 6), vec(9, 25), NULL));
    CHECK(hmk_world_line_of_sight(on->world, vec(-10, 6), vec(9, 25),
                                  &(hmk_query_options){.layers = ACTORS}));
    for (int i = 0; i < 2000; i++) {
        const hmk_vec a = random_vec(30);
        const hmk_vec b = random_vec(30);
        const bool sees = hmk_world_line_of_sight(on->world, a, b, NULL);
        CHECK_EQUAL(sees, hmk_world_line_of_sight(on->world, b, a, NULL));
        CHECK_EQUAL(
            sees, hmk_world_line_of_sight(on->world, vec(15 - a.x, a.y), vec(15 - b.x, b.y), NULL));
        CHECK(!sees || !hmk_world_raycast(on->world, a, b, NULL).body);
    }
}

/* The guide's way to ask: B makes its move less A's, and A stays. */
static void bullets_that_cross_within_a_step_meet(void) {
    const hmk_shape bullet = hmk_circle_shape(0, 0, 2);
    const hmk_vec a_move = {40, 0};
    const hmk_vec b_at = {20, -20};
    CHECK(hmk_shape_sweep(bullet, ORIGIN, bullet, b_at, minus(plus(b_at, vec(0, 40)), a_move)).hit);
    CHECK(
        !hmk_shape_sweep(bullet, ORIGIN, bullet, b_at, minus(plus(b_at, vec(0, 80)), a_move)).hit);
}

enum {
    CROWD = 60
};

static int32_t steps_to(hmk_vec from, hmk_sweep_result sweep) {
    return abs(sweep.position.x - from.x) + abs(sweep.position.y - from.y) + !sweep.started_inside;
}

static void check_sweep_all(const stage *on, hmk_shape shape, hmk_vec from, hmk_vec to,
                            const hmk_query_options *filter) {
    hmk_body bodies[CROWD];
    hmk_world_hit hits[CROWD];
    hmk_world_hit few[3];
    const size_t count = hmk_world_sweep_all(on->world, shape, from, to, filter, hits, CROWD);
    CHECK_EQUAL(hmk_world_sweep_all(on->world, shape, from, to, filter, few, 3), count);
    CHECK_EQUAL(hmk_world_sweep_all(on->world, shape, from, to, filter, NULL, 9), count);
    size_t met = 0;
    for (size_t i = hmk_world_bodies(on->world, filter, bodies, CROWD); i-- > 0;) {
        hmk_body_options body;
        CHECK_OK(hmk_world_get(on->world, bodies[i], &body));
        const hmk_sweep_result alone = hmk_shape_sweep(body.shape, body.at, shape, from, to);
        for (size_t j = 0; j < count; j++) {
            if (hits[j].body == bodies[i]) {
                CHECK(alone.hit && hits[j].sweep.hit &&
                      alone.started_inside == hits[j].sweep.started_inside);
                CHECK_VEC(hits[j].sweep.position, alone.position);
                CHECK_VEC(hits[j].sweep.pixel, alone.pixel);
            }
        }
        met += alone.hit;
    }
    CHECK_EQUAL(count, met);
    for (size_t i = 1; i < count; i++) {
        const int32_t later = steps_to(from, hits[i].sweep) - steps_to(from, hits[i - 1].sweep);
        CHECK(later > 0 || (later == 0 && hits[i].body > hits[i - 1].body));
        CHECK(i > 3 || few[i - 1].body == hits[i - 1].body);
    }
    const hmk_world_hit first = hmk_world_sweep(on->world, shape, from, to, filter);
    CHECK(count == 0 ||
          (first.body == hits[0].body && first.sweep.normal.x == hits[0].sweep.normal.x));
}

STAGED_CHECK(a_sweep_lists_all_that_it_meets_in_order) {
    owned_shape shapes[CROWD];
    hmk_body bodies[CROWD];
    hmk_body listed[CROWD];
    for (int i = 0; i < CROWD; i++) {
        random_shape(&shapes[i], i % 10 ? 30 : 200);
        bodies[i] = add_body(on, shapes[i].shape, random_vec(100), 1U << i % 3, vec(0, i % 4 == 0));
    }
    CHECK_OK(hmk_world_remove(on->world, bodies[3]));
    CHECK_EQUAL(hmk_world_bodies(on->world, NULL, NULL, 0), CROWD - 1);
    const hmk_query_options filter = {
        .layers = SOLIDS | ACTORS, .ignores = ACTORS, .except = bodies[6]};
    CHECK_EQUAL(hmk_world_bodies(on->world, &filter, listed, 2), CROWD / 3 - 2);
    CHECK(listed[0] == bodies[0] && listed[1] == bodies[9]);
    for (int i = 0; i < 40; i++) {
        const hmk_vec from = random_vec(i % 2 ? 80 : 300);
        check_sweep_all(on, shapes[i + 1].shape, from, minus(random_vec(50), from),
                        i % 3 ? NULL : &filter);
    }
    for (int i = 0; i < CROWD; i++) {
        hmk_mask_destroy(shapes[i].mask);
    }
}

const check_case path_checks[] = {
    CHECK_CASE(a_cast_names_the_floor_the_wall_and_the_ceiling),
    CHECK_CASE(a_row_of_tiles_has_one_normal),
    CHECK_CASE(a_surface_cut_into_bodies_has_the_normals_of_the_whole),
    CHECK_CASE(a_ray_finds_the_normal_of_a_long_slope),
    CHECK_CASE(a_line_of_sight_is_the_same_from_both_ends),
    CHECK_CASE(bullets_that_cross_within_a_step_meet),
    CHECK_CASE(a_sweep_lists_all_that_it_meets_in_order),
    {0}};
