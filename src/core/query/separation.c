/* The separation, or minimum translation vector: the shortest move that frees B. Moves are searched
 * a row at a time, from y = 0 outwards, within a circle that shrinks to the best move so far. Each
 * row is searched to the left and the right of x = 0. A blocked move's penetration says how many
 * more are blocked too (see run_rows.h), so a row takes a few leaps, not a test for each pixel. */
#include "core/query/separation.h"

#include "core/shape/meeting.h"

enum {
    FIRST_DRAWN_RADIUS = 32
};

/* Two shapes, with such runs as are known of them. */
typedef struct {
    placed_shape a, b;
    run_rows a_runs, b_runs;
} parting_pair;

typedef struct {
    penetration_finder find;
    const void *context;
    const parting_pair *pair; /* may be NULL */
    int64_t up;
    bool found;
    wide_vec best;
    int64_t best_square; /* before anything is found, the square of the search's radius */
} free_search;

/* Takes a free move that is no longer than the best so far, and settles a tie. */
static void offer_move(free_search *search, wide_vec move) {
    HMKI_ASSERT(move.x * move.x + move.y * move.y <= search->best_square);
    const int64_t square = move.x * move.x + move.y * move.y;
    const int64_t rise = (move.y - search->best.y) * search->up;
    if (!search->found || square < search->best_square || rise > 0 ||
        (rise == 0 && move.x > search->best.x)) {
        search->found = true;
        search->best = move;
        search->best_square = square;
    }
}

/* Goes on away from x = 0 until a move is free, or too long. */
static void leap_along_row(free_search *search, wide_vec move) {
    while (move.x * move.x + move.y * move.y <= search->best_square) {
        const penetration depth = search->find(search->context, move);
        HMKI_ASSERT((depth.left > 0) == (depth.right > 0));
        if (depth.left == 0) {
            offer_move(search, move);
            return;
        }
        move.x +=
            move.x < 0 ? -min64(depth.left, INT32_MAX / 4) : min64(depth.right, INT32_MAX / 4);
    }
}

/* `known` is the penetration at x = 0 if a table has it, and otherwise zero. */
HMKI_INLINE void search_row(free_search *search, int64_t y, penetration known) {
    const int64_t nearest = min64(known.left, known.right);
    if (nearest * nearest + y * y > search->best_square) {
        return;
    }
    const penetration depth = nearest > 0 ? known : search->find(search->context, (wide_vec){0, y});
    if (depth.left == 0) {
        offer_move(search, (wide_vec){0, y});
        return;
    }
    leap_along_row(search, (wide_vec){min64(depth.right, INT32_MAX), y});
    leap_along_row(search, (wide_vec){-min64(depth.left, INT32_MAX), y});
}

/* Deep in an overlap, most rows of moves are blocked right across the circle. A table shows that
 * for 16 rows at once. */
static void search_rows(free_search *search) {
    penetration_table above = {{0}, {0}};
    penetration_table below = above;
    for (int64_t y = 0; y * y <= search->best_square; y++) {
        const int64_t i = y % ROWS_AT_ONCE;
        const int64_t mirrored = ROWS_AT_ONCE - 1 - i;
        if (search->pair && i == 0) {
            hmki_tabulate_penetration(&search->pair->a_runs, &search->pair->b_runs, y, &above);
            hmki_tabulate_penetration(&search->pair->a_runs, &search->pair->b_runs,
                                      -y - ROWS_AT_ONCE, &below);
        }
        search_row(search, y, (penetration){above.left[i], above.right[i]});
        search_row(search, -y - 1, (penetration){below.left[mirrored], below.right[mirrored]});
    }
}

/* The circle starts small and grows. Otherwise the row y = 0 could be searched far along the inside
 * of a floor, when a short move upwards would do. */
static hmk_separation_result search_in_stages(free_search search, int64_t first_radius,
                                              int64_t max_distance) {
    HMKI_ASSERT(first_radius > 0);
    for (int64_t radius = 0; !search.found && radius < max_distance;) {
        radius = min64(max64(radius * 4, first_radius), max_distance);
        search.best_square = radius * radius;
        search_rows(&search);
    }
    return (hmk_separation_result){narrow(search.best), !search.found};
}

hmk_separation_result hmki_nearest_free(penetration_finder find, const void *context,
                                        int64_t first_radius, int64_t max_distance, int64_t up) {
    return search_in_stages((free_search){.find = find, .context = context, .up = up}, first_radius,
                            max_distance);
}

static penetration penetration_of_pair(const void *context, wide_vec move) {
    const parting_pair *pair = context;
    const penetration depth = hmki_penetration_of_runs(&pair->a_runs, &pair->b_runs, move);
    if (depth.left > 0) {
        return depth;
    }
    const placed_shape moved = shape_moved(&pair->b, move);
    return hmki_penetration_of_pixels(&pair->a, &moved);
}

/* A guess at the separation's length. The shortest move that parts the k-DOPs surely parts the
 * masks, and is seldom much more than they need. */
static int64_t radius_to_part(const placed_shape *a, const placed_shape *b) {
    if (!have_kdops(a, b) || !boxes_meet(a->bounds, b->bounds)) {
        return USUAL_SEARCH_RADIUS;
    }
    int64_t square = (int64_t)USUAL_SEARCH_RADIUS * USUAL_SEARCH_RADIUS;
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const wide_range room = kdop_overlap_range(a, b, axis);
        const int64_t depth = max64(min64(1 - room.first, room.end), 0);
        const int x = kdop_axis_x[axis];
        const int y = kdop_axis_y[axis];
        square = min64(square, depth * depth / (x * x + y * y));
    }
    return (int64_t)hmki_square_root((uint64_t)square) + 2;
}

static hmk_separation_result part_pair(const parting_pair *pair, int64_t first_radius,
                                       int64_t max_distance) {
    const free_search search = {
        .find = penetration_of_pair, .context = pair, .pair = pair, .up = 1};
    return search_in_stages(search, first_radius, max_distance);
}

/* Draws what a move of up to `radius` can reach: as masks if they fit, or else as runs alone. */
static HMKI_NOINLINE hmk_separation_result part_drawings(const placed_shape *a,
                                                         const placed_shape *b, int64_t radius) {
    const wide_box moves = {-radius, -radius, radius, radius};
    parting_pair pair = {.a = *a, .b = *b};
    scratch_space scratch;
    scratch.used = 0;
    if (!hmki_use_stand_ins(&scratch, &pair.a, &pair.b, moves)) {
        pair = (parting_pair){.a = *a, .b = *b};
        scratch.used = 0;
    }
    pair.a_runs = hmki_runs_of(&scratch, &pair.a, part_in_reach(&pair.a, &pair.b, moves));
    pair.b_runs = hmki_runs_of(&scratch, &pair.b, part_in_reach(&pair.b, &pair.a, moves));
    return part_pair(&pair, max64(radius_to_part(&pair.a, &pair.b), radius / 2), radius);
}

hmk_separation_result hmki_separate(const placed_shape *a, const placed_shape *b,
                                    int32_t max_distance) {
    if (!hmki_shapes_meet(a, b)) {
        return (hmk_separation_result){{0, 0}, false};
    }
    /* Parting the bounds parts the shapes, so no separation is longer than that. */
    const wide_vec way_out = way_out_of_bounds(a->bounds, b->bounds);
    const int64_t farthest =
        min64(search_distance(max_distance, HMK_MAX_SIDE), abs64(way_out.x + way_out.y));
    if (a->mask && b->mask) {
        return part_pair(&(parting_pair){*a, *b, runs_of_mask(a), runs_of_mask(b)},
                         radius_to_part(a, b), farthest);
    }
    if (is_one_piece(a) && is_one_piece(b)) {
        return part_pair(&(parting_pair){.a = *a, .b = *b}, USUAL_SEARCH_RADIUS, farthest);
    }
    for (int64_t radius = FIRST_DRAWN_RADIUS;; radius *= 4) {
        const bool is_last = radius * 2 >= farthest;
        const hmk_separation_result result = part_drawings(a, b, is_last ? farthest : radius);
        if (is_last || !result.stuck) {
            return result;
        }
    }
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
