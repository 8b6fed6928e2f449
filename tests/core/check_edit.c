#include "check.h"
#include "model.h"

static void carving_reports_its_hole_and_the_next_query_sees_it(void) {
    hmk_mask *ground = mask_of(hmk_rect_shape(0, 0, 300, 100));
    hmk_mask *pebble = mask_of(hmk_rect_shape(0, 0, 4, 4));
    const hmk_vec at = {1000, 1000};
    CHECK(hmk_overlaps(ground, at, pebble, vec(1148, 1095)));
    const hmk_change change =
        hmk_mask_erase(ground, at, hmk_circle_shape(0, 0, 10), vec(1150, 1100));
    CHECK_EQUAL(change.count, 158);
    CHECK_RECT(change.bounds, rect(140, 90, 20, 10));
    CHECK(!hmk_overlaps(ground, at, pebble, vec(1148, 1095)));
    CHECK_EQUAL(hmk_mask_erase(ground, at, hmk_mask_shape(ground), at).count, 0);
    hmk_mask_destroy(ground);
    hmk_mask_destroy(pebble);
}

static void check_random_edit(hmk_mask *mask, int kind) {
    owned_shape brush;
    random_shape(&brush, kind == 2 ? 200 : 30);
    const hmk_rect extent = hmk_mask_extent(mask);
    const hmk_vec at = random_vec(300);
    const hmk_vec offset = plus(random_vec(extent.w / 2), vec(extent.w / 2, extent.h / 2));
    hmk_mask *before = NULL;
    CHECK_OK(hmk_mask_copy(mask, &before));
    hmk_change (*const edits[])(hmk_mask *, hmk_vec, hmk_shape,
                                hmk_vec) = {hmk_mask_draw, hmk_mask_erase, hmk_mask_intersect};
    const hmk_change change = edits[kind](mask, at, brush.shape, plus(at, offset));
    model_overlap changed = {0};
    FOR_PIXELS(p, extent) {
        const bool was = hmk_mask_get(before, p);
        const bool under = model_has(brush.shape, minus(p, offset));
        const bool now = kind == 0 ? was || under : was && under == (kind == 2);
        CHECK_EQUAL(hmk_mask_get(mask, p), now);
        if (now != was) {
            model_add(&changed, p);
        }
    }
    CHECK_EQUAL(change.count, changed.count);
    CHECK_RECT(change.bounds, changed.bounds);
    hmk_mask_destroy(before);
    hmk_mask_destroy(brush.mask);
}

static void edits_match_the_model_and_keep_summaries_true(void) {
    for (int round = 0; round < 30; round++) {
        hmk_mask *mask = random_mask_sized(random_between(1, 260), 10 + round);
        for (int i = 0; i < 30; i++) {
            check_random_edit(mask, i == 20 ? 2 : random_between(0, 1));
            check_summaries(mask);
        }
        hmk_mask_destroy(mask);
    }
}

static void fill_invert_and_set_stay_within_the_extent(void) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(70, 3, NULL, &mask));
    hmk_mask_set(mask, vec(69, 2), true);
    hmk_mask_set(mask, vec(70, 2), true);
    CHECK_RECT(hmk_mask_bounds(mask), rect(69, 2, 1, 1));
    hmk_mask_invert(mask);
    CHECK(hmk_mask_count(mask) == 209 && !hmk_mask_get(mask, vec(69, 2)));
    hmk_mask_fill(mask, true);
    CHECK_EQUAL(hmk_mask_count(mask), 210);
    check_summaries(mask);
    hmk_mask_fill(mask, false);
    CHECK_EQUAL(hmk_mask_count(mask), 0);
    check_summaries(mask);
    hmk_mask_destroy(mask);
}

static void specks_and_holes_follow_their_connectivity(void) {
    /* A diamond round one pixel, a lone pixel, and a cup that is open at the top. */
    const uint32_t rows[] = {0x1C2, 0x145, 0x152};
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_from_rows(rows, 9, 3, NULL, &mask));
    CHECK_OK(hmk_mask_fill_holes(mask, 0));
    CHECK_EQUAL(hmk_mask_count(mask), 12);
    CHECK_OK(hmk_mask_remove_specks(mask, 3));
    CHECK(hmk_mask_count(mask) == 11 && !hmk_mask_get(mask, vec(4, 2)));
    CHECK_OK(hmk_mask_fill_holes(mask, INT64_MAX));
    CHECK(hmk_mask_count(mask) == 12 && hmk_mask_get(mask, vec(1, 1)));
    CHECK_OK(hmk_mask_remove_specks(mask, 5));
    CHECK_RECT(hmk_mask_bounds(mask), rect(6, 0, 3, 3));
    CHECK_EQUAL(hmk_mask_remove_specks(mask, -1), HMK_ERROR_ARGUMENT);
    hmk_mask_destroy(mask);
}

const check_case edit_checks[] = {CHECK_CASE(carving_reports_its_hole_and_the_next_query_sees_it),
                                  CHECK_CASE(edits_match_the_model_and_keep_summaries_true),
                                  CHECK_CASE(fill_invert_and_set_stay_within_the_extent),
                                  CHECK_CASE(specks_and_holes_follow_their_connectivity),
                                  {0}};
