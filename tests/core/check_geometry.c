#include "check.h"
#include "model.h"

#include <math.h>

static size_t checked_box_count(const hmk_mask *mask) {
    hmk_rect *boxes = NULL;
    size_t count = 0;
    CHECK_OK(hmk_mask_boxes(mask, &boxes, &count));
    int64_t area = 0;
    for (size_t i = 0; i < count; i++) {
        area += (int64_t)boxes[i].w * boxes[i].h;
    }
    CHECK_EQUAL(area, hmk_mask_count(mask));
    CHECK_EQUAL(hmk_shape_overlap_count(hmk_boxes_shape(boxes, count), ORIGIN, hmk_mask_shape(mask),
                                        ORIGIN),
                area);
    hmk_free(boxes);
    return count;
}

static void a_dot_takes_eleven_boxes_and_a_comb_its_teeth(void) {
    static const int32_t widths[] = {6, 10, 14, 16, 18, 20, 18, 16, 14, 10, 6};
    static const int32_t heights[] = {1, 1, 1, 2, 2, 6, 2, 2, 1, 1, 1};
    hmk_rect rows[11];
    for (int32_t i = 0, y = 0; i < 11; y += heights[i++]) {
        rows[i] = rect(10 - widths[i] / 2, y, widths[i], heights[i]);
    }
    hmk_mask *dot = mask_of(hmk_boxes_shape(rows, 11));
    CHECK_EQUAL(hmk_mask_count(dot), 316);
    CHECK(checked_box_count(dot) <= 11);
    hmk_mask_destroy(dot);
    const hmk_rect teeth[] = {{0, 0, 1, 9}, {1, 1, 1, 7}, {2, 2, 1, 5}};
    hmk_mask *comb = mask_of(hmk_boxes_shape(teeth, 3));
    CHECK_EQUAL(checked_box_count(comb), 3);
    hmk_mask_destroy(comb);
}

static bool circle_holds(const hmk_mask *mask, hmk_vec centre, int32_t radius) {
    return hmk_shape_overlap_count(hmk_circle_shape(0, 0, radius), centre, hmk_mask_shape(mask),
                                   ORIGIN) == hmk_mask_count(mask);
}

static void boxes_cover_exactly_and_the_circle_is_the_least(void) {
    for (int round = 0; round < 120; round++) {
        hmk_mask *mask = random_mask(round % 10 ? 20 : 100);
        checked_box_count(mask);
        const hmk_circle circle = hmk_mask_circle(mask);
        CHECK(circle_holds(mask, circle.center, circle.radius));
        FOR_PIXELS(centre, hmk_mask_bounds(mask)) {
            CHECK(round % 10 == 0 || !circle_holds(mask, centre, circle.radius - 1));
        }
        hmk_mask_destroy(mask);
    }
}

/* Empties the part at a pixel, and returns its size. */
static int64_t flood(hmk_mask *mask, hmk_vec start) {
    static hmk_vec queue[40 * 40];
    int64_t count = 1;
    queue[0] = start;
    hmk_mask_set(mask, start, false);
    for (int64_t i = 0; i < count; i++) {
        FOR_PIXELS(p, rect(queue[i].x - 1, queue[i].y - 1, 3, 3)) {
            if (hmk_mask_get(mask, p)) {
                hmk_mask_set(mask, p, false);
                queue[count++] = p;
            }
        }
    }
    return count;
}

static void parts_match_flood_fills(void) {
    for (int round = 0; round < 80; round++) {
        hmk_mask *mask = random_mask(40);
        hmk_mask **parts = NULL;
        size_t count = 0;
        size_t seen = 0;
        CHECK_OK(hmk_mask_parts(mask, &parts, &count));
        FOR_PIXELS(p, hmk_mask_extent(mask)) {
            if (hmk_mask_get(mask, p)) {
                CHECK(seen < count);
                hmk_mask *part = parts[seen++];
                CHECK_RECT(hmk_mask_extent(part), hmk_mask_bounds(part));
                CHECK_EQUAL(hmk_overlap_count(mask, ORIGIN, part, ORIGIN), hmk_mask_count(part));
                CHECK_EQUAL(flood(mask, p), hmk_mask_count(part));
                CHECK(!hmk_overlaps(mask, ORIGIN, part, ORIGIN));
                hmk_mask_destroy(part);
            }
        }
        CHECK_EQUAL(count, seen);
        hmk_free(parts);
        hmk_mask_destroy(mask);
    }
}

static int32_t twice_the_area(hmk_outline outline) {
    int32_t sum = 0;
    for (size_t i = 0; i < outline.count; i++) {
        const hmk_vec next = outline.points[(i + 1) % outline.count];
        sum += outline.points[i].x * next.y - next.x * outline.points[i].y;
    }
    return sum;
}

static int winding_at(const hmk_outline *outlines, size_t count, hmk_vec pixel) {
    int winding = 0;
    for (const hmk_outline *loop = outlines; loop < outlines + count; loop++) {
        for (size_t i = 0; i < loop->count; i++) {
            const hmk_vec from = loop->points[i];
            const hmk_vec to = loop->points[(i + 1) % loop->count];
            winding += from.x > pixel.x ? (to.y > pixel.y) - (from.y > pixel.y) : 0;
        }
    }
    return winding;
}

static void exact_outlines_enclose_the_pixels(void) {
    for (int round = 0; round < 80; round++) {
        hmk_mask *mask = random_mask(round % 8 ? 24 : 70);
        hmk_outline *exact = NULL;
        hmk_mask **parts = NULL;
        size_t counts[2];
        CHECK_OK(hmk_mask_outlines(mask, 0, &exact, &counts[0]));
        CHECK_OK(hmk_mask_parts(mask, &parts, &counts[1]));
        FOR_PIXELS(p, hmk_mask_extent(mask)) {
            CHECK_EQUAL(winding_at(exact, counts[0], p), hmk_mask_get(mask, p));
        }
        size_t outer = 0;
        for (size_t i = 0; i < counts[0]; i++) {
            CHECK_EQUAL(exact[i].is_hole, twice_the_area(exact[i]) < 0);
            outer += !exact[i].is_hole;
        }
        CHECK_EQUAL(outer, counts[1]);
        for (size_t i = 0; i < counts[1]; i++) {
            hmk_mask_destroy(parts[i]);
        }
        hmk_free(parts);
        hmk_free(exact);
        CHECK_EQUAL(hmk_mask_outlines(mask, NAN, &exact, &outer), HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_mask_parts(mask, &parts, NULL), HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_mask_boxes(mask, NULL, &outer), HMK_ERROR_ARGUMENT);
        hmk_mask_destroy(mask);
    }
}

const check_case geometry_checks[] = {CHECK_CASE(a_dot_takes_eleven_boxes_and_a_comb_its_teeth),
                                      CHECK_CASE(boxes_cover_exactly_and_the_circle_is_the_least),
                                      CHECK_CASE(parts_match_flood_fills),
                                      CHECK_CASE(exact_outlines_enclose_the_pixels),
                                      {0}};
