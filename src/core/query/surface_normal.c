/* The normal at a hit. The positions at which B is blocked make a region, and the hit lies on its
 * edge. A few steps along that edge each way give its slope. A corner or the end of a thin wall
 * ends the walk, so that a flat face gives its exact normal right up to its end.
 *
 * Which way an edge bends next is a coin toss, so walks are kept as bit sets and hardly branch. */
#include "core/query/surface_normal.h"

enum {
    ALL_STEPS = (1 << EDGE_STEPS) - 1
};

/* Quarter turns from the way that a walk set out, counted towards the region. */
typedef enum {
    FORWARDS,
    INWARDS,
    BACKWARDS,
    OUTWARDS,
    HEADINGS
} heading;

typedef struct {
    wide_vec ways[HEADINGS];
    wide_vec at; /* a free position, with the region one quarter turn from `now` */
    unsigned now;
    unsigned steps[HEADINGS]; /* bit i says that step i had this heading */
} edge_walk;

static edge_walk start_walk(wide_vec forwards, wide_vec inwards) {
    return (edge_walk){
        .ways = {forwards, inwards, {-forwards.x, -forwards.y}, {-inwards.x, -inwards.y}}};
}

HMKI_INLINE void take_step(blocked_test is_blocked, const void *context, edge_walk *walk, int i) {
    const wide_vec ahead = vec_plus(walk->at, walk->ways[walk->now]);
    const wide_vec round_corner = vec_plus(ahead, walk->ways[(walk->now + 1) % HEADINGS]);
    const wide_vec places[] = {walk->at, ahead, round_corner};
    const unsigned ahead_is_free = !is_blocked(context, ahead);
    const unsigned reached = ahead_is_free + (ahead_is_free & !is_blocked(context, round_corner));
    walk->at = places[reached];
    walk->now = (walk->now + reached - 1) % HEADINGS;
    walk->steps[walk->now] |= 1U << i;
}

static unsigned bits_before_first(unsigned bits) {
    return (bits - 1) & ~bits & ALL_STEPS;
}

/* 1 if the walk first bends inwards, -1 if outwards, and 0 if it never does. */
static int first_bend(const edge_walk *walk) {
    const unsigned first = bits_before_first(~walk->steps[FORWARDS]) + 1;
    return ((walk->steps[INWARDS] & first) != 0) - ((walk->steps[OUTWARDS] & first) != 0);
}

/* Whether the walk bends and then goes forwards again, as on a slope. */
static bool has_stair(const edge_walk *walk) {
    const unsigned forwards = walk->steps[FORWARDS];
    return (~forwards & forwards >> 1) != 0;
}

/* The steps at which three of one heading give way to three of another: a corner, not a slope.
 * The hit's own step, and any forward ones of the other walk, come before the first. On a flat
 * face, the walk is taken to go on as it ends, so that a corner in its last steps counts too. */
static unsigned corner_steps(const edge_walk *walk, const edge_walk *other) {
    const unsigned straight = other->steps[FORWARDS];
    const unsigned forwards_before = 4 | (straight & 1) << 1 | (straight & 2) >> 1;
    const unsigned beyond = has_stair(walk) || has_stair(other) ? 0 : ~(unsigned)ALL_STEPS;
    unsigned run_ends = 0;
    unsigned run_starts = 0;
    for (int way = FORWARDS; way < HEADINGS; way++) {
        const unsigned behind = walk->steps[way] << 3 | (way == FORWARDS ? forwards_before : 0);
        const unsigned ahead = walk->steps[way] | beyond;
        run_ends |= behind & behind >> 1 & behind >> 2 & ~ahead;
        run_starts |= ahead & ahead >> 1 & ahead >> 2;
    }
    return run_ends & run_starts;
}

/* Steps count for less the farther they are from the hit: 6 5 4 3 2 1. Stairs that repeat every 2,
 * 3, 4, 6 or 8 steps then give their exact slope wherever they are hit, and others nearly so. */
static int32_t weight_of_steps(unsigned steps) {
    return count_bits(steps * UINT64_C(0x010101010101) & UINT64_C(0x3F1F0F070301));
}

/* How far the edge goes forwards (x) and inwards (y) before a corner. Where it doubles back, the
 * steps across its end do not count. */
static wide_vec reach_of_walk(const edge_walk *walk, const edge_walk *other) {
    unsigned kept = bits_before_first(walk->steps[BACKWARDS]);
    if (kept != ALL_STEPS) {
        kept = (1U << highest_bit((walk->steps[FORWARDS] & kept) * 2 + 1)) - 1;
    }
    kept &= bits_before_first(corner_steps(walk, other));
    return (wide_vec){weight_of_steps(walk->steps[FORWARDS] & kept),
                      weight_of_steps(walk->steps[INWARDS] & kept) -
                          weight_of_steps(walk->steps[OUTWARDS] & kept)};
}

HMKI_INLINE wide_vec walk_for_normal(blocked_test is_blocked, const void *context, wide_vec step) {
    const wide_vec side = {-step.y, step.x};
    edge_walk left = start_walk(side, step);
    edge_walk right = start_walk(left.ways[BACKWARDS], step);
    for (int i = 0; i < EDGE_STEPS; i++) {
        take_step(is_blocked, context, &left, i);
        take_step(is_blocked, context, &right, i);
    }
    /* The edge bends the same way on both sides of a tip, or of a hollow's floor. */
    if (first_bend(&left) == first_bend(&right)) {
        return (wide_vec){-step.x, -step.y};
    }
    const wide_vec leftwards = reach_of_walk(&left, &right);
    const wide_vec rightwards = reach_of_walk(&right, &left);
    const int64_t run = leftwards.x + weight_of_steps(1) + rightwards.x;
    const int64_t fall = leftwards.y - rightwards.y;
    return (wide_vec){side.x * fall - step.x * run, side.y * fall - step.y * run};
}

wide_vec hmki_edge_normal(blocked_test is_blocked, const void *context, wide_vec step) {
    return walk_for_normal(is_blocked, context, step);
}

static inline bool pair_meets(const void *context, wide_vec move) {
    const placed_shape *const *pair = context;
    return meets_when_moved(pair[0], pair[1], move);
}

hmk_vecf hmki_surface_normal(const placed_shape *a, const placed_shape *b, wide_vec step) {
    const placed_shape *const pair[2] = {a, b};
    return unit_of(walk_for_normal(pair_meets, pair, step));
}
