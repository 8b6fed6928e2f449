/* The normal at a hit. The positions at which B is blocked make a region, and the hit lies on its
 * edge. A few steps along that edge each way give its slope. A corner or the end of a thin wall
 * ends the walk, so that a flat face gives its exact normal right up to its end.
 *
 * Which way an edge bends next is a coin toss, so walks are kept as bit sets and hardly branch. */
#include "core/query/surface_normal.h"

enum {
    ALL_STEPS = (1 << EDGE_STEPS) - 1,
    EACH_HEADING = 0x01010101,
    WAY_BIAS = 32 /* makes the cell offset of any unit move positive */
};

/* Quarter turns from the way that a walk set out, counted towards the region. */
typedef enum {
    FORWARDS,
    INWARDS,
    BACKWARDS,
    OUTWARDS
} heading;

/* A byte for each heading, whose bit i says that step i had it. */
typedef uint32_t trail;

/* With a byte for each heading, a turn is a rotation. */
typedef struct {
    uint32_t at;   /* a free cell, with the region one quarter turn from the heading now */
    uint32_t ways; /* biased cell offsets, from the heading now onwards */
    trail now;     /* a first step with that heading */
    trail steps;
} edge_walk;

typedef struct {
    const minkowski_patch *patch;
    blocked_test is_blocked;
    const void *context;
} edge_region;

static edge_walk start_walk(uint32_t at, uint32_t forwards, uint32_t inwards) {
    const uint32_t first_two = forwards + (inwards << 8);
    return (edge_walk){at, WAY_BIAS * EACH_HEADING + first_two - (first_two << 16), 1, 0};
}

static uint32_t rotated_up(uint32_t word, uint32_t bits) {
    return word << (bits & 31) | word >> ((32 - bits) & 31);
}

static HMKI_NOINLINE uint32_t tested_marks(const edge_region *region, uint32_t index) {
    return region->is_blocked(region->context, move_of_index(region->patch, index)) ? SURELY_BLOCKED
                                                                                    : 0;
}

/* 1 if it is blocked, or is known by `marks` not to matter; else 0. */
HMKI_INLINE uint32_t is_blocked_at(const edge_region *region, uint32_t index, uint32_t *marks) {
    *marks |= marks_at(region->patch, index);
    if (*marks == MAY_BE_BLOCKED) {
        *marks = tested_marks(region, index);
    }
    return *marks & 1;
}

/* Turns outwards if the cell ahead is blocked. Else it goes there, and on round the corner if it
 * can. */
HMKI_INLINE edge_walk follow_edge(const edge_region *region, edge_walk walk, int i) {
    const uint32_t ahead = (walk.ways & 0xFF) - WAY_BIAS;
    const uint32_t aside = (walk.ways >> 8 & 0xFF) - WAY_BIAS;
    uint32_t marks = 0;
    const uint32_t stays = is_blocked_at(region, walk.at + ahead, &marks);
    const uint32_t stays_ahead = is_blocked_at(region, walk.at + ahead + aside, &marks);
    const uint32_t turn = 8 * (1 - stays - stays_ahead);
    const trail now = rotated_up(walk.now, turn);
    return (edge_walk){walk.at + (ahead & (stays - 1)) + (aside & (stays_ahead - 1)),
                       rotated_up(walk.ways, 32 - turn), now, walk.steps | now << i};
}

static unsigned steps_heading(trail walk, heading way) {
    return walk >> 8 * way & ALL_STEPS;
}

static unsigned steps_of_any_heading(trail walk) {
    walk |= walk >> 16;
    return walk | walk >> 8;
}

static unsigned bits_before_first(unsigned bits) {
    return (bits - 1) & ~bits & ALL_STEPS;
}

/* 1 if the walk first bends inwards, -1 if outwards, and 0 if it never does. */
static int first_bend(trail walk) {
    const unsigned first = bits_before_first(~steps_heading(walk, FORWARDS)) + 1;
    return ((steps_heading(walk, INWARDS) & first) != 0) -
           ((steps_heading(walk, OUTWARDS) & first) != 0);
}

/* Whether the walk bends and then goes forwards again, as on a slope. */
static bool has_stair(trail walk) {
    const unsigned forwards = steps_heading(walk, FORWARDS);
    return (~forwards & forwards >> 1) != 0;
}

/* The steps at which three of one heading give way to three of another: a corner, not a slope.
 * The hit's own step, and any forward ones of the other walk, come before the first. On a flat
 * face, the walk is taken to go on as it ends, so that a corner in its last steps counts too. */
HMKI_INLINE unsigned corner_steps(trail walk, trail other) {
    const unsigned forwards_before = 4 | (other & 1) << 1 | (other & 2) >> 1;
    const trail is_flat = !has_stair(walk) && !has_stair(other);
    const trail behind = (walk & (ALL_STEPS >> 1) * EACH_HEADING) << 3 | forwards_before;
    const trail ahead = walk | is_flat * ~(trail)(ALL_STEPS * EACH_HEADING);
    return steps_of_any_heading(behind & behind >> 1 & behind >> 2 & ~ahead) &
           steps_of_any_heading(ahead & ahead >> 1 & ahead >> 2);
}

/* Steps count for less the farther they are from the hit: 6 5 4 3 2 1. Stairs that repeat every 2,
 * 3, 4, 6 or 8 steps then give their exact slope wherever they are hit, and others nearly so. */
static int32_t weight_of_steps(unsigned steps) {
    const uint64_t step_to_a_byte = steps * UINT64_C(0x0810204081) & UINT64_C(0x010101010101);
    return (int32_t)(step_to_a_byte * UINT64_C(0x060504030201) >> 40 & 0xFF);
}

/* How far the edge goes forwards (x) and inwards (y) before a corner. Where it doubles back, the
 * steps across its end do not count. */
HMKI_INLINE wide_vec reach_of_walk(trail walk, trail other) {
    const unsigned before_return = bits_before_first(steps_heading(walk, BACKWARDS));
    const unsigned to_last_forwards =
        (1U << highest_bit((steps_heading(walk, FORWARDS) & before_return) * 2 + 1)) - 1;
    unsigned kept = to_last_forwards | (before_return == ALL_STEPS ? ALL_STEPS : 0U);
    kept &= bits_before_first(corner_steps(walk, other));
    return (wide_vec){weight_of_steps(steps_heading(walk, FORWARDS) & kept),
                      weight_of_steps(steps_heading(walk, INWARDS) & kept) -
                          weight_of_steps(steps_heading(walk, OUTWARDS) & kept)};
}

wide_vec hmki_edge_normal(const minkowski_patch *patch, wide_vec move, wide_vec step,
                          blocked_test is_blocked, const void *context) {
    const edge_region region = {patch, is_blocked, context};
    const wide_vec side = {-step.y, step.x};
    const uint32_t start = patch_offset(vec_minus(move, patch->corner));
    edge_walk left = start_walk(start, patch_offset(side), patch_offset(step));
    edge_walk right = start_walk(start, patch_offset(vec_times(side, -1)), patch_offset(step));
    for (int i = 0; i < EDGE_STEPS; i++) {
        left = follow_edge(&region, left, i);
        right = follow_edge(&region, right, i);
    }
    /* The edge bends the same way on both sides of a tip, or of a hollow's floor. */
    if (first_bend(left.steps) == first_bend(right.steps)) {
        return (wide_vec){-step.x, -step.y};
    }
    const wide_vec leftwards = reach_of_walk(left.steps, right.steps);
    const wide_vec rightwards = reach_of_walk(right.steps, left.steps);
    const int64_t run = leftwards.x + weight_of_steps(1) + rightwards.x;
    const int64_t fall = leftwards.y - rightwards.y;
    return (wide_vec){side.x * fall - step.x * run, side.y * fall - step.y * run};
}
