/* Integers, vectors and boxes. The library's insides compute in 64 bits, so that sums of a caller's
 * 32-bit positions cannot overflow. Nothing here uses libm, whose results differ between
 * systems. */
#ifndef HMKI_ARITHMETIC_H
#define HMKI_ARITHMETIC_H

#include <hitmask/base.h>

/* A position or a move with room for the sum of any few int32_t values. */
typedef struct {
    int64_t x, y;
} wide_vec;

/* The pixels [x0, x1) by [y0, y1). */
typedef struct {
    int64_t x0, y0, x1, y1;
} wide_box;

/* The whole numbers [first, end). */
typedef struct {
    int64_t first, end;
} wide_range;

/* Sine and cosine in units of 1 / TRIG_ONE. */
typedef struct {
    int64_t sine, cosine;
} fixed_angle;

enum {
    TRIG_BITS = 30,
    TRIG_ONE = 1 << TRIG_BITS
};

static inline int16_t min16(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

static inline int16_t max16(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline float lesser_float(float a, float b) {
    return a < b ? a : b;
}

static inline float greater_float(float a, float b) {
    return a > b ? a : b;
}

static inline int64_t abs64(int64_t value) {
    return value < 0 ? -value : value;
}

/* Written without a branch, for conditions that a processor cannot predict. */
static inline int64_t negated_if(int64_t value, bool negates) {
    return (value ^ -(int64_t)negates) + negates;
}

static inline int64_t sign64(int64_t value) {
    return (value > 0) - (value < 0);
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return min64(max64(value, low), high);
}

static inline int32_t saturate(int64_t value) {
    return (int32_t)clamp64(value, INT32_MIN, INT32_MAX);
}

/* Whether the value is from -limit to limit. NaN is not. */
static inline bool within(double value, double limit) {
    return value >= -limit && value <= limit;
}

/* The value must fit. Halves go away from zero. */
static inline int64_t nearest_integer(double value) {
    return (int64_t)(value < 0 ? value - 0.5 : value + 0.5);
}

static inline wide_vec widen(hmk_vec vec) {
    return (wide_vec){vec.x, vec.y};
}

/* Coordinates that do not fit saturate. */
static inline hmk_vec narrow(wide_vec vec) {
    return (hmk_vec){saturate(vec.x), saturate(vec.y)};
}

static inline wide_vec vec_plus(wide_vec a, wide_vec b) {
    return (wide_vec){a.x + b.x, a.y + b.y};
}

static inline wide_vec vec_minus(wide_vec a, wide_vec b) {
    return (wide_vec){a.x - b.x, a.y - b.y};
}

static inline bool vec_is_zero(wide_vec vec) {
    return (vec.x | vec.y) == 0;
}

static inline bool vecs_are_equal(hmk_vec a, hmk_vec b) {
    return a.x == b.x && a.y == b.y;
}

static inline wide_vec vec_times(wide_vec vec, int64_t factor) {
    return (wide_vec){vec.x * factor, vec.y * factor};
}

static inline int64_t vec_dot(wide_vec a, wide_vec b) {
    return a.x * b.x + a.y * b.y;
}

/* Turned by 90 degrees, from +x towards +y. */
static inline wide_vec quarter_turned(wide_vec vec) {
    return (wide_vec){-vec.y, vec.x};
}

static inline wide_vec signs_of(wide_vec vec) {
    return (wide_vec){sign64(vec.x), sign64(vec.y)};
}

static inline bool box_is_empty(wide_box box) {
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline double area_of_box(wide_box box) {
    return box_is_empty(box) ? 0 : (double)(box.x1 - box.x0) * (double)(box.y1 - box.y0);
}

static inline wide_box box_of_rect(hmk_rect rect) {
    return (wide_box){rect.x, rect.y, (int64_t)rect.x + rect.w, (int64_t)rect.y + rect.h};
}

static inline hmk_rect rect_of_box(wide_box box) {
    if (box_is_empty(box)) {
        return (hmk_rect){0, 0, 0, 0};
    }
    return (hmk_rect){saturate(box.x0), saturate(box.y0), saturate(box.x1 - box.x0),
                      saturate(box.y1 - box.y0)};
}

static inline wide_box box_moved(wide_box box, wide_vec by) {
    return (wide_box){box.x0 + by.x, box.y0 + by.y, box.x1 + by.x, box.y1 + by.y};
}

/* The same box, in coordinates that count from `origin`. */
static inline wide_box box_counted_from(wide_box box, wide_vec origin) {
    return (wide_box){box.x0 - origin.x, box.y0 - origin.y, box.x1 - origin.x, box.y1 - origin.y};
}

static inline wide_box box_widened(wide_box box, int64_t by) {
    return (wide_box){box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by};
}

/* All that a box covers while it is moved by anything between zero and `by`. */
static inline wide_box box_swept(wide_box box, wide_vec by) {
    return (wide_box){box.x0 + min64(by.x, 0), box.y0 + min64(by.y, 0), box.x1 + max64(by.x, 0),
                      box.y1 + max64(by.y, 0)};
}

/* The intersection. If there is none, its sides are in the wrong order, so it is empty. */
static inline wide_box box_shared(wide_box a, wide_box b) {
    return (wide_box){max64(a.x0, b.x0), max64(a.y0, b.y0), min64(a.x1, b.x1), min64(a.y1, b.y1)};
}

static inline bool boxes_meet(wide_box a, wide_box b) {
    return !box_is_empty(box_shared(a, b));
}

static inline bool box_holds(wide_box outer, wide_box inner) {
    return (outer.x0 <= inner.x0) & (outer.y0 <= inner.y0) & (inner.x1 <= outer.x1) &
           (inner.y1 <= outer.y1);
}

static inline bool box_has(wide_box box, wide_vec pixel) {
    return box_holds(box, (wide_box){pixel.x, pixel.y, pixel.x + 1, pixel.y + 1});
}

/* The smallest box round both. An empty box adds nothing. */
static inline wide_box box_joined(wide_box a, wide_box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(b) ? a : b;
    }
    return (wide_box){min64(a.x0, b.x0), min64(a.y0, b.y0), max64(a.x1, b.x1), max64(a.y1, b.y1)};
}

/* The square root, rounded down. */
uint64_t hmki_square_root(uint64_t value);

/* Rounded down. Each part must fit in 32 bits. */
static inline int64_t length_of(wide_vec vec) {
    return (int64_t)hmki_square_root((uint64_t)(vec.x * vec.x) + (uint64_t)(vec.y * vec.y));
}

/* The same direction with a length of 1. The vector must not be zero. */
hmk_vecf hmki_unit_vector(double x, double y);

/* The remainder of a finite angle by 360, as fmod would give it. It must not be negative. */
double hmki_within_one_turn(double degrees);

/* The angle must be finite. Multiples of 90 degrees are exact. */
fixed_angle hmki_angle(double degrees);

#endif
