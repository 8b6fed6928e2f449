/* A ball moves continuously, in subpixels, and crosses one border between pixels at a time. When
 * the pixel beyond a border is blocked, the ball gets an impulse along the surface's normal, with
 * restitution and Coulomb friction.
 *
 * A slope is really a staircase, so one of its stairs can block a ball that is already leaving the
 * slope. Reflecting it again would pin it there. Instead, that axis waits until the other has
 * moved. */
#include "core/motion/bounce.h"

#include "core/base/memory.h"
#include "core/motion/glide.h"
#include "core/query/surface_normal.h"

enum {
    ONE = SUBPIXELS, /* 1.0 in fixed point, for factors and for the length of a normal */
    MOST_FRICTION = 100,
    MOST_IMPULSES_IN_PLACE = 8 /* a wedge could hand the ball to and fro for ever */
};

typedef struct {
    moving_body body;
    traveller going;
    wide_vec velocity, gravity;
    int64_t pull; /* gravity's length */
    int64_t restitution, friction;
    int64_t impact; /* the hardest so far, which the next three describe */
    wide_vec hit_at, hit_step, hit_normal;
} flight;

bool hmki_ball_is_valid(const hmk_ball *ball) {
    return within(ball->velocity.x, HMK_MAX_SIDE) && within(ball->velocity.y, HMK_MAX_SIDE) &&
           within(ball->gravity.x, HMK_MAX_SIDE) && within(ball->gravity.y, HMK_MAX_SIDE) &&
           ball->restitution >= 0 && ball->restitution <= 1 && ball->friction >= 0 &&
           ball->friction <= (double)MOST_FRICTION && RESERVED_IS_ZERO(*ball);
}

static wide_vec of_length_one(wide_vec normal) {
    const wide_vec longer = vec_times(normal, ONE);
    return vec_share(longer, ONE, length_of(longer));
}

static int64_t part_along(wide_vec vec, wide_vec unit) {
    return share_of(vec_dot(vec, unit), 1, ONE);
}

static wide_vec within_top_speed(wide_vec velocity) {
    const int64_t top = (int64_t)HMK_MAX_SIDE * SUBPIXELS;
    return (wide_vec){clamp64(velocity.x, -top, top), clamp64(velocity.y, -top, top)};
}

/* The speed with which the ball leaves a surface. Gravity is added once a step, so the velocity is
 * right only for the step's middle. It is corrected to the moment of the hit before it is
 * reflected, and back afterwards. Without that, some bounces would gain energy and never die
 * down. */
static int64_t rebound_speed(const flight *ball, wide_vec unit, int64_t impact) {
    const int64_t pressure = -part_along(ball->gravity, unit);
    const int64_t gained = share_of(pressure, WHOLE_STEP / 2 - ball->going.time_left, WHOLE_STEP);
    const int64_t speed = share_of(impact + gained, ball->restitution, ONE);
    /* A hop that gravity would end within two steps is dropped, so that the ball settles. */
    return speed > abs64(pressure) ? speed + gained : 0;
}

/* Friction takes speed along the surface in proportion to the impulse, but never reverses it. */
static void give_impulse(flight *ball, wide_vec step, wide_vec normal) {
    const wide_vec unit = of_length_one(normal);
    const wide_vec tangent = quarter_turned(unit);
    const int64_t impact = -part_along(ball->velocity, unit);
    const int64_t rebound = rebound_speed(ball, unit, impact);
    const int64_t slip = part_along(ball->velocity, tangent);
    const int64_t grip = min64(share_of(impact + rebound, ball->friction, ONE), abs64(slip));
    ball->velocity = within_top_speed(vec_plus(
        vec_share(unit, rebound, ONE), vec_share(tangent, slip - sign64(slip) * grip, ONE)));
    if (impact > ball->impact) {
        ball->impact = impact;
        ball->hit_at = ball->going.at;
        ball->hit_step = step;
        ball->hit_normal = normal;
    }
}

static wide_vec without_axis(wide_vec vec, wide_vec step) {
    return (wide_vec){step.x != 0 ? 0 : vec.x, step.y != 0 ? 0 : vec.y};
}

/* Responds to a blocked step. Returns true if that axis is to wait for the other. */
static bool meet_surface(flight *ball, wide_vec step) {
    const wide_vec normal = hmki_blocking_normal(&ball->body, ball->going.at, step);
    if (vec_dot(ball->velocity, normal) < 0) {
        give_impulse(ball, step, normal);
    }
    if (vec_dot(ball->velocity, step) <= 0) {
        return false;
    }
    const wide_vec other = without_axis(ball->velocity, step);
    if (vec_is_zero(other) || hmki_is_blocked(&ball->body, ball->going.at, signs_of(other))) {
        /* It is in a pit too small for the normal to show, so it bounces off the pit's side. */
        give_impulse(ball, step, vec_times(step, -1));
        return false;
    }
    return true;
}

static void fly(flight *ball) {
    wide_vec waiting = {0, 0};
    for (int impulses = 0; impulses < MOST_IMPULSES_IN_PLACE;) {
        const int64_t time_left = ball->going.time_left;
        const wide_vec step =
            hmki_travel_to_border(&ball->going, without_axis(ball->velocity, waiting));
        if (vec_is_zero(step)) {
            return;
        }
        waiting = (wide_vec){0, 0};
        if (!hmki_is_blocked(&ball->body, ball->going.at, step)) {
            cross_border(&ball->going, step);
            impulses = 0;
            continue;
        }
        impulses = time_left == ball->going.time_left ? impulses + 1 : 0;
        if (meet_surface(ball, step)) {
            waiting = step;
        }
    }
}

/* Whether a ball at this speed comes to rest here. Friction can hold it, and so can a hollow or a
 * stair that it is too slow to climb out of. */
static bool is_held(const flight *ball, int64_t speed) {
    const wide_vec downs[] = {{0, sign64(ball->gravity.y)}, {sign64(ball->gravity.x), 0}};
    const wide_vec at = ball->going.at;
    if (speed > SUBPIXELS || speed * speed > 2 * ball->pull * SUBPIXELS) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        if (vec_is_zero(downs[i]) || !hmki_is_blocked(&ball->body, at, downs[i])) {
            continue;
        }
        const wide_vec normal = hmki_blocking_normal(&ball->body, at, downs[i]);
        const wide_vec unit = of_length_one(normal);
        const int64_t pressure = -part_along(ball->gravity, unit);
        const int64_t downhill = abs64(part_along(ball->gravity, quarter_turned(unit)));
        if (pressure <= 0) {
            continue;
        }
        const bool grips = downhill <= share_of(pressure, ball->friction, ONE);
        const wide_vec onwards = signs_of(without_axis(ball->velocity, downs[i]));
        /* On open ground that grips, the ball rests once friction has stopped it. Against a stair,
         * it rests at once. Without grip, it rests only where it cannot slide on. */
        if (grips && (speed == 0 || !hmki_is_blocked(&ball->body, at, onwards))) {
            return speed == 0;
        }
        return grips || !hmki_would_glide(&ball->body, at, ball->gravity);
    }
    return ball->pull == 0;
}

static hmk_world_hit hardest_hit(const flight *ball) {
    const placed_shape start = shape_moved(&ball->body.shape, ball->hit_at);
    path_hit hit;
    hmk_world_hit result = {0, {.hit = true, .position = narrow(ball->hit_at)}};
    if (hmki_first_obstacle(ball->body.obstacles, &start, ball->hit_step, &hit)) {
        result = (hmk_world_hit){
            hit.found.id, hmki_describe_hit(&ball->body, ball->hit_at, ball->hit_step, &hit)};
    }
    result.sweep.normal = unit_of(ball->hit_normal);
    return result;
}

body_footing hmki_bounce(hmk_ball *ball, hmk_shape shape, obstacle_source obstacles,
                         const lost_footing *lost, const hmk_move_options *options) {
    flight flying = {.body = hmki_moving_body(shape, obstacles, options->edges),
                     .going = {widen(ball->at), vec_to_subpixels(ball->remainder, 0.5), WHOLE_STEP},
                     .velocity = vec_to_subpixels(ball->velocity, HMK_MAX_SIDE),
                     .gravity = vec_to_subpixels(ball->gravity, HMK_MAX_SIDE),
                     .restitution = to_subpixels(ball->restitution, 1),
                     .friction = to_subpixels(ball->friction, MOST_FRICTION)};
    flying.pull = length_of(flying.gravity);
    ball->hit = (hmk_world_hit){0};
    ball->impact = 0;
    const move_start start = hmki_start_move(&flying.body, flying.going.at, lost, false, options);
    flying.going.at = start.at;
    ball->stuck = start.is_stuck;
    ball->at = narrow(flying.going.at);
    ball->at_rest =
        ball->at_rest && !ball->stuck && vec_is_zero(flying.velocity) && is_held(&flying, 0);
    if (ball->stuck || ball->at_rest) {
        return hmki_footing_at(&flying.body, flying.going.at, false, options);
    }
    flying.velocity = within_top_speed(vec_plus(flying.velocity, flying.gravity));
    nearby_obstacles nearby;
    flying.body.obstacles =
        hmki_gather(&nearby, obstacles,
                    box_widened(box_moved(flying.body.shape.bounds, flying.going.at),
                                length_of(flying.velocity) / SUBPIXELS + EDGE_SEGMENTS + 3));
    fly(&flying);
    HMKI_ASSERT(!is_in_solid(&flying.body, flying.going.at));
    ball->at_rest = is_held(&flying, length_of(flying.velocity));
    ball->velocity = ball->at_rest ? (hmk_vecf){0, 0} : vec_to_pixels(flying.velocity);
    ball->remainder = vec_to_pixels(flying.going.remainder);
    ball->at = narrow(flying.going.at);
    if (flying.impact > 0) {
        ball->hit = hardest_hit(&flying);
        ball->impact = (double)flying.impact / (double)SUBPIXELS;
    }
    return hmki_footing_at(&flying.body, flying.going.at, false, options);
}
