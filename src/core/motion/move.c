/* What every mode of moving shares: edges, pushing out, and the sub-pixel remainder. */
#include "core/motion/move.h"

#include "core/query/separation.h"
#include "core/query/sweep.h"

enum {
    SUBPIXELS = 65536,
    DEFAULT_MAX_PUSH = 64
};

typedef struct {
    placed_shape shape;
    wide_vec move;
    int64_t free_steps;
    blocked_stretch stretch;
    bool is_blocked;
} body_probe;

static bool is_allowed(const moving_body *body, wide_vec at) {
    return boxes_meet(body->allowed, (wide_box){at.x, at.y, at.x + 1, at.y + 1});
}

static bool note_block(void *state, const placed_shape *obstacle) {
    body_probe *probe = state;
    probe->is_blocked = hmki_shapes_meet(obstacle, &probe->shape);
    return !probe->is_blocked;
}

bool hmki_body_is_blocked(const moving_body *body, wide_vec at) {
    if (!is_allowed(body, at)) {
        return true;
    }
    body_probe probe = {.shape = shape_moved(&body->shape, at)};
    body->obstacles.visit(body->obstacles.owner, probe.shape.bounds, note_block, &probe);
    return probe.is_blocked;
}

static bool note_first_hit(void *state, const placed_shape *obstacle) {
    body_probe *probe = state;
    const int64_t step = hmki_first_hit(obstacle, &probe->shape, probe->move, 1, probe->free_steps);
    probe->free_steps = step < 0 ? probe->free_steps : step - 1;
    return probe->free_steps > 0;
}

wide_vec hmki_free_travel(const moving_body *body, wide_vec at, wide_vec move) {
    move.x = clamp64(at.x + move.x, body->allowed.x0, body->allowed.x1 - 1) - at.x;
    move.y = clamp64(at.y + move.y, body->allowed.y0, body->allowed.y1 - 1) - at.y;
    body_probe probe = {.shape = shape_moved(&body->shape, at), .move = move};
    probe.free_steps = path_length(move);
    if (probe.free_steps > 0) {
        body->obstacles.visit(body->obstacles.owner, box_swept(probe.shape.bounds, move),
                              note_first_hit, &probe);
    }
    return hmki_path_point(move, probe.free_steps);
}

static bool note_stretch(void *state, const placed_shape *obstacle) {
    body_probe *probe = state;
    probe->stretch =
        stretches_joined(probe->stretch, hmki_blocked_stretch(obstacle, &probe->shape));
    return true;
}

typedef struct {
    const moving_body *body;
    wide_vec at;
} trapped_body;

static blocked_stretch stretch_of_body(const void *context, wide_vec move) {
    const moving_body *body = ((const trapped_body *)context)->body;
    const wide_vec at = vec_plus(((const trapped_body *)context)->at, move);
    const wide_box allowed = body->allowed;
    if (!is_allowed(body, at)) {
        const bool row_is_allowed = at.y >= allowed.y0 && at.y < allowed.y1;
        return (blocked_stretch){
            row_is_allowed && at.x >= allowed.x1 ? at.x - allowed.x1 + 1 : INT32_MAX,
            row_is_allowed && at.x < allowed.x0 ? allowed.x0 - at.x : INT32_MAX};
    }
    body_probe probe = {.shape = shape_moved(&body->shape, at)};
    body->obstacles.visit(body->obstacles.owner, probe.shape.bounds, note_stretch, &probe);
    return probe.stretch;
}

static wide_box allowed_positions(wide_box bounds, hmk_rect edge_rect) {
    const wide_box anywhere = {INT32_MIN, INT32_MIN, (int64_t)INT32_MAX + 1,
                               (int64_t)INT32_MAX + 1};
    const wide_box edges = box_of_rect(edge_rect);
    if (box_is_empty(edges) || box_is_empty(bounds)) {
        return anywhere;
    }
    return box_shared(anywhere, (wide_box){edges.x0 - bounds.x0, edges.y0 - bounds.y0,
                                           edges.x1 - bounds.x1 + 1, edges.y1 - bounds.y1 + 1});
}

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
    moving_body body = {.shape = place_shape(shape, (wide_vec){0, 0}), .obstacles = obstacles};
    body.allowed = allowed_positions(body.shape.bounds, settings.edges);
    *mover = (hmk_mover){.at = mover->at, .remainder = mover->remainder};
    wide_vec at = widen(mover->at);
    if (hmki_body_is_blocked(&body, at)) {
        const hmk_separation_result push =
            hmki_nearest_free(stretch_of_body, &(trapped_body){&body, at}, USUAL_SEARCH_RADIUS,
                              search_distance(settings.max_push, DEFAULT_MAX_PUSH), up);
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

typedef struct {
    const hmk_obstacle *items;
    size_t count;
} obstacle_list;

static void visit_list(const void *owner, wide_box region, obstacle_visitor visitor, void *state) {
    const obstacle_list *list = owner;
    for (size_t i = 0; i < list->count; i++) {
        const placed_shape obstacle = place_shape(list->items[i].shape, widen(list->items[i].at));
        if (boxes_meet(obstacle.bounds, region) && !visitor(state, &obstacle)) {
            return;
        }
    }
}

void hmk_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, const hmk_obstacle *obstacles,
              size_t obstacle_count, const hmk_move_options *options) {
    const obstacle_list list = {obstacles, obstacles ? obstacle_count : 0};
    if (mover) {
        hmki_move(mover, shape, by, (obstacle_source){visit_list, &list}, options);
    }
}
