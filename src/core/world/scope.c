#include "core/world/scope.h"

#include "core/world/grid.h"

world_scope hmki_query_scope(const hmk_world *world, const hmk_query_options *options) {
    const hmk_query_options settings = options ? *options : (hmk_query_options){0};
    HMKI_ASSERT(RESERVED_IS_ZERO(settings) && "zero a hmk_query_options before filling it in");
    const layer_filter filter = {0, settings.ignores,
                                 settings.layers ? settings.layers : ALL_LAYERS};
    return (world_scope){
        world, filter, NO_SLOT, slot_of_body(world, settings.except), ONE_WAY_AS_SOLID, false};
}

world_scope hmki_mover_scope(const hmk_world *world, uint32_t slot,
                             const hmk_move_options *options) {
    layer_filter filter = filter_of_body(&world->proxies[slot]);
    filter.ignores |= options->passes;
    return (world_scope){
        world, filter, slot, NO_SLOT, options->drop_through ? ONE_WAY_UNSEEN : ONE_WAY_BY_RULE,
        false};
}

typedef struct {
    const world_scope *scope;
    obstacle_visitor visitor;
    void *state;
} scope_visit;

bool hmki_is_intruder(const world_scope *scope, uint32_t slot) {
    const hmk_world *world = scope->world;
    if (!is_reshaped(world, slot) || was_put_there(world, slot) ||
        !vec_is_zero(widen(one_way_of(&world->proxies[slot])))) {
        return false;
    }
    const placed_shape self = placed_body(world, scope->self);
    const placed_shape other = placed_body(world, slot);
    return hmki_shapes_meet(&self, &other);
}

static bool visit_if_seen(void *state, uint32_t slot) {
    const scope_visit *visit = state;
    const world_scope *scope = visit->scope;
    if (slot == scope->self || slot == scope->except ||
        (scope->passes_intruders && hmki_is_intruder(scope, slot))) {
        return true;
    }
    obstacle found;
    describe_obstacle(scope, slot, &found);
    return (scope->one_way == ONE_WAY_UNSEEN && is_one_way(&found)) ||
           visit->visitor(visit->state, &found);
}

static void visit_scope(const void *owner, wide_box region, obstacle_visitor visitor, void *state) {
    const world_scope *scope = owner;
    if (scope->world && !box_is_empty(region)) {
        hmki_grid_visit(scope->world, clamped_box(region), scope->filter, visit_if_seen,
                        &(scope_visit){scope, visitor, state});
    }
}

obstacle_source hmki_scope_source(const world_scope *scope) {
    return (obstacle_source){visit_scope, scope};
}

bool hmki_move_options(const hmk_world *world, const hmk_move_options *given,
                       hmk_move_options *out) {
    *out = given ? *given : (hmk_move_options){0};
    out->y_down = out->y_down || (world && world->y_down);
    return RESERVED_IS_ZERO(*out) && (unsigned)out->mode <= HMK_MOVE_GLIDE &&
           out->corner_nudge >= 0;
}
