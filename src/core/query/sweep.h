/* Sweeps: where a shape that moves in a straight line first meets another. Its path is a staircase
 * of steps, each one pixel along one axis, so it cannot skip a pixel. Step 0 is the start. */
#ifndef HMKI_SWEEP_H
#define HMKI_SWEEP_H

#include "core/query/surface_normal.h"
#include "core/shape/shared_pixels.h"

#include <hitmask/motion.h>

/* A part of a long path. A world looks up the obstacles near one leg at a time, so it finds a near
 * hit without a look at all that lies beyond. */
typedef struct {
    int64_t first, last; /* its steps */
    wide_box region;     /* all that the shape covers during them */
} path_leg;

#define BEFORE_FIRST_LEG ((path_leg){.last = -1})

static inline int64_t path_length(wide_vec move) {
    return abs64(move.x) + abs64(move.y);
}

/* How far a path has got along `move` after so many steps. */
wide_vec hmki_path_point(wide_vec move, int64_t steps);

/* Moves on to the next leg of a shape with these bounds; false after the last. */
bool hmki_next_leg(wide_box bounds, wide_vec move, path_leg *leg);

/* The first of the steps [first, last] after which B, making `move`, meets A; -1 if none. */
int64_t hmki_first_hit(const placed_shape *a, const placed_shape *b, wide_vec move, int64_t first,
                       int64_t last);

/* The fewest unit moves `up`, from 1 to `most`, that take B out of A; 0 if that is not enough. */
static inline int64_t rise_to_leave(const placed_shape *a, const placed_shape *b, wide_vec up,
                                    int64_t most) {
    for (int64_t rise = 1; rise <= most; rise++) {
        if (!meets_when_moved(a, b, vec_times(up, rise))) {
            return rise;
        }
    }
    return 0;
}

/* The result of a sweep that ends with B where it is, as a further unit `step` would meet A. */
HMKI_INLINE hmk_sweep_result sweep_stopped(const placed_shape *a, const placed_shape *b,
                                           wide_vec step, wide_vec normal) {
    const placed_shape blocked = shape_moved(b, step);
    const hmk_vecf unit = unit_of(normal);
    return (hmk_sweep_result){true, false, narrow(b->at),
                              narrow(hmki_first_shared_pixel(a, &blocked)), unit};
}

/* The result of a sweep in which B meets A from the start. */
hmk_sweep_result hmki_sweep_from_inside(const placed_shape *a, const placed_shape *b);

#endif
