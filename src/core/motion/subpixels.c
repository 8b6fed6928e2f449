#include "core/motion/subpixels.h"

/* INT64_MAX if the border is not passed within `time_left`. */
static int64_t time_to_border(int64_t remainder, int64_t speed, int64_t time_left) {
    const int64_t distance = HALF_PIXEL - sign64(speed) * remainder;
    if (speed == 0 || share_of(abs64(speed), time_left, WHOLE_STEP) <= distance) {
        return INT64_MAX;
    }
    return clamp64(share_of(distance, WHOLE_STEP, abs64(speed)), 0, time_left);
}

wide_vec hmki_travel_to_border(traveller *going, wide_vec velocity) {
    const wide_vec times = {time_to_border(going->remainder.x, velocity.x, going->time_left),
                            time_to_border(going->remainder.y, velocity.y, going->time_left)};
    const int64_t time = min64(min64(times.x, times.y), going->time_left);
    /* Taken as a difference of what is left, the parts add up to the whole despite rounding. */
    const wide_vec travel = vec_minus(vec_share(velocity, going->time_left, WHOLE_STEP),
                                      vec_share(velocity, going->time_left - time, WHOLE_STEP));
    going->remainder = vec_plus(going->remainder, travel);
    going->time_left -= time;
    if (times.x == time) {
        return (wide_vec){sign64(velocity.x), 0};
    }
    return (wide_vec){0, times.y == time ? sign64(velocity.y) : 0};
}
