/* Places and speeds between pixels, in fixed point so that every processor agrees. */
#ifndef HMKI_SUBPIXELS_H
#define HMKI_SUBPIXELS_H

#include "core/base/arithmetic.h"
#include "core/base/compiler.h"

enum {
    SUBPIXELS = 65536,
    HALF_PIXEL = SUBPIXELS / 2,
    WHOLE_STEP = 1 << 30 /* the time of one call, in the units of `time_left` */
};

/* A body part way through its move. */
typedef struct {
    wide_vec at;
    wide_vec remainder; /* at most HALF_PIXEL along each axis, but for rounding */
    int64_t time_left;
} traveller;

/* Clamps to the limit, either way. NaN counts as 0. */
static inline int64_t to_subpixels(double pixels, double limit) {
    if (!within(pixels, limit)) {
        pixels = limit * ((pixels > 0) - (pixels < 0));
    }
    return nearest_integer(pixels * (double)SUBPIXELS);
}

static inline wide_vec vec_to_subpixels(hmk_vecf pixels, double limit) {
    return (wide_vec){to_subpixels(pixels.x, limit), to_subpixels(pixels.y, limit)};
}

static inline hmk_vecf vec_to_pixels(wide_vec subpixels) {
    const double one = SUBPIXELS;
    return (hmk_vecf){(double)subpixels.x / one, (double)subpixels.y / one};
}

/* Halves round towards zero, so that left and right are alike. */
static inline int64_t whole_pixels(int64_t subpixels) {
    return sign64(subpixels) * ((abs64(subpixels) + HALF_PIXEL - 1) / SUBPIXELS);
}

/* value * part / whole, to the nearest. `whole` is positive, and the product must fit. */
static inline int64_t share_of(int64_t value, int64_t part, int64_t whole) {
    HMKI_ASSERT(whole > 0);
    const int64_t product = value * part;
    return (product + sign64(product) * (whole / 2)) / whole;
}

static inline wide_vec vec_share(wide_vec vec, int64_t part, int64_t whole) {
    return (wide_vec){share_of(vec.x, part, whole), share_of(vec.y, part, whole)};
}

/* Moves on at a velocity until the remainder reaches the border to the next pixel. Returns the unit
 * move across that border, which the caller may take with cross_border, or zero if the time ran out
 * first. The velocity is in subpixels, and at most HMK_MAX_SIDE pixels along each axis. */
wide_vec hmki_travel_to_border(traveller *going, wide_vec velocity);

static inline void cross_border(traveller *going, wide_vec step) {
    going->at = vec_plus(going->at, step);
    going->remainder = vec_minus(going->remainder, vec_times(step, SUBPIXELS));
}

#endif
