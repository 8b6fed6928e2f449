#include "check.h"
#include "model.h"

#include <math.h>

static bool meet(hmk_shape a, hmk_shape b, hmk_vec b_at) {
    const bool result = hmk_shape_overlaps(a, ORIGIN, b, b_at);
    CHECK_EQUAL(hmk_shape_overlaps(b, b_at, a, ORIGIN), result);
    return result;
}

static void touching_circles_do_not_collide(void) {
    const hmk_shape circle = hmk_circle_shape(0, 0, 5);
    const hmk_shape square = hmk_rect_shape(0, 0, 20, 20);
    CHECK(!meet(circle, circle, vec(10, 0)) && meet(circle, circle, vec(9, 0)));
    CHECK(!meet(circle, circle, vec(6, 8)) && meet(circle, circle, vec(6, 7)));
    CHECK(!meet(square, circle, vec(25, 10)) && meet(square, circle, vec(24, 10)));
    CHECK(!meet(square, circle, vec(-3, -4)) && meet(square, circle, vec(-3, -3)));
    CHECK(!meet(square, square, vec(20, 0)) && meet(square, square, vec(19, 19)));
    CHECK(meet(square, circle, vec(10, 10)));
    CHECK(meet(hmk_circle_shape(0, 0, 100), square, vec(5, 5)));
}

/* How far a point lies inside a shape that is not a mask; negative outside. */
static double depth_of_point(hmk_shape shape, hmk_vec point) {
    if (shape.kind == HMK_SHAPE_CIRCLE) {
        const hmk_vec from = minus(point, shape.as.circle.center);
        return shape.as.circle.radius > 0 ? shape.as.circle.radius - hypot(from.x, from.y) : -1e9;
    }
    const hmk_boxes boxes =
        shape.kind == HMK_SHAPE_BOXES ? shape.as.boxes : (hmk_boxes){&shape.as.rect, 1};
    double depth = -1e9;
    for (size_t i = 0; i < boxes.count; i++) {
        const hmk_rect r = boxes.rects[i];
        const double x = fmin(fmax(point.x, r.x), r.x + r.w);
        const double y = fmin(fmax(point.y, r.y), r.y + r.h);
        depth = r.w > 0 && r.h > 0 ? fmax(depth, -hypot(x - point.x, y - point.y)) : depth;
    }
    return depth;
}

static bool model_meets(hmk_shape a, hmk_shape b, hmk_vec b_at, int64_t count) {
    const bool b_is_circle = b.kind == HMK_SHAPE_CIRCLE;
    if (a.kind == HMK_SHAPE_MASK || b.kind == HMK_SHAPE_MASK ||
        (a.kind != HMK_SHAPE_CIRCLE && !b_is_circle)) {
        return count > 0;
    }
    const hmk_circle circle = b_is_circle ? b.as.circle : a.as.circle;
    const hmk_vec centre = b_is_circle ? plus(circle.center, b_at) : minus(circle.center, b_at);
    return circle.radius > 0 && depth_of_point(b_is_circle ? a : b, centre) + circle.radius > 1e-6;
}

static void every_pair_of_shapes_matches_the_model(void) {
    for (int round = 0; round < 1500; round++) {
        owned_shape a;
        owned_shape b;
        random_shape(&a, round % 8 ? 16 : 90);
        random_shape(&b, round % 16 ? 16 : 90);
        const model_overlap all = model_shared(a.shape, ORIGIN, a.shape, ORIGIN);
        CHECK_RECT(hmk_shape_bounds(a.shape), all.bounds);
        hmk_mask *drawn = mask_of(a.shape);
        CHECK_EQUAL(hmk_mask_count(drawn), all.count);
        for (int i = 0; i < 6; i++) {
            const hmk_vec at = random_vec(14);
            const int64_t count = model_shared(a.shape, ORIGIN, b.shape, at).count;
            CHECK_EQUAL(hmk_shape_overlap_count(a.shape, ORIGIN, b.shape, at), count);
            CHECK_EQUAL(hmk_shape_overlap_count(b.shape, at, hmk_mask_shape(drawn), ORIGIN), count);
            CHECK_EQUAL(meet(a.shape, b.shape, at), model_meets(a.shape, b.shape, at, count));
        }
        hmk_mask_destroy(drawn);
        hmk_mask_destroy(a.mask);
        hmk_mask_destroy(b.mask);
    }
}

enum {
    MANY_BOXES = 300
};

/* In no order, some overlapping and some empty. */
static hmk_shape scattered_boxes(hmk_rect *rects, int32_t reach, int32_t most_side) {
    const int32_t count = random_between(17, MANY_BOXES);
    for (int32_t i = 0; i < count; i++) {
        const hmk_vec corner = random_vec(reach);
        const int32_t width = random_between(0, most_side);
        rects[i] = rect(corner.x, corner.y, width, random_between(-1, most_side));
    }
    return hmk_boxes_shape(rects, (size_t)count);
}

static void check_same_answers(const hmk_shape a[2], const hmk_shape b[2], hmk_vec at) {
    hmk_contact_result contacts[2];
    hmk_separation_result ways[2];
    hmk_sweep_result sweeps[2];
    const hmk_vec from = plus(at, random_vec(30));
    for (int i = 0; i < 2; i++) {
        contacts[i] = hmk_shape_contact(a[i], ORIGIN, b[i], at);
        ways[i] = hmk_shape_separation(a[i], ORIGIN, b[i], at, 80);
        sweeps[i] = hmk_shape_sweep(a[i], ORIGIN, b[i], from, at);
    }
    CHECK_EQUAL(hmk_shape_overlap_count(a[0], ORIGIN, b[0], at), contacts[1].count);
    CHECK(contacts[0].hit == contacts[1].hit && contacts[0].coverage == contacts[1].coverage);
    CHECK(contacts[0].normal.x == contacts[1].normal.x &&
          contacts[0].centroid.y == contacts[1].centroid.y);
    CHECK_RECT(contacts[0].bounds, contacts[1].bounds);
    CHECK_VEC(ways[0].move, ways[1].move);
    CHECK_VEC(sweeps[0].position, sweeps[1].position);
    CHECK_VEC(sweeps[0].pixel, sweeps[1].pixel);
}

static void many_boxes_answer_as_their_pixels_do(void) {
    static hmk_rect rects[2][MANY_BOXES];
    for (int round = 0; round < 40; round++) {
        const int32_t reach = round % 4 ? 40 : 250;
        const hmk_shape sets[] = {scattered_boxes(rects[0], reach, 6),
                                  scattered_boxes(rects[1], reach, 2 + round % 5)};
        hmk_mask *masks[] = {mask_of(sets[0]), mask_of(sets[1])};
        hmk_pose *pose = NULL;
        CHECK_OK(hmk_pose_create(masks[1], NULL, &pose));
        CHECK_EQUAL(hmk_mask_count(masks[1]),
                    model_shared(hmk_mask_shape(masks[1]), ORIGIN, sets[1], ORIGIN).count);
        const hmk_shape a[] = {sets[0], hmk_mask_shape(masks[0])};
        const hmk_shape block = hmk_rect_shape(0, 0, 9, 20);
        const hmk_shape others[][2] = {{sets[1], hmk_mask_shape(masks[1])},
                                       {hmk_pose_shape(pose), hmk_mask_shape(masks[1])},
                                       {block, block}};
        for (int i = 0; i < 3; i++) {
            check_same_answers(a, others[i], random_vec(2 * reach));
            check_same_answers(others[i], a, random_vec(reach));
        }
        hmk_pose_destroy(pose);
        hmk_mask_destroy(masks[0]);
        hmk_mask_destroy(masks[1]);
    }
}

static void a_circle_leaves_many_boxes_the_shortest_way(void) {
    static hmk_rect rects[MANY_BOXES];
    const hmk_shape circle = hmk_circle_shape(0, 0, 3);
    for (int round = 0; round < 20; round++) {
        const hmk_shape set = scattered_boxes(rects, 30, 6);
        const hmk_vec at = random_vec(20);
        const hmk_vec move = hmk_shape_separation(circle, at, set, ORIGIN, 0).move;
        CHECK(!hmk_shape_overlaps(circle, at, set, move));
        FOR_PIXELS(by, widened(rect(0, 0, 1, 1), 20)) {
            CHECK(hypot(by.x, by.y) > hypot(move.x, move.y) - 1e-6 ||
                  hmk_shape_overlaps(circle, at, set, by));
        }
    }
}

static void many_boxes_meet_at_any_size(void) {
    static hmk_rect rects[2][MANY_BOXES];
    int hits = 0;
    for (int round = 0; round < 30; round++) {
        const hmk_shape a = scattered_boxes(rects[0], 1 << 30, 1 << 24);
        const hmk_shape b = scattered_boxes(rects[1], 1 << 30, 1 << 24);
        bool model = false;
        for (size_t i = 0; i < a.as.boxes.count; i++) {
            model |= meet((hmk_shape){HMK_SHAPE_RECT, {rects[0][i]}}, b, ORIGIN);
        }
        CHECK_EQUAL(meet(a, b, ORIGIN), model);
        CHECK_EQUAL(hmk_shape_overlap_count(a, ORIGIN, b, ORIGIN), model ? -1 : 0);
        hits += model;
    }
    CHECK(hits > 3 && hits < 27);
}

/* They share more than can be drawn, and the lowest meeting is neither the first nor the last. */
static void a_sweep_among_vast_boxes_names_the_lowest_pixel(void) {
    const hmk_rect rects[] = {{0, 90000, 5, 5}, {90000, 7, 5, 5}, {40000, 40000, 5, 5}};
    const hmk_shape set = hmk_boxes_shape(rects, 3);
    CHECK_VEC(hmk_shape_sweep(set, ORIGIN, set, vec(-30, 1), vec(0, 1)).pixel, vec(90000, 8));
}

static void degenerate_shapes_collide_with_nothing(void) {
    const hmk_shape empties[] = {{0},
                                 hmk_rect_shape(0, 0, -5, -5),
                                 hmk_rect_shape(0, 0, INT32_MIN, 5),
                                 hmk_circle_shape(0, 0, 0),
                                 hmk_circle_shape(0, 0, INT32_MIN),
                                 hmk_boxes_shape(NULL, 3),
                                 hmk_mask_shape(NULL),
                                 hmk_pose_shape(NULL),
                                 {(hmk_shape_kind)99, {{0, 0, 5, 5}}}};
    const hmk_shape all = hmk_circle_shape(0, 0, 50);
    for (size_t i = 0; i < sizeof empties / sizeof *empties; i++) {
        CHECK(!meet(empties[i], all, ORIGIN));
        CHECK_RECT(hmk_shape_bounds(empties[i]), rect(0, 0, 0, 0));
        CHECK(!hmk_shape_contact(all, ORIGIN, empties[i], ORIGIN).hit);
        CHECK_VEC(hmk_shape_separation(all, ORIGIN, empties[i], ORIGIN, 0).move, ORIGIN);
        CHECK(!hmk_shape_sweep(all, ORIGIN, empties[i], vec(-99, 0), vec(99, 1)).hit);
        CHECK(!hmk_shape_sweep(empties[i], ORIGIN, all, vec(-99, 0), vec(99, 1)).hit);
    }
}

static void huge_shapes_are_exact(void) {
    const hmk_shape huge = hmk_circle_shape(0, 0, INT32_MAX);
    const hmk_vec far = {INT32_MAX, 0};
    CHECK(!hmk_shape_overlaps(huge, vec(-INT32_MAX, 0), huge, far));
    CHECK(hmk_shape_overlaps(huge, vec(1 - INT32_MAX, 0), huge, far));
    CHECK(!hmk_shape_overlaps(huge, vec(INT32_MIN, INT32_MIN), huge, vec(INT32_MAX, INT32_MAX)));
    CHECK_EQUAL(hmk_shape_overlap_count(huge, ORIGIN, huge, ORIGIN), -1);
    CHECK_EQUAL(hmk_shape_overlap_count(huge, ORIGIN, hmk_rect_shape(-3, -2, 9, 4), far), 12);
    const hmk_contact_result contact = hmk_shape_contact(huge, ORIGIN, huge, ORIGIN);
    CHECK(contact.hit && contact.count == -1 && contact.normal.y == 1);
    CHECK(hmk_shape_separation(huge, ORIGIN, huge, ORIGIN, INT32_MAX).stuck);
    const hmk_contact_result small =
        hmk_shape_contact(huge, ORIGIN, hmk_circle_shape(0, 0, 9), far);
    CHECK(small.coverage == 0.5 && small.normal.x == 1);
    const hmk_shape ball = hmk_circle_shape(0, 0, 1000000000);
    const hmk_sweep_result hit =
        hmk_shape_sweep(ball, ORIGIN, ball, vec(INT32_MIN, INT32_MIN), ORIGIN);
    CHECK_VEC(hit.position, vec(-1414213562, -1414213563));
    CHECK_NEAR(hit.pixel.x, -707106781, 2);
    hmk_mask *mask = NULL;
    CHECK_EQUAL(hmk_mask_from_shape(huge, NULL, &mask), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_from_shape(huge, NULL, NULL), HMK_ERROR_ARGUMENT);
}

const check_case shape_checks[] = {CHECK_CASE(touching_circles_do_not_collide),
                                   CHECK_CASE(every_pair_of_shapes_matches_the_model),
                                   CHECK_CASE(many_boxes_answer_as_their_pixels_do),
                                   CHECK_CASE(a_circle_leaves_many_boxes_the_shortest_way),
                                   CHECK_CASE(a_sweep_among_vast_boxes_names_the_lowest_pixel),
                                   CHECK_CASE(many_boxes_meet_at_any_size),
                                   CHECK_CASE(degenerate_shapes_collide_with_nothing),
                                   CHECK_CASE(huge_shapes_are_exact),
                                   {0}};
