/* Shapes, rays, sweeps and moves against a whole world. */
#include "core/motion/move.h"
#include "core/query/sweep.h"
#include "core/world/world_layout.h"

enum {
    SHORTEST_LEG = 128, /* steps of a sweep that are looked up at once */
    LONGEST_LEG = 4096  /* past this, going through all bodies once is cheaper */
};

/* The bodies of a world that a query sees. */
typedef struct {
    const hmk_world *world;
    body_core seer; /* only its layers and those it ignores */
    uint32_t except;
} world_view;

typedef struct {
    const world_view *view;
    obstacle_visitor visitor;
    void *state;
} view_visit;

static world_view view_of(const hmk_world *world, const hmk_query_options *options) {
    return (world_view){world,
                        {.ignores = options ? options->ignores : 0},
                        options ? slot_of_body(world, options->except) : NO_SLOT};
}

static bool visit_if_seen(void *state, uint32_t slot) {
    view_visit *visit = state;
    const world_view *view = visit->view;
    if (slot == view->except) {
        return true;
    }
    const placed_shape body = placed_body(view->world, slot);
    return visit->visitor(visit->state, &body, body_in_slot(view->world, slot));
}

static void visit_region(view_visit *visit, wide_box region) {
    if (visit->view->world && !box_is_empty(region)) {
        hmki_grid_visit(visit->view->world, clamped_box(region), filter_of_body(&visit->view->seer),
                        visit_if_seen, visit);
    }
}

typedef struct {
    view_visit visit;
    placed_shape shape;
    hmk_body *bodies;
    size_t count, capacity;
} overlap_query;

static bool note_overlap(void *state, const placed_shape *body, uint64_t id) {
    overlap_query *query = state;
    if (hmki_shapes_meet(body, &query->shape)) {
        if (query->count < query->capacity) {
            query->bodies[query->count] = id;
        }
        query->count++;
    }
    return true;
}

size_t hmk_world_query(const hmk_world *world, hmk_shape shape, hmk_vec at,
                       const hmk_query_options *options, hmk_body *bodies, size_t capacity) {
    const world_view view = view_of(world, options);
    overlap_query query = {.shape = place_shape(shape, widen(at)),
                           .capacity = bodies ? capacity : 0};
    query.bodies = bodies;
    query.visit = (view_visit){&view, note_overlap, &query};
    visit_region(&query.visit, query.shape.bounds);
    return query.count;
}

size_t hmk_world_query_point(const hmk_world *world, hmk_vec pixel,
                             const hmk_query_options *options, hmk_body *bodies, size_t capacity) {
    return hmk_world_query(world, hmk_rect_shape(0, 0, 1, 1), pixel, options, bodies, capacity);
}

typedef struct {
    view_visit visit;
    placed_shape shape;
    wide_vec move;
    int64_t first, last; /* the steps being searched; `last` is the hit's once there is one */
    hmk_body hit;        /* 0 until there is one */
} world_sweep;

static bool note_sweep_hit(void *state, const placed_shape *body, uint64_t id) {
    world_sweep *sweep = state;
    const int64_t step =
        hmki_first_hit(body, &sweep->shape, sweep->move, sweep->first, sweep->last);
    if (step >= 0 && (step < sweep->last || sweep->hit == 0 || id < sweep->hit)) {
        sweep->last = step;
        sweep->hit = id;
    }
    return true;
}

/* The path is taken in legs, so that a near hit is found without a look at all that lies beyond. */
hmk_world_hit hmk_world_sweep(const hmk_world *world, hmk_shape shape, hmk_vec from, hmk_vec to,
                              const hmk_query_options *options) {
    const world_view view = view_of(world, options);
    world_sweep sweep = {.shape = place_shape(shape, widen(from)), .last = -1};
    sweep.visit = (view_visit){&view, note_sweep_hit, &sweep};
    sweep.move = vec_minus(widen(to), widen(from));
    const int64_t length = path_length(sweep.move);
    while (sweep.hit == 0 && sweep.last < length) {
        sweep.first = sweep.last + 1;
        const int64_t leg = max64(sweep.first / 16, SHORTEST_LEG);
        sweep.last = leg > LONGEST_LEG ? length : min64(sweep.first + leg, length);
        const wide_vec start = hmki_path_point(sweep.move, sweep.first);
        const wide_vec end = hmki_path_point(sweep.move, sweep.last);
        visit_region(&sweep.visit,
                     box_swept(box_moved(sweep.shape.bounds, start), vec_minus(end, start)));
    }
    if (sweep.hit == 0) {
        return (hmk_world_hit){.sweep.position = to};
    }
    const placed_shape body = placed_body(world, slot_of_body(world, sweep.hit));
    return (hmk_world_hit){sweep.hit,
                           hmki_sweep_result(&body, &sweep.shape, sweep.move, sweep.last)};
}

hmk_world_hit hmk_world_raycast(const hmk_world *world, hmk_vec from, hmk_vec to,
                                const hmk_query_options *options) {
    return hmk_world_sweep(world, hmk_rect_shape(0, 0, 1, 1), from, to, options);
}

static void visit_view(const void *owner, wide_box region, obstacle_visitor visitor, void *state) {
    visit_region(&(view_visit){owner, visitor, state}, region);
}

hmk_status hmk_world_move(hmk_world *world, hmk_body body, hmk_mover *mover, hmk_vecf by,
                          uint32_t passes, const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    if (!mover || (options && !RESERVED_IS_ZERO(*options))) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    world_view view = {world, world->cores[slot], slot};
    view.seer.ignores |= passes;
    mover->at = world->cores[slot].at;
    hmki_move(mover, world->details[slot].shape, by, (obstacle_source){visit_view, &view}, options);
    return hmk_world_set_position(world, body, mover->at);
}
