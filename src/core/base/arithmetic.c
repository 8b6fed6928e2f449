#include "core/base/arithmetic.h"

#include "core/base/compiler.h"

enum {
    ESTIMATE_BITS = 38 /* of fraction, in the factors of estimated_levels */
};

uint64_t hmki_square_root(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    /* Newton's method falls to the root from any start above it. */
    uint64_t root = (uint64_t)2 << (highest_bit(value) / 2);
    for (;;) {
        const uint64_t next = (root + value / root) / 2;
        if (next >= root) {
            return root;
        }
        root = next;
    }
}

hmk_vecf hmki_unit_vector(double x, double y) {
    HMKI_ASSERT(x != 0 || y != 0);
    const double size_x = x > -x ? x : -x;
    const double size_y = y > -y ? y : -y;
    const double longer = size_x > size_y ? size_x : size_y;
    x /= longer;
    y /= longer;
    /* The square lies in [1, 2], where three rounds of Newton's method reach full precision. */
    const double square = x * x + y * y;
    double length = 1 + 0.4142 * (square - 1);
    for (int round = 0; round < 3; round++) {
        length = (length + square / length) / 2;
    }
    /* Adding zero turns -0 into 0, which prints better. */
    return (hmk_vecf){x / length + 0.0, y / length + 0.0};
}

/* Every subtraction here is exact, however large the angle. */
double hmki_within_one_turn(double degrees) {
    double turns = 360;
    while (turns <= degrees / 2) {
        turns *= 2;
    }
    while (turns >= 360) {
        degrees -= degrees >= turns ? turns : 0;
        turns /= 2;
    }
    return degrees;
}

/* The Taylor series are nested by Horner's rule, and this is one level: 1 - r^2 / (n (n + 1)) *
 * inner. Nested from n = 1 they give cos r, and from n = 2 they give sin(r) / r. */
HMKI_INLINE uint32_t series_level(uint64_t square, uint32_t inner, uint32_t n) {
    return TRIG_ONE - (uint32_t)(square * inner >> TRIG_BITS) / (n * (n + 1));
}

/* Six levels, written out so that each divisor is a constant and needs no division. */
HMKI_INLINE uint32_t inner_levels(uint64_t square, uint32_t n) {
    uint32_t sum = series_level(square, series_level(square, TRIG_ONE, n + 10), n + 8);
    sum = series_level(square, series_level(square, sum, n + 6), n + 4);
    return series_level(square, series_level(square, sum, n + 2), n);
}

/* The levels from n inwards, as a cubic in the square. It is at most 1 above them, or 2 below. */
HMKI_INLINE uint32_t estimated_levels(uint64_t square, uint64_t n) {
    const uint64_t first = ((uint64_t)1 << ESTIMATE_BITS) / (n * (n + 1));
    const uint64_t second = first / ((n + 2) * (n + 3));
    const uint64_t third = second / ((n + 4) * (n + 5));
    const uint64_t inner = second - (square * third >> TRIG_BITS);
    return TRIG_ONE - (uint32_t)(square * (first - (square * inner >> TRIG_BITS)) >> ESTIMATE_BITS);
}

/* inner_levels, in less time. Each level has to wait for the one within, and its rounding is part
 * of every turned mask, so none can be left out. But the outermost of the six seldom depends on the
 * last bits of the others. If both ends of their estimate give the same, so would they. */
HMKI_INLINE uint32_t quick_inner_levels(uint64_t square, uint32_t n) {
    const uint32_t estimate = estimated_levels(square, n + 2);
    const uint32_t level = series_level(square, estimate - 1, n);
    if (HMKI_RARELY(level != series_level(square, estimate + 2, n))) {
        return inner_levels(square, n);
    }
    HMKI_ASSERT(level == inner_levels(square, n));
    return level;
}

/* Eight levels in all. */
HMKI_INLINE int64_t taylor_series(uint64_t square, uint32_t n) {
    return series_level(square, series_level(square, quick_inner_levels(square, n + 4), n + 2), n);
}

/* Splits the angle into whole quarter turns and a rest of at most 45 degrees, for which the series
 * converge quickly. The quarter turns then swap and negate the results. That is done without
 * branches, because the quadrant of a spinning sprite cannot be predicted. */
fixed_angle hmki_angle(double degrees) {
    const uint32_t units_per_degree = 1 << 20;
    const uint32_t quarter = 90 * units_per_degree;
    const uint64_t half_pi = 1686629713; /* in units of 1 / TRIG_ONE */
    const double size = degrees > -degrees ? degrees : -degrees;
    const double bounded = HMKI_RARELY(size > INT32_MAX) ? hmki_within_one_turn(size) : size;
    const int64_t units = (int64_t)(bounded * units_per_degree + 0.5);
    const uint64_t quarters = ((uint64_t)units + quarter / 2) / quarter;
    const int64_t rest = units - (int64_t)quarters * quarter;
    const uint64_t radians = (uint64_t)abs64(rest) * half_pi / quarter;
    const uint64_t square = radians * radians >> TRIG_BITS;
    const int64_t sine =
        negated_if((int64_t)radians * taylor_series(square, 2) >> TRIG_BITS, rest < 0);
    const int64_t cosine = taylor_series(square, 1);
    const int64_t swap = (sine ^ cosine) & -(int64_t)(quarters & 1);
    return (fixed_angle){negated_if(sine ^ swap, (quarters >> 1 & 1) != (degrees < 0)),
                         negated_if(cosine ^ swap, (quarters + 1) & 2)};
}
