#include "check.h"
#include "model.h"

#include <stdlib.h>
#include <string.h>

enum {
    BODIES = 120,
    SHAPES = 16,
    MOST_PAIRS = BODIES * BODIES / 2
};

/* A world, and the same bodies in plain arrays in the order of their ids. */
typedef struct {
    hmk_world *world;
    owned_shape shapes[SHAPES];
    hmk_body ids[BODIES];
    hmk_body_options bodies[BODIES];
    size_t count;
    hmk_pair pairs[2][MOST_PAIRS]; /* of the last step, and of this one */
    size_t pair_counts[2];
    int layout;
} mirror;

/* Spread out, in one tight cluster, or in clusters that lie at the ends of the range. */
static hmk_vec random_place(const mirror *m) {
    const hmk_vec near = random_vec(m->layout == 0 ? 250 : 40);
    const hmk_vec far = random_vec(m->layout == 2);
    return plus(near, vec(far.x * (INT32_MAX - 40), far.y * (INT32_MAX - 40)));
}

static void add_body(mirror *m) {
    hmk_body_options body = {.shape = m->shapes[random_between(0, SHAPES - 1)].shape};
    body.at = random_place(m);
    body.layers = (uint32_t)random_between(1, 3);
    body.ignores = random_between(0, 3) ? 0 : 2;
    hmk_body id = 0;
    CHECK_OK(hmk_world_add(m->world, &body, &id));
    size_t i = m->count++;
    for (; i > 0 && m->ids[i - 1] > id; i--) {
        m->ids[i] = m->ids[i - 1];
        m->bodies[i] = m->bodies[i - 1];
    }
    m->ids[i] = id;
    m->bodies[i] = body;
}

static void carve_shared_mask(mirror *m, hmk_mask *mask) {
    const bool draws = random_between(0, 1);
    (draws ? hmk_mask_draw : hmk_mask_erase)(mask, ORIGIN, hmk_circle_shape(9, 9, 8),
                                             random_vec(12));
    for (size_t i = 0; i < m->count; i++) {
        if (m->bodies[i].shape.kind == HMK_SHAPE_MASK && m->bodies[i].shape.as.mask == mask) {
            CHECK_OK(hmk_world_set_shape(m->world, m->ids[i], m->bodies[i].shape));
        }
    }
}

static void change_body(mirror *m) {
    const size_t i = (size_t)random_between(0, (int32_t)m->count - 1);
    hmk_body_options *body = &m->bodies[i];
    const int32_t action = random_between(0, 11);
    owned_shape *shape = &m->shapes[random_between(0, SHAPES - 1)];
    if (action == 0) {
        CHECK_OK(hmk_world_remove(m->world, m->ids[i]));
        m->count--;
        memmove(&m->ids[i], &m->ids[i + 1], (m->count - i) * sizeof *m->ids);
        memmove(body, body + 1, (m->count - i) * sizeof *body);
        add_body(m);
    } else if (action == 1) {
        body->shape = shape->shape;
        CHECK_OK(hmk_world_set_shape(m->world, m->ids[i], body->shape));
    } else if (action == 2) {
        body->ignores ^= 1;
        CHECK_OK(hmk_world_set_layers(m->world, m->ids[i], body->layers, body->ignores));
    } else if (action == 3 && shape->mask) {
        carve_shared_mask(m, shape->mask);
    } else if (action == 4) {
        *body = (hmk_body_options){
            .shape = shape->shape, .at = random_place(m), .layers = body->layers % 3 + 1};
        CHECK_OK(hmk_world_set(m->world, m->ids[i], body));
    } else {
        body->at = action < 8 || m->layout == 2 ? random_place(m) : plus(body->at, random_vec(2));
        CHECK_OK(hmk_world_set_position(m->world, m->ids[i], body->at));
    }
}

static bool may_collide(const hmk_body_options *a, const hmk_body_options *b) {
    return !(a->layers & b->ignores) && !(b->layers & a->ignores);
}

/* `got` must be those of `these` that are not among `others`, in order. */
static void check_pairs(const hmk_pair *got, size_t got_count, const hmk_pair *these,
                        size_t these_count, const hmk_pair *others, size_t others_count) {
    size_t matched = 0;
    size_t j = 0;
    for (const hmk_pair *pair = these; pair < these + these_count; pair++) {
        while (j < others_count &&
               (others[j].a < pair->a || (others[j].a == pair->a && others[j].b < pair->b))) {
            j++;
        }
        if (j == others_count || others[j].a != pair->a || others[j].b != pair->b) {
            CHECK(matched < got_count && memcmp(&got[matched++], pair, sizeof *pair) == 0);
        }
    }
    CHECK_EQUAL(got_count, matched);
}

static void check_step(mirror *m, bool counts, int turn) {
    hmk_pair *now = m->pairs[turn];
    size_t count = 0;
    for (size_t i = 0; i < m->count; i++) {
        for (size_t j = i + 1; j < m->count; j++) {
            const hmk_body_options *a = &m->bodies[i];
            const hmk_body_options *b = &m->bodies[j];
            if (may_collide(a, b) && hmk_shape_overlaps(a->shape, a->at, b->shape, b->at)) {
                now[count++] = (hmk_pair){
                    m->ids[i], m->ids[j],
                    counts ? hmk_shape_overlap_count(a->shape, a->at, b->shape, b->at) : 0};
            }
        }
    }
    m->pair_counts[turn] = count;
    const hmk_pair *before = m->pairs[!turn];
    hmk_step_result step;
    CHECK_OK(hmk_world_step(m->world, &step));
    check_pairs(step.pairs, step.pair_count, now, count, NULL, 0);
    check_pairs(step.began, step.began_count, now, count, before, m->pair_counts[!turn]);
    check_pairs(step.ended, step.ended_count, before, m->pair_counts[!turn], now, count);
}

static void check_query(const mirror *m, hmk_shape shape) {
    const hmk_vec at = random_place(m);
    const hmk_query_options options = {.ignores = 2, .except = m->ids[3]};
    hmk_body found[BODIES];
    hmk_body first_few[3];
    const size_t count = hmk_world_query(m->world, shape, at, &options, found, BODIES);
    CHECK_EQUAL(hmk_world_query(m->world, shape, at, &options, first_few, 3), count);
    size_t wanted = 0;
    for (size_t i = 0; i < m->count; i++) {
        const hmk_body_options *body = &m->bodies[i];
        if (i != 3 && body->layers == 1 && hmk_shape_overlaps(shape, at, body->shape, body->at)) {
            CHECK(wanted < count && found[wanted] == m->ids[i]);
            CHECK(wanted >= 3 || first_few[wanted] == m->ids[i]);
            wanted++;
        }
    }
    CHECK_EQUAL(count, wanted);
}

static void check_world_sweep(const mirror *m, hmk_shape shape) {
    const hmk_vec from = m->layout == 2 ? random_place(m) : random_vec(500);
    const hmk_vec to = random_place(m);
    hmk_world_hit first = {.sweep.position = to};
    int64_t fewest = INT64_MAX;
    for (size_t i = 0; i < m->count; i++) {
        const hmk_sweep_result hit =
            hmk_shape_sweep(m->bodies[i].shape, m->bodies[i].at, shape, from, to);
        const int64_t steps = llabs((int64_t)hit.position.x - from.x) +
                              llabs((int64_t)hit.position.y - from.y) - hit.started_inside;
        if (hit.hit && steps < fewest) {
            fewest = steps;
            first = (hmk_world_hit){m->ids[i], hit};
        }
    }
    const hmk_world_hit got = hmk_world_sweep(m->world, shape, from, to, NULL);
    CHECK_EQUAL(got.body, first.body);
    CHECK_VEC(got.sweep.position, first.sweep.position);
    CHECK_VEC(got.sweep.pixel, first.sweep.pixel);
}

static void check_world_move(mirror *m, hmk_move_mode mode) {
    const size_t index = (size_t)random_between(0, (int32_t)m->count - 1);
    hmk_body_options *body = &m->bodies[index];
    hmk_obstacle obstacles[BODIES];
    size_t count = 0;
    for (size_t i = 0; i < m->count; i++) {
        if (i != index && may_collide(body, &m->bodies[i]) && m->bodies[i].layers == 1) {
            obstacles[count++] = (hmk_obstacle){m->bodies[i].shape, m->bodies[i].at};
        }
    }
    const hmk_vec by = random_vec(30);
    const hmk_move_options options = {.mode = mode, .max_push = 12};
    hmk_mover wanted = {.at = body->at};
    hmk_mover got = {0};
    hmk_move(&wanted, body->shape, (hmk_vecf){by.x, by.y}, obstacles, count, &options);
    CHECK_OK(hmk_world_move(m->world, m->ids[index], &got, (hmk_vecf){by.x, by.y}, 2, &options));
    CHECK_VEC(got.at, wanted.at);
    CHECK(got.on_floor == wanted.on_floor && got.stuck == wanted.stuck);
    body->at = got.at;
}

static void random_worlds_match_testing_all_pairs(void) {
    static mirror m;
    for (int round = 0; round < 6; round++) {
        memset(&m, 0, sizeof m);
        m.layout = round % 3;
        CHECK_OK(hmk_world_create(&(hmk_world_options){.count_pixels = round % 2}, &m.world));
        for (int i = 0; i < SHAPES; i++) {
            random_shape(&m.shapes[i], i == 0 ? 400 : 4 + i * 2);
        }
        while (m.count < BODIES) {
            add_body(&m);
        }
        for (int step = 0; step < 30; step++) {
            for (int i = step % 3 ? step % 7 : BODIES; i > 0; i--) {
                change_body(&m);
            }
            const hmk_shape probe = m.shapes[1 + step % (SHAPES - 1)].shape;
            check_query(&m, probe);
            check_world_sweep(&m, probe);
            check_world_move(&m, (hmk_move_mode)(step % 3));
            check_step(&m, round % 2, step % 2);
        }
        hmk_world_destroy(m.world);
        for (int i = 0; i < SHAPES; i++) {
            hmk_mask_destroy(m.shapes[i].mask);
        }
    }
}

static hmk_body add_rect(hmk_world *world, hmk_rect area) {
    hmk_body body = 0;
    const hmk_body_options options = {
        .shape = hmk_rect_shape(0, 0, area.w, area.h), .at = {area.x, area.y}, .user = world};
    CHECK_OK(hmk_world_add(world, &options, &body));
    return body;
}

static void unchanged_pairs_are_not_tested_again(void) {
    hmk_world *world = NULL;
    hmk_step_result step;
    CHECK_OK(hmk_world_create(NULL, &world));
    hmk_body bodies[100];
    for (int32_t i = 0; i < 100; i++) {
        bodies[i] = add_rect(world, rect(i * 10, 0, 12, 12));
    }
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.tested_count == 99 && step.began_count == 99);
    CHECK_OK(hmk_world_set_position(world, bodies[7], vec(70, 0)));
    CHECK_OK(hmk_world_set_position(world, bodies[50], vec(500, 1)));
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.tested_count == 2 && step.pair_count == 99 && step.began_count == 0);
    for (int32_t i = 0; i < 30; i++) {
        CHECK_OK(hmk_world_set_position(world, bodies[i], vec(i * 10, 1)));
    }
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.tested_count == 30 && step.pair_count == 99 && step.ended_count == 0);
    hmk_world_destroy(world);
}

/* Tall bodies set the height of the bands, and a column of specks then overloads the sweep. */
static void a_column_of_specks_among_tall_bodies_is_right(void) {
    hmk_world *world = NULL;
    hmk_step_result step;
    CHECK_OK(hmk_world_create(NULL, &world));
    for (int32_t i = 0; i < 1000; i++) {
        add_rect(world, rect(i * 3 - 2, 0, 3, 4000));
        add_rect(world, rect(0, i * 2, 1, 1));
    }
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.pair_count == 1000 && step.tested_count == 1000);
    hmk_world_destroy(world);
}

static void a_wall_becomes_a_ledge_and_keeps_its_pairs(void) {
    hmk_world *world = NULL;
    CHECK_OK(hmk_world_create(NULL, &world));
    const hmk_body roof = add_rect(world, rect(0, 10, 50, 2));
    const hmk_body jumper = add_rect(world, rect(0, 0, 5, 5));
    add_rect(world, rect(40, 0, 5, 20));
    CHECK_OK(hmk_world_step(world, NULL));
    CHECK_EQUAL(hmk_world_cast(world, jumper, vec(0, 30), NULL).body, roof);

    hmk_body_options settings;
    CHECK_OK(hmk_world_get(world, roof, &settings));
    settings.user = &settings;
    settings.one_way = vec(1, 1);
    CHECK_EQUAL(hmk_world_set(world, roof, &settings), HMK_ERROR_ARGUMENT);
    CHECK(hmk_world_user(world, roof) == world);
    settings.one_way = vec(0, 1);
    CHECK_OK(hmk_world_set(world, roof, &settings));
    CHECK(hmk_world_user(world, roof) == &settings);
    CHECK_EQUAL(hmk_world_cast(world, jumper, vec(0, 30), NULL).body, 0);

    hmk_step_result step;
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.pair_count == 1 && step.began_count == 0 && step.ended_count == 0);
    hmk_world_destroy(world);
}

static void stale_ids_and_bad_arguments_are_refused(void) {
    hmk_world *world = NULL;
    hmk_body_options got;
    hmk_body found = 0;
    CHECK_OK(hmk_world_create(NULL, &world));
    const hmk_body stale = add_rect(world, rect(0, 0, 5, 5));
    CHECK_OK(hmk_world_remove(world, stale));
    CHECK_EQUAL(hmk_world_remove(world, stale + 1), HMK_ERROR_NOT_FOUND);
    const hmk_body fresh = add_rect(world, rect(3, 4, 5, 5));
    CHECK(fresh != stale && hmk_world_user(world, fresh) == world && !hmk_world_user(world, stale));
    CHECK_OK(hmk_world_get(world, fresh, &got));
    CHECK(got.at.y == 4 && got.layers == 1 && got.shape.as.rect.w == 5);
    CHECK(hmk_world_query_point(world, vec(7, 8), NULL, &found, 1) == 1 && found == fresh);
    CHECK_EQUAL(hmk_world_query_point(world, vec(7, 8), NULL, NULL, 0), 1);
    CHECK_EQUAL(hmk_world_raycast(world, vec(-9999999, 5), vec(99, 5), NULL).body, fresh);
    CHECK_EQUAL(hmk_world_get(world, stale, &got), HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_set_position(world, stale, ORIGIN), HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_set_shape(world, 0, got.shape), HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_set_layers(world, UINT64_MAX, 1, 1), HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_move(world, stale, &(hmk_mover){0}, (hmk_vecf){0}, 0, NULL),
                HMK_ERROR_NOT_FOUND);
    CHECK_EQUAL(hmk_world_move(world, fresh, NULL, (hmk_vecf){0}, 0, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_get(world, fresh, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_add(world, NULL, &found), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_set(world, fresh, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_set(world, stale, &got), HMK_ERROR_NOT_FOUND);
    CHECK(strstr(hmk_status_text(HMK_ERROR_NOT_FOUND), "no such body:"));
    CHECK_EQUAL(hmk_world_step(NULL, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_remove(NULL, fresh), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_create(NULL, NULL), HMK_ERROR_ARGUMENT);
    hmk_world_destroy(world);
}

const check_case world_checks[] = {CHECK_CASE(random_worlds_match_testing_all_pairs),
                                   CHECK_CASE(unchanged_pairs_are_not_tested_again),
                                   CHECK_CASE(a_column_of_specks_among_tall_bodies_is_right),
                                   CHECK_CASE(a_wall_becomes_a_ledge_and_keeps_its_pairs),
                                   CHECK_CASE(stale_ids_and_bad_arguments_are_refused),
                                   {0}};
