#include "check.h"
#include "model.h"

#include <string.h>

static void packed_rows_have_the_lowest_bit_leftmost(void) {
    const uint32_t words[] = {0xFFFFFFE0, 0x01};
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_from_rows(words, 8, 2, NULL, &mask));
    for (int32_t x = -1; x < 10; x++) {
        CHECK_EQUAL(hmk_mask_get(mask, vec(x, 0)), x >= 5 && x <= 7);
    }
    uint32_t back[2] = {7, 7};
    CHECK_EQUAL(hmk_mask_to_rows(mask, back, 1), 2);
    CHECK_EQUAL(back[0], 7);
    CHECK_EQUAL(hmk_mask_to_rows(mask, back, 2), 2);
    CHECK(back[0] == 0xE0 && back[1] == 1);
    hmk_mask_destroy(mask);
    CHECK_OK(hmk_mask_from_rows(words, 8, 2, &(hmk_mask_options){.y_down = true}, &mask));
    CHECK(hmk_mask_get(mask, vec(0, 0)) && hmk_mask_get(mask, vec(5, 1)));
    hmk_mask_destroy(mask);
}

static void masks_survive_packed_rows_and_copies(void) {
    for (int round = 0; round < 40; round++) {
        hmk_mask *mask = random_mask(140);
        const hmk_rect extent = hmk_mask_extent(mask);
        uint32_t words[5 * 140];
        hmk_mask *back = NULL;
        hmk_mask *copy = NULL;
        hmk_mask_to_rows(mask, words, sizeof words / sizeof *words);
        CHECK_OK(hmk_mask_from_rows(words, extent.w, extent.h, NULL, &back));
        CHECK_OK(hmk_mask_set_origin(back, vec(-extent.x, -extent.y)));
        CHECK_OK(hmk_mask_copy(mask, &copy));
        CHECK(hmk_mask_equal(mask, back) && hmk_mask_equal(mask, copy));
        const hmk_vec first = random_vec(100);
        for (int32_t i = 0; i < 64; i++) {
            CHECK_EQUAL(hmk_mask_get_word(mask, first) >> i & 1,
                        hmk_mask_get(mask, plus(first, vec(i, 0))));
        }
        const hmk_vec corner = vec(extent.x + extent.w - 1, extent.y + extent.h - 1);
        hmk_mask_set(copy, corner, !hmk_mask_get(mask, corner));
        CHECK_OK(hmk_mask_set_origin(back, vec(9, 9)));
        CHECK(!hmk_mask_equal(mask, copy) && !hmk_mask_equal(mask, back));
        check_summaries(mask);
        hmk_mask_destroy(mask);
        hmk_mask_destroy(back);
        hmk_mask_destroy(copy);
    }
}

static void images_follow_threshold_key_pitch_and_direction(void) {
    static uint8_t bytes[5 * (150 * 4 + 3)];
    static const uint8_t values[] = {0, 1, 127, 128, 255};
    for (int round = 0; round < 200; round++) {
        hmk_image image = {bytes, random_between(1, 150), 5, 0, round % 4 == 0};
        const size_t size = image.format == HMK_PIXELS_ALPHA ? 1 : 4;
        image.pitch = (size_t)image.width * size + (size_t)round % 3;
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = values[random_between(0, 4)];
        }
        const hmk_mask_options options = {.y_down = round % 2,
                                          .min_alpha = values[round % 5],
                                          .use_key = round % 7 > 2,
                                          .key = 0x01FF80};
        hmk_mask *mask = NULL;
        CHECK_OK(hmk_mask_from_image(&image, &options, &mask));
        FOR_PIXELS(p, rect(0, 0, image.width, 5)) {
            const uint8_t *pixel =
                bytes + (size_t)(options.y_down ? p.y : 4 - p.y) * image.pitch + (size_t)p.x * size;
            const bool keyed = size == 4 && options.use_key && !memcmp(pixel, "\x01\xFF\x80", 3);
            const int least = options.min_alpha ? options.min_alpha : 128;
            CHECK_EQUAL(hmk_mask_get(mask, p), pixel[size - 1] >= least && !keyed);
        }
        hmk_mask_destroy(mask);
    }
}

static void a_threshold_of_zero_makes_rgba_solid(void) {
    uint8_t rgba[9 * 2 * 4] = {0};
    rgba[3] = 20;
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_from_rgba(rgba, 9, 2, 36, 0, &mask));
    CHECK_EQUAL(hmk_mask_count(mask), 18);
    hmk_mask_destroy(mask);
    CHECK_OK(hmk_mask_from_rgba(rgba, 9, 2, 36, 20, &mask));
    CHECK_RECT(hmk_mask_bounds(mask), rect(0, 1, 1, 1));
    hmk_mask_destroy(mask);
}

static void bad_masks_are_refused(void) {
    const uint8_t rgba[8] = {0};
    hmk_mask *good = mask_of(hmk_rect_shape(0, 0, 1, 1));
    hmk_mask *mask = good;
    CHECK_EQUAL(hmk_mask_create(0, 1, NULL, &mask), HMK_ERROR_ARGUMENT);
    CHECK(mask == NULL);
    CHECK_EQUAL(hmk_mask_create(1, 1, NULL, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_create(HMK_MAX_SIDE + 1, 1, NULL, &mask), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_create(16384, 8193, NULL, &mask), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_from_rgba(rgba, 60000, 60000, 0, 1, &mask), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_from_rgba(rgba, 2, 1, 7, 1, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_rgba(rgba, 1, 2, (size_t)-4, 1, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_rgba(NULL, 1, 1, 4, 1, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_rgba(rgba, 1, 1, 4, 1, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_image(NULL, NULL, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_rows(NULL, 1, 1, NULL, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_from_rows(&(uint32_t){1}, 1, -1, NULL, &mask), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_create(1, 1, &(hmk_mask_options){.reserved[3] = 1}, &mask),
                HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_create(1, 1, &(hmk_mask_options){.use_key = true, .key = ~0U}, &mask),
                HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_set_origin(good, vec(INT32_MIN, 0)), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_set_origin(NULL, ORIGIN), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_copy(NULL, &mask), HMK_ERROR_ARGUMENT);
    hmk_mask_destroy(good);
}

static void a_null_mask_is_empty(void) {
    hmk_mask *dot = mask_of(hmk_rect_shape(0, 0, 1, 1));
    hmk_mask_fill(NULL, true);
    CHECK(hmk_mask_count(NULL) == 0 && hmk_mask_bounds(NULL).w == 0);
    CHECK(!hmk_mask_get(NULL, ORIGIN) && hmk_mask_get_word(NULL, ORIGIN) == 0);
    CHECK(!hmk_overlaps(dot, ORIGIN, NULL, ORIGIN) &&
          !hmk_overlap_count(NULL, ORIGIN, dot, ORIGIN));
    CHECK(!hmk_contact(NULL, ORIGIN, dot, ORIGIN).hit && !hmk_mask_equal(dot, NULL));
    CHECK(!hmk_sweep(dot, ORIGIN, NULL, vec(-5, -5), vec(5, 5)).hit);
    CHECK(hmk_mask_draw(NULL, ORIGIN, hmk_mask_shape(dot), ORIGIN).count == 0);
    CHECK(hmk_mask_circle(NULL).radius == 0 && hmk_mask_to_rows(NULL, NULL, 0) == 0);
    hmk_mask_destroy(dot);
}

static void statuses_and_kernels_have_names(void) {
    for (int a = HMK_OK; a <= HMK_ERROR_NOT_FOUND + 1; a++) {
        for (int b = HMK_OK; b < a; b++) {
            CHECK(strcmp(hmk_status_text((hmk_status)a), hmk_status_text((hmk_status)b)) != 0);
        }
    }
    CHECK_EQUAL(hmk_version()[0], '0' + HMK_VERSION_MAJOR);
    const char *kernel = hmk_kernel();
    CHECK_EQUAL(hmk_use_kernel("abacus"), HMK_ERROR_NOT_FOUND);
    CHECK(strcmp(hmk_kernel(), kernel) == 0);
    CHECK_OK(hmk_use_kernel("portable"));
    CHECK(strcmp(hmk_kernel(), "portable") == 0);
    CHECK_OK(hmk_use_kernel(NULL));
    CHECK(strcmp(hmk_kernel(), hmk_kernel_at(0)) == 0);
    CHECK_OK(hmk_use_kernel(kernel));
}

const check_case mask_checks[] = {CHECK_CASE(packed_rows_have_the_lowest_bit_leftmost),
                                  CHECK_CASE(masks_survive_packed_rows_and_copies),
                                  CHECK_CASE(images_follow_threshold_key_pitch_and_direction),
                                  CHECK_CASE(a_threshold_of_zero_makes_rgba_solid),
                                  CHECK_CASE(bad_masks_are_refused),
                                  CHECK_CASE(a_null_mask_is_empty),
                                  CHECK_CASE(statuses_and_kernels_have_names),
                                  {0}};
