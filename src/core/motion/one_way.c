#include "core/motion/one_way.h"

#include "core/query/sweep.h"
#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

enum {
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

/* How high on the body a box's lowest pixel is. */
static int64_t height_on_body(const obstacle *ledge, const placed_shape *body, wide_box box) {
    const wide_vec up = upwards(ledge, 1);
    box = box_counted_from(box, body->at);
    return min64(vec_dot(up, (wide_vec){box.x0, box.y0}), vec_dot(up, (wide_vec){box.x1, box.y1}));
}

static int64_t height_of_overlap(const obstacle *ledge, const placed_shape *body) {
    return height_on_body(ledge, body, shared_box(ledge, body));
}

/* Whether only the upper half of the body is in the ledge, before a move and no lower after it.
 * That is so common that it is worth not tracing platforms for. */
static bool stays_overhead(const obstacle *ledge, const placed_shape *body,
                           const placed_shape *moved) {
    const wide_box bounds = hmki_exact_bounds(moved);
    const int64_t tallness = ledge->one_way.y != 0 ? bounds.y1 - bounds.y0 : bounds.x1 - bounds.x0;
    const int64_t lowest = height_of_overlap(ledge, moved);
    return 2 * (lowest - height_on_body(ledge, moved, bounds)) > tallness &&
           lowest >= height_of_overlap(ledge, body);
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
    if (is_convex(ledge)) {
        return false;
    }
    /* The common case needs no tracing: the head is in one platform, and the feet meet another far
     * below it. */
    const bool is_straight = vec_dot(move, quarter_turned(upwards(ledge, 1))) == 0;
    return (is_straight &&
            height_of_overlap(ledge, &moved) + STEEPEST_RISE < height_of_overlap(ledge, body)) ||
           hmki_enter_platforms(ledge, body, move, DEEPEST_IN_PLATFORM).depths.deepest > 0;
}

platform_depths hmki_depths_in_ledge(const obstacle *ledge, const placed_shape *body,
                                     int64_t most) {
    if (most <= 0 || !hmki_shapes_meet(&ledge->shape, body)) {
        return (platform_depths){0, 0};
    }
    most = min64(most, DEEPEST_IN_PLATFORM);
    if (is_convex(ledge)) {
        const int64_t depth = rise_to_leave(&ledge->shape, body, upwards(ledge, 1), most);
        return (platform_depths){depth, depth};
    }
    const placed_shape raised = shape_moved(body, upwards(ledge, most));
    return hmki_enter_platforms(ledge, &raised, upwards(ledge, -most), most).depths;
}

/* A box's bottom row, or its column on that side if "up" is along x. */
static wide_box lowest_line(const obstacle *ledge, wide_box box) {
    const wide_vec size = {box.x1 - box.x0 - 1, box.y1 - box.y0 - 1};
    return box_shared(
        box, box_moved(box, (wide_vec){-ledge->one_way.x * size.x, -ledge->one_way.y * size.y}));
}

/* Whether the ledge goes on behind and below the pixels that a move across has entered, as a slope
 * does. If not, they are the end of a platform. */
static bool has_entered_slope(const obstacle *ledge, const placed_shape *moved, wide_vec move) {
    const wide_vec across = quarter_turned(upwards(ledge, 1));
    const wide_vec behind = vec_times(across, -sign64(vec_dot(move, across)));
    wide_box line = lowest_line(ledge, shared_box(ledge, moved));
    for (int drop = 0; drop < STEEPEST_RISE; drop++) {
        line = box_moved(line, upwards(ledge, -1));
        if (hmki_meets_piece(&ledge->shape, (shape_piece){box_moved(line, behind), 0})) {
            return true;
        }
        if (!hmki_meets_piece(&ledge->shape, (shape_piece){line, 0})) {
            break;
        }
    }
    return false;
}

static ledge_contact contact_with_end(int64_t depth, int64_t step_height) {
    return depth > 0 && depth <= step_height ? LEDGE_IS_STEP : LEDGE_PASSES;
}

static ledge_contact meet_across(const obstacle *ledge, const placed_shape *body, wide_vec move,
                                 int64_t step_height) {
    const placed_shape moved = shape_moved(body, move);
    if (!hmki_shapes_meet(&ledge->shape, &moved)) {
        return LEDGE_PASSES;
    }
    if (!hmki_shapes_meet(&ledge->shape, body)) {
        /* If a small rise would clear the whole ledge, the body has met only one platform. */
        const int64_t rise = rise_to_leave(&ledge->shape, &moved, upwards(ledge, 1),
                                           max64(step_height, STEEPEST_RISE));
        if (rise > 0 && rise <= STEEPEST_RISE && ledge->shape.shape.kind != HMK_SHAPE_RECT &&
            has_entered_slope(ledge, &moved, move)) {
            return LEDGE_BLOCKS;
        }
        const bool stands = meets_when_moved(&ledge->shape, body, upwards(ledge, -1));
        if (is_convex(ledge) || (rise > 0 && !stands)) {
            return stands ? LEDGE_BLOCKS : contact_with_end(rise, step_height);
        }
    } else if (is_convex(ledge) || stays_overhead(ledge, body, &moved)) {
        return LEDGE_PASSES;
    }
    const platform_entry entry = hmki_enter_platforms(ledge, body, move, DEEPEST_IN_PLATFORM);
    return entry.blocks ? LEDGE_BLOCKS : contact_with_end(entry.depths.shallowest, step_height);
}

ledge_contact hmki_meet_ledge(const obstacle *ledge, const placed_shape *body, wide_vec move,
                              int64_t step_height) {
    const wide_vec up = upwards(ledge, 1);
    if (vec_dot(move, up) < 0) {
        return hmki_lands_on(ledge, body, move) ? LEDGE_BLOCKS : LEDGE_PASSES;
    }
    return vec_dot(move, quarter_turned(up)) == 0 ? LEDGE_PASSES
                                                  : meet_across(ledge, body, move, step_height);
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
        if (ledge_stops(ledge, &before, vec_minus(hmki_path_point(move, step), from))) {
            return step;
        }
    }
    return -1;
}
