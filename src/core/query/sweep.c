/* Finding the first hit on a path without testing every step. Each stage narrows the steps that the
 * next must look at:
 *
 *   1. search_path finds the steps at which the k-DOPs, or else the bounds, can meet at all.
 *   2. stride_until_hit skips ranges of those, by testing one shape swept over the whole range.
 *   3. step_until_hit takes the rest one by one, and reads most of them from a Minkowski patch.
 */
#include "core/query/sweep.h"

#include "core/query/contact.h"
#include "core/query/surface_normal.h"
#include "core/shape/shared_pixels.h"

enum {
    SHORTEST_LEG = 128,
    LONGEST_LEG = 4096, /* past this, going through all obstacles once is cheaper */
    STEPS_WORTH_SKIPPING = 16,
    STEPS_WORTH_A_PATCH = 4
};

/* A place on a path. It keeps an error term, as in Bresenham's line algorithm, so that the next
 * place needs no division. */
typedef struct {
    int64_t step;
    wide_vec at;
    int64_t rest; /* what the division in hmki_path_point left over */
} path_cursor;

typedef struct {
    const placed_shape *a, *b;
    wide_vec move;
    path_cursor hit;       /* once one is found */
    minkowski_patch patch; /* the last that the search filled, which often serves the normal too */
} sweep_query;

/* Of the steps, x takes its share to the nearest whole number, and y the others. On the longest
 * paths steps * across needs 65 bits, so it is then worked out in two halves. */
wide_vec hmki_path_point(wide_vec move, int64_t steps) {
    HMKI_ASSERT(steps >= 0 && steps <= path_length(move));
    const uint64_t across = (uint64_t)abs64(move.x);
    const uint64_t length = (uint64_t)max64(path_length(move), 1);
    uint64_t whole = 0;
    uint64_t product = (uint64_t)steps * across;
    if (length > INT32_MAX) {
        const uint64_t half = (uint64_t)steps / 2 * across;
        whole = half / length * 2;
        product = half % length * 2 + (uint64_t)steps % 2 * across;
    }
    const int64_t x = (int64_t)(whole + (product + length / 2) / length);
    return (wide_vec){x * sign64(move.x), (steps - x) * sign64(move.y)};
}

bool hmki_next_leg(wide_box bounds, wide_vec move, path_leg *leg) {
    const int64_t length = path_length(move);
    if (leg->last == length) {
        return false;
    }
    leg->first = leg->last + 1;
    const int64_t steps = max64(leg->first / 16, SHORTEST_LEG);
    leg->last = steps > LONGEST_LEG ? length : min64(leg->first + steps, length);
    const wide_vec start = leg->first == 0 ? (wide_vec){0, 0} : hmki_path_point(move, leg->first);
    const wide_vec end = leg->last == length ? move : hmki_path_point(move, leg->last);
    leg->region = box_swept(box_moved(bounds, start), vec_minus(end, start));
    return true;
}

static path_cursor cursor_at(wide_vec move, int64_t step) {
    const uint64_t length = (uint64_t)max64(path_length(move), 1);
    const wide_vec at = hmki_path_point(move, step);
    /* The products may wrap, but their difference is small, so it still comes out right. */
    return (path_cursor){step, at,
                         (int64_t)((uint64_t)step * (uint64_t)abs64(move.x) + length / 2 -
                                   (uint64_t)abs64(at.x) * length)};
}

HMKI_INLINE void advance(path_cursor *cursor, wide_vec move) {
    const int64_t along_x = -(int64_t)(cursor->rest >= abs64(move.y));
    cursor->step++;
    cursor->rest += abs64(move.x) - (path_length(move) & along_x);
    cursor->at.x += sign64(move.x) & along_x;
    cursor->at.y += sign64(move.y) & ~along_x;
}

/* The unit move that led to the cursor. */
static wide_vec last_step(const path_cursor *cursor, wide_vec move) {
    const int64_t along_x = -(int64_t)(cursor->rest < abs64(move.x));
    return (wide_vec){sign64(move.x) & along_x, sign64(move.y) & ~along_x};
}

static int64_t test_until_hit(sweep_query *query, int64_t first, int64_t last) {
    const wide_vec move = query->move;
    for (path_cursor cursor = cursor_at(move, first); cursor.step <= last; advance(&cursor, move)) {
        if (meets_when_moved(query->a, query->b, cursor.at)) {
            query->hit = cursor;
            return cursor.step;
        }
    }
    return -1;
}

/* Fills the patch so that it holds `at`, `behind` moves before that along each axis, and as much as
 * possible of the path ahead. */
static void fill_patch_ahead(sweep_query *query, wide_vec at, int64_t behind) {
    const int64_t turned = PATCH_SIDE - 1 - 2 * behind;
    query->patch = (minkowski_patch){.corner = {at.x - behind - turned * (query->move.x < 0),
                                                at.y - behind - turned * (query->move.y < 0)}};
    hmki_mark_collisions(&query->patch, query->a, query->b);
}

/* The hit is likely to come soon, so the first patch leaves room behind for the normal's walk. */
static int64_t step_until_hit(sweep_query *query, int64_t first, int64_t last) {
    if (last - first < STEPS_WORTH_A_PATCH || !can_have_rows(query->a, query->b)) {
        return test_until_hit(query, first, last);
    }
    const wide_vec move = query->move;
    const minkowski_patch *patch = &query->patch;
    path_cursor cursor = cursor_at(move, first);
    fill_patch_ahead(query, cursor.at, EDGE_SEGMENTS);
    for (; cursor.step <= last; advance(&cursor, move)) {
        wide_vec in_patch = vec_minus(cursor.at, patch->corner);
        if ((uint64_t)(in_patch.x | in_patch.y) >= PATCH_SIDE) {
            fill_patch_ahead(query, cursor.at, 0);
            in_patch = vec_minus(cursor.at, patch->corner);
        }
        const uint32_t marks = marks_at(patch, patch_offset(in_patch));
        if (marks != 0 &&
            (marks == SURELY_BLOCKED || meets_when_moved(query->a, query->b, cursor.at))) {
            query->hit = cursor;
            return cursor.step;
        }
    }
    return -1;
}

static int64_t half_perimeter(wide_box box) {
    return box.x1 - box.x0 + box.y1 - box.y0;
}

static bool has_few_pieces(const placed_shape *shape) {
    return has_pieces(shape) && !has_many_boxes(shape);
}

/* Whether `mover`, anywhere between its place and `by` from it, might meet `still`. */
static bool swept_may_meet(const placed_shape *still, const placed_shape *mover, wide_vec by) {
    if (!has_few_pieces(mover)) {
        return hmki_meets_piece(still, (shape_piece){box_swept(mover->bounds, by), 0});
    }
    for (size_t i = 0; i < piece_count(mover); i++) {
        shape_piece piece = hmki_piece(mover, i);
        if (piece.radius == 0 && box_is_empty(piece.box)) {
            continue;
        }
        piece.box = box_swept(piece.box, by);
        if (hmki_meets_piece(still, piece)) {
            return true;
        }
    }
    return false;
}

/* Whether any of the steps [first, last] might hit. Pieces can be swept closely, but other shapes
 * only as their bounds. So the shape that is swept is one with few pieces, or else the smaller. */
static bool steps_may_hit(const sweep_query *query, int64_t first, int64_t last) {
    const wide_vec start = hmki_path_point(query->move, first);
    const wide_vec end = hmki_path_point(query->move, last);
    const placed_shape *a = query->a;
    const placed_shape b = shape_moved(query->b, start);
    if (has_few_pieces(&b) ||
        (!has_few_pieces(a) && half_perimeter(b.bounds) <= half_perimeter(a->bounds))) {
        return swept_may_meet(a, &b, vec_minus(end, start));
    }
    return swept_may_meet(&b, a, vec_minus(start, end));
}

/* A galloping search: strides double while the way is clear, and halve where it may not be. */
static int64_t stride_until_hit(sweep_query *query, int64_t first, int64_t last) {
    int64_t stride = STEPS_WORTH_SKIPPING;
    while (first <= last) {
        const int64_t end = min64(first + stride - 1, last);
        if (!steps_may_hit(query, first, end)) {
            first = end + 1;
            stride *= 2;
        } else if (stride > STEPS_WORTH_SKIPPING) {
            stride /= 2;
        } else {
            const int64_t step = step_until_hit(query, first, end);
            if (step >= 0) {
                return step;
            }
            first = end + 1;
        }
    }
    return -1;
}

static bool can_sweep_kdops(const sweep_query *query) {
    return have_kdops(query->a, query->b) &&
           (abs64(query->move.x) | abs64(query->move.y)) < LONGEST_KDOP_SWEEP;
}

/* The first step at which a path has gone `distance` along x. The path must go that far. */
static int64_t step_at_column(wide_vec move, int64_t distance) {
    const int64_t length = path_length(move);
    const int64_t across = max64(abs64(move.x), 1);
    return distance <= 0 ? 0 : (distance * length - length / 2 + across - 1) / across;
}

static int64_t step_at_row(wide_vec move, int64_t distance) {
    const int64_t length = path_length(move);
    const int64_t up = max64(abs64(move.y), 1);
    return distance <= 0 ? 0 : ((distance - 1) * length + length / 2) / up + 1;
}

/* For shapes without k-DOPs. It works out the first step at which their bounds meet. */
static int64_t search_from_bounds(sweep_query *query, int64_t first, int64_t last) {
    const wide_vec move = query->move;
    const wide_box into = moves_into_bounds(query->a, query->b);
    if (path_length(move) > INT32_MAX) {
        return stride_until_hit(query, first, last);
    }
    first = max64(first, max64(step_at_column(move, max64(into.x0, 1 - into.x1)),
                               step_at_row(move, max64(into.y0, 1 - into.y1))));
    if (first > last) {
        return -1;
    }
    const path_cursor cursor = cursor_at(move, first);
    const wide_vec at = cursor.at;
    /* Having reached the bounds along both axes, a path that is not in them has passed them. */
    if (!box_has(into, at)) {
        return -1;
    }
    /* A level's building blocks mostly fill their bounds, and then this step is the hit. */
    if (meets_when_moved(query->a, query->b, at)) {
        query->hit = cursor;
        return first;
    }
    return stride_until_hit(query, first + 1, last);
}

HMKI_INLINE int64_t search_path(sweep_query *query, int64_t first, int64_t last) {
    const placed_shape *a = query->a;
    const placed_shape *b = query->b;
    if (box_is_empty(b->bounds) || !boxes_meet(a->bounds, box_swept(b->bounds, query->move))) {
        return -1;
    }
    if (!can_sweep_kdops(query)) {
        return search_from_bounds(query, first, last);
    }
    const wide_vec offset = placed_offset(a, b);
    wide_range steps = current_kernel()->sweep_kdops(
        a->mask, b->mask, (hmk_vec){(int32_t)offset.x, (int32_t)offset.y},
        (hmk_vec){(int32_t)query->move.x, (int32_t)query->move.y});
    steps = (wide_range){max64(steps.first, first), min64(steps.end, last + 1)};
    if (steps.first >= steps.end) {
        return -1;
    }
    /* Between masks of like size, the k-DOPs have skipped nearly all that strides would. */
    const int64_t sizes[] = {half_perimeter(a->bounds), half_perimeter(b->bounds)};
    if (max64(sizes[0], sizes[1]) < 4 * min64(sizes[0], sizes[1])) {
        return step_until_hit(query, steps.first, steps.end - 1);
    }
    return stride_until_hit(query, steps.first, steps.end - 1);
}

/* The patch is left unfilled, and is put so far away that no move is looked up in it. */
HMKI_INLINE void start_query(sweep_query *query, const placed_shape *a, const placed_shape *b,
                             wide_vec move) {
    query->a = a;
    query->b = b;
    query->move = move;
    query->patch.corner = (wide_vec){INT64_MAX / 2, 0};
}

int64_t hmki_first_hit(const placed_shape *a, const placed_shape *b, wide_vec move, int64_t first,
                       int64_t last) {
    sweep_query query;
    start_query(&query, a, b, move);
    return search_path(&query, first, last);
}

hmk_sweep_result hmki_sweep_from_inside(const placed_shape *a, const placed_shape *b) {
    return (hmk_sweep_result){true, true, narrow(b->at), narrow(hmki_first_shared_pixel(a, b)),
                              hmki_contact_normal(a, b)};
}

static bool pair_meets(const void *context, wide_vec move) {
    const sweep_query *query = context;
    return meets_when_moved(query->a, query->b, move);
}

static wide_vec normal_of_hit(sweep_query *query, wide_vec last_free, wide_vec step) {
    if (!box_holds(moves_of_patch(&query->patch), moves_for_normal(last_free))) {
        query->patch = patch_for_normal(last_free);
        hmki_mark_collisions(&query->patch, query->a, query->b);
    }
    return hmki_edge_normal(&query->patch, last_free, step, pair_meets, query);
}

HMKI_INLINE hmk_sweep_result sweep_to(const placed_shape *still, const placed_shape *mover,
                                      hmk_vec to) {
    sweep_query query;
    start_query(&query, still, mover, vec_minus(widen(to), mover->at));
    const int64_t step = search_path(&query, 0, path_length(query.move));
    if (step < 0) {
        return (hmk_sweep_result){.position = to};
    }
    if (step == 0) {
        return hmki_sweep_from_inside(still, mover);
    }
    const wide_vec into = last_step(&query.hit, query.move);
    const wide_vec last_free = vec_minus(query.hit.at, into);
    HMKI_ASSERT(!meets_when_moved(still, mover, last_free));
    const placed_shape stopped = shape_moved(mover, last_free);
    return sweep_stopped(still, &stopped, into, normal_of_hit(&query, last_free, into));
}

hmk_sweep_result hmk_shape_sweep(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec from, hmk_vec to) {
    const placed_shape still = place_shape(a, widen(a_at));
    const placed_shape mover = place_shape(b, widen(from));
    return sweep_to(&still, &mover, to);
}

hmk_sweep_result hmk_sweep(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec from,
                           hmk_vec to) {
    const placed_shape still = place_mask(a, widen(a_at));
    const placed_shape mover = place_mask(b, widen(from));
    return sweep_to(&still, &mover, to);
}

hmk_sweep_result hmk_raycast(const hmk_mask *mask, hmk_vec at, hmk_vec from, hmk_vec to) {
    return hmk_shape_sweep(hmk_mask_shape(mask), at, hmk_rect_shape(0, 0, 1, 1), from, to);
}
