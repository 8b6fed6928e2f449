/* Convex pieces, judged as plain polygons against the outlines that they must cover. */
#include "check.h"
#include "model.h"
#include "trace.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    size_t pieces, corners; /* the second is of the outlines */
    double thinnest;
} tally;

static hmk_vec corner_at(hmk_polygon polygon, size_t index) {
    return polygon.points[index % polygon.count];
}

static int64_t twice_area(hmk_polygon polygon) {
    int64_t area = 0;
    for (size_t i = 0; i < polygon.count; i++) {
        area += turn_of(ORIGIN, corner_at(polygon, i), corner_at(polygon, i + 1));
    }
    return area;
}

/* Checks that every other corner is strictly left of each side, and returns the least width. */
static double checked_width(hmk_polygon piece) {
    double least = INFINITY;
    for (size_t i = 0; i < piece.count; i++) {
        const hmk_vec from = corner_at(piece, i);
        const hmk_vec to = corner_at(piece, i + 1);
        double width = 0;
        for (size_t j = 2; j < piece.count; j++) {
            const int64_t turn = turn_of(from, to, corner_at(piece, i + j));
            CHECK(turn > 0);
            width = fmax(width, (double)turn / hypot(to.x - from.x, to.y - from.y));
        }
        least = fmin(least, width);
    }
    return least;
}

/* One end of a side. `way` is the shortest step along its line, the same for both directions. */
typedef struct {
    hmk_vec way, at;
    int weight; /* the two ends have opposite ones */
} side_end;

typedef struct {
    side_end *ends;
    size_t count;
} side_list;

static void add_sides(side_list *list, hmk_polygon polygon, int weight) {
    for (size_t i = 0; i < polygon.count; i++) {
        const hmk_vec ends[] = {corner_at(polygon, i), corner_at(polygon, i + 1)};
        hmk_vec way = minus(ends[1], ends[0]);
        int32_t divisor = abs(way.x);
        for (int32_t other = abs(way.y), rest = 0; other != 0; divisor = other, other = rest) {
            rest = divisor % other;
        }
        CHECK(divisor > 0);
        divisor *= way.x < 0 || (way.x == 0 && way.y < 0) ? -1 : 1;
        way = vec(way.x / divisor, way.y / divisor);
        list->ends[list->count++] = (side_end){way, ends[0], weight};
        list->ends[list->count++] = (side_end){way, ends[1], -weight};
    }
}

static int by_way_and_place(const void *one, const void *other) {
    const side_end *a = one;
    const side_end *b = other;
    const int32_t order[] = {a->way.x - b->way.x, a->way.y - b->way.y, a->at.x - b->at.x,
                             a->at.y - b->at.y};
    return order[0] ? order[0] : order[1] ? order[1] : order[2] ? order[2] : order[3];
}

/* Take the pieces' sides forwards and the outlines' backwards. If they all cancel, every point lies
 * in as many pieces as outlines wind round it: one in the solid, and none elsewhere. They cancel
 * if, at each point and along each line through it, as many start as end. */
static void check_cover(const hmk_polygon *pieces, size_t piece_count, const hmk_outline *loops,
                        size_t loop_count) {
    size_t sides = 0;
    for (size_t i = 0; i < piece_count + loop_count; i++) {
        sides += i < piece_count ? pieces[i].count : loops[i - piece_count].count;
    }
    side_list list = {calloc(2 * sides + 1, sizeof *list.ends), 0};
    CHECK(list.ends);
    for (size_t i = 0; i < piece_count; i++) {
        add_sides(&list, pieces[i], 1);
    }
    for (size_t i = 0; i < loop_count; i++) {
        add_sides(&list, (hmk_polygon){loops[i].points, loops[i].count}, -1);
    }
    qsort(list.ends, list.count, sizeof *list.ends, by_way_and_place);
    int weight = 0;
    for (size_t i = 0; i < list.count; i++) {
        weight += list.ends[i].weight;
        CHECK(weight == 0 || by_way_and_place(&list.ends[i], &list.ends[i + 1]) == 0);
    }
    free(list.ends);
}

static tally check_pieces(const hmk_mask *mask, double tolerance, size_t max_points) {
    hmk_polygon *pieces = NULL;
    hmk_outline *loops = NULL;
    size_t loop_count = 0;
    tally found = {.thinnest = INFINITY};
    CHECK_OK(hmk_mask_polygons(mask, tolerance, max_points, &pieces, &found.pieces));
    CHECK_OK(hmk_mask_outlines(mask, tolerance, &loops, &loop_count));
    int64_t area = 0;
    for (size_t i = 0; i < found.pieces; i++) {
        CHECK(pieces[i].count >= 3 && pieces[i].count <= max_points);
        found.thinnest = fmin(found.thinnest, checked_width(pieces[i]));
        area += twice_area(pieces[i]);
    }
    for (size_t i = 0; i < loop_count; i++) {
        found.corners += loops[i].count;
    }
    check_cover(pieces, found.pieces, loops, loop_count);
    CHECK(tolerance > 0 || area == 2 * hmk_mask_count(mask));
    hmk_free(pieces);
    hmk_free(loops);
    return found;
}

static void check_round(hmk_mask *mask, int round) {
    static const size_t limits[] = {8, 3, 8, 4, 5, SIZE_MAX, 6};
    static const double tolerances[] = {0, 0.34, 0.36, 0.5, 0.75, 1, 1.5, 1.5, 2, 4, 9, INFINITY};
    check_pieces(mask, tolerances[round % 12], limits[round % 7]);
    hmk_mask_destroy(mask);
}

static void pieces_of_random_masks_cover_their_outlines(void) {
    for (int round = 0; round < 400; round++) {
        check_round(random_mask(round % 5 ? 40 : 150), round);
    }
}

static void pieces_of_noise_cover_their_outlines(void) {
    for (int round = 0; round < 900; round++) {
        hmk_mask *mask = blank_mask(round % 50 ? 4 + round % 11 : 70);
        speckle(mask, random_between(10, 95));
        check_round(mask, round);
    }
}

/* Long edges that pass close to many corners are those that the triangulation lacks at first. */
static void pieces_of_spirals_and_scribbles_cover_their_outlines(void) {
    for (int round = 0; round < 200; round++) {
        hmk_mask *mask =
            round % 8 == 1 ? spiral_mask(96 + round, 6, 1 + round % 3) : blank_mask(60);
        if (round % 8 != 1) {
            scribble(mask, 60);
        }
        speckle(mask, round % 3);
        check_round(mask, round / 8 + round);
    }
}

/* A long edge can cross all the triangles round a near corner, which leaves that on a loose edge.
 */
static void pieces_of_a_long_slope_among_specks_cover_their_outlines(void) {
    for (int round = 0; round < 400; round++) {
        hmk_mask *mask = NULL;
        const int32_t width = random_between(30, 130);
        CHECK_OK(hmk_mask_create(width, 24, NULL, &mask));
        for (int32_t x = 0; x < width; x++) {
            hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(x, 9 + x * 5 / width, 1, 2), ORIGIN);
        }
        speckle(mask, 1);
        check_pieces(mask, 1.5, 8);
        hmk_mask_destroy(mask);
    }
}

/* The step in the floor is simplified away, which leaves one long edge with no whole point on it.
 */
static void a_long_edge_beside_a_row_of_teeth_is_put_in(void) {
    for (int round = 0; round < 12; round++) {
        hmk_mask *cave = NULL;
        const int32_t width = 1001 + 500 * round;
        CHECK_OK(hmk_mask_create(width, 24, NULL, &cave));
        for (int32_t x = 0; x < width; x++) {
            hmk_mask_draw(cave, ORIGIN, hmk_rect_shape(x, 0, 1, 4 + 2 * x / width), ORIGIN);
        }
        for (int32_t x = 0; x < width; x += 6) {
            hmk_mask_draw(cave, ORIGIN, hmk_rect_shape(x, 8 + random_between(0, round % 3), 3, 9),
                          ORIGIN);
        }
        check_pieces(cave, 1.5, 8);
        hmk_mask_destroy(cave);
    }
}

static void a_rectangle_is_one_piece(void) {
    static const hmk_rect rects[] = {
        {0, 0, 1, 1}, {-3, 7, 1, 40}, {5, -9, 2, 2}, {0, 0, 900, 3}, {-70, -20, 60, 45}};
    static const double tolerances[] = {0, 0.5, 1.5, 8, INFINITY};
    for (size_t i = 0; i < 25; i++) {
        const hmk_rect area = rects[i / 5];
        hmk_mask *mask = mask_of(hmk_rect_shape(area.x, area.y, area.w, area.h));
        CHECK_EQUAL(check_pieces(mask, tolerances[i % 5], 4).pieces, 1);
        CHECK_EQUAL(check_pieces(mask, tolerances[i % 5], 3).pieces, 2);
        hmk_mask_destroy(mask);
    }
}

static void sprites_take_at_most_half_as_many_pieces_as_corners_and_no_slivers(void) {
    for (int round = 0; round < 60; round++) {
        hmk_mask *mask = blank_mask(120);
        for (int blobs = random_between(2, 9); blobs > 0; blobs--) {
            const hmk_vec at = plus(vec(60, 60), random_vec(30));
            hmk_mask_draw(mask, ORIGIN, hmk_circle_shape(0, 0, random_between(6, 25)), at);
        }
        const tally found = check_pieces(mask, 1.5, 8);
        CHECK(2 * found.pieces <= found.corners);
        CHECK(found.thinnest >= 0.5);
        hmk_mask_destroy(mask);
    }
}

static void a_long_rough_ground_is_cut_into_stout_slabs(void) {
    hmk_mask *ground = NULL;
    CHECK_OK(hmk_mask_create(HMK_MAX_SIDE, 24, NULL, &ground));
    for (int32_t x = 0, height = 12; x < HMK_MAX_SIDE; x += 8) {
        height = (int32_t)fmin(fmax(height + random_between(-3, 3), 8), 24);
        hmk_mask_draw(ground, ORIGIN, hmk_rect_shape(x, 0, 8, height), ORIGIN);
    }
    const tally found = check_pieces(ground, 1.5, 8);
    CHECK(2 * found.pieces <= found.corners);
    CHECK(found.thinnest >= 1);
    hmk_mask_destroy(ground);
}

static void a_disc_is_cut_only_as_often_as_max_points_demands(void) {
    hmk_mask *disc = mask_of(hmk_circle_shape(0, 0, 40));
    const tally whole = check_pieces(disc, 1.5, SIZE_MAX);
    CHECK(whole.pieces == 1 && whole.corners > 8);
    for (size_t limit = 3; limit <= 8; limit++) {
        const tally found = check_pieces(disc, 1.5, limit);
        CHECK_EQUAL(found.pieces, (whole.corners - 3) / (limit - 2) + 1);
        CHECK(found.thinnest >= 1.5);
    }
    hmk_mask_destroy(disc);
}

/* The circle test has its largest terms there. */
static void pieces_at_the_limits_of_size_and_origin_are_exact(void) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(HMK_MAX_SIDE, 4096, NULL, &mask));
    for (int i = 0; i < 60; i++) {
        const hmk_vec at = plus(vec(i % 2 * (HMK_MAX_SIDE - 1), i / 2 % 2 * 4095), random_vec(40));
        hmk_mask_draw(mask, ORIGIN, hmk_circle_shape(0, 0, 1 + i % 9), at);
    }
    CHECK_OK(hmk_mask_set_origin(mask, vec(HMK_MAX_ORIGIN, -HMK_MAX_ORIGIN)));
    CHECK(check_pieces(mask, 1, 8).pieces >= 4);
    hmk_mask_destroy(mask);
}

static void pieces_are_the_same_on_every_processor(void) {
    run_trace trace = {0};
    trace_add(&trace,
              "Each line cuts 10 speckled random masks into convex pieces. It sums their points,\n"
              "each weighted by its place in the result.\n"
              "tolerance  max  pieces  points           x           y\n");
    random_seed(24);
    for (int line = 0; line < 18; line++) {
        const double tolerance = line % 6 * 0.5;
        const size_t max_points = 3 + (size_t)line / 6 * 5 / 2;
        long long pieces = 0;
        long long points = 0;
        long long x = 0;
        long long y = 0;
        for (int round = 0; round < 10; round++) {
            hmk_mask *mask = random_mask(60);
            hmk_polygon *polygons = NULL;
            size_t count = 0;
            speckle(mask, round % 3);
            CHECK_OK(hmk_mask_polygons(mask, tolerance, max_points, &polygons, &count));
            for (size_t i = 0; i < count; i++, pieces++) {
                for (size_t j = 0; j < polygons[i].count; j++) {
                    x += ++points * polygons[i].points[j].x;
                    y += points * polygons[i].points[j].y;
                }
            }
            hmk_free(polygons);
            hmk_mask_destroy(mask);
        }
        trace_add(&trace, "%9.1f %4d %7lld %7lld %11lld %11lld\n", tolerance, (int)max_points,
                  pieces, points, x, y);
    }
    CHECK(trace_matches(&trace, "polygons"));
}

static void bad_arguments_are_refused_and_an_empty_mask_has_no_pieces(void) {
    hmk_mask *mask = blank_mask(5);
    hmk_polygon *pieces = NULL;
    size_t count = 7;
    CHECK_EQUAL(hmk_mask_polygons(mask, 0, 2, &pieces, &count), HMK_ERROR_ARGUMENT);
    CHECK(!pieces && count == 0);
    CHECK_EQUAL(hmk_mask_polygons(mask, -1, 8, &pieces, &count), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_polygons(mask, NAN, 8, &pieces, &count), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_polygons(NULL, 0, 8, &pieces, &count), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_polygons(mask, 0, 8, NULL, &count), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_mask_polygons(mask, 0, 8, &pieces, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(check_pieces(mask, 0, 8).pieces + check_pieces(mask, 1.5, 8).pieces, 0);
    hmk_mask_destroy(mask);
}

const check_case polygon_checks[] = {
    CHECK_CASE(pieces_of_random_masks_cover_their_outlines),
    CHECK_CASE(pieces_of_noise_cover_their_outlines),
    CHECK_CASE(pieces_of_spirals_and_scribbles_cover_their_outlines),

    CHECK_CASE(pieces_of_a_long_slope_among_specks_cover_their_outlines),
    CHECK_CASE(a_long_edge_beside_a_row_of_teeth_is_put_in),
    CHECK_CASE(a_rectangle_is_one_piece),
    CHECK_CASE(sprites_take_at_most_half_as_many_pieces_as_corners_and_no_slivers),
    CHECK_CASE(a_long_rough_ground_is_cut_into_stout_slabs),
    CHECK_CASE(a_disc_is_cut_only_as_often_as_max_points_demands),
    CHECK_CASE(pieces_at_the_limits_of_size_and_origin_are_exact),
    CHECK_CASE(pieces_are_the_same_on_every_processor),
    CHECK_CASE(bad_arguments_are_refused_and_an_empty_mask_has_no_pieces),
    {0}};
