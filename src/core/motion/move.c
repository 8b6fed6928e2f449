/* What every mode of moving shares: edges, pushing out, and the sub-pixel remainder. */
#include "core/motion/move.h"

#include "core/motion/slide.h"
#include "core/query/separation.h"
#include "core/query/sweep.h"

enum {
    SUBPIXELS = 65536,
    DEFAULT_MAX_PUSH = 64
};

static int64_t to_subpixels(double pixels, double limit) {
    if (!within(pixels, limit)) {
        pixels = limit * ((pixels > 0) - (pixels < 0));
    }
    return nearest_integer(pixels * SUBPIXELS);
}

/* Halves round towards zero, so that left and right are alike. */
static int64_t take_whole_pixels(double by, double limit, double *remainder) {
    const int64_t total = to_subpixels(by, limit) + to_subpixels(*remainder, 0.5);
    const int64_t whole = sign64(total) * ((abs64(total) + SUBPIXELS / 2 - 1) / SUBPIXELS);
    *remainder = (double)(total - whole * SUBPIXELS) / SUBPIXELS;
    return whole;
}

/* Returns whether the move was blocked. */
static bool move_along_axis(const moving_body *body, wide_vec *at, wide_vec move, bool cancels) {
    const wide_vec travel = hmki_free_travel(body, *at, move);
    const bool is_blocked = path_length(travel) < path_length(move);
    if (!is_blocked || !cancels) {
        *at = vec_plus(*at, travel);
    }
    return is_blocked;
}

static wide_vec move_straight(const moving_body *body, wide_vec at, wide_vec move,
                              const hmk_move_options *options, hmk_mover *mover) {
    const bool cancels = options->mode == HMK_MOVE_CANCEL;
    const int64_t up = options->y_down ? -1 : 1;
    mover->on_wall = move_along_axis(body, &at, (wide_vec){move.x, 0}, cancels);
    const bool is_blocked = move_along_axis(body, &at, (wide_vec){0, move.y}, cancels);
    mover->on_ceiling = is_blocked && move.y * up > 0;
    mover->on_floor =
        (is_blocked && move.y * up < 0) || hmki_body_is_blocked(body, (wide_vec){at.x, at.y - up});
    return at;
}

void hmki_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, obstacle_source obstacles,
               const hmk_move_options *options) {
    const hmk_move_options settings = options ? *options : (hmk_move_options){0};
    const int64_t up = settings.y_down ? -1 : 1;
    const moving_body body = hmki_moving_body(shape, obstacles, settings.edges);
    *mover = (hmk_mover){.at = mover->at, .remainder = mover->remainder};
    wide_vec at = widen(mover->at);
    if (hmki_body_is_blocked(&body, at)) {
        const hmk_separation_result push =
            hmki_way_out(&body, at, search_distance(settings.max_push, DEFAULT_MAX_PUSH), up);
        mover->stuck = push.stuck;
        mover->pushed_out = !push.stuck;
        at = vec_plus(at, widen(push.move));
    }
    if (mover->stuck) {
        return;
    }
    const bool slides = settings.mode == HMK_MOVE_SLIDE;
    const double limit = slides ? HMK_MAX_SIDE : UINT32_MAX;
    const wide_vec move = {take_whole_pixels(by.x, limit, &mover->remainder.x),
                           take_whole_pixels(by.y, limit, &mover->remainder.y)};
    const bool is_pulled_down = by.y * (double)up < 0;
    mover->at = narrow(slides ? hmki_slide(&body, at, move, is_pulled_down, &settings, mover)
                              : move_straight(&body, at, move, &settings, mover));
    if (mover->on_wall) {
        mover->remainder.x = 0;
    }
    if (mover->on_ceiling || (mover->on_floor && is_pulled_down)) {
        mover->remainder.y = 0;
    }
}

void hmk_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, const hmk_obstacle *obstacles,
              size_t obstacle_count, const hmk_move_options *options) {
    const obstacle_list list = {obstacles, obstacles ? obstacle_count : 0};
    if (mover) {
        hmki_move(mover, shape, by, hmki_list_source(&list), options);
    }
}
