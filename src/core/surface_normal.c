/* The normal at a hit. The positions at which B is blocked make a region, and the hit lies on its
 * edge. A few steps along that edge each way give its slope. A corner or the end of a thin wall
 * ends the walk, so that a flat face gives its exact normal right up to its end. */
#include "sweep.h"

enum {
    EDGE_STEPS = 6,
    CORNER_LEG = 3 /* straight runs this long on both sides make a corner, not a slope */
};

/* Unit moves along the edge, in the order walked. */
typedef struct {
    wide_vec steps[EDGE_STEPS];
    int count;
    wide_vec first_turn; /* zero if it went straight */
} edge_walk;

static bool same_vec(wide_vec a, wide_vec b) {
    return a.x == b.x && a.y == b.y;
}

static wide_vec reversed(wide_vec vec) {
    return (wide_vec){-vec.x, -vec.y};
}

/* Walks from the free position, which has the region at `inwards`, starting towards `along`. */
static edge_walk walk_edge(const placed_shape *a, const placed_shape *b, wide_vec inwards,
                           wide_vec along) {
    const wide_vec forwards = along;
    wide_vec at = {0, 0};
    edge_walk walk = {.count = 0};
    while (walk.count < EDGE_STEPS) {
        const wide_vec ahead = vec_plus(at, along);
        const wide_vec old_along = along;
        if (meets_when_moved(a, b, ahead)) {
            along = reversed(inwards);
            inwards = old_along;
        } else if (meets_when_moved(a, b, vec_plus(ahead, inwards))) {
            at = ahead;
        } else {
            at = vec_plus(ahead, inwards);
            along = inwards;
            inwards = reversed(old_along);
        }
        if (same_vec(along, reversed(forwards))) {
            while (walk.count > 0 && !same_vec(walk.steps[walk.count - 1], forwards)) {
                walk.count--;
            }
            break;
        }
        walk.steps[walk.count++] = along;
        if (path_length(walk.first_turn) == 0 && !same_vec(along, forwards)) {
            walk.first_turn = along;
        }
    }
    return walk;
}

static int run_from(const edge_walk *walk, int first, wide_vec direction) {
    int length = 0;
    while (first + length < walk->count && same_vec(walk->steps[first + length], direction)) {
        length++;
    }
    return length;
}

/* The sum of the steps before any corner. `run` steps towards `along` lie behind the first. */
static wide_vec sum_to_corner(const edge_walk *walk, wide_vec along, int run) {
    wide_vec sum = {0, 0};
    for (int i = 0; i < walk->count; i++) {
        const wide_vec step = walk->steps[i];
        if (!same_vec(step, along)) {
            const int ahead = run_from(walk, i, step);
            if (run >= CORNER_LEG && (ahead >= CORNER_LEG || i + ahead == EDGE_STEPS)) {
                break;
            }
            along = step;
            run = 0;
        }
        run++;
        sum = vec_plus(sum, step);
    }
    return sum;
}

hmk_vecf hmki_surface_normal(const placed_shape *a, const placed_shape *b, wide_vec step) {
    const wide_vec left = {-step.y, step.x};
    const wide_vec right = reversed(left);
    const edge_walk leftwards = walk_edge(a, b, step, left);
    const edge_walk rightwards = walk_edge(a, b, step, right);
    /* The edge bends the same way on both sides of a tip, or of a hollow's floor. */
    if (same_vec(leftwards.first_turn, rightwards.first_turn)) {
        return (hmk_vecf){(double)-step.x, (double)-step.y};
    }
    const wide_vec left_end = sum_to_corner(&leftwards, left, 1 + run_from(&rightwards, 0, right));
    const wide_vec right_end = sum_to_corner(&rightwards, right, 1 + run_from(&leftwards, 0, left));
    const wide_vec tangent = vec_plus(vec_minus(left_end, right_end), left);
    return hmki_unit_vector((double)-tangent.y, (double)tangent.x);
}
