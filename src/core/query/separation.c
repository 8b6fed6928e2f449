/* Two runs that overlap go on overlapping for a distance that their ends give. So the search takes
 * each row of candidate moves in a few leaps, and not a pixel at a time. */
#include "core/query/separation.h"

#include "core/shape/shared_pixels.h"
#include "core/shape/stand_in.h"

enum {
    RUN_LOOKAHEAD = 512 /* keeps a leap's cost from following a terrain's width */
};

static blocked_stretch stretch_of_spans(wide_span a, wide_span b) {
    return (blocked_stretch){b.end - a.first, a.end - b.first};
}

/* The longest leaps that the rows' runs allow. It is written for compilers to vectorise. */
static blocked_stretch stretch_of_runs(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    const mask_pair pair = clip_pair(a, b, offset);
    const int16_t *left_first = left_ends(&pair, RUN_FIRST, 0);
    const int16_t *left_end = left_ends(&pair, RUN_END, 0);
    const int16_t *right_first = right_ends(&pair, RUN_FIRST, 0);
    const int16_t *right_end = right_ends(&pair, RUN_END, 0);
    const int32_t rows = (pair.rows + BAND_ROWS - 1) & -BAND_ROWS;
    const int16_t gap = (int16_t)pair.gap;
    int16_t inwards = 0;
    int16_t outwards = 0;
    for (int32_t i = 0; i < rows; i++) {
        const int16_t first = (int16_t)(left_first[i] - gap);
        const int16_t end = (int16_t)(left_end[i] - gap);
        const int16_t meet = (int16_t) - (max16(first, right_first[i]) < min16(end, right_end[i]));
        /* Only this difference can pass 16 bits, and the cap on `first` prevents that. */
        const int16_t capped = max16(first, (int16_t)(right_end[i] - INT16_MAX));
        inwards = max16(inwards, (int16_t)((right_end[i] - capped) & meet));
        outwards = max16(outwards, (int16_t)((end - right_first[i]) & meet));
    }
    return offset.x < 0 ? (blocked_stretch){outwards, inwards}
                        : (blocked_stretch){inwards, outwards};
}

static HMKI_NOINLINE wide_span run_through_drawing(const placed_shape *shape, wide_vec pixel) {
    enum {
        WORDS = 2
    }; /* on each side */
    uint64_t words[2 * WORDS];
    drawn_shape(shape,
                (wide_box){pixel.x - (int64_t)64 * WORDS, pixel.y, pixel.x + (int64_t)64 * WORDS,
                           pixel.y + 1},
                words);
    wide_span run = {pixel.x, pixel.x};
    for (int i = 0; i < WORDS && run.end == pixel.x + (int64_t)64 * i; i++) {
        run.end += ~words[WORDS + i] ? lowest_bit(~words[WORDS + i]) : 64;
    }
    for (int i = 0; i < WORDS && run.first == pixel.x - (int64_t)64 * i; i++) {
        run.first -= ~words[WORDS - 1 - i] ? 63 - highest_bit(~words[WORDS - 1 - i]) : 64;
    }
    run.end = max64(run.end, pixel.x + 1);
    return run;
}

/* Solid pixels of a shape on both sides of one that is. */
static wide_span run_through(const placed_shape *shape, wide_vec pixel) {
    if (shape->mask) {
        const wide_vec corner = placed_corner(shape);
        const hmk_vec local = narrow(vec_minus(pixel, corner));
        const int32_t from = max32(local.x - RUN_LOOKAHEAD, 0);
        const int32_t to = min32(local.x + RUN_LOOKAHEAD, shape->mask->extent.w);
        return (wide_span){corner.x + find_pixel_back(shape->mask, local.y, from, local.x, false),
                           corner.x + find_pixel(shape->mask, local.y, local.x, to, false)};
    }
    if (is_pose(shape)) {
        return run_through_drawing(shape, pixel);
    }
    wide_span run = {pixel.x, pixel.x + 1};
    for (size_t i = 0; i < piece_count(shape); i++) {
        const wide_span span = hmki_piece_row(hmki_piece(shape, i), pixel.y);
        if (span.first <= pixel.x && pixel.x < span.end) {
            run = (wide_span){min64(run.first, span.first), max64(run.end, span.end)};
        }
    }
    return run;
}

static blocked_stretch stretch_of_pieces(shape_piece a, shape_piece b) {
    if (!hmki_pieces_meet(a, b)) {
        return (blocked_stretch){0, 0};
    }
    const uint64_t radius = (uint64_t)(a.radius + b.radius);
    const uint64_t rise = (uint64_t)max64(max64(a.core.y0 - b.core.y1, b.core.y0 - a.core.y1), 0);
    const int64_t reach =
        radius ? (int64_t)hmki_square_root(radius * radius - rise * rise - 1) + 1 : 0;
    return stretch_of_spans((wide_span){a.core.x0 - reach, a.core.x1 + reach},
                            (wide_span){b.core.x0, b.core.x1});
}

blocked_stretch hmki_blocked_stretch(const placed_shape *a, const placed_shape *b) {
    blocked_stretch stretch = {0, 0};
    if (!boxes_meet(a->bounds, b->bounds)) {
        return stretch;
    }
    if (has_pieces(a) && has_pieces(b)) {
        for (size_t i = 0; i < piece_count(a); i++) {
            for (size_t j = 0; j < piece_count(b); j++) {
                stretch = stretches_joined(stretch,
                                           stretch_of_pieces(hmki_piece(a, i), hmki_piece(b, j)));
            }
        }
        return stretch;
    }
    if (a->mask && b->mask) {
        const hmk_vec offset = narrow(placed_offset(a, b));
        stretch = stretch_of_runs(a->mask, b->mask, offset);
    }
    if (stretch.left == 0 && hmki_shapes_meet(a, b)) {
        const wide_vec pixel = hmki_first_shared_pixel(a, b);
        stretch = stretch_of_spans(run_through(a, pixel), run_through(b, pixel));
    }
    return stretch;
}

typedef struct {
    stretch_finder find;
    const void *context;
    int64_t up;
    bool found;
    wide_vec best;
    int64_t best_square; /* before anything is found, the square of the search's radius */
} free_search;

static void offer_move(free_search *search, wide_vec move) {
    const int64_t square = move.x * move.x + move.y * move.y;
    const int64_t rise = (move.y - search->best.y) * search->up;
    if (!search->found || square < search->best_square || rise > 0 ||
        (rise == 0 && move.x > search->best.x)) {
        search->found = true;
        search->best = move;
        search->best_square = square;
    }
}

static void leap_along_row(free_search *search, wide_vec move) {
    while (move.x * move.x + move.y * move.y <= search->best_square) {
        const blocked_stretch stretch = search->find(search->context, move);
        if (stretch.left == 0) {
            offer_move(search, move);
            return;
        }
        move.x +=
            move.x < 0 ? -min64(stretch.left, INT32_MAX / 4) : min64(stretch.right, INT32_MAX / 4);
    }
}

static void search_row(free_search *search, int64_t y) {
    if (y * y > search->best_square) {
        return;
    }
    const blocked_stretch stretch = search->find(search->context, (wide_vec){0, y});
    if (stretch.left == 0) {
        offer_move(search, (wide_vec){0, y});
        return;
    }
    leap_along_row(search, (wide_vec){min64(stretch.right, INT32_MAX), y});
    leap_along_row(search, (wide_vec){-min64(stretch.left, INT32_MAX), y});
}

/* The radius grows in stages, lest the first row run far along ground that is just overhead. */
hmk_separation_result hmki_nearest_free(stretch_finder find, const void *context,
                                        int64_t first_radius, int64_t max_distance, int64_t up) {
    free_search search = {.find = find, .context = context, .up = up};
    for (int64_t radius = 0; !search.found && radius < max_distance;) {
        radius = min64(max64(radius * 4, first_radius), max_distance);
        search.best_square = radius * radius;
        search_row(&search, 0);
        for (int64_t y = 1; y * y <= search.best_square; y++) {
            search_row(&search, y);
            search_row(&search, -y);
        }
    }
    return (hmk_separation_result){narrow(search.best), !search.found};
}

static blocked_stretch stretch_of_pair(const void *context, wide_vec move) {
    const placed_shape *const *pair = context;
    const placed_shape moved = shape_moved(pair[1], move);
    return hmki_blocked_stretch(pair[0], &moved);
}

/* Parting the hulls is sure to part two masks, and is seldom much more than they need. */
static int64_t radius_to_part(const placed_shape *a, const placed_shape *b) {
    if (!have_hulls(a, b) || !boxes_meet(a->bounds, b->bounds)) {
        return USUAL_SEARCH_RADIUS;
    }
    int64_t square = (int64_t)USUAL_SEARCH_RADIUS * USUAL_SEARCH_RADIUS;
    for (int axis = 0; axis < HULL_AXES; axis++) {
        const wide_span room = hull_room(a, b, axis);
        const int64_t depth = max64(min64(1 - room.first, room.end), 0);
        const int x = hull_axis_x[axis];
        const int y = hull_axis_y[axis];
        square = min64(square, depth * depth / (x * x + y * y));
    }
    return (int64_t)hmki_square_root((uint64_t)square) + 2;
}

hmk_separation_result hmki_separate(const placed_shape *a, const placed_shape *b,
                                    int32_t max_distance) {
    const placed_shape *const pair[2] = {a, b};
    return hmki_nearest_free(stretch_of_pair, pair, radius_to_part(a, b),
                             search_distance(max_distance, HMK_MAX_SIDE), 1);
}

hmk_separation_result hmk_shape_separation(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at,
                                           int32_t max_distance) {
    const placed_shape first = place_shape(a, widen(a_at));
    const placed_shape second = place_shape(b, widen(b_at));
    return hmki_separate(&first, &second, max_distance);
}

hmk_separation_result hmk_separation(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                     hmk_vec b_at, int32_t max_distance) {
    return hmk_shape_separation(hmk_mask_shape(a), a_at, hmk_mask_shape(b), b_at, max_distance);
}
