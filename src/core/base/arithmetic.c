#include "core/base/arithmetic.h"

#include "core/base/compiler.h"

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
    const double size_x = x < 0 ? -x : x;
    const double size_y = y < 0 ? -y : y;
    const double longer = size_x > size_y ? size_x : size_y;
    x /= longer;
    y /= longer;
    /* The square lies in [1, 2], where three rounds reach full precision. */
    const double square = x * x + y * y;
    double length = 1 + 0.4142 * (square - 1);
    for (int round = 0; round < 3; round++) {
        length = (length + square / length) / 2;
    }
    /* Adding zero turns -0 into 0, which prints better. */
    return (hmk_vecf){x / length + 0.0, y / length + 0.0};
}

/* Every subtraction here is exact, however large the angle. */
static double within_one_turn(double degrees) {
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

/* 1 - r^2 / (n (n + 1)) (1 - ...) down to n = `last`: the series of cosine for 1, and of sine
 * over r for 2. */
static int64_t taylor_series(int64_t radians, int last) {
    const int64_t square = radians * radians / TRIG_ONE;
    int64_t sum = TRIG_ONE;
    for (int64_t n = last + 14; n >= last; n -= 2) {
        sum = TRIG_ONE - square * sum / TRIG_ONE / (n * (n + 1));
    }
    return sum;
}

fixed_angle hmki_angle(double degrees) {
    const int64_t steps_per_degree = 1 << 20;
    const int64_t quarter = 90 * steps_per_degree;
    const int64_t half_pi = 1686629713; /* in units of 1 / TRIG_ONE */
    const double size = within_one_turn(degrees < 0 ? -degrees : degrees);
    const int64_t steps = nearest_integer(size * (double)steps_per_degree);
    const int64_t quarters = (steps + quarter / 2) / quarter;
    const int64_t radians = (steps - quarters * quarter) * half_pi / quarter;
    fixed_angle angle = {radians * taylor_series(radians, 2) / TRIG_ONE, taylor_series(radians, 1)};
    for (int64_t i = 0; i < quarters; i++) {
        angle = (fixed_angle){angle.cosine, -angle.sine};
    }
    angle.sine = degrees < 0 ? -angle.sine : angle.sine;
    return angle;
}
