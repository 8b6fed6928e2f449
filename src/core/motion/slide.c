/* A platformer's walk. The body goes along x a column at a time. In each it climbs as little as it
 * must, and then settles onto the floor if it was standing. It then jumps or falls along y, and a
 * fall onto ground that is too steep slips on downhill. Slopes are judged by trying moves, not by
 * normals, so they work for any shapes. */
#include "core/motion/slide.h"

#include "core/motion/nudge.h"
#include "core/shape/drawing.h"

enum {
    SLOPE_ONE = 1 << 16,
    SLOPE_LOOKAHEAD = 16,  /* columns; tells slopes about three degrees apart */
    DEFAULT_SLOPE = 78103, /* the tangent of 50 degrees */
    STEEPEST_SLOPE_DEGREES = 89
};

typedef struct {
    moving_body body;
    int64_t up;
    int64_t slope; /* the steepest walkable rise per column, in 1 / SLOPE_ONE */
    int64_t step_up, ground_snap, nudge;
} slide_rules;

/* The most that a walkable slope, drawn in pixels, rises over so many columns. */
static int64_t walkable_rise(const slide_rules *rules, int64_t columns) {
    return (rules->slope * columns + SLOPE_ONE - 1) / SLOPE_ONE;
}

static int64_t slope_of_degrees(double degrees) {
    const double steepest = STEEPEST_SLOPE_DEGREES;
    const fixed_angle angle = hmki_angle(degrees < steepest ? degrees : steepest);
    return (angle.sine * SLOPE_ONE + angle.cosine / 2) / angle.cosine;
}

static slide_rules rules_from(const moving_body *body, const hmk_move_options *options) {
    const double degrees = options->max_slope_degrees;
    slide_rules rules = {*body,
                         up_of(options),
                         degrees > 0 ? slope_of_degrees(degrees) : DEFAULT_SLOPE,
                         clamp64(options->step_up, 0, LONGEST_SIDESTEP),
                         clamp64(options->ground_snap, 0, LONGEST_SIDESTEP),
                         nudge_reach(options)};
    rules.body.climb_height = max64(rules.step_up, walkable_rise(&rules, 1));
    return rules;
}

static bool blocked_by(const slide_rules *rules, wide_vec at, int64_t x, int64_t y) {
    return hmki_is_blocked(&rules->body, at, (wide_vec){x, y});
}

/* Whether the body would be free so many columns aside and `depth` lower. If that is deeper than
 * the body is tall, it could be the air beneath the ground, so the way down is tried too. */
static bool can_fall_beside(const slide_rules *rules, wide_vec at, int64_t columns, int64_t depth) {
    const wide_vec down = {0, -rules->up * depth};
    if (blocked_by(rules, at, columns, down.y)) {
        return false;
    }
    const wide_box bounds = hmki_exact_bounds(&rules->body.shape);
    const wide_vec beside = {at.x + columns, at.y};
    return depth <= bounds.y1 - bounds.y0 ||
           (!is_in_solid(&rules->body, beside) &&
            hmki_free_travel(&rules->body, beside, down).y == down.y);
}

/* Whether the ground towards `side` is steeper than the limit within a few columns. It looks for a
 * rise if `way` is up, and for a fall if it is down. */
static bool is_steep(const slide_rules *rules, wide_vec at, int64_t side, int64_t way) {
    for (int64_t columns = 1; columns <= SLOPE_LOOKAHEAD / 2; columns++) {
        /* Rising ground is steep if it blocks the body at the highest walkable height. Falling
         * ground is steep if it lets the body fall below the lowest. */
        const int64_t height = walkable_rise(rules, columns);
        if (way == rules->up ? blocked_by(rules, at, side * columns, way * height)
                             : can_fall_beside(rules, at, side * columns, height + 1)) {
            return true;
        }
    }
    return false;
}

/* Whether the ground is too steep to stand on, with `side` downhill. It must be steep on both
 * sides: the brink of a drop and the foot of a wall are each steep on only one. */
static bool slips_towards(const slide_rules *rules, wide_vec at, int64_t side) {
    return blocked_by(rules, at, -side, 0) && !blocked_by(rules, at, side, 0) &&
           !blocked_by(rules, at, side, -rules->up) && is_steep(rules, at, -side, rules->up) &&
           is_steep(rules, at, side, -rules->up);
}

/* The side to which a body slips, or 0. */
static int64_t downhill_side(const slide_rules *rules, wide_vec at) {
    return slips_towards(rules, at, -1) ? -1 : slips_towards(rules, at, 1);
}

/* How far the body must go towards `way`, up or down, to get into the next column. It is -1 at a
 * wall, or at a slope that is too steep. `tallest_step` is the tallest single step allowed. One
 * column cannot tell a step from a steep slope, so it looks ahead until the average rise is within
 * the limit. It never climbs to where it would slip, or a faster body would get farther up such a
 * slope. */
static int64_t climb(const slide_rules *rules, wide_vec at, int64_t side, int64_t way,
                     int64_t tallest_step) {
    const int64_t most = max64(tallest_step, walkable_rise(rules, 1));
    int64_t first = 0;
    int64_t total = 0;
    int64_t columns = 0;
    do {
        const int64_t rise =
            hmki_sidestep(&rules->body, at, (wide_vec){side, 0}, (wide_vec){0, way}, most);
        if (rise < 0) {
            break;
        }
        at = (wide_vec){at.x + side, at.y + way * rise};
        if (rise > 0 && way == rules->up && slips_towards(rules, at, -side)) {
            return -1;
        }
        first = columns++ == 0 ? rise : first;
        total += rise;
    } while (columns < SLOPE_LOOKAHEAD && total * SLOPE_ONE > rules->slope * columns);
    /* A first rise that is allowed as a step does not count towards the slope. */
    const int64_t excused = first <= tallest_step ? max64(first - 1, 0) : 0;
    return columns > 0 && total - excused <= walkable_rise(rules, columns) ? first : -1;
}

/* Finds the move along y that gets the body into the next column: over the ground, under a ceiling,
 * or round a corner. */
static bool find_way_on(const slide_rules *rules, wide_vec at, int64_t side, int64_t *y) {
    const struct {
        int64_t way, tallest_step;
    } tries[] = {{rules->up, rules->step_up},
                 {-rules->up, 0},
                 {rules->up, rules->nudge},
                 {-rules->up, rules->nudge}};
    for (int i = 0; i < (rules->nudge > 0 ? 4 : 2); i++) {
        const int64_t rise = climb(rules, at, side, tries[i].way, tries[i].tallest_step);
        if (rise >= 0) {
            *y = tries[i].way * rise;
            return true;
        }
    }
    /* A one-way obstacle that it cannot step onto is no wall. */
    moving_body passing = rules->body;
    passing.climb_height = 0;
    *y = 0;
    return !hmki_is_blocked(&passing, at, (wide_vec){side, 0});
}

int64_t hmki_rise_to_walk(const moving_body *body, wide_vec at, int64_t side,
                          const hmk_move_options *options) {
    const slide_rules rules = rules_from(body, options);
    int64_t y;
    find_way_on(&rules, at, side, &y);
    return y;
}

/* Shoves whatever is in the body's way into the next column, and returns whether all of it went.
 * This comes before any climbing, or the body would walk up a low crate. */
static bool shove_ahead(const slide_rules *rules, wide_vec at, int64_t side, bool is_trial) {
    const body_shover *shover = rules->body.shover;
    if (!shover) {
        return false;
    }
    slide_rules alone = *rules;
    alone.body = among_fixed(&rules->body);
    int64_t y;
    return find_way_on(&alone, at, side, &y) &&
           shover->shove(shover->state, at, (wide_vec){side, y}, (wide_vec){side, 0}, is_trial);
}

/* Moves down onto a floor that is at most `depth` below, if there is one. */
static bool settle(const slide_rules *rules, wide_vec *at, int64_t depth) {
    const wide_vec fall =
        hmki_free_travel(&rules->body, *at, (wide_vec){0, -rules->up * (depth + 1)});
    if (abs64(fall.y) > depth) {
        return false;
    }
    at->y += fall.y;
    return true;
}

/* Returns whether a wall ended the walk. */
static bool walk(const slide_rules *rules, wide_vec *at, int64_t distance, bool hugs_floor) {
    const int64_t side = sign64(distance);
    const int64_t depth = max64(rules->ground_snap, walkable_rise(rules, 1));
    bool is_grounded = hugs_floor && blocked_by(rules, *at, 0, -rules->up);
    for (int64_t left = abs64(distance); left > 0; left--) {
        int64_t y;
        shove_ahead(rules, *at, side, false);
        if (!find_way_on(rules, *at, side, &y)) {
            return true;
        }
        *at = (wide_vec){at->x + side, at->y + y};
        is_grounded = hugs_floor && settle(rules, at, is_grounded ? depth : 0);
    }
    return false;
}

/* Returns whether it ended on ground that the body can stand on, with some distance left. */
static bool fall(const slide_rules *rules, wide_vec *at, int64_t distance) {
    while (distance > 0) {
        const wide_vec down = {0, -rules->up * distance};
        const wide_vec travel = hmki_shoving_travel(&rules->body, *at, down);
        at->y += travel.y;
        distance -= abs64(travel.y);
        const int64_t side = distance > 0 ? downhill_side(rules, *at) : 0;
        if (side == 0) {
            return distance > 0;
        }
        at->x += side;
    }
    return false;
}

wide_vec hmki_slide(const moving_body *body, wide_vec at, wide_vec move, wide_vec pressing,
                    const hmk_move_options *options, hmk_mover *mover) {
    const slide_rules rules = rules_from(body, options);
    const int64_t rise = move.y * rules.up;
    const bool hugs_floor = rise <= 0 && (pressing.y == -rules.up || rules.ground_snap > 0);
    int64_t y;
    if (move.x != 0) {
        mover->on_wall = walk(&rules, &at, move.x, hugs_floor);
    } else {
        mover->on_wall = pressing.x != 0 && !find_way_on(&rules, at, pressing.x, &y) &&
                         !shove_ahead(&rules, at, pressing.x, true);
    }
    if (rise > 0) {
        mover->on_ceiling =
            hmki_travel_round_corners(body, &at, (wide_vec){0, move.y}, pressing, rules.nudge);
    }
    mover->on_floor = fall(&rules, &at, -rise) ||
                      (blocked_by(&rules, at, 0, -rules.up) && downhill_side(&rules, at) == 0);
    return at;
}
