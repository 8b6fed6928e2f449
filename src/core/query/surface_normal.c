/* The normal at a hit.
 *
 * A move here is an offset from where the body started, so it stands for a place that the body
 * could be in. Picture all of them as a grid, and mark those that are blocked. They make a region,
 * whose edge is the surface as this body feels it. The body has stopped on that edge, so the normal
 * is at right angles to the edge there. Here it has fallen onto a slope:
 *
 *   . . . . . . . . . # #      #  a blocked move
 *   . . . . . o . # # # #      o  the last free move; the step down from it is blocked
 *   . . . . . # # # # # #
 *   . . . # # # # # # # #
 *   . # # # # # # # # # #
 *
 * The edge is a staircase of unit segments. Two walks follow it from the hit, one to each side, for
 * six segments. Each segment is recorded by its heading: Forwards is the way that the walk set out,
 * Inwards is the way of the blocked step, and Outwards and Backwards are their opposites. Nearer
 * segments get more weight:
 *
 *   weight                 6 5 4 3 2 1
 *   to the picture's left  I F F I F F      12 forwards, 9 inwards
 *   to its right           F O F F O F      14 forwards, 7 outwards
 *
 * The segment that was hit adds 6 forwards. So the edge has a length of 12 + 6 + 14 = 32 along the
 * forward axis, and a tilt of 9 + 7 = 16 across it. That is a slope of exactly 1 in 2.
 *
 * A corner is not a slope, so a walk is cut short at one, and at the end of a thin wall. A flat
 * face then gives its exact normal right up to its end.
 *
 * Which way an edge bends next cannot be predicted, and branches on that would take most of the
 * time. So a walk is recorded as sets of bits, and examined with bitwise operations. */
#include "core/query/surface_normal.h"

enum {
    ALL_SEGMENTS = (1 << EDGE_SEGMENTS) - 1, /* a bit for each segment of a walk */
    EACH_HEADING = 0x01010101, /* multiplying by this repeats a byte for all four headings */
    STRIDE_BIAS = 32 /* added to a unit move's patch_offset, so that it fits an unsigned byte */
};

/* In this order, the next heading is always a quarter turn towards the blocked region. */
typedef enum {
    FORWARDS,
    INWARDS,
    BACKWARDS,
    OUTWARDS
} heading;

/* The record of a walk. It has a byte for each heading, and bit i of that byte is set if segment i
 * had that heading. */
typedef uint32_t trail;

/* A walk in progress. `strides` and `now` have a byte for each heading, so a turn rotates them. */
typedef struct {
    uint32_t at; /* the patch index of the free move that the walk has reached */
    /* What going each way adds to `at`, plus STRIDE_BIAS. The lowest byte is for the present
     * heading, and the next for the side on which the region lies. */
    uint32_t strides;
    trail now;      /* just bit 0 of the present heading's byte */
    trail segments; /* the record so far */
} edge_walk;

typedef struct {
    const minkowski_patch *patch;
    blocked_test is_blocked;
    const void *context;
} edge_region;

/* `forwards` and `inwards` are patch_offsets. From the lowest byte up, the strides are +forwards,
 * +inwards, -forwards and -inwards. */
static edge_walk start_walk(uint32_t at, uint32_t forwards, uint32_t inwards) {
    const uint32_t first_two = forwards + (inwards << 8);
    return (edge_walk){at, STRIDE_BIAS * EACH_HEADING + first_two - (first_two << 16), 1, 0};
}

static uint32_t rotated_up(uint32_t word, uint32_t bits) {
    return word << (bits & 31) | word >> ((32 - bits) & 31);
}

static HMKI_NOINLINE uint32_t tested_marks(const edge_region *region, uint32_t index) {
    return region->is_blocked(region->context, move_of_index(region->patch, index)) ? SURELY_BLOCKED
                                                                                    : 0;
}

/* 1 if the move at `index` is blocked, else 0. follow_edge calls this for two moves with the same
 * `marks`. If the first is blocked the second does not matter, and is reported as blocked too,
 * without a test. */
HMKI_INLINE uint32_t is_blocked_at(const edge_region *region, uint32_t index, uint32_t *marks) {
    *marks |= marks_at(region->patch, index);
    if (*marks == MAY_BE_BLOCKED) {
        *marks = tested_marks(region, index);
    }
    return *marks & 1;
}

/* Follows segment i of the edge. Two moves decide it: the one ahead, and the one beside that
 * towards the region. With the walk at o and heading right:
 *
 *   o #    ahead is blocked:    o .    only the diagonal is:    o .    both are free:
 *   # ?    stay, and turn       # #    move ahead               # .    move to the diagonal,
 *          outwards                                                    and turn inwards
 */
HMKI_INLINE edge_walk follow_edge(const edge_region *region, edge_walk walk, int i) {
    const uint32_t ahead = (walk.strides & 0xFF) - STRIDE_BIAS;
    const uint32_t aside = (walk.strides >> 8 & 0xFF) - STRIDE_BIAS;
    uint32_t marks = 0;
    const uint32_t is_ahead_blocked = is_blocked_at(region, walk.at + ahead, &marks);
    const uint32_t is_diagonal_blocked = is_blocked_at(region, walk.at + ahead + aside, &marks);
    /* A rotation of -8 bits turns outwards, and one of 8 inwards. Below, a flag less 1 is all ones
     * if that move is free. */
    const uint32_t turn = 8 * (1 - is_ahead_blocked - is_diagonal_blocked);
    const trail now = rotated_up(walk.now, turn);
    return (edge_walk){walk.at + (ahead & (is_ahead_blocked - 1)) +
                           (aside & (is_diagonal_blocked - 1)),
                       rotated_up(walk.strides, 32 - turn), now, walk.segments | now << i};
}

/* The segments that had one heading. */
static unsigned segments_heading(trail walk, heading wanted) {
    return walk >> 8 * wanted & ALL_SEGMENTS;
}

/* ORs the four headings' bytes into the lowest. */
static unsigned segments_of_any_heading(trail walk) {
    walk |= walk >> 16;
    return walk | walk >> 8;
}

/* The segments before the first of those in `bits`, or all segments if there is none. */
static unsigned bits_before_first(unsigned bits) {
    return (bits - 1) & ~bits & ALL_SEGMENTS;
}

/* 1 if the walk first bends inwards, -1 if outwards, and 0 if it never does. */
static int first_bend(trail walk) {
    const unsigned first = bits_before_first(~segments_heading(walk, FORWARDS)) + 1;
    return ((segments_heading(walk, INWARDS) & first) != 0) -
           ((segments_heading(walk, OUTWARDS) & first) != 0);
}

/* Whether the walk bends and then goes forwards again, as on a slope. */
static bool has_stair(trail walk) {
    const unsigned forwards = segments_heading(walk, FORWARDS);
    return (~forwards & forwards >> 1) != 0;
}

/* The segments at which a corner begins. A corner is where three segments of one heading are
 * followed by three of another, as in F F F I I I. The stairs of a slope never do that. `other` is
 * the walk to the other side. */
HMKI_INLINE unsigned corner_segments(trail walk, trail other) {
    /* The three segments before this walk's first, in the byte for FORWARDS. Bit 2 is the one that
     * was hit. Bits 1 and 0 are the other walk's first and second, if those went forwards. */
    const unsigned forwards_before = 4 | (other & 1) << 1 | (other & 2) >> 1;
    /* The trail, delayed by those three. Bits i to i + 2 are now the three before segment i. */
    const trail earlier = (walk & (ALL_SEGMENTS >> 1) * EACH_HEADING) << 3 | forwards_before;
    /* If neither walk has a stair, segments past the end match any heading. A flat face is then not
     * tilted by a corner of which only the start has been seen. */
    const trail is_flat = !has_stair(walk) && !has_stair(other);
    const trail later = walk | is_flat * ~(trail)(ALL_SEGMENTS * EACH_HEADING);
    /* Bit i says that segments i - 3 to i - 1 share a heading, which segment i lacks. */
    const unsigned leaves_three_alike =
        segments_of_any_heading(earlier & earlier >> 1 & earlier >> 2 & ~later);
    /* Bit i says that segments i to i + 2 share a heading. */
    const unsigned starts_three_alike = segments_of_any_heading(later & later >> 1 & later >> 2);
    return leaves_three_alike & starts_three_alike;
}

/* The total weight of a set of segments, at 6 5 4 3 2 1 from the nearest. With these weights,
 * stairs that repeat every 2, 3, 4, 6 or 8 segments give their exact slope wherever they are hit,
 * and others nearly so. The first multiplication spreads the segments to a byte each. The second
 * multiplies each by its weight, and adds them up in the sixth byte. */
static int32_t weight_of_segments(unsigned segments) {
    const uint64_t segment_to_a_byte = segments * UINT64_C(0x0810204081) & UINT64_C(0x010101010101);
    return (int32_t)(segment_to_a_byte * UINT64_C(0x060504030201) >> 40 & 0xFF);
}

/* How far a walk goes forwards (x) and inwards (y), by weight, before any corner. A walk that turns
 * backwards has gone round the end of a thin wall, and counts only up to its last segment forwards.
 */
HMKI_INLINE wide_vec weigh_walk(trail walk, trail other) {
    const unsigned before_return = bits_before_first(segments_heading(walk, BACKWARDS));
    /* The segments up to and including the last forward one. The * 2 + 1 always gives highest_bit a
     * bit to find, so the set is empty if no segment went forwards. */
    const unsigned to_last_forwards =
        (1U << highest_bit((segments_heading(walk, FORWARDS) & before_return) * 2 + 1)) - 1;
    unsigned kept = to_last_forwards | (before_return == ALL_SEGMENTS ? ALL_SEGMENTS : 0U);
    kept &= bits_before_first(corner_segments(walk, other));
    return (wide_vec){weight_of_segments(segments_heading(walk, FORWARDS) & kept),
                      weight_of_segments(segments_heading(walk, INWARDS) & kept) -
                          weight_of_segments(segments_heading(walk, OUTWARDS) & kept)};
}

wide_vec hmki_edge_normal(const minkowski_patch *patch, wide_vec move, wide_vec step,
                          blocked_test is_blocked, const void *context) {
    HMKI_ASSERT(abs64(step.x) + abs64(step.y) == 1);
    HMKI_ASSERT(box_holds(moves_of_patch(patch), moves_for_normal(move)));
    const edge_region region = {patch, is_blocked, context};
    /* Left and right are as the moving body sees them. `side` points to its left. */
    const wide_vec side = quarter_turned(step);
    const uint32_t start = patch_offset(vec_minus(move, patch->corner));
    edge_walk left = start_walk(start, patch_offset(side), patch_offset(step));
    edge_walk right = start_walk(start, patch_offset(vec_times(side, -1)), patch_offset(step));
    for (int i = 0; i < EDGE_SEGMENTS; i++) {
        left = follow_edge(&region, left, i);
        right = follow_edge(&region, right, i);
    }
    /* If both walks are straight, the face is flat. If both first bend the same way, the hit is on
     * a tip or at the bottom of a hollow. Either way, the normal is straight back. */
    if (first_bend(left.segments) == first_bend(right.segments)) {
        return (wide_vec){-step.x, -step.y};
    }
    const wide_vec leftwards = weigh_walk(left.segments, right.segments);
    const wide_vec rightwards = weigh_walk(right.segments, left.segments);
    const int64_t weight_of_hit = weight_of_segments(1);
    const int64_t length = leftwards.x + weight_of_hit + rightwards.x;
    const int64_t tilt = leftwards.y - rightwards.y;
    /* The edge runs along side * length + step * tilt. This is at right angles to that. */
    return (wide_vec){side.x * tilt - step.x * length, side.y * tilt - step.y * length};
}
