/* Simplified outlines, judged as plain polygons: every edge against every other. */
#include "check.h"
#include "model.h"

#include <math.h>
#include <stdlib.h>

/* An edge, with the point before it. */
typedef struct {
    hmk_vec before, from, to;
} polygon_edge;

static bool same_point(hmk_vec a, hmk_vec b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_strictly_on(polygon_edge edge, hmk_vec p) {
    const hmk_vec a = minus(edge.from, p);
    const hmk_vec b = minus(edge.to, p);
    return turn_of(edge.from, edge.to, p) == 0 && a.x * b.x + a.y * b.y < 0;
}

static bool straddles(polygon_edge line, polygon_edge edge) {
    return turn_of(line.from, line.to, edge.from) * turn_of(line.from, line.to, edge.to) < 0;
}

/* Whether a way from the edge's start leads strictly into the solid, which is on the left. */
static bool leads_into_solid(polygon_edge edge, hmk_vec to) {
    const bool left_of_in = turn_of(edge.before, edge.from, to) > 0;
    const bool left_of_out = turn_of(edge.from, edge.to, to) > 0;
    return turn_of(edge.before, edge.from, edge.to) > 0 ? left_of_in && left_of_out
                                                        : left_of_in || left_of_out;
}

static bool pixels_touch_at(const hmk_mask *mask, hmk_vec p) {
    const bool upper_right = hmk_mask_get(mask, p);
    return hmk_mask_get(mask, plus(p, vec(-1, -1))) == upper_right &&
           hmk_mask_get(mask, plus(p, vec(-1, 0))) != upper_right &&
           hmk_mask_get(mask, plus(p, vec(0, -1))) != upper_right;
}

static void check_edge_pair(const hmk_mask *mask, polygon_edge a, polygon_edge b) {
    CHECK(!(straddles(a, b) && straddles(b, a)));
    CHECK(!is_strictly_on(a, b.from));
    if (same_point(a.from, b.from)) {
        CHECK(pixels_touch_at(mask, a.from));
        CHECK(leads_into_solid(a, b.to) && leads_into_solid(a, b.before));
    }
}

static polygon_edge edge_of(hmk_outline loop, size_t i) {
    return (polygon_edge){loop.points[(i + loop.count - 1) % loop.count], loop.points[i],
                          loop.points[(i + 1) % loop.count]};
}

static void check_edges(const hmk_mask *mask, const hmk_outline *loops, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += loops[i].count;
    }
    polygon_edge *edges = calloc(total + 1, sizeof *edges);
    CHECK(edges);
    for (size_t i = 0, done = 0; i < count; i++) {
        for (size_t j = 0; j < loops[i].count; j++) {
            edges[done++] = edge_of(loops[i], j);
        }
    }
    for (size_t i = 0; i < total; i++) {
        CHECK(!same_point(edges[i].from, edges[i].to));
        for (size_t j = 0; j < total; j++) {
            if (i != j) {
                check_edge_pair(mask, edges[i], edges[j]);
            }
        }
    }
    free(edges);
}

/* Of the middle of `inner`'s first edge, which is on no other edge. It works in half pixels. */
static int winding_round(hmk_outline outer, hmk_outline inner) {
    const hmk_vec p = plus(inner.points[0], inner.points[1]);
    int winding = 0;
    for (size_t i = 0; i < outer.count; i++) {
        const polygon_edge edge = edge_of(outer, i);
        const hmk_vec from = plus(edge.from, edge.from);
        const hmk_vec to = plus(edge.to, edge.to);
        const int rise = (to.y > p.y) - (from.y > p.y);
        winding += rise * turn_of(from, to, p) > 0 ? rise : 0;
    }
    return winding;
}

static double distance_to_edge(polygon_edge edge, hmk_vec point) {
    const hmk_vec line = minus(edge.to, edge.from);
    const hmk_vec from = minus(point, edge.from);
    const double square = line.x * line.x + line.y * line.y;
    const double t = fmin(fmax((from.x * line.x + from.y * line.y) / square, 0), 1);
    return hypot(from.x - t * line.x, from.y - t * line.y);
}

static void check_loop(hmk_outline exact, hmk_outline simple, double tolerance) {
    CHECK(simple.count >= 3 && simple.count <= exact.count && simple.is_hole == exact.is_hole);
    int64_t area = 0;
    for (size_t i = 0; i < simple.count; i++) {
        area += turn_of(ORIGIN, edge_of(simple, i).from, edge_of(simple, i).to);
    }
    CHECK(simple.is_hole ? area < 0 : area > 0);
    for (size_t i = 0; i < exact.count; i++) {
        size_t near = 0;
        while (near < simple.count &&
               distance_to_edge(edge_of(simple, near), exact.points[i]) > tolerance + 1e-9) {
            near++;
        }
        CHECK(near < simple.count);
    }
}

/* Returns the share of the exact points that are kept. */
static double check_simplified(const hmk_mask *mask, double tolerance) {
    hmk_outline *exact = NULL;
    hmk_outline *simple = NULL;
    size_t counts[2];
    size_t points[2] = {0, 0};
    CHECK_OK(hmk_mask_outlines(mask, 0, &exact, &counts[0]));
    CHECK_OK(hmk_mask_outlines(mask, tolerance, &simple, &counts[1]));
    CHECK_EQUAL(counts[1], counts[0]);
    check_edges(mask, simple, counts[1]);
    for (size_t i = 0; i < counts[0]; i++) {
        check_loop(exact[i], simple[i], tolerance);
        for (size_t j = 0; j < counts[0]; j++) {
            CHECK(i == j ||
                  winding_round(simple[i], simple[j]) == winding_round(exact[i], exact[j]));
        }
        points[0] += exact[i].count;
        points[1] += simple[i].count;
    }
    hmk_free(exact);
    hmk_free(simple);
    return points[0] ? (double)points[1] / (double)points[0] : 0;
}

static double tolerance_of_round(int round) {
    static const double tolerances[] = {0, 0.5, 0.75, 1, 1.5, 2, 2, 4, 4, 9, INFINITY};
    return tolerances[round % 11];
}

static void outlines_of_noise_stay_valid(void) {
    for (int round = 0; round < 600; round++) {
        hmk_mask *mask = blank_mask(round % 3 ? 12 : 6);
        speckle(mask, random_between(25, 85));
        check_simplified(mask, tolerance_of_round(round));
        hmk_mask_destroy(mask);
    }
}

static void outlines_of_thin_and_speckled_art_stay_valid(void) {
    for (int round = 0; round < 400; round++) {
        hmk_mask *mask = round % 4 ? blank_mask(30) : random_mask(30);
        if (round % 4 == 1) {
            hmk_mask_draw(mask, ORIGIN, hmk_circle_shape(15, 15, 13), ORIGIN);
        } else {
            scribble(mask, 30);
        }
        speckle(mask, round % 2 * 5);
        check_simplified(mask, tolerance_of_round(round));
        hmk_mask_destroy(mask);
    }
}

/* It has stretches long enough to be cut at their middle. */
static void a_thin_spiral_stays_valid_and_loses_most_points(void) {
    hmk_mask *mask = blank_mask(128);
    for (int step = 0; step < 30000; step++) {
        const double angle = sqrt(step) * 0.55;
        const double radius = angle * 0.64;
        hmk_mask_set(mask,
                     vec((int32_t)(64 + radius * cos(angle)), (int32_t)(64 + radius * sin(angle))),
                     true);
    }
    CHECK(check_simplified(mask, 1) < 0.35);
    CHECK(check_simplified(mask, 30) < 0.35);
    hmk_mask_destroy(mask);
}

static void a_plain_shape_keeps_few_points(void) {
    hmk_mask *disc = mask_of(hmk_circle_shape(0, 0, 40));
    hmk_outline *loops = NULL;
    size_t count = 0;
    CHECK_OK(hmk_mask_outlines(disc, INFINITY, &loops, &count));
    CHECK(count == 1 && loops[0].count == 4);
    CHECK(check_simplified(disc, 1.5) < 0.12);
    hmk_free(loops);
    hmk_mask_destroy(disc);
}

const check_case outline_checks[] = {CHECK_CASE(outlines_of_noise_stay_valid),
                                     CHECK_CASE(outlines_of_thin_and_speckled_art_stay_valid),
                                     CHECK_CASE(a_thin_spiral_stays_valid_and_loses_most_points),
                                     CHECK_CASE(a_plain_shape_keeps_few_points),
                                     {0}};
