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
    /* On a slope, a foot that swings forwards meets the ground far higher or lower than before. So
     * there a step or a snap that is not zero reaches as far as the legs are long. */
    int64_t legs;
} footing_rules;

static footing_rules footing_rules_for(const moving_body *body, const hmk_move_options *options) {
    const wide_box bounds = hmki_exact_bounds(&body->shape);
    const int64_t height = bounds.y1 - bounds.y0;
    return (footing_rules){body,
                           up_of(options),
                           clamp64(options->step_up, 0, LONGEST_SIDESTEP),
                           clamp64(options->ground_snap, 0, LONGEST_SIDESTEP),
                           height,
                           min64((height + LEG_SHARE - 1) / LEG_SHARE, DEEPEST_IN_PLATFORM)};
}

static int64_t highest_rise(const footing_rules *rules) {
    return max64(rules->step, rules->legs);
}

int64_t hmki_footing_reach(const moving_body *body, const hmk_move_options *options) {
    const footing_rules rules = footing_rules_for(body, options);
    return max64(highest_rise(&rules), rules.snap);
}

typedef struct {
    placed_shape shape;
    int64_t up, most;
    platform_depths depths;
} depth_search;

static bool note_depths(void *state, const obstacle *found) {
    depth_search *search = state;
    if (found->one_way.y == search->up) {
        search->depths = depths_joined(search->depths,
                                       hmki_depths_in_ledge(found, &search->shape, search->most));
    }
    return true;
}

static platform_depths depths_in_ledges(const moving_body *body, wide_vec at, int64_t up,
                                        int64_t most) {
    depth_search search = {shape_moved(&body->shape, at), up, most, {0, 0}};
    visit_obstacles(body->obstacles, search.shape.bounds, note_depths, &search);
    return search.depths;
}

body_footing hmki_footing_at(const moving_body *body, wide_vec at, bool stands,
                             const hmk_move_options *options) {
    /* A body that drops does not see ledges, so it may be in one by a single pixel. */
    const int64_t depth =
        options->drop_through
            ? 1
            : depths_in_ledges(body, at, up_of(options), DEEPEST_IN_PLATFORM).shallowest;
    return (body_footing){stands, (uint8_t)depth};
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

static void push_start_out(const moving_body *body, move_start *start, bool keeps_to_ledges,
                           const hmk_move_options *options) {
    const hmk_separation_result push = hmki_push_out(body, start->at, keeps_to_ledges, options);
    start->is_stuck = push.stuck;
    start->push = widen(push.move);
}

/* The shortest way out of a slope is slanted, and would make an idle body creep downhill. So one
 * that stood goes straight up if it can. */
static void free_standing_body(const footing_rules *rules, move_start *start,
                               const hmk_move_options *options) {
    int64_t rise = rise_out_of_solids(rules, start->at, rules->step);
    if (rise == 0) {
        push_start_out(rules->body, start, true, options);
        const bool is_on_slope = rules->step > 0 && start->push.y * rules->up > 0;
        rise = is_on_slope ? rise_out_of_solids(rules, start->at, rules->legs) : 0;
    }
    if (rise > 0) {
        start->at.y += rise * rules->up;
        start->push = (wide_vec){0, 0};
    }
}

typedef struct {
    shape_piece area;
    bool is_met;
} ground_search;

static bool note_ground(void *state, const obstacle *found) {
    ground_search *search = state;
    search->is_met = hmki_meets_piece(&found->shape, search->area);
    return !search->is_met;
}

/* Whether there is ground within a snap of the box round the body's legs, although not of its
 * pixels. */
static bool is_over_slope(const footing_rules *rules, wide_vec at) {
    const wide_box bounds = box_moved(hmki_exact_bounds(&rules->body->shape), at);
    const wide_vec to_legs = {0, (rules->legs - rules->height) * rules->up};
    const wide_box legs = box_shared(bounds, box_moved(bounds, to_legs));
    ground_search search = {{box_swept(legs, (wide_vec){0, -rules->up * (rules->snap + 1)}), 0},
                            false};
    visit_obstacles(rules->body->obstacles, search.area.box, note_ground, &search);
    return search.is_met;
}

/* How far down the floor is: 0 if the body stands, and -1 if no floor is in reach. */
static int64_t drop_to_floor(const footing_rules *rules, wide_vec at) {
    const int64_t deepest = max64(rules->snap, rules->snap > 0 ? rules->legs : 0);
    const int64_t drop =
        abs64(hmki_free_travel(rules->body, at, (wide_vec){0, -rules->up * (deepest + 1)}).y);
    return drop <= rules->snap || (drop <= deepest && is_over_slope(rules, at)) ? drop : -1;
}

/* How far the body must rise to be on top of the platforms that the change has put its feet in. */
static int64_t rise_out_of_ledges(const footing_rules *rules, wide_vec at, body_footing before) {
    const int64_t old_depth = before.ledge_depth;
    if (old_depth == 0) {
        return depths_in_ledges(rules->body, at, rules->up, highest_rise(rules)).deepest;
    }
    /* A platform that it was in already, such as a stair that it walks behind, can seem shallower
     * now. So only those well below that one are surely new. */
    const int64_t well_below = min64(old_depth / 2, old_depth - rules->snap - 1);
    const int64_t rise =
        depths_in_ledges(rules->body, at, rules->up, min64(highest_rise(rules), well_below))
            .deepest;
    if (rise > 0 || !before.stood || is_in_solid(rules->body, at)) {
        return rise;
    }
    /* It stood, though, so its floor is whichever is nearest, unless that is the old one alone. */
    const int64_t drop = drop_to_floor(rules, at);
    const platform_depths now = depths_in_ledges(rules->body, at, rules->up, DEEPEST_IN_PLATFORM);
    const bool is_unchanged = now.shallowest == old_depth && now.deepest == old_depth;
    return !is_unchanged && now.shallowest <= (drop < 0 ? highest_rise(rules) : drop)
               ? now.shallowest
               : 0;
}

static move_start regain_footing(const moving_body *body, wide_vec at, body_footing before,
                                 bool is_jumping, const hmk_move_options *options) {
    const footing_rules rules = footing_rules_for(body, options);
    const int64_t rise = rise_out_of_ledges(&rules, at, before);
    move_start start = {.at = {at.x, at.y + rise * rules.up}};
    start.was_in_solid = is_in_solid(body, start.at);
    if (start.was_in_solid && before.stood) {
        free_standing_body(&rules, &start, options);
    } else if (start.was_in_solid) {
        push_start_out(body, &start, rise > 0, options);
    }
    start.at = start.is_stuck ? at : vec_plus(start.at, start.push);
    if (before.stood && !start.is_stuck && !is_jumping) {
        start.at.y -= max64(drop_to_floor(&rules, start.at), 0) * rules.up;
    }
    return start;
}

move_start hmki_start_move(const moving_body *body, wide_vec at, const body_footing *before,
                           bool is_jumping, const hmk_move_options *options) {
    if (before && options->mode != HMK_MOVE_GLIDE) {
        return regain_footing(body, at, *before, is_jumping, options);
    }
    move_start start = {.at = at, .was_in_solid = is_in_solid(body, at)};
    if (start.was_in_solid) {
        push_start_out(body, &start, false, options);
        start.at = vec_plus(at, start.push);
    }
    return start;
}
