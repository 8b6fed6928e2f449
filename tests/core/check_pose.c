/* Every answer about a pose is compared with the same answer about the transformed mask. */
#include "check.h"
#include "model.h"

#include <math.h>

/* A shape, and the shape that it must answer as. */
typedef struct {
    hmk_shape shape, twin;
    owned_shape source;
    hmk_pose *pose;
    hmk_mask *transformed;
} twins;

static void pose_source(twins *out, const hmk_transform *t) {
    CHECK_OK(hmk_mask_transform(out->source.mask, t, &out->transformed));
    CHECK_OK(hmk_pose_create(out->source.mask, t, &out->pose));
    out->shape = hmk_pose_shape(out->pose);
    out->twin = hmk_mask_shape(out->transformed);
}

static void random_pose(twins *out, int32_t most_side) {
    *out = (twins){.source.mask = random_mask(most_side)};
    const hmk_transform t = random_transform();
    pose_source(out, &t);
}

static void random_partner(twins *out, int32_t most_side) {
    if (random_between(0, 2) == 0) {
        random_pose(out, most_side);
        return;
    }
    *out = (twins){.pose = NULL};
    random_shape(&out->source, most_side);
    out->shape = out->twin = out->source.shape;
}

static void release(twins *pair) {
    hmk_mask_destroy(pair->source.mask);
    hmk_mask_destroy(pair->transformed);
    hmk_pose_destroy(pair->pose);
}

/* A position of B at which the bounds meet, or nearly, with A at `at`. */
static hmk_vec place_near(hmk_shape a, hmk_vec at, hmk_shape b) {
    const hmk_rect p = hmk_shape_bounds(a);
    const hmk_rect q = hmk_shape_bounds(b);
    const int32_t x = p.x - q.x + random_between(-q.w - 1, p.w + 1);
    return plus(at, vec(x, p.y - q.y + random_between(-q.h - 1, p.h + 1)));
}

static bool are_equal(hmk_vecf a, hmk_vecf b) {
    return a.x == b.x && a.y == b.y;
}

static void check_same_sweep(hmk_sweep_result got, hmk_sweep_result wanted) {
    CHECK(got.hit == wanted.hit && got.started_inside == wanted.started_inside);
    CHECK_VEC(got.position, wanted.position);
    CHECK_VEC(got.pixel, wanted.pixel);
    CHECK(are_equal(got.normal, wanted.normal));
}

static void check_overlap(const twins *a, hmk_vec a_at, const twins *b, hmk_vec b_at) {
    CHECK_EQUAL(hmk_shape_overlaps(a->shape, a_at, b->shape, b_at),
                hmk_shape_overlaps(a->twin, a_at, b->twin, b_at));
    CHECK_EQUAL(hmk_shape_overlap_count(a->shape, a_at, b->shape, b_at),
                hmk_shape_overlap_count(a->twin, a_at, b->twin, b_at));
}

static void check_response(const twins *a, hmk_vec a_at, const twins *b, hmk_vec b_at) {
    const hmk_contact_result got = hmk_shape_contact(a->shape, a_at, b->shape, b_at);
    const hmk_contact_result wanted = hmk_shape_contact(a->twin, a_at, b->twin, b_at);
    CHECK(got.hit == wanted.hit && got.count == wanted.count && got.coverage == wanted.coverage);
    CHECK_RECT(got.bounds, wanted.bounds);
    CHECK(are_equal(got.centroid, wanted.centroid) && are_equal(got.normal, wanted.normal));

    const int32_t most = random_between(-20, 20);
    const hmk_separation_result apart = hmk_shape_separation(a->shape, a_at, b->shape, b_at, most);
    const hmk_separation_result model = hmk_shape_separation(a->twin, a_at, b->twin, b_at, most);
    CHECK_VEC(apart.move, model.move);
    CHECK_EQUAL(apart.stuck, model.stuck);

    const hmk_vec from = plus(b_at, random_vec(90));
    check_same_sweep(hmk_shape_sweep(a->shape, a_at, b->shape, from, b_at),
                     hmk_shape_sweep(a->twin, a_at, b->twin, from, b_at));
}

static void check_pairs(const twins *pose, const twins *other, int responses) {
    CHECK_RECT(hmk_shape_bounds(pose->shape), hmk_shape_bounds(pose->twin));
    for (int i = 0; i < 12; i++) {
        const twins *a = i % 2 ? pose : other;
        const twins *b = i % 2 ? other : pose;
        const hmk_vec a_at = i % 3 ? random_vec(50) : random_vec(INT32_MAX - 5 * HMK_MAX_ORIGIN);
        const hmk_vec b_at = place_near(a->twin, a_at, b->twin);
        check_overlap(a, a_at, b, b_at);
        if (i < responses) {
            check_response(a, a_at, b, b_at);
        }
    }
}

static void poses_answer_as_their_masks_do(void) {
    for (int round = 0; round < 500; round++) {
        twins pose;
        twins other;
        random_pose(&pose, round % 8 ? 24 : 100);
        random_partner(&other, round % 12 ? 24 : 100);
        check_pairs(&pose, &other, 2);
        release(&pose);
        release(&other);
    }
}

/* These are too large for the masks that stand in for poses on the stack. */
static void large_poses_answer_as_their_masks_do(void) {
    for (int round = 0; round < 6; round++) {
        twins poses[2];
        for (int i = 0; i < 2; i++) {
            const int32_t radius = random_between(130, 200);
            poses[i] = (twins){.source.mask = mask_of(hmk_circle_shape(0, 0, radius))};
            const hmk_vec hole = random_vec(radius);
            hmk_mask_erase(poses[i].source.mask, ORIGIN, hmk_circle_shape(0, 0, 70), hole);
            pose_source(&poses[i], &(hmk_transform){.degrees = random_between(0, 359),
                                                    .keep_thin = round == i});
        }
        check_pairs(&poses[0], &poses[1], 2);
        check_response(&poses[0], ORIGIN, &poses[1], vec(3, 1));
        release(&poses[0]);
        release(&poses[1]);
    }
}

/* Brings B up to A until their masks first touch. There, and a pixel or two to any side, a shortcut
 * that is only nearly right would give the wrong answer. */
static int check_grazing(const twins *a, const twins *b) {
    const hmk_rect p = hmk_shape_bounds(a->twin);
    const hmk_rect q = hmk_shape_bounds(b->twin);
    const hmk_vec inside = vec(p.x - q.x + (p.w - q.w) / 2, p.y - q.y + (p.h - q.h) / 2);
    const hmk_sweep_result first =
        hmk_shape_sweep(a->twin, ORIGIN, b->twin, plus(inside, random_vec(300)), inside);
    FOR_PIXELS(by, rect(-2, -2, 5, 5)) {
        const hmk_vec at = plus(first.position, by);
        CHECK_EQUAL(hmk_shape_overlaps(a->shape, ORIGIN, b->shape, at),
                    hmk_shape_overlaps(a->twin, ORIGIN, b->twin, at));
    }
    return first.hit;
}

static void poses_graze_each_other_as_their_masks_do(void) {
    int hits = 0;
    for (int round = 0; round < 600; round++) {
        twins poses[2];
        for (int i = 0; i < 2; i++) {
            poses[i] =
                (twins){.source.mask = round % 100 == i ? mask_of(hmk_rect_shape(0, 0, 6000, 2))
                                                        : random_mask(round % 3 ? 12 : 50)};
            hmk_transform t = random_transform();
            t.keep_thin = false;
            t = round % 100 == i ? (hmk_transform){.degrees = 0.1 + 0.9 * (round - i)} : t;
            pose_source(&poses[i], &t);
        }
        for (int i = 0; i < 4; i++) {
            hits += check_grazing(&poses[i % 2], &poses[1 - i % 2]);
        }
        release(&poses[0]);
        release(&poses[1]);
    }
    CHECK(hits > 1000);
}

/* A turn of whole degrees gives the same pixels however many whole turns come before it. */
static void whole_turns_change_no_pixel(void) {
    static const double turns[] = {1, -1, 1000, 5965232, 5965233, 1e9};
    hmk_mask *mask = mask_of(hmk_rect_shape(0, 0, 300, 3));
    for (int degrees = 0; degrees < 360; degrees += 37) {
        hmk_mask *wanted = NULL;
        CHECK_OK(hmk_mask_transform(mask, &(hmk_transform){.degrees = degrees}, &wanted));
        for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
            hmk_mask *got = NULL;
            CHECK_OK(hmk_mask_transform(mask, &(hmk_transform){.degrees = degrees + 360 * turns[i]},
                                        &got));
            CHECK(hmk_mask_equal(got, wanted));
            hmk_mask_destroy(got);
        }
        hmk_mask_destroy(wanted);
    }
    hmk_mask_destroy(mask);
}

static double extreme_scale(void) {
    const int32_t power = random_between(-10, 13);
    return ldexp(1 + random_between(0, 3) / 3.0, power);
}

/* It takes a pixel that lies far from the pivot back to near the origin. */
static hmk_transform extreme_transform(int round, hmk_vec pixel) {
    hmk_transform t = {.flip_x = round & 1, .keep_thin = round & 2};
    t.degrees = round % 3 ? random_between(-3600000, 3600000) / 1e4 : 90 * random_between(0, 3);
    t.stretch.x = extreme_scale();
    t.stretch.y = round % 5 ? extreme_scale() : t.stretch.x;
    const double most = fmax(fmax(t.stretch.x, t.stretch.y), 1);
    const hmk_vec away = random_vec((int32_t)(HMK_MAX_ORIGIN / 3.0 / most));
    t.pivot = (hmk_vecf){pixel.x + away.x + 0.3, pixel.y + away.y - 0.5};
    t.shift = (hmk_vecf){-t.pivot.x, -t.pivot.y};
    return t;
}

static void check_samples(const twins *pose, const hmk_transform *t) {
    const hmk_rect extent = hmk_mask_extent(pose->transformed);
    FOR_PIXELS(p, extent) {
        hmk_vec source;
        CHECK_OK(hmk_transform_sources(t, p, 1, &source));
        const bool is_sampled = hmk_mask_get(pose->source.mask, source);
        const bool is_solid = hmk_mask_get(pose->transformed, p);
        CHECK(is_solid == is_sampled || (t->keep_thin && is_solid));
    }
}

static void extreme_poses_answer_as_their_masks_do(void) {
    int tried = 0;
    for (int round = 0; round < 400; round++) {
        twins pose = {.source.mask = round % 40 ? random_mask(round % 4 ? 5 : 80)
                                                : random_mask_sized(7000, 2)};
        const hmk_vec origin = random_vec(round % 7 ? 9 : HMK_MAX_ORIGIN / 2);
        CHECK_OK(hmk_mask_set_origin(pose.source.mask, origin));
        const hmk_transform t = extreme_transform(round, minus(ORIGIN, origin));
        hmk_rect extent;
        const hmk_status status =
            hmk_transform_extent(&t, hmk_mask_extent(pose.source.mask), &extent);
        if (status != HMK_OK) {
            CHECK_EQUAL(hmk_pose_create(pose.source.mask, &t, &pose.pose), status);
        } else if (extent.w * extent.h < 20000) {
            twins other;
            pose_source(&pose, &t);
            check_samples(&pose, &t);
            random_partner(&other, 20);
            check_pairs(&pose, &other, 1);
            release(&other);
            tried++;
        }
        release(&pose);
    }
    CHECK(tried > 100);
}

static void check_same_paint(hmk_mask *got, hmk_shape brush, hmk_mask *wanted, hmk_shape twin,
                             int way) {
    static hmk_change (*const paints[])(hmk_mask *, hmk_vec, hmk_shape, hmk_vec) = {
        hmk_mask_draw, hmk_mask_erase, hmk_mask_intersect};
    const hmk_vec at = place_near(hmk_mask_shape(wanted), ORIGIN, twin);
    const hmk_change change = paints[way](got, ORIGIN, brush, at);
    const hmk_change model = paints[way](wanted, ORIGIN, twin, at);
    CHECK_EQUAL(change.count, model.count);
    CHECK_RECT(change.bounds, model.bounds);
    CHECK(hmk_mask_equal(got, wanted));
}

static void poses_paint_as_their_masks_do(void) {
    for (int round = 0; round < 90; round++) {
        twins brush = {.source.mask = round < 6 ? random_mask_sized(400, 300) : random_mask(90)};
        const hmk_transform t = random_transform();
        pose_source(&brush, &t);
        hmk_mask *masks[] = {mask_of(brush.shape), mask_of(brush.twin), NULL};
        CHECK(hmk_mask_equal(masks[0], masks[1]));
        check_same_paint(masks[0], brush.shape, masks[1], brush.twin, round % 3);
        CHECK_OK(hmk_mask_copy(brush.source.mask, &masks[2]));
        check_same_paint(brush.source.mask, brush.shape, masks[2], brush.twin, round % 3);
        for (int i = 0; i < 3; i++) {
            hmk_mask_destroy(masks[i]);
        }
        release(&brush);
    }
}

static void poses_move_as_their_masks_do(void) {
    for (int round = 0; round < 120; round++) {
        twins body;
        twins ground;
        random_pose(&body, 16);
        random_partner(&ground, 60);
        const hmk_obstacle obstacles[] = {{ground.shape, ORIGIN}, {ground.twin, ORIGIN}};
        const hmk_move_options options = {.mode = (hmk_move_mode)(round % 3),
                                          .edges = rect(-70, -70, round % 2 * 140, 140),
                                          .step_up = 2};
        hmk_mover got = {.at = place_near(ground.twin, ORIGIN, body.twin)};
        hmk_mover wanted = got;
        for (int step = 0; step < 4; step++) {
            const hmk_vec by = random_vec(step == 3 ? 200 : 9);
            hmk_move(&got, body.shape, (hmk_vecf){by.x, by.y}, &obstacles[0], 1, &options);
            hmk_move(&wanted, body.twin, (hmk_vecf){by.x, by.y}, &obstacles[1], 1, &options);
            CHECK_VEC(got.at, wanted.at);
            CHECK(got.on_floor == wanted.on_floor && got.on_wall == wanted.on_wall &&
                  got.on_ceiling == wanted.on_ceiling && got.stuck == wanted.stuck);
        }
        release(&body);
        release(&ground);
    }
}

/* A room of long walls and short ones, with a ledge and another shape in it. */
static hmk_world *room_with(hmk_shape shape, hmk_body *ship) {
    const hmk_body_options bodies[] = {
        {.shape = hmk_rect_shape(-90, -90, 180, 20)},
        {.shape = hmk_rect_shape(-90, 70, 180, 20)},
        {.shape = hmk_rect_shape(-90, -90, 20, 180)},
        {.shape = hmk_rect_shape(70, -90, 20, 90)},
        {.shape = hmk_rect_shape(66, 0, 20, 9)},
        {.shape = hmk_rect_shape(72, 9, 20, 80)},
        {.shape = hmk_rect_shape(-70, -40, 60, 2), .one_way = {0, 1}},
        {.shape = shape, .at = {30, -50}},
        {.at = ORIGIN}};
    hmk_world *world = NULL;
    CHECK_OK(hmk_world_create(NULL, &world));
    for (size_t i = 0; i < sizeof bodies / sizeof *bodies; i++) {
        CHECK_OK(hmk_world_add(world, &bodies[i], ship));
    }
    return world;
}

static hmk_mover flown(hmk_world *world, hmk_body ship, hmk_shape shape, hmk_mover mover,
                       hmk_vecf by, int round) {
    const hmk_move_options options = {.mode = round % 3 ? HMK_MOVE_GLIDE : HMK_MOVE_SLIDE,
                                      .step_up = 2,
                                      .ground_snap = 3,
                                      .corner_nudge = round % 4};
    CHECK_OK(hmk_world_set_shape(world, ship, shape));
    CHECK_OK(hmk_world_move(world, ship, &mover, by, 0, &options));
    return mover;
}

static void turning_ships_follow_walls_as_their_masks_do(void) {
    int pressed = 0;
    for (int round = 0; round < 24; round++) {
        twins rock;
        twins ship;
        random_pose(&rock, 30);
        random_pose(&ship, 40);
        hmk_body body = 0;
        hmk_world *posed = room_with(rock.shape, &body);
        hmk_world *plain = room_with(rock.twin, &body);
        hmk_mover got = {0};
        hmk_mover wanted = {0};
        for (int frame = 0; frame < 60; frame++) {
            const hmk_transform t = {.degrees = 3 * frame, .keep_thin = round % 5 == 0};
            const hmk_vecf by = {5 * cos(round + frame / 20.0), 5 * sin(round + frame / 20.0)};
            hmk_mask_destroy(ship.transformed);
            CHECK_OK(hmk_mask_transform(ship.source.mask, &t, &ship.transformed));
            CHECK_OK(hmk_pose_set(ship.pose, ship.source.mask, &t));
            got = flown(posed, body, ship.shape, got, by, round);
            wanted = flown(plain, body, hmk_mask_shape(ship.transformed), wanted, by, round);
            CHECK_VEC(got.at, wanted.at);
            CHECK(are_equal(got.remainder, wanted.remainder) && got.on_wall == wanted.on_wall &&
                  got.on_floor == wanted.on_floor && got.pushed_out == wanted.pushed_out);
            pressed += got.on_wall;
        }
        hmk_world_destroy(posed);
        hmk_world_destroy(plain);
        release(&rock);
        release(&ship);
    }
    CHECK(pressed > 300);
}

static void check_same_worlds(hmk_world *posed, hmk_world *plain) {
    hmk_step_result got;
    hmk_step_result wanted;
    CHECK_OK(hmk_world_step(posed, &got));
    CHECK_OK(hmk_world_step(plain, &wanted));
    CHECK(got.pair_count == wanted.pair_count && got.pair_count > 0);
    CHECK(got.began_count == wanted.began_count && got.ended_count == wanted.ended_count);
    for (size_t i = 0; i < got.pair_count; i++) {
        CHECK(got.pairs[i].a == wanted.pairs[i].a && got.pairs[i].b == wanted.pairs[i].b);
        CHECK_EQUAL(got.pairs[i].count, wanted.pairs[i].count);
    }
    for (int i = 0; i < 20; i++) {
        const hmk_vec from = random_vec(120);
        const hmk_vec to = random_vec(120);
        const hmk_world_hit hit = hmk_world_raycast(posed, from, to, NULL);
        const hmk_world_hit model = hmk_world_raycast(plain, from, to, NULL);
        CHECK_EQUAL(hit.body, model.body);
        check_same_sweep(hit.sweep, model.sweep);
        CHECK_EQUAL(hmk_world_query_point(posed, to, NULL, NULL, 0),
                    hmk_world_query_point(plain, to, NULL, NULL, 0));
    }
}

static void poses_spin_in_a_world_as_their_masks_do(void) {
    enum {
        BODIES = 50
    };
    static twins shapes[BODIES];
    hmk_body bodies[BODIES];
    hmk_world *posed = NULL;
    hmk_world *plain = NULL;
    CHECK_OK(hmk_world_create(&(hmk_world_options){.count_pixels = true}, &posed));
    CHECK_OK(hmk_world_create(&(hmk_world_options){.count_pixels = true}, &plain));
    for (int i = 0; i < BODIES; i++) {
        random_pose(&shapes[i], 40);
        const hmk_body_options options = {.at = random_vec(100)};
        CHECK_OK(hmk_world_add(posed, &options, &bodies[i]));
        CHECK_OK(hmk_world_add(plain, &options, NULL));
    }
    for (int frame = 0; frame < 5; frame++) {
        for (int i = 0; i < BODIES; i++) {
            twins *body = &shapes[i];
            const hmk_transform t = random_transform();
            hmk_mask_set(body->source.mask, random_vec(9), true);
            hmk_mask_destroy(body->transformed);
            CHECK_OK(hmk_mask_transform(body->source.mask, &t, &body->transformed));
            CHECK_OK(hmk_pose_set(body->pose, body->source.mask, &t));
            CHECK_OK(hmk_world_set_shape(posed, bodies[i], body->shape));
            CHECK_OK(hmk_world_set_shape(plain, bodies[i], hmk_mask_shape(body->transformed)));
        }
        check_same_worlds(posed, plain);
    }
    for (int i = 0; i < BODIES; i++) {
        release(&shapes[i]);
    }
    hmk_world_destroy(posed);
    hmk_world_destroy(plain);
}

static void a_refused_transform_leaves_the_pose(void) {
    const hmk_transform bad[] = {{.scale = NAN},
                                 {.stretch.y = -1},
                                 {.reserved[1] = 1},
                                 {.scale = 4000},
                                 {.scale = 99, .pivot.x = 1e6},
                                 {.scale = 1e6}};
    hmk_mask *bar = mask_of(hmk_rect_shape(0, 0, 10, 2));
    hmk_mask *square = mask_of(hmk_rect_shape(0, 0, 9, 9));
    hmk_pose *pose = NULL;
    CHECK_OK(hmk_pose_create(bar, &(hmk_transform){.degrees = 90}, &pose));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        const hmk_status status = i < 3 ? HMK_ERROR_ARGUMENT : HMK_ERROR_TOO_LARGE;
        hmk_pose *other = pose;
        CHECK_EQUAL(hmk_pose_set(pose, square, &bad[i]), status);
        CHECK(hmk_pose_create(square, &bad[i], &other) == status && !other);
    }
    CHECK_EQUAL(hmk_pose_set(pose, NULL, &bad[0]), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_pose_set(NULL, bar, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_pose_create(bar, NULL, NULL), HMK_ERROR_ARGUMENT);
    CHECK_RECT(hmk_shape_bounds(hmk_pose_shape(pose)), rect(-2, 0, 2, 10));
    CHECK_OK(hmk_pose_set(pose, square, NULL));
    CHECK_RECT(hmk_shape_bounds(hmk_pose_shape(pose)), rect(0, 0, 9, 9));
    hmk_mask_destroy(bar);
    hmk_mask_destroy(square);
    hmk_pose_destroy(pose);
    hmk_pose_destroy(NULL);
}

static void a_pose_of_no_mask_is_empty(void) {
    hmk_mask *square = mask_of(hmk_rect_shape(-9, -9, 18, 18));
    hmk_pose *poses[2];
    CHECK_OK(hmk_pose_create(NULL, NULL, &poses[0]));
    CHECK_OK(hmk_pose_create(square, NULL, &poses[1]));
    const hmk_shape empty = hmk_pose_shape(poses[0]);
    const hmk_shape others[] = {hmk_mask_shape(square), hmk_pose_shape(poses[1]),
                                hmk_circle_shape(0, 0, 9), empty};
    FOR_PIXELS(pick, rect(0, 0, 4, 2)) {
        const hmk_shape other = others[pick.x];
        const hmk_transform turned = {.flip_x = true, .degrees = 30, .keep_thin = pick.y};
        CHECK_OK(hmk_pose_set(poses[0], square, &turned));
        CHECK(hmk_shape_overlaps(empty, ORIGIN, other, ORIGIN));
        CHECK_OK(hmk_pose_set(poses[0], NULL, &turned));
        CHECK(!hmk_shape_overlaps(empty, ORIGIN, other, ORIGIN));
        CHECK(!hmk_shape_contact(other, ORIGIN, empty, ORIGIN).hit);
        CHECK(!hmk_shape_sweep(other, ORIGIN, empty, vec(-50, 0), vec(50, 0)).hit);
        CHECK_VEC(hmk_shape_separation(empty, ORIGIN, other, ORIGIN, 0).move, ORIGIN);
        CHECK_EQUAL(hmk_mask_erase(square, ORIGIN, empty, ORIGIN).count, 0);
        CHECK_RECT(hmk_shape_bounds(empty), rect(0, 0, 0, 0));
    }
    hmk_pose_destroy(poses[0]);
    hmk_pose_destroy(poses[1]);
    hmk_mask_destroy(square);
}

static void only_making_a_pose_allocates(void) {
    counted_heap heap = {0};
    const hmk_mask_options options = {.allocator = counted_allocator(&heap)};
    const hmk_transform t = {.degrees = 30, .keep_thin = true};
    hmk_mask *masks[2];
    hmk_pose *pose = NULL;
    CHECK_OK(hmk_mask_from_shape(hmk_rect_shape(0, 0, 256, 256), &options, &masks[0]));
    CHECK_OK(hmk_mask_from_shape(hmk_rect_shape(0, 0, 900, 900), &options, &masks[1]));
    heap = (counted_heap){.live = heap.live, .failing_call = 1};
    CHECK(hmk_pose_create(masks[1], &t, &pose) == HMK_ERROR_MEMORY && !pose);
    CHECK_OK(hmk_pose_create(masks[1], &t, &pose));
    CHECK(heap.bytes < 400);

    const hmk_shape shape = hmk_pose_shape(pose);
    heap.failing_call = 3;
    CHECK_EQUAL(hmk_mask_erase(masks[1], ORIGIN, shape, ORIGIN).count, 0);
    CHECK_EQUAL(hmk_mask_count(masks[1]), 900 * 900);
    CHECK_OK(hmk_pose_set(pose, masks[0], &t));
    CHECK(hmk_shape_contact(shape, ORIGIN, shape, vec(9, 200)).hit);
    CHECK(!hmk_shape_separation(shape, ORIGIN, shape, vec(9, 200), 0).stuck);
    CHECK(hmk_shape_sweep(shape, ORIGIN, shape, vec(900, 0), ORIGIN).hit);
    CHECK(hmk_mask_erase(masks[0], ORIGIN, shape, ORIGIN).count > 0);
    CHECK_EQUAL(heap.calls, 3);
    hmk_mask_destroy(masks[0]);
    hmk_mask_destroy(masks[1]);
    hmk_pose_destroy(pose);
    CHECK_EQUAL(heap.live, 0);
}

const check_case pose_checks[] = {CHECK_CASE(poses_answer_as_their_masks_do),
                                  CHECK_CASE(large_poses_answer_as_their_masks_do),
                                  CHECK_CASE(poses_graze_each_other_as_their_masks_do),
                                  CHECK_CASE(whole_turns_change_no_pixel),
                                  CHECK_CASE(extreme_poses_answer_as_their_masks_do),
                                  CHECK_CASE(poses_paint_as_their_masks_do),
                                  CHECK_CASE(poses_move_as_their_masks_do),
                                  CHECK_CASE(turning_ships_follow_walls_as_their_masks_do),
                                  CHECK_CASE(poses_spin_in_a_world_as_their_masks_do),
                                  CHECK_CASE(a_refused_transform_leaves_the_pose),
                                  CHECK_CASE(a_pose_of_no_mask_is_empty),
                                  CHECK_CASE(only_making_a_pose_allocates),
                                  {0}};
