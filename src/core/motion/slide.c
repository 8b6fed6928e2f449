#include "core/motion/slide.h"

enum {
    SLOPE_ONE = 1 << 16,
    SLOPE_LOOKAHEAD = 16, /* columns; tells slopes about three degrees apart */
    DEFAULT_SLOPE_DEGREES = 50,
    STEEPEST_SLOPE_DEGREES = 89,
    TALLEST_STEP = 1024
};

typedef struct {
    const moving_body *body;
    int64_t up;
    int64_t slope; /* the steepest walkable rise per column, in 1 / SLOPE_ONE */
    int64_t step_up, ground_snap;
} slide_rules;

static slide_rules rules_from(const moving_body *body, const hmk_move_options *options) {
    const double wanted = options->max_slope_degrees;
    const double steepest = wanted < STEEPEST_SLOPE_DEGREES ? wanted : STEEPEST_SLOPE_DEGREES;
    const fixed_angle angle = hmki_angle(wanted > 0 ? steepest : DEFAULT_SLOPE_DEGREES);
    return (slide_rules){
        body, options->y_down ? -1 : 1, (angle.sine * SLOPE_ONE + angle.cosine / 2) / angle.cosine,
        clamp64(options->step_up, 0, TALLEST_STEP), clamp64(options->ground_snap, 0, TALLEST_STEP)};
}

/* The most that a walkable slope, drawn in pixels, rises over so many columns. */
static int64_t walkable_rise(const slide_rules *rules, int64_t columns) {
    return (rules->slope * columns + SLOPE_ONE - 1) / SLOPE_ONE;
}

static bool blocked_by(const slide_rules *rules, wide_vec at, int64_t x, int64_t y) {
    return hmki_body_is_blocked(rules->body, (wide_vec){at.x + x, at.y + y});
}

/* How far the body must go towards `way`, in y, before it can step to `side`; -1 if too far. */
static int64_t rise_to_pass(const slide_rules *rules, wide_vec at, int64_t side, int64_t way,
                            int64_t most) {
    for (int64_t rise = 0; rise <= most; rise++) {
        if (rise > 0 && blocked_by(rules, at, 0, rise * way)) {
            break;
        }
        if (!blocked_by(rules, at, side, rise * way)) {
            return rise;
        }
    }
    return -1;
}

/* The rise into the next column, or -1 for a wall or a slope that is too steep. One column cannot
 * tell a step from a slope, so it looks ahead until the ground falls within the limit. */
static int64_t climb(const slide_rules *rules, wide_vec at, int64_t side, int64_t way) {
    const int64_t step = way == rules->up ? rules->step_up : 0;
    const int64_t most = max64(step, walkable_rise(rules, 1));
    const int64_t first = rise_to_pass(rules, at, side, way, most);
    if (first < 0) {
        return -1;
    }
    int64_t total = first;
    int64_t columns = 1;
    for (; columns < SLOPE_LOOKAHEAD && total * SLOPE_ONE > rules->slope * columns; columns++) {
        const wide_vec ahead = {at.x + side * columns, at.y + way * total};
        const int64_t rise = rise_to_pass(rules, ahead, side, way, most);
        if (rise < 0) {
            break;
        }
        total += rise;
    }
    const int64_t excused = first <= step ? max64(first - 1, 0) : 0;
    return total - excused <= walkable_rise(rules, columns) ? first : -1;
}

/* Moves down onto a floor that is at most `depth` below, if there is one. */
static bool settle(const slide_rules *rules, wide_vec *at, int64_t depth) {
    const wide_vec fall =
        hmki_free_travel(rules->body, *at, (wide_vec){0, -rules->up * (depth + 1)});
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
        int64_t way = rules->up;
        int64_t rise = climb(rules, *at, side, way);
        if (rise < 0) {
            way = -way;
            rise = climb(rules, *at, side, way);
        }
        if (rise < 0) {
            return true;
        }
        *at = (wide_vec){at->x + side, at->y + way * rise};
        is_grounded = hugs_floor && settle(rules, at, is_grounded ? depth : 0);
    }
    return false;
}

/* Whether the ground towards `side` soon rises (`way` is up) or falls beyond the limit. */
static bool is_steep(const slide_rules *rules, wide_vec at, int64_t side, int64_t way) {
    const bool rises = way == rules->up;
    for (int64_t columns = 1; columns <= SLOPE_LOOKAHEAD / 2; columns++) {
        const int64_t height = walkable_rise(rules, columns) + !rises;
        if (blocked_by(rules, at, side * columns, way * height) == rises) {
            return true;
        }
    }
    return false;
}

/* The side to which a body slips off ground that is too steep to stand on, or 0. Asking both sides
 * tells such ground from a ledge, and from the foot of a wall. */
static int64_t downhill_side(const slide_rules *rules, wide_vec at) {
    for (int64_t side = -1; side <= 1; side += 2) {
        if (blocked_by(rules, at, -side, 0) && !blocked_by(rules, at, side, 0) &&
            !blocked_by(rules, at, side, -rules->up) && is_steep(rules, at, side, -rules->up) &&
            is_steep(rules, at, -side, rules->up)) {
            return side;
        }
    }
    return 0;
}

static void fall(const slide_rules *rules, wide_vec *at, int64_t distance) {
    while (distance > 0) {
        const wide_vec down = {0, -rules->up * distance};
        const wide_vec travel = hmki_free_travel(rules->body, *at, down);
        at->y += travel.y;
        distance -= abs64(travel.y);
        const int64_t side = distance > 0 ? downhill_side(rules, *at) : 0;
        if (side == 0) {
            return;
        }
        at->x += side;
    }
}

wide_vec hmki_slide(const moving_body *body, wide_vec at, wide_vec move, bool is_pulled_down,
                    const hmk_move_options *options, hmk_mover *mover) {
    const slide_rules rules = rules_from(body, options);
    const int64_t rise = move.y * rules.up;
    const bool hugs_floor = rise <= 0 && (is_pulled_down || rules.ground_snap > 0);
    mover->on_wall = walk(&rules, &at, move.x, hugs_floor);
    if (rise > 0) {
        const wide_vec travel = hmki_free_travel(body, at, (wide_vec){0, move.y});
        at.y += travel.y;
        mover->on_ceiling = travel.y != move.y;
    } else {
        fall(&rules, &at, -rise);
    }
    mover->on_floor = blocked_by(&rules, at, 0, -rules.up) && downhill_side(&rules, at) == 0;
    return at;
}
