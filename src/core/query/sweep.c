/* Finds a path's first hit. Stretches that cannot hit are passed over whole. */
#include "core/query/sweep.h"

#include "core/query/contact.h"
#include "core/query/surface_normal.h"
#include "core/shape/shared_pixels.h"

enum {
    SHORTEST_LEG = 128,
    LONGEST_LEG = 4096, /* past this, going through all obstacles once is cheaper */
    STEPS_WORTH_SKIPPING = 16,
    SWEPT_AXES = 8 /* the hull's others save less than they cost */
};

typedef struct {
    const placed_shape *a, *b;
    wide_vec move;
} sweep_query;

/* x takes the nearest whole share of the steps. The product can need 65 bits, hence the halves. */
wide_vec hmki_path_point(wide_vec move, int64_t steps) {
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
    const wide_vec start = hmki_path_point(move, leg->first);
    leg->region =
        box_swept(box_moved(bounds, start), vec_minus(hmki_path_point(move, leg->last), start));
    return true;
}

static int64_t step_until_hit(const sweep_query *query, int64_t first, int64_t last) {
    const wide_vec move = query->move;
    const wide_vec sign = {sign64(move.x), sign64(move.y)};
    const int64_t across = abs64(move.x);
    const int64_t length = max64(path_length(move), 1);
    const wide_vec start = hmki_path_point(move, first);
    /* What the division in hmki_path_point left over. It is small, so wrapping does no harm. */
    int64_t rest = (int64_t)((uint64_t)first * (uint64_t)across + (uint64_t)length / 2 -
                             (uint64_t)abs64(start.x) * (uint64_t)length);
    wide_vec at = start;
    for (int64_t step = first; step <= last; step++) {
        if (meets_when_moved(query->a, query->b, at)) {
            return step;
        }
        rest += across;
        const bool along_x = rest >= length;
        rest -= along_x ? length : 0;
        at = vec_plus(at, (wide_vec){along_x ? sign.x : 0, along_x ? 0 : sign.y});
    }
    return -1;
}

static int64_t half_perimeter(wide_box box) {
    return box.x1 - box.x0 + box.y1 - box.y0;
}

/* Whether `mover`, anywhere between its place and `by` from it, might meet `still`. */
static bool swept_may_meet(const placed_shape *still, const placed_shape *mover, wide_vec by) {
    if (!has_pieces(mover)) {
        return hmki_meets_piece(still, (shape_piece){box_swept(mover->bounds, by), 0});
    }
    for (size_t i = 0; i < piece_count(mover); i++) {
        shape_piece piece = hmki_piece(mover, i);
        if (piece.radius == 0 && box_is_empty(piece.core)) {
            continue;
        }
        piece.core = box_swept(piece.core, by);
        if (hmki_meets_piece(still, piece)) {
            return true;
        }
    }
    return false;
}

/* A mask can be swept only as its bounds, so the sweeping is left to the other shape if that has
 * pieces, or else to the smaller mask. */
static bool stretch_may_hit(const sweep_query *query, int64_t first, int64_t last) {
    const wide_vec start = hmki_path_point(query->move, first);
    const wide_vec end = hmki_path_point(query->move, last);
    const placed_shape *a = query->a;
    const placed_shape b = shape_moved(query->b, start);
    if (has_pieces(&b) ||
        (!has_pieces(a) && half_perimeter(b.bounds) <= half_perimeter(a->bounds))) {
        return swept_may_meet(a, &b, vec_minus(end, start));
    }
    return swept_may_meet(&b, a, vec_minus(start, end));
}

/* Strides double while the way is clear, and halve where it may not be. */
static int64_t stride_until_hit(const sweep_query *query, int64_t first, int64_t last) {
    int64_t stride = STEPS_WORTH_SKIPPING;
    while (first <= last) {
        const int64_t end = min64(first + stride - 1, last);
        if (!stretch_may_hit(query, first, end)) {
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

/* The steps during which two masks' hulls can meet. Rounding only ever widens the answer. */
static wide_span steps_within_hulls(const sweep_query *query, wide_span steps) {
    const double length = (double)path_length(query->move);
    double enter = (double)steps.first;
    double leave = (double)steps.end;
    for (int axis = 0; axis < SWEPT_AXES; axis++) {
        const int64_t x = hull_axis_x[axis];
        const int64_t y = hull_axis_y[axis];
        /* The path strays from the line by at most half a pixel in x, and the opposite in y. */
        const double stray =
            (double)abs64(x * sign64(query->move.x) - y * sign64(query->move.y)) / 2;
        const wide_span room = hull_room(query->a, query->b, axis);
        const double low = (double)room.first - stray;
        const double high = (double)(room.end - 1) + stray;
        const int64_t travel = x * query->move.x + y * query->move.y;
        if (travel == 0) {
            leave = low > 0 || high < 0 ? -2 : leave;
            continue;
        }
        const double pace = length / (double)travel;
        const double sooner = (travel > 0 ? low : high) * pace;
        const double later = (travel > 0 ? high : low) * pace;
        enter = sooner > enter ? sooner : enter;
        leave = later < leave ? later : leave;
    }
    if (enter > leave + 1) {
        return (wide_span){0, 0};
    }
    return (wide_span){(int64_t)enter, min64((int64_t)leave + 2, steps.end)};
}

int64_t hmki_first_hit(const placed_shape *a, const placed_shape *b, wide_vec move, int64_t first,
                       int64_t last) {
    if (box_is_empty(b->bounds) || !boxes_meet(a->bounds, box_swept(b->bounds, move))) {
        return -1;
    }
    const sweep_query query = {a, b, move};
    wide_span steps = {first, last + 1};
    if (have_hulls(a, b)) {
        steps = steps_within_hulls(&query, steps);
        /* Between masks of like size, the hulls have skipped nearly all that strides would. */
        const int64_t sizes[] = {half_perimeter(a->bounds), half_perimeter(b->bounds)};
        if (max64(sizes[0], sizes[1]) < 4 * min64(sizes[0], sizes[1])) {
            return step_until_hit(&query, steps.first, steps.end - 1);
        }
    }
    return stride_until_hit(&query, steps.first, steps.end - 1);
}

hmk_sweep_result hmki_sweep_result(const placed_shape *a, const placed_shape *b, wide_vec move,
                                   int64_t step) {
    if (step < 0) {
        return (hmk_sweep_result){.position = narrow(vec_plus(b->at, move))};
    }
    const placed_shape last_free = shape_moved(b, hmki_path_point(move, max64(step - 1, 0)));
    const placed_shape blocked = shape_moved(b, hmki_path_point(move, step));
    hmk_sweep_result result = {.hit = true, .started_inside = step == 0};
    result.position = narrow(last_free.at);
    result.pixel = narrow(hmki_first_shared_pixel(a, &blocked));
    result.normal = step == 0
                        ? hmki_contact_normal(a, b)
                        : hmki_surface_normal(a, &last_free, vec_minus(blocked.at, last_free.at));
    return result;
}

static hmk_sweep_result sweep_to(const placed_shape *still, const placed_shape *mover, hmk_vec to) {
    const wide_vec move = vec_minus(widen(to), mover->at);
    const int64_t step = hmki_first_hit(still, mover, move, 0, path_length(move));
    return hmki_sweep_result(still, mover, move, step);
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
