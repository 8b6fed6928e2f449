/* Which bodies a world has, and which of them are at a place. */
#include "core/world/scope.h"

typedef struct {
    placed_shape shape;
    hmk_body *bodies;
    size_t count, capacity;
} body_listing;

size_t hmk_world_bodies(const hmk_world *world, const hmk_query_options *options, hmk_body *bodies,
                        size_t capacity) {
    const world_scope scope = hmki_query_scope(world, options);
    size_t count = 0;
    for (uint32_t slot = 0; world && slot < world->slot_count; slot++) {
        const hmk_body body = body_in_slot(world, slot);
        if (slot_of_body(world, body) == slot && slot != scope.except &&
            may_see(scope.filter, summary_of_body(&world->proxies[slot]))) {
            if (bodies && count < capacity) {
                bodies[count] = body;
            }
            count++;
        }
    }
    return count;
}

static bool note_overlap(void *state, const obstacle *found) {
    body_listing *listing = state;
    if (hmki_shapes_meet(&found->shape, &listing->shape)) {
        keep_if_among_first(bodies_by_id(listing->bodies), listing->capacity, listing->count++,
                            &found->id);
    }
    return true;
}

size_t hmk_world_query(const hmk_world *world, hmk_shape shape, hmk_vec at,
                       const hmk_query_options *options, hmk_body *bodies, size_t capacity) {
    const world_scope scope = hmki_query_scope(world, options);
    body_listing listing = {place_shape(shape, widen(at)), bodies, 0, bodies ? capacity : 0};
    visit_obstacles(hmki_scope_source(&scope), listing.shape.bounds, note_overlap, &listing);
    if (bodies) {
        heap_sort(bodies_by_id(bodies), listing.count < capacity ? listing.count : capacity);
    }
    return listing.count;
}

size_t hmk_world_query_point(const hmk_world *world, hmk_vec pixel,
                             const hmk_query_options *options, hmk_body *bodies, size_t capacity) {
    return hmk_world_query(world, hmk_rect_shape(0, 0, 1, 1), pixel, options, bodies, capacity);
}
