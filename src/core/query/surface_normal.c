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

/* Byte h of each word is for heading h, so that a turn is a rotation. */
typedef struct {
    uint32_t ways;  /* cell offsets, plus BOARD_SIDE; turned to put the heading now first */
    uint32_t now;   /* 1 in the byte of the heading now */
    uint32_t steps; /* bit i says that step i had this heading */
    uint32_t at;    /* a free cell, with the region one quarter turn from the heading now */
} edge_walk;

typedef struct {
    const move_board *board;
    blocked_test is_blocked;
    const void *context;
} edge_region;

static edge_walk start_walk(uint32_t at, int32_t forwards, int32_t inwards) {
    const int32_t first_two = forwards + inwards * 256;
    return (edge_walk){(uint32_t)(BOARD_SIDE * 0x01010101 + first_two - first_two * 65536), 1, 0,
                       at};
}

static unsigned steps_heading(const edge_walk *walk, heading way) {
    return walk->steps >> 8 * way & ALL_STEPS;
}

static uint32_t rotated_up(uint32_t word, uint32_t bits) {
    return word << (bits & 31) | word >> (-bits & 31);
}

static HMKI_NOINLINE unsigned tests_free(const edge_region *region, uint32_t cell) {
    return !region->is_blocked(region->context, move_of_cell(region->board, cell));
}

/* 1 if `is_wanted` is 1 and the cell is free, else 0. */
HMKI_INLINE unsigned is_free_cell(const edge_region *region, uint32_t cell, unsigned is_wanted) {
    const unsigned may_be_free = is_wanted & ~bit_of_cell(region->board->bits.sure, cell);
    if (may_be_free & bit_of_cell(region->board->bits.maybe, cell)) {
        return tests_free(region, cell);
    }
    return may_be_free;
}

HMKI_INLINE void follow_edge(const edge_region *region, edge_walk *walk, int i) {
    const uint32_t to_ahead = (walk->ways & 0xFF) - BOARD_SIDE;
    const uint32_t to_side = (walk->ways >> 8 & 0xFF) - BOARD_SIDE;
    const unsigned goes_ahead = is_free_cell(region, walk->at + to_ahead, 1);
    const unsigned goes_round = is_free_cell(region, walk->at + to_ahead + to_side, goes_ahead);
    const uint32_t turn = 8 * (goes_ahead + goes_round - 1);
    walk->at += (to_ahead & -goes_ahead) + (to_side & -goes_round);
    walk->ways = rotated_up(walk->ways, -turn);
    walk->now = rotated_up(walk->now, turn);
    walk->steps |= walk->now << i;
}

static unsigned bits_before_first(unsigned bits) {
    return (bits - 1) & ~bits & ALL_STEPS;
}

/* 1 if the walk first bends inwards, -1 if outwards, and 0 if it never does. */
static int first_bend(const edge_walk *walk) {
    const unsigned first = bits_before_first(~steps_heading(walk, FORWARDS)) + 1;
    return ((steps_heading(walk, INWARDS) & first) != 0) -
           ((steps_heading(walk, OUTWARDS) & first) != 0);
}

/* Whether the walk bends and then goes forwards again, as on a slope. */
static bool has_stair(const edge_walk *walk) {
    const unsigned forwards = steps_heading(walk, FORWARDS);
    return (~forwards & forwards >> 1) != 0;
}

/* The steps at which three of one heading give way to three of another: a corner, not a slope.
 * The hit's own step, and any forward ones of the other walk, come before the first. On a flat
 * face, the walk is taken to go on as it ends, so that a corner in its last steps counts too. */
static unsigned corner_steps(const edge_walk *walk, const edge_walk *other) {
    const unsigned straight = steps_heading(other, FORWARDS);
    const unsigned forwards_before = 4 | (straight & 1) << 1 | (straight & 2) >> 1;
    const unsigned beyond = has_stair(walk) || has_stair(other) ? 0 : ~(unsigned)ALL_STEPS;
    unsigned run_ends = 0;
    unsigned run_starts = 0;
    for (heading way = FORWARDS; way < HEADINGS; way++) {
        const unsigned behind =
            steps_heading(walk, way) << 3 | (way == FORWARDS ? forwards_before : 0);
        const unsigned ahead = steps_heading(walk, way) | beyond;
        run_ends |= behind & behind >> 1 & behind >> 2 & ~ahead;
        run_starts |= ahead & ahead >> 1 & ahead >> 2;
    }
    return run_ends & run_starts;
}

/* Steps count for less the farther they are from the hit: 6 5 4 3 2 1. Stairs that repeat every 2,
 * 3, 4, 6 or 8 steps then give their exact slope wherever they are hit, and others nearly so. */
static int32_t weight_of_steps(unsigned steps) {
    const uint64_t step_to_a_byte = steps * UINT64_C(0x0810204081) & UINT64_C(0x010101010101);
    return (int32_t)(step_to_a_byte * UINT64_C(0x060504030201) >> 40 & 0xFF);
}

/* How far the edge goes forwards (x) and inwards (y) before a corner. Where it doubles back, the
 * steps across its end do not count. */
static wide_vec reach_of_walk(const edge_walk *walk, const edge_walk *other) {
    unsigned kept = bits_before_first(steps_heading(walk, BACKWARDS));
    if (kept != ALL_STEPS) {
        kept = (1U << highest_bit((steps_heading(walk, FORWARDS) & kept) * 2 + 1)) - 1;
    }
    kept &= bits_before_first(corner_steps(walk, other));
    return (wide_vec){weight_of_steps(steps_heading(walk, FORWARDS) & kept),
                      weight_of_steps(steps_heading(walk, INWARDS) & kept) -
                          weight_of_steps(steps_heading(walk, OUTWARDS) & kept)};
}

wide_vec hmki_edge_normal(const move_board *board, wide_vec move, wide_vec step,
                          blocked_test is_blocked, const void *context) {
    const edge_region region = {board, is_blocked, context};
    const wide_vec side = {-step.y, step.x};
    const uint32_t start = (uint32_t)cell_offset(vec_minus(move, board->corner));
    edge_walk left = start_walk(start, cell_offset(side), cell_offset(step));
    edge_walk right = start_walk(start, -cell_offset(side), cell_offset(step));
    for (int i = 0; i < EDGE_STEPS; i++) {
        follow_edge(&region, &left, i);
        follow_edge(&region, &right, i);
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
