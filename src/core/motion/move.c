/* What all modes of moving share. A move first frees the body and gives it back its footing.
 * It then adds the remainder of the last move, goes by whole pixels as its mode says, and keeps the
 * new remainder. `pressing` is the signs of the move that was asked for, which count even when it
 * is less than a pixel. */
#include "core/motion/move.h"

#include "core/base/memory.h"
#include "core/motion/glide.h"
#include "core/motion/nudge.h"
#include "core/motion/slide.h"
#include "core/query/surface_normal.h"

enum {
    USUAL_DETOUR = 4 /* obstacles are gathered this far round the path, for steps and nudges */
};

/* Returns whether the move was blocked. */
static bool move_along_axis(const moving_body *body, wide_vec *at, wide_vec move, wide_vec pressing,
                            const hmk_move_options *options) {
    /* A nudge would take a falling body off the end of its ledge. */
    const bool falls = options->y_down ? move.y > 0 : move.y < 0;
    wide_vec end = *at;
    const wide_vec unaided = body->shover ? hmki_free_travel(body, end, move) : move;
    const bool is_blocked =
        hmki_travel_round_corners(body, &end, move, pressing, falls ? 0 : nudge_reach(options));
    /* A move that has shoved something some way can no longer be cancelled. */
    const bool has_shoved = vec_dot(vec_minus(end, vec_plus(*at, unaided)), signs_of(move)) > 0;
    if (!is_blocked || options->mode != HMK_MOVE_CANCEL || has_shoved) {
        *at = end;
    }
    return is_blocked;
}

/* For a move of less than a pixel: whether a whole one would be blocked. */
static bool leans_on_something(const moving_body *body, wide_vec at, wide_vec step,
                               const hmk_move_options *options) {
    if (vec_is_zero(step)) {
        return false;
    }
    moving_body still = *body;
    still.shover = NULL;
    return move_along_axis(&still, &at, step, step, options) && !hmki_could_shove(body, at, step);
}

static wide_vec move_straight(const moving_body *body, wide_vec at, wide_vec move,
                              wide_vec pressing, const hmk_move_options *options,
                              hmk_mover *mover) {
    const int64_t up = up_of(options);
    if (move.x != 0) {
        mover->on_wall = move_along_axis(body, &at, (wide_vec){move.x, 0}, pressing, options);
    } else {
        mover->on_wall = leans_on_something(body, at, (wide_vec){pressing.x, 0}, options);
    }
    const bool is_blocked = move_along_axis(body, &at, (wide_vec){0, move.y}, pressing, options);
    mover->on_ceiling = is_blocked && move.y * up > 0;
    mover->on_floor =
        (is_blocked && move.y * up < 0) || hmki_is_blocked(body, at, (wide_vec){0, -up});
    return at;
}

static void move_by_axes(const moving_body *body, traveller *going, wide_vec by, wide_vec pressing,
                         const hmk_move_options *options, hmk_mover *mover) {
    const int64_t up = up_of(options);
    const wide_vec total = vec_plus(by, going->remainder);
    const wide_vec move = {whole_pixels(total.x), whole_pixels(total.y)};
    going->remainder = vec_minus(total, vec_times(move, SUBPIXELS));
    if (options->mode == HMK_MOVE_SLIDE) {
        going->at = hmki_slide(body, going->at, move, pressing, options, mover);
    } else {
        going->at = move_straight(body, going->at, move, pressing, options, mover);
    }
    /* A body that is jumping up through a ledge is not on the floor as it clears the top. */
    if (mover->on_floor && pressing.y == up) {
        mover->on_floor = is_in_solid(body, (wide_vec){going->at.x, going->at.y - up});
    }
    if (mover->on_wall && move.x != 0) {
        going->remainder.x = 0;
    }
    if (mover->on_ceiling || (mover->on_floor && pressing.y == -up)) {
        going->remainder.y = 0;
    }
    if (move.y == 0 && pressing.y == up) {
        mover->on_ceiling = leans_on_something(body, going->at, (wide_vec){0, up}, options);
    }
}

/* What a move was asked to do. */
typedef struct {
    wide_vec velocity, pressing;
    const lost_footing *lost;
    const hmk_move_options *options;
} move_order;

static body_footing carry_out(const move_order *order, const moving_body *body, hmk_mover *mover) {
    const hmk_move_options *options = order->options;
    const move_start start = hmki_start_move(body, widen(mover->at), order->lost,
                                             order->pressing.y == up_of(options), options);
    *mover = (hmk_mover){.at = mover->at,
                         .remainder = mover->remainder,
                         .pushed_out = start.was_in_solid && !start.is_stuck,
                         .stuck = start.is_stuck};
    if (mover->stuck) {
        return (body_footing){0};
    }
    traveller going = {start.at, vec_to_subpixels(mover->remainder, 0.5), WHOLE_STEP};
    if (options->mode == HMK_MOVE_GLIDE) {
        mover->on_wall = hmki_glide(body, &going, order->velocity, nudge_reach(options));
    } else {
        move_by_axes(body, &going, order->velocity, order->pressing, options, mover);
    }
    HMKI_ASSERT(!is_in_solid(body, going.at));
    mover->at = narrow(going.at);
    mover->remainder = vec_to_pixels(going.remainder);
    return hmki_footing_at(body, going.at, mover->on_floor, options);
}

/* Whether a glide is heading into something, with a pose on either side. Other moves ask so few
 * questions that drawing the pose would cost more than it saves. */
static bool wants_stand_ins(const moving_body *body, const nearby_obstacles *nearby, wide_vec at,
                            wide_vec ahead) {
    bool has_pose = is_pose(&body->shape);
    for (size_t i = 0; i < nearby->count; i++) {
        has_pose |= is_pose(&nearby->items[i].shape);
    }
    return has_pose && !vec_is_zero(ahead) && is_in_solid(body, vec_plus(at, ahead));
}

static HMKI_NOINLINE body_footing carry_out_with_stand_ins(const move_order *order,
                                                           moving_body body,
                                                           nearby_obstacles *nearby,
                                                           hmk_mover *mover) {
    scratch_space scratch;
    scratch.used = 0;
    body.scratch = &scratch;
    hmki_draw_slow_shapes(&scratch, &body.shape, nearby);
    return carry_out(order, &body, mover);
}

body_footing hmki_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by,
                       const move_surroundings *around, const hmk_move_options *options) {
    const bool glides = options->mode == HMK_MOVE_GLIDE;
    const bool goes_pixel_by_pixel = glides || options->mode == HMK_MOVE_SLIDE || around->shover;
    const wide_vec velocity = vec_to_subpixels(by, goes_pixel_by_pixel ? HMK_MAX_SIDE : UINT32_MAX);
    const move_order order = {
        velocity, {(by.x > 0) - (by.x < 0), (by.y > 0) - (by.y < 0)}, around->lost, options};
    moving_body body = hmki_moving_body(shape, around->obstacles, options->edges);
    body.shover = around->shover;
    body.keeps_to_ledges = around->stood;
    /* Shoving moves obstacles, which would make the cache stale. */
    if (body.shover) {
        return carry_out(&order, &body, mover);
    }
    const wide_vec at = widen(mover->at);
    const wide_vec whole = {velocity.x / SUBPIXELS, velocity.y / SUBPIXELS};
    const wide_box path = box_swept(box_moved(body.shape.bounds, at), whole);
    nearby_obstacles nearby;
    body.obstacles = hmki_gather(&nearby, around->obstacles,
                                 box_widened(path, USUAL_DETOUR + (glides ? EDGE_SEGMENTS : 0)));
    return glides && wants_stand_ins(&body, &nearby, at, vec_plus(whole, order.pressing))
               ? carry_out_with_stand_ins(&order, body, &nearby, mover)
               : carry_out(&order, &body, mover);
}

void hmk_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, const hmk_obstacle *obstacles,
              size_t obstacle_count, const hmk_move_options *options) {
    const obstacle_list list = {obstacles, obstacles ? obstacle_count : 0};
    const hmk_move_options settings = options ? *options : (hmk_move_options){0};
    HMKI_ASSERT(RESERVED_IS_ZERO(settings) && "zero a hmk_move_options before filling it in");
    if (mover) {
        hmki_move(mover, shape, by, &(move_surroundings){.obstacles = hmki_list_source(&list)},
                  &settings);
    }
}
