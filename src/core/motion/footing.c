#include "core/motion/footing.h"

#include "core/motion/nudge.h"
#include "core/motion/one_way.h"
#include "core/motion/push_out.h"
#include "core/shape/drawing.h"

enum {
    LEG_SHARE = 4 /* the lowest quarter of a body counts as its legs */
};

typedef struct {
    const moving_body *body;
    int64_t up;
    int64_t step, snap;
    int64_t height;
    /* A run cycle lifts both feet, and on a slope a foot that swings meets the ground far higher or
     * lower than before. So a step or a snap that is not zero reaches at least this far. */
    int64_t legs;
} footing_rules;

/* A glide has no floors, and so no way up. */
static int64_t up_for_floors(const hmk_move_options *options) {
    return options->mode == HMK_MOVE_GLIDE ? 0 : up_of(options);
}

static footing_rules footing_rules_for(const moving_body *body, const hmk_move_options *options) {
    const wide_box bounds = hmki_exact_bounds(&body->shape);
    const int64_t height = bounds.y1 - bounds.y0;
    return (footing_rules){body,
                           up_for_floors(options),
                           clamp64(options->step_up, 0, LONGEST_SIDESTEP),
                           clamp64(options->ground_snap, 0, LONGEST_SIDESTEP),
                           height,
                           min64((height + LEG_SHARE - 1) / LEG_SHARE, DEEPEST_IN_PLATFORM)};
}

static int64_t highest_rise(const footing_rules *rules) {
    return max64(rules->step, rules->legs);
}

int64_t hmki_highest_rise(const moving_body *body, const hmk_move_options *options) {
    const footing_rules rules = footing_rules_for(body, options);
    return highest_rise(&rules);
}

/* How deep a body is in one-way obstacles, by no more than `most`. */
typedef struct {
    placed_shape shape;
    int64_t up; /* 0 if it has no floors */
    int64_t most;
    platform_depths in_ledges;
    wide_vec out_of_gates;
    bool is_in_gate;
} depth_search;

static int64_t farther_from_zero(int64_t a, int64_t b) {
    return abs64(a) > abs64(b) || (abs64(a) == abs64(b) && a > b) ? a : b;
}

static bool note_depths(void *state, const obstacle *found) {
    depth_search *search = state;
    if (!is_one_way(found)) {
        return true;
    }
    const platform_depths depths = hmki_depths_in_ledge(found, &search->shape, search->most);
    if (search->up != 0 && found->one_way.y == search->up) {
        search->in_ledges = depths_joined(search->in_ledges, depths);
    } else if (depths.deepest > 0) {
        const wide_vec out = vec_times(widen(found->one_way), depths.deepest);
        search->out_of_gates = (wide_vec){farther_from_zero(search->out_of_gates.x, out.x),
                                          farther_from_zero(search->out_of_gates.y, out.y)};
        search->is_in_gate = true;
    }
    return true;
}

static depth_search find_depths(const moving_body *body, wide_vec at, int64_t up, int64_t most) {
    depth_search search = {shape_moved(&body->shape, at), up, most, .is_in_gate = false};
    visit_obstacles(body->obstacles, search.shape.bounds, note_depths, &search);
    return search;
}

body_footing hmki_footing_at(const moving_body *body, wide_vec at, bool stands,
                             const hmk_move_options *options) {
    /* A body that drops does not see one-way obstacles, so it may be in one by a single pixel. */
    if (options->drop_through) {
        return (body_footing){stands, 1, true};
    }
    const depth_search depths = find_depths(body, at, up_for_floors(options), DEEPEST_IN_PLATFORM);
    return (body_footing){stands, (uint8_t)depths.in_ledges.shallowest, depths.is_in_gate};
}

/* The least rise that frees the body, or 0. Half its height cannot take it through a roof. */
static int64_t rise_out_of_solids(const footing_rules *rules, wide_vec at, int64_t most) {
    for (int64_t rise = 1; rise <= min64(most, rules->height / 2); rise++) {
        if (!is_in_solid(rules->body, (wide_vec){at.x, at.y + rise * rules->up})) {
            return rise;
        }
    }
    return 0;
}

static void push_start_out(const moving_body *body, move_start *start,
                           const hmk_move_options *options) {
    const hmk_separation_result push = hmki_push_out(body, start->at, options);
    start->is_stuck = push.stuck;
    start->push = widen(push.move);
}

/* The shortest way out of a slope is slanted, and would make an idle body creep downhill. So one
 * that stood goes straight up if it can. */
static void free_standing_body(const footing_rules *rules, move_start *start,
                               const hmk_move_options *options) {
    int64_t rise = rise_out_of_solids(rules, start->at, rules->step);
    if (rise == 0) {
        push_start_out(rules->body, start, options);
        const bool is_on_slope = rules->step > 0 && start->push.y * rules->up > 0;
        rise = is_on_slope ? rise_out_of_solids(rules, start->at, rules->legs) : 0;
    }
    if (rise > 0) {
        start->at.y += rise * rules->up;
        start->push = (wide_vec){0, 0};
    }
}

/* How far down the floor is, if no farther than `most`; else -1. */
static int64_t drop_to_floor(const footing_rules *rules, wide_vec at, int64_t most) {
    const int64_t drop =
        abs64(hmki_free_travel(rules->body, at, (wide_vec){0, -rules->up * (most + 1)}).y);
    return drop <= most ? drop : -1;
}

/* How deep in a platform the body can be, for that to be surely not the one that it was in before,
 * such as a stair that it walks behind. Feet that rise by a snap make the old one seem that much
 * shallower, and a swing of the legs on a slope can halve its depth. */
static int64_t deepest_surely_new(const footing_rules *rules, int64_t old_depth) {
    return old_depth == 0 ? DEEPEST_IN_PLATFORM : min64(old_depth - rules->snap - 1, old_depth / 2);
}

/* How far the body must rise to be on top of the platforms that the change has put its feet in. */
static int64_t rise_out_of_ledges(const footing_rules *rules, wide_vec at, platform_depths now,
                                  lost_footing lost) {
    const int64_t old_depth = lost.was.ledge_depth;
    const int64_t surely_new = deepest_surely_new(rules, old_depth);
    const int64_t most = min64(highest_rise(rules), surely_new);
    if (now.deepest == 0) {
        return 0;
    }
    if (now.shallowest <= most) {
        return find_depths(rules->body, at, rules->up, most).in_ledges.deepest;
    }
    /* Any other platform is its floor only if it stood, and has no nearer one below. */
    const bool is_old_one =
        !lost.has_new_shape && now.shallowest == old_depth && now.deepest == old_depth;
    const bool is_floor =
        lost.was.stood && !is_old_one && now.shallowest <= max64(highest_rise(rules), surely_new) &&
        !is_in_solid(rules->body, at) && drop_to_floor(rules, at, now.shallowest - 1) < 0;
    return is_floor ? now.shallowest : 0;
}

static move_start start_outside_solids(const moving_body *body, wide_vec at,
                                       const hmk_move_options *options) {
    move_start start = {.at = at, .was_in_solid = is_in_solid(body, at)};
    if (start.was_in_solid) {
        push_start_out(body, &start, options);
        start.at = vec_plus(at, start.push);
    }
    return start;
}

static move_start regain_footing(const moving_body *body, wide_vec at, lost_footing lost,
                                 bool is_jumping, const hmk_move_options *options) {
    lost.was.stood = lost.was.stood && up_for_floors(options) != 0;
    const depth_search now = find_depths(body, at, up_for_floors(options), DEEPEST_IN_PLATFORM);
    /* A ship in flight has no footing to regain, and measuring its pose for the rules is costly. */
    if (!lost.was.stood && now.in_ledges.deepest == 0 && !now.is_in_gate) {
        return start_outside_solids(body, at, options);
    }
    const footing_rules rules = footing_rules_for(body, options);
    move_start start = {.at = at};
    start.at.y += rise_out_of_ledges(&rules, at, now.in_ledges, lost) * rules.up;
    if (now.is_in_gate && !lost.was.was_in_gate) {
        start.at =
            vec_plus(start.at, find_depths(body, at, rules.up, highest_rise(&rules)).out_of_gates);
    }
    start.was_in_solid = is_in_solid(body, start.at);
    if (start.was_in_solid && lost.was.stood) {
        free_standing_body(&rules, &start, options);
    } else if (start.was_in_solid) {
        push_start_out(body, &start, options);
    }
    start.at = start.is_stuck ? at : vec_plus(start.at, start.push);
    if (lost.was.stood && !start.is_stuck && !is_jumping) {
        const bool bends_legs = lost.has_new_shape && rules.snap > 0;
        const int64_t most = max64(rules.snap, bends_legs ? rules.legs : 0);
        start.at.y -= max64(drop_to_floor(&rules, start.at, most), 0) * rules.up;
    }
    return start;
}

move_start hmki_start_move(const moving_body *body, wide_vec at, const lost_footing *lost,
                           bool is_jumping, const hmk_move_options *options) {
    if (lost) {
        moving_body careful = *body;
        careful.keeps_to_ledges = true;
        return regain_footing(&careful, at, *lost, is_jumping, options);
    }
    return start_outside_solids(body, at, options);
}
