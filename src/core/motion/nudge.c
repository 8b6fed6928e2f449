#include "core/motion/nudge.h"

#include "core/query/sweep.h"

int64_t hmki_sidestep(const moving_body *body, wide_vec at, wide_vec step, wide_vec side,
                      int64_t most) {
    for (int64_t distance = 0; distance <= most; distance++) {
        const wide_vec aside = vec_times(side, distance);
        if (distance > 0 && hmki_is_blocked(body, at, aside)) {
            break;
        }
        if (!hmki_is_blocked(body, at, vec_plus(aside, step))) {
            return distance;
        }
    }
    return -1;
}

wide_vec hmki_nudge(const moving_body *body, wide_vec at, wide_vec step, wide_vec leaning,
                    int64_t most) {
    HMKI_ASSERT(path_length(step) == 1);
    const wide_vec positive = {abs64(step.y), abs64(step.x)};
    const wide_vec side = vec_times(positive, vec_dot(leaning, positive) < 0 ? -1 : 1);
    const int64_t with = hmki_sidestep(body, at, step, side, most);
    const int64_t against =
        hmki_sidestep(body, at, step, vec_times(side, -1), with < 0 ? most : with - 1);
    return vec_times(side, against > 0 ? -against : max64(with, 0));
}

bool hmki_travel_round_corners(const moving_body *body, wide_vec *at, wide_vec move,
                               wide_vec leaning, int64_t reach) {
    const wide_vec step = signs_of(move);
    for (;;) {
        const wide_vec travel = hmki_shoving_travel(body, *at, move);
        *at = vec_plus(*at, travel);
        move = vec_minus(move, travel);
        if (vec_is_zero(move) || reach == 0) {
            return !vec_is_zero(move);
        }
        const wide_vec nudge = hmki_nudge(body, *at, step, leaning, reach);
        if (vec_is_zero(nudge)) {
            return true;
        }
        *at = vec_plus(*at, vec_plus(nudge, step));
        move = vec_minus(move, step);
        reach -= path_length(nudge);
    }
}
