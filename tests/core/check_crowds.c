/* The broad phase, on crowds of rectangles that lead a step down each of its ways. */
#include "check.h"
#include "model.h"

enum {
    CROWD = 700
};

typedef enum {
    CROWD_BULLETS,      /* and a few others, which ask the grid */
    CROWD_MIXED,        /* a third are others, so bands are swept */
    CROWD_TEAMS,        /* two piles that collide only with each other */
    CROWD_COMBINATIONS, /* hardly two have the same layers */
    CROWD_THIN,         /* a tenth are long, one way or the other */
    CROWD_FEW_TALL,     /* too few to shape the bands */
    CROWD_KINDS
} crowd_kind;

typedef struct {
    hmk_world *world;
    hmk_body ids[CROWD];
    hmk_body_options bodies[CROWD];
    bool is_changed[CROWD];
} crowd;

static uint32_t random_layers(void) {
    const uint32_t one = 1U << random_between(0, 31);
    return one | 1U << random_between(0, 5);
}

static hmk_body_options crowd_member(crowd_kind kind, int index, bool is_piled) {
    hmk_body_options body = {.shape = hmk_rect_shape(-5, -5, 10, 10), .layers = 1};
    body.at = random_vec(is_piled ? 20 : 500);
    if (kind == CROWD_COMBINATIONS) {
        body.layers = random_layers() | (index % 4 ? 64 : 0);
        body.ignores = random_layers() | (index % 5 ? 64 : 0);
    } else if (kind >= CROWD_THIN) {
        const bool is_long = index % (kind == CROWD_THIN ? 10 : 150) == 0;
        body.at = random_vec(is_piled ? 300 : 3000);
        body.shape = !is_long    ? body.shape
                     : index % 4 ? hmk_rect_shape(0, 0, 1, 3000)
                                 : hmk_rect_shape(0, 0, 3000, 1);
    } else if (index % (kind == CROWD_MIXED ? 3 : 50) == 0) {
        body.shape = hmk_rect_shape(0, 0, 70, 40);
        body.at = random_vec(500);
    } else {
        const bool is_rival = kind == CROWD_TEAMS && index % 2;
        body.layers = body.ignores = is_rival ? 4 : 2;
        body.at.x += is_rival ? 45 : 0;
    }
    return body;
}

static bool sees(uint32_t layers, uint32_t ignores, const hmk_body_options *body) {
    return !(layers & body->ignores) && !(ignores & body->layers);
}

/* Rectangles collide just when their boxes meet, so the count of tests is known too. */
static void check_crowd_step(crowd *c) {
    hmk_step_result step;
    CHECK_OK(hmk_world_step(c->world, &step));
    size_t count = 0;
    size_t tested = 0;
    for (int i = 0; i < CROWD; i++) {
        const hmk_body_options *a = &c->bodies[i];
        for (int j = i + 1; j < CROWD; j++) {
            const hmk_body_options *b = &c->bodies[j];
            if (sees(a->layers, a->ignores, b) &&
                hmk_shape_overlaps(a->shape, a->at, b->shape, b->at)) {
                CHECK(count < step.pair_count);
                CHECK(step.pairs[count].a == c->ids[i] && step.pairs[count].b == c->ids[j]);
                count++;
                tested += c->is_changed[i] || c->is_changed[j];
            }
        }
        c->is_changed[i] = false;
    }
    CHECK_EQUAL(step.pair_count, count);
    CHECK_EQUAL(step.tested_count, tested);
}

static void check_crowd_query(const crowd *c) {
    const hmk_query_options options = {.ignores = random_layers()};
    const hmk_shape area = hmk_rect_shape(0, 0, 1 << random_between(0, 12), 30);
    const hmk_vec at = random_vec(40);
    size_t count = 0;
    for (const hmk_body_options *body = c->bodies; body < c->bodies + CROWD; body++) {
        count +=
            sees(0, options.ignores, body) && hmk_shape_overlaps(area, at, body->shape, body->at);
    }
    CHECK_EQUAL(hmk_world_query(c->world, area, at, &options, NULL, 0), count);
}

/* Some bodies are listed twice, and the later position counts. */
static void move_crowd(crowd *c, size_t count) {
    hmk_body ids[2 * CROWD];
    hmk_vec positions[2 * CROWD];
    for (size_t i = 0; i < count; i++) {
        const int index = random_between(0, CROWD - 1);
        const hmk_vec by = random_vec(9);
        ids[i] = c->ids[index];
        positions[i] = c->bodies[index].at = plus(c->bodies[index].at, by);
        c->is_changed[index] |= by.x != 0 || by.y != 0;
    }
    CHECK_OK(hmk_world_set_positions(c->world, ids, positions, count));
}

static void swap_layers(crowd *c) {
    const int index = random_between(0, CROWD - 1);
    const hmk_body_options other = c->bodies[random_between(0, CROWD - 1)];
    c->bodies[index].layers = other.layers;
    c->bodies[index].ignores = other.ignores;
    c->is_changed[index] = true;
    CHECK_OK(hmk_world_set_layers(c->world, c->ids[index], other.layers, other.ignores));
}

static void crowds_match_testing_all_pairs(void) {
    static const size_t moves[] = {5, (size_t)2 * CROWD, 60};
    static crowd c;
    for (int round = 0; round < 2 * CROWD_KINDS; round++) {
        CHECK_OK(hmk_world_create(NULL, &c.world));
        for (int i = 0; i < CROWD; i++) {
            c.bodies[i] = crowd_member((crowd_kind)(round / 2), i, round % 2);
            c.is_changed[i] = true;
            CHECK_OK(hmk_world_add(c.world, &c.bodies[i], &c.ids[i]));
        }
        check_crowd_step(&c);
        for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
            move_crowd(&c, moves[i]);
            swap_layers(&c);
            for (int query = 0; query < 10; query++) {
                check_crowd_query(&c);
            }
            check_crowd_step(&c);
        }
        hmk_world_destroy(c.world);
    }
}

/* The other bodies fill so many cells that a query looks up only those that it thinks are near. */
static void a_body_that_grows_and_shrinks_is_found_at_its_corners(void) {
    hmk_world *world = NULL;
    hmk_body body = 0;
    CHECK_OK(hmk_world_create(NULL, &world));
    for (int32_t i = 0; i < 60; i++) {
        const int32_t side = i % 2 ? 3 : 40;
        const hmk_body_options far_off = {.shape = hmk_rect_shape(0, 0, side, side),
                                          .at = {i * 300, 900}};
        CHECK_OK(hmk_world_add(world, &far_off, NULL));
    }
    CHECK_OK(hmk_world_add(world, &(hmk_body_options){.at = {127, 127}}, &body));
    for (int32_t step = 0; step < 300; step++) {
        const int32_t side = step < 150 ? step : 299 - step;
        const int32_t height = side * 3 / 4;
        const int32_t start = step < 150 ? 0 : -step;
        CHECK_OK(hmk_world_set_shape(world, body, hmk_rect_shape(start, start, side, height)));
        for (int corner = 0; corner < 4; corner++) {
            const hmk_vec at =
                vec(127 + start + corner % 2 * (side - 1), 127 + start + corner / 2 * (height - 1));
            CHECK_EQUAL(hmk_world_query_point(world, at, NULL, NULL, 0), height > 0);
        }
    }
    hmk_world_destroy(world);
}

static size_t bytes_for_teams(int32_t reach) {
    counted_heap heap = {0};
    hmk_world *world = NULL;
    hmk_step_result step;
    CHECK_OK(hmk_world_create(&(hmk_world_options){.allocator = counted_allocator(&heap)}, &world));
    for (int32_t i = 0; i < 4000; i++) {
        const uint32_t team = 1U << i % 2;
        const hmk_body_options body = {.shape = hmk_circle_shape(i % 2 * 9999, 0, 5),
                                       .at = random_vec(reach),
                                       .layers = team,
                                       .ignores = team};
        CHECK_OK(hmk_world_add(world, &body, NULL));
    }
    CHECK_OK(hmk_world_step(world, &step));
    CHECK_EQUAL(step.tested_count, 0);
    hmk_world_destroy(world);
    return heap.bytes;
}

static void piles_that_ignore_themselves_take_little_more_memory(void) {
    const size_t spread_out = bytes_for_teams(1000);
    CHECK(bytes_for_teams(10) < spread_out + spread_out / 2);
}

static void many_positions_are_set_all_or_none(void) {
    hmk_world *world = NULL;
    hmk_body ids[3] = {0};
    const hmk_vec places[] = {{INT32_MAX, INT32_MIN}, {50, 60}, {7, 7}};
    hmk_body_options body = {.shape = hmk_rect_shape(-2, -2, 4, 4)};
    CHECK_OK(hmk_world_create(NULL, &world));
    CHECK_OK(hmk_world_add(world, &body, &ids[0]));
    CHECK_OK(hmk_world_add(world, &body, &ids[1]));
    CHECK_EQUAL(hmk_world_set_positions(world, ids, places, 3), HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_set_positions(world, NULL, places, 1), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_set_positions(world, ids, NULL, 1), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_set_positions(NULL, ids, places, 1), HMK_ERROR_ARGUMENT);
    CHECK_OK(hmk_world_set_positions(world, NULL, NULL, 0));
    CHECK_EQUAL(hmk_world_query_point(world, ORIGIN, NULL, NULL, 0), 2);
    CHECK_OK(hmk_world_set_positions(world, ids, places, 2));
    CHECK_EQUAL(hmk_world_query_point(world, places[0], NULL, NULL, 0), 1);
    /* Its box was clamped out there, and must come back whole. */
    CHECK_OK(hmk_world_set_positions(world, ids, places + 1, 1));
    CHECK_EQUAL(hmk_world_query_point(world, vec(51, 58), NULL, NULL, 0), 2);
    hmk_world_destroy(world);
}

const check_case crowd_checks[] = {
    CHECK_CASE(crowds_match_testing_all_pairs),
    CHECK_CASE(a_body_that_grows_and_shrinks_is_found_at_its_corners),
    CHECK_CASE(piles_that_ignore_themselves_take_little_more_memory),
    CHECK_CASE(many_positions_are_set_all_or_none),
    {0}};
