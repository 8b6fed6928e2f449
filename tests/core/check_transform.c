#include "check.h"
#include "model.h"
#include "trace.h"

#include <math.h>
#include <stdlib.h>

static hmk_mask *transformed(const hmk_mask *mask, hmk_transform transform) {
    hmk_mask *result = NULL;
    hmk_rect extent;
    CHECK_OK(hmk_mask_transform(mask, &transform, &result));
    CHECK_OK(hmk_transform_extent(&transform, hmk_mask_extent(mask), &extent));
    CHECK_RECT(hmk_mask_extent(result), extent);
    return result;
}

static void check_solid_result(hmk_rect from, hmk_transform transform, hmk_rect wanted) {
    hmk_mask *mask = mask_of(hmk_rect_shape(from.x, from.y, from.w, from.h));
    hmk_mask *result = transformed(mask, transform);
    CHECK_RECT(hmk_mask_extent(result), wanted);
    CHECK_EQUAL(hmk_mask_count(result), wanted.w * wanted.h);
    hmk_mask_destroy(mask);
    hmk_mask_destroy(result);
}

static void turns_and_scales_land_where_they_should(void) {
    const hmk_rect bar = {0, 0, 10, 2};
    check_solid_result(bar, (hmk_transform){.degrees = 90}, rect(-2, 0, 2, 10));
    check_solid_result(bar, (hmk_transform){.degrees = -270 - 360e9}, rect(-2, 0, 2, 10));
    check_solid_result(bar, (hmk_transform){.flip_x = true, .pivot = {5, 1}}, bar);
    check_solid_result(bar, (hmk_transform){.shift = {3, -4}}, rect(3, -4, 10, 2));
    check_solid_result(rect(0, 0, 4, 4), (hmk_transform){.scale = 2}, rect(0, 0, 8, 8));
    check_solid_result(bar, (hmk_transform){.stretch.y = 3}, rect(0, 0, 10, 6));
    check_solid_result(bar, (hmk_transform){.scale = 2, .stretch = {0.25, 2}, .degrees = 90},
                       rect(-8, 0, 8, 5));
    check_solid_result(rect(0, 0, 30, 30), (hmk_transform){.scale = 0.1}, rect(0, 0, 3, 3));
    check_solid_result(rect(0, 0, HMK_MAX_SIDE, 1), (hmk_transform){.degrees = 180},
                       rect(-HMK_MAX_SIDE, -1, HMK_MAX_SIDE, 1));
}

static void flips_and_quarter_turns_keep_every_pixel(void) {
    for (int round = 0; round < 200; round++) {
        hmk_mask *mask = random_mask(round % 2 ? 3 : 70);
        const hmk_vec pivot = random_vec(20);
        hmk_mask *result =
            transformed(mask, (hmk_transform){.flip_x = round & 2,
                                              .flip_y = round & 4,
                                              .keep_thin = round & 8,
                                              .degrees = 90 * (round % 5),
                                              .pivot = {pivot.x / 2.0, pivot.y / 2.0}});
        const hmk_rect from = hmk_mask_extent(mask);
        const hmk_rect to = hmk_mask_extent(result);
        CHECK_EQUAL(hmk_mask_count(result), hmk_mask_count(mask));
        CHECK_VEC(vec(to.w, to.h), round % 5 % 2 ? vec(from.h, from.w) : vec(from.w, from.h));
        hmk_mask_destroy(mask);
        hmk_mask_destroy(result);
    }
}

static hmk_vecf model_source(const hmk_transform *t, hmk_vec pixel) {
    const double x = pixel.x + 0.5 - t->pivot.x - t->shift.x;
    const double y = pixel.y + 0.5 - t->pivot.y - t->shift.y;
    const double c = cos(t->degrees * DEGREE) / t->scale;
    const double s = sin(t->degrees * DEGREE) / t->scale;
    return (hmk_vecf){t->pivot.x + (t->flip_x ? -1 : 1) * (c * x + s * y) / t->stretch.x,
                      t->pivot.y + (t->flip_y ? -1 : 1) * (c * y - s * x) / t->stretch.y};
}

static void every_pixel_samples_under_its_centre(void) {
    for (int round = 0; round < 80; round++) {
        hmk_mask *mask = random_mask(30);
        hmk_transform t = {.flip_x = round & 1, .flip_y = round & 2};
        t.scale = random_between(20, 300) / 100.0;
        t.degrees = round % 5 ? random_between(-7200, 7200) / 10.0 : 90 * round;
        t.stretch = round % 3 ? (hmk_vecf){0.3 + round / 50.0, 1.25} : (hmk_vecf){1, 1};
        t.pivot = (hmk_vecf){round / 4.0, -round / 8.0};
        t.shift = (hmk_vecf){round % 7 / 2.0, 3};
        hmk_mask *result = transformed(mask, t);
        FOR_PIXELS(p, widened(hmk_mask_extent(result), 2)) {
            hmk_vec source;
            CHECK_OK(hmk_transform_sources(&t, p, 1, &source));
            CHECK_EQUAL(hmk_mask_get(result, p), hmk_mask_get(mask, source));
            const hmk_vecf model = model_source(&t, p);
            CHECK_NEAR(source.x + 0.5, model.x, 0.5001);
            CHECK_NEAR(source.y + 0.5, model.y, 0.5001);
        }
        hmk_mask_destroy(mask);
        hmk_mask_destroy(result);
    }
}

static void thin_lines_stay_unbroken(void) {
    static const double scales[] = {1, 0.5, 0.13, 2.5};
    hmk_mask *lines[2] = {mask_of(hmk_rect_shape(0, 0, 60, 1)), NULL};
    CHECK_OK(hmk_mask_create(43, 43, NULL, &lines[1]));
    for (int32_t i = 0; i < 43; i++) {
        hmk_mask_set(lines[1], vec(i, i), true);
    }
    FOR_PIXELS(pick, rect(0, 0, 8, 120)) {
        const double scale = scales[pick.x / 2];
        hmk_mask *result =
            transformed(lines[pick.x % 2],
                        (hmk_transform){.keep_thin = true, .scale = scale, .degrees = pick.y * 3});
        hmk_mask **parts = NULL;
        size_t count = 0;
        CHECK_OK(hmk_mask_parts(result, &parts, &count));
        CHECK_EQUAL(count, 1);
        const hmk_rect bounds = hmk_mask_bounds(result);
        CHECK_NEAR(hypot(bounds.w, bounds.h), 60 * scale, 4);
        hmk_mask_destroy(parts[0]);
        hmk_free(parts);
        hmk_mask_destroy(result);
    }
    hmk_mask_destroy(lines[0]);
    hmk_mask_destroy(lines[1]);
}

/* Sums over the results of several transforms. */
typedef struct {
    long long refused, x, y, w, h; /* the last four are of the extents */
    long long solid, column, row;  /* the last two place each solid pixel within its extent */
} result_sums;

static void add_result(result_sums *sums, const hmk_mask *mask) {
    const hmk_rect extent = hmk_mask_extent(mask);
    sums->x += extent.x;
    sums->y += extent.y;
    sums->w += extent.w;
    sums->h += extent.h;
    FOR_PIXELS(p, rect(0, 0, extent.w, extent.h)) {
        if (hmk_mask_get(mask, plus(vec(extent.x, extent.y), p))) {
            sums->solid++;
            sums->column += p.x;
            sums->row += p.y;
        }
    }
}

/* Its numbers are binary fractions, so that no processor rounds them its own way. */
static hmk_transform unstretched_transform(int round) {
    hmk_transform t = {.flip_x = round & 1, .flip_y = round & 2, .keep_thin = round % 3 == 0};
    t.scale = round % 5 ? random_between(1, round % 5 == 1 ? 64 : 3000) / 1024.0 : 0;
    t.degrees = round % 7 ? random_between(-1000000, 1000000) / 1024.0 : 15 * round;
    const hmk_vec pivot = random_vec(round % 11 ? 1 << 14 : 1 << 29);
    const hmk_vec shift = random_vec(round % 13 ? 1 << 12 : 1 << 29);
    t.pivot = (hmk_vecf){pivot.x / 512.0, pivot.y / 512.0};
    t.shift = (hmk_vecf){shift.x / 512.0, shift.y / 512.0};
    return t;
}

/* Games keep masks and replays, so this trace, which release 1.0.0 also gives, may never change. */
static void released_transforms_keep_their_bits(void) {
    run_trace trace = {0};
    trace_add(&trace, "Each round transforms a random mask. A line sums the results of 20 rounds:\n"
                      "their extents, and the columns and rows of their solid pixels.\n"
                      "from round  refused         x         y     w     h"
                      "   solid  columns     rows\n");
    result_sums sums = {0};
    random_seed(100);
    for (int round = 0; round < 1500; round++) {
        hmk_mask *mask = random_mask(round % 16 ? 24 : 90);
        hmk_mask *result = NULL;
        const hmk_transform t = unstretched_transform(round);
        sums.refused += hmk_mask_transform(mask, &t, &result) != HMK_OK;
        add_result(&sums, result);
        if (round % 20 == 19) {
            trace_add(&trace, "%10d %8lld %9lld %9lld %5lld %5lld %7lld %8lld %8lld\n", round - 19,
                      sums.refused, sums.x, sums.y, sums.w, sums.h, sums.solid, sums.column,
                      sums.row);
            sums = (result_sums){0};
        }
        hmk_mask_destroy(mask);
        hmk_mask_destroy(result);
    }
    CHECK(trace_matches(&trace, "transforms"));
}

static bool is_near(const hmk_mask *mask, hmk_vec pixel, int32_t distance, bool solid) {
    FOR_PIXELS(by, widened(rect(0, 0, 1, 1), distance)) {
        if (by.x * by.x + by.y * by.y <= distance * distance &&
            hmk_mask_get(mask, plus(pixel, by)) == solid) {
            return true;
        }
    }
    return false;
}

static void growing_and_shrinking_are_euclidean(void) {
    for (int32_t round = 0; round < 60; round++) {
        const int32_t distance = round % 15 - 7;
        hmk_mask *mask = random_mask_sized(random_between(1, 90), 1 + round / 2);
        hmk_mask *result = NULL;
        CHECK_OK(hmk_mask_grow(mask, distance, &result));
        const hmk_rect extent = widened(hmk_mask_extent(mask), distance > 0 ? distance : 0);
        CHECK_RECT(hmk_mask_extent(result), extent);
        FOR_PIXELS(p, extent) {
            CHECK_EQUAL(hmk_mask_get(result, p),
                        is_near(mask, p, abs(distance), distance > 0) == (distance > 0));
        }
        check_summaries(result);
        hmk_mask_destroy(mask);
        hmk_mask_destroy(result);
    }
}

static void explosive_and_senseless_transforms_are_refused(void) {
    hmk_mask *mask = mask_of(hmk_rect_shape(0, 0, 9, 9));
    hmk_mask *out = NULL;
    const hmk_transform senseless[] = {{.scale = NAN},
                                       {.scale = -1},
                                       {.scale = 1e-9},
                                       {.scale = INFINITY},
                                       {.degrees = INFINITY},
                                       {.pivot.x = NAN},
                                       {.shift.y = 1e9},
                                       {.reserved[0] = 1},
                                       {.stretch.x = -1},
                                       {.stretch.y = NAN},
                                       {.stretch.x = INFINITY},
                                       {.scale = -1, .stretch = {-1, -1}},
                                       {.scale = 0.01, .stretch.y = 0.01}};
    for (size_t i = 0; i < sizeof senseless / sizeof *senseless; i++) {
        CHECK_EQUAL(hmk_mask_transform(mask, &senseless[i], &out), HMK_ERROR_ARGUMENT);
    }
    const hmk_transform explosive[] = {{.scale = 1e6},
                                       {.scale = 3000},
                                       {.scale = 99, .pivot.x = 1e6},
                                       {.stretch.x = 4000},
                                       {.scale = 200, .stretch.y = 200}};
    for (size_t i = 0; i < sizeof explosive / sizeof *explosive; i++) {
        CHECK_EQUAL(hmk_mask_transform(mask, &explosive[i], &out), HMK_ERROR_TOO_LARGE);
    }
    CHECK_EQUAL(hmk_mask_grow(mask, 1000000, &out), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_grow(mask, INT32_MAX, &out), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_mask_grow(NULL, 1, &out), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_transform(NULL, NULL, &out), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_transform_extent(NULL, rect(0, 0, 1, 1), NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_transform_extent(NULL, rect(0, 0, 0, 1), &(hmk_rect){0}), HMK_ERROR_ARGUMENT);
    CHECK_OK(hmk_mask_grow(mask, INT32_MIN, &out));
    CHECK_EQUAL(hmk_mask_count(out), 0);
    hmk_mask_destroy(out);
    hmk_mask_destroy(mask);
}

const check_case transform_checks[] = {CHECK_CASE(turns_and_scales_land_where_they_should),
                                       CHECK_CASE(flips_and_quarter_turns_keep_every_pixel),
                                       CHECK_CASE(every_pixel_samples_under_its_centre),
                                       CHECK_CASE(thin_lines_stay_unbroken),
                                       CHECK_CASE(released_transforms_keep_their_bits),
                                       CHECK_CASE(growing_and_shrinking_are_euclidean),
                                       CHECK_CASE(explosive_and_senseless_transforms_are_refused),
                                       {0}};
