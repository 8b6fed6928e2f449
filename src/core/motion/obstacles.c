#include "core/motion/obstacles.h"

#include "core/query/separation.h"
#include "core/query/sweep.h"
#include "core/shape/drawing.h"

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

static bool note_block(void *state, const placed_shape *obstacle, uint64_t id) {
    (void)id;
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

static bool note_first_hit(void *state, const placed_shape *obstacle, uint64_t id) {
    (void)id;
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

static bool note_stretch(void *state, const placed_shape *obstacle, uint64_t id) {
    (void)id;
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

hmk_separation_result hmki_way_out(const moving_body *body, wide_vec at, int64_t max_distance,
                                   int64_t up) {
    return hmki_nearest_free(stretch_of_body, &(trapped_body){body, at}, USUAL_SEARCH_RADIUS,
                             max_distance, up);
}

static wide_box allowed_positions(const placed_shape *shape, hmk_rect edge_rect) {
    const wide_box anywhere = {INT32_MIN, INT32_MIN, (int64_t)INT32_MAX + 1,
                               (int64_t)INT32_MAX + 1};
    const wide_box edges = box_of_rect(edge_rect);
    const wide_box bounds = box_is_empty(edges) ? edges : hmki_exact_bounds(shape);
    if (box_is_empty(bounds)) {
        return anywhere;
    }
    return box_shared(anywhere, (wide_box){edges.x0 - bounds.x0, edges.y0 - bounds.y0,
                                           edges.x1 - bounds.x1 + 1, edges.y1 - bounds.y1 + 1});
}

moving_body hmki_moving_body(hmk_shape shape, obstacle_source obstacles, hmk_rect edges) {
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    return (moving_body){placed, obstacles, allowed_positions(&placed, edges)};
}

static void visit_list(const void *owner, wide_box region, obstacle_visitor visitor, void *state) {
    const obstacle_list *list = owner;
    for (size_t i = 0; i < list->count; i++) {
        const placed_shape obstacle = place_shape(list->items[i].shape, widen(list->items[i].at));
        if (boxes_meet(obstacle.bounds, region) && !visitor(state, &obstacle, i + 1)) {
            return;
        }
    }
}

obstacle_source hmki_list_source(const obstacle_list *list) {
    return (obstacle_source){visit_list, list};
}
