#include "core/motion/one_way.h"

#include "core/query/sweep.h"
#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

enum {
    STEEPEST_RISE = 8, /* in one column; anything steeper is the ledge's end, which never blocks */
    /* Steps inside a ledge are tried one by one, so a search stops after this many. No two masks
     * overlap for longer, though a vast box set can. */
    LONGEST_PASSAGE = 4 * HMK_MAX_SIDE
};

static wide_vec upwards(const obstacle *ledge, int64_t distance) {
    HMKI_ASSERT(abs64(ledge->one_way.x) + abs64(ledge->one_way.y) == 1);
    return (wide_vec){ledge->one_way.x * distance, ledge->one_way.y * distance};
}

/* The box round the shared pixels. If there are none, or too many to count, it is the intersection
 * of the two shapes' bounds. */
static wide_box shared_box(const obstacle *ledge, const placed_shape *body) {
    const wide_box shared = hmki_shared_bounds(&ledge->shape, body);
    return !box_is_empty(shared)
               ? shared
               : box_shared(hmki_exact_bounds(&ledge->shape), hmki_exact_bounds(body));
}

/* How high on the body the lowest shared pixel is. */
static int64_t height_of_overlap(const obstacle *ledge, const placed_shape *body) {
    const wide_box box = box_counted_from(shared_box(ledge, body), body->at);
    const wide_vec up = upwards(ledge, 1);
    return min64(vec_dot(up, (wide_vec){box.x0, box.y0}), vec_dot(up, (wide_vec){box.x1, box.y1}));
}

/* A rectangle or a circle is a single platform, so a body inside it has nothing more to land on. */
static bool is_convex(const obstacle *ledge) {
    return ledge->shape.shape.kind == HMK_SHAPE_RECT || ledge->shape.shape.kind == HMK_SHAPE_CIRCLE;
}

bool hmki_lands_on(const obstacle *ledge, const placed_shape *body, wide_vec move) {
    const placed_shape moved = shape_moved(body, move);
    if (!hmki_shapes_meet(&ledge->shape, &moved)) {
        return false;
    }
    if (!hmki_shapes_meet(&ledge->shape, body)) {
        return true;
    }
    return !is_convex(ledge) && height_of_overlap(ledge, &moved) < height_of_overlap(ledge, body);
}

bool hmki_is_step_up(const obstacle *ledge, const placed_shape *body, wide_vec move, int64_t rise) {
    if (!hmki_lands_on(ledge, body, move)) {
        return false;
    }
    for (int64_t lift = 1; lift <= rise; lift++) {
        if (!hmki_lands_on(ledge, body, vec_plus(move, upwards(ledge, lift)))) {
            return true;
        }
    }
    return false;
}

/* A box's bottom row, or its column on that side if "up" is along x. */
static wide_box lowest_line(const obstacle *ledge, wide_box box) {
    const wide_vec size = {box.x1 - box.x0 - 1, box.y1 - box.y0 - 1};
    return box_shared(
        box, box_moved(box, (wide_vec){-ledge->one_way.x * size.x, -ledge->one_way.y * size.y}));
}

/* Whether the ledge goes on behind and below the pixels that a move across enters, as a slope does.
 * If not, they are the end of a platform. */
static bool enters_slope(const obstacle *ledge, const placed_shape *body, wide_vec move) {
    const placed_shape moved = shape_moved(body, move);
    const wide_vec across = quarter_turned(upwards(ledge, 1));
    const wide_vec behind = vec_times(across, -sign64(vec_dot(move, across)));
    const wide_box line = box_moved(lowest_line(ledge, shared_box(ledge, &moved)),
                                    vec_plus(behind, upwards(ledge, -1)));
    return hmki_meets_piece(&ledge->shape,
                            (shape_piece){box_swept(line, upwards(ledge, 1 - STEEPEST_RISE)), 0});
}

bool hmki_ledge_stops(const obstacle *ledge, const placed_shape *body, wide_vec move) {
    const wide_vec up = upwards(ledge, 1);
    if (vec_dot(move, up) < 0) {
        return hmki_lands_on(ledge, body, move);
    }
    return vec_dot(move, quarter_turned(up)) != 0 && ledge->shape.shape.kind != HMK_SHAPE_RECT &&
           hmki_is_step_up(ledge, body, move, STEEPEST_RISE) && enters_slope(ledge, body, move);
}

bool hmki_find_landing_pixel(const obstacle *ledge, const placed_shape *body, wide_vec move,
                             wide_vec *out) {
    const placed_shape moved = shape_moved(body, move);
    return hmki_shapes_meet(&ledge->shape, body) &&
           hmki_find_shared_pixel(&ledge->shape, &moved,
                                  lowest_line(ledge, hmki_shared_bounds(&ledge->shape, &moved)),
                                  out);
}

int64_t hmki_first_stop(const obstacle *ledge, const placed_shape *body, wide_vec move,
                        int64_t first, int64_t last) {
    const wide_vec up = upwards(ledge, 1);
    if (vec_dot(move, up) == path_length(move)) {
        return -1;
    }
    int64_t step = max64(first, 1);
    for (int64_t passed = 0; step <= last && passed < LONGEST_PASSAGE; passed++, step++) {
        /* A body that has entered is most likely still inside, which one test shows. */
        if (passed == 0 || !meets_when_moved(&ledge->shape, body, hmki_path_point(move, step))) {
            step = hmki_first_hit(&ledge->shape, body, move, step, last);
        }
        if (step < 0) {
            break;
        }
        const wide_vec from = hmki_path_point(move, step - 1);
        const placed_shape before = shape_moved(body, from);
        if (hmki_ledge_stops(ledge, &before, vec_minus(hmki_path_point(move, step), from))) {
            return step;
        }
    }
    return -1;
}
