/* Moves as directions. */
#ifndef HMKI_VECTORS_H
#define HMKI_VECTORS_H

#include "core/base/arithmetic.h"

static inline bool vec_is_zero(wide_vec vec) {
    return (vec.x | vec.y) == 0;
}

static inline wide_vec vec_times(wide_vec vec, int64_t factor) {
    return (wide_vec){vec.x * factor, vec.y * factor};
}

static inline int64_t vec_dot(wide_vec a, wide_vec b) {
    return a.x * b.x + a.y * b.y;
}

/* From +x towards +y. */
static inline wide_vec quarter_turned(wide_vec vec) {
    return (wide_vec){-vec.y, vec.x};
}

static inline wide_vec signs_of(wide_vec vec) {
    return (wide_vec){sign64(vec.x), sign64(vec.y)};
}

#endif
