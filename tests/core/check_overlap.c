#include "check.h"
#include "model.h"

static void check_pair(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at,
                       int64_t count) {
    CHECK_EQUAL(hmk_overlap_count(a, a_at, b, b_at), count);
    CHECK_EQUAL(hmk_overlap_count(b, b_at, a, a_at), count);
    CHECK_EQUAL(hmk_overlaps(a, a_at, b, b_at), count > 0);
    CHECK_EQUAL(hmk_overlaps(b, b_at, a, a_at), count > 0);
}

static model_overlap shared_by(const hmk_mask *a, const hmk_mask *b, hmk_vec b_at) {
    return model_shared(hmk_mask_shape(a), ORIGIN, hmk_mask_shape(b), b_at);
}

static void two_squares_share_their_corners(void) {
    hmk_mask *square = mask_of(hmk_rect_shape(0, 0, 10, 10));
    check_pair(square, ORIGIN, square, vec(6, 7), 12);
    CHECK_RECT(hmk_overlap_bounds(square, ORIGIN, square, vec(6, 7)), rect(6, 7, 4, 3));
    hmk_mask_destroy(square);
}

static void touching_counts_only_after_growing(void) {
    hmk_mask *square = mask_of(hmk_rect_shape(0, 0, 32, 32));
    hmk_mask *grown = NULL;
    CHECK_OK(hmk_mask_grow(square, 1, &grown));
    check_pair(square, ORIGIN, square, vec(32, 0), 0);
    check_pair(grown, ORIGIN, square, vec(32, 0), 32);
    hmk_mask_destroy(square);
    hmk_mask_destroy(grown);
}

static void every_alignment_matches_the_model(void) {
    static const int32_t widths[] = {1, 31, 32, 33, 63, 64, 65, 127, 128, 129};
    FOR_PIXELS(pick, rect(0, 0, 10, 10)) {
        hmk_mask *a = random_mask_sized(widths[pick.x], 3);
        hmk_mask *b = random_mask_sized(widths[pick.y], 2);
        CHECK_OK(hmk_mask_set_origin(a, ORIGIN));
        CHECK_OK(hmk_mask_set_origin(b, ORIGIN));
        FOR_PIXELS(at, rect(-widths[pick.y], -2, widths[pick.x] + widths[pick.y] + 1, 6)) {
            check_pair(a, ORIGIN, b, at, shared_by(a, b, at).count);
        }
        hmk_mask_destroy(a);
        hmk_mask_destroy(b);
    }
}

static void check_overlap_mask(const hmk_mask *a, const hmk_mask *b, hmk_vec at,
                               model_overlap model) {
    const hmk_vec a_at = random_vec(1000);
    hmk_mask *shared = NULL;
    CHECK_OK(hmk_overlap_mask(a, a_at, b, plus(a_at, at), &shared));
    CHECK_RECT(hmk_mask_extent(shared), model.count ? model.bounds : rect(0, 0, 1, 1));
    CHECK_EQUAL(hmk_mask_count(shared), model.count);
    FOR_PIXELS(p, model.bounds) {
        CHECK_EQUAL(hmk_contains(shared, a_at, plus(a_at, p)),
                    hmk_mask_get(a, p) && hmk_contains(b, at, p));
    }
    hmk_mask_destroy(shared);
}

static void random_pairs_match_the_model(void) {
    static const int32_t sides[] = {8, 32, 70, 200};
    for (int round = 0; round < 320; round++) {
        hmk_mask *a = random_mask(sides[round % 4]);
        hmk_mask *b = random_mask(sides[round / 4 % 4]);
        for (int i = 0; i < 16; i++) {
            const hmk_vec at = random_offset(a, b);
            const model_overlap model = shared_by(a, b, at);
            check_pair(a, ORIGIN, b, at, model.count);
            CHECK_RECT(hmk_overlap_bounds(a, ORIGIN, b, at), model.bounds);
            CHECK_RECT(hmk_overlap_bounds(b, at, a, ORIGIN), model.bounds);
            if (i == 0) {
                check_overlap_mask(a, b, at, model);
            }
        }
        hmk_mask_destroy(a);
        hmk_mask_destroy(b);
    }
}

static void extreme_positions_do_not_overflow(void) {
    hmk_mask *square = mask_of(hmk_rect_shape(-5, -5, 100, 100));
    const hmk_vec low = {INT32_MIN, INT32_MIN};
    const hmk_vec high = {INT32_MAX, INT32_MAX};
    check_pair(square, low, square, high, 0);
    check_pair(square, low, square, ORIGIN, 0);
    check_pair(square, low, square, plus(low, vec(96, 97)), 12);
    check_pair(square, high, square, minus(high, vec(96, 97)), 12);
    CHECK_RECT(hmk_overlap_bounds(square, low, square, low), rect(INT32_MIN, INT32_MIN, 100, 100));
    CHECK(!hmk_contains(square, high, low) && hmk_contains(square, high, high));
    hmk_mask_destroy(square);
}

static void the_longest_masks_do_not_overflow(void) {
    const int32_t side = HMK_MAX_SIDE;
    hmk_mask *wide = mask_of(hmk_rect_shape(0, 0, side, 17));
    hmk_mask *tall = mask_of(hmk_rect_shape(0, 0, 2, side));
    for (int holed = 0; holed < 2; holed++) {
        check_pair(wide, ORIGIN, wide, vec(0, 0), side * 17 - holed);
        check_pair(wide, ORIGIN, wide, vec(side - 1, 16), 1);
        check_pair(wide, ORIGIN, tall, vec(side - 1, 1 - side), 1);
        check_pair(tall, ORIGIN, tall, vec(1, side - 2), 2);
        CHECK_VEC(hmk_separation(wide, ORIGIN, wide, vec(side - 3, 0), 0).move, vec(3, 0));
        CHECK_VEC(hmk_separation(wide, ORIGIN, wide, vec(9000, 0), 0).move, vec(0, 17));
        hmk_mask_set(wide, vec(20000, 3), false);
    }
    hmk_mask_destroy(wide);
    hmk_mask_destroy(tall);
}

static void collision_maps_match_single_queries(void) {
    static int32_t counts[340 * 340];
    for (int round = 0; round < 60; round++) {
        hmk_mask *a = random_mask(round % 4 ? 30 : 150);
        hmk_mask *b = random_mask(round % 3 ? 30 : 150);
        hmk_mask *map = NULL;
        CHECK_OK(hmk_collision_map(a, b, &map));
        hmk_rect area = widened(hmk_mask_extent(map), 2);
        if (round % 5 == 0) {
            area = rect(area.x + area.w / 2, area.y, 3, area.h);
        }
        CHECK_OK(hmk_collision_counts(a, b, area, counts));
        const int32_t *count = counts;
        FOR_PIXELS(at, area) {
            CHECK_EQUAL(*count, hmk_overlap_count(a, ORIGIN, b, at));
            CHECK_EQUAL(hmk_mask_get(map, at), *count++ > 0);
        }
        check_summaries(map);
        CHECK_EQUAL(hmk_collision_counts(a, b, rect(0, 0, -1, 1), counts), HMK_ERROR_ARGUMENT);
        hmk_mask_destroy(map);
        CHECK_EQUAL(hmk_collision_map(a, NULL, &map), HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_overlap_mask(a, ORIGIN, NULL, ORIGIN, &map), HMK_ERROR_ARGUMENT);
        hmk_mask_destroy(a);
        hmk_mask_destroy(b);
    }
}

const check_case overlap_checks[] = {
    CHECK_CASE(two_squares_share_their_corners),     CHECK_CASE(touching_counts_only_after_growing),
    CHECK_CASE(every_alignment_matches_the_model),   CHECK_CASE(random_pairs_match_the_model),
    CHECK_CASE(extreme_positions_do_not_overflow),   CHECK_CASE(the_longest_masks_do_not_overflow),
    CHECK_CASE(collision_maps_match_single_queries), {0}};
