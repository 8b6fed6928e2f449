/* Queries of a world. Those that list bodies are given room for all of them. */
#include "world.h"

#include <stdlib.h>

static hmk_query_options staged_filter;

EXPORT void stage_filter(uint32_t layers, uint32_t ignores, double except) {
    staged_filter =
        (hmk_query_options){.layers = layers, .ignores = ignores, .except = (hmk_body)except};
}

static void give_body_hit(hmk_world_hit hit) {
    if (hit.body) {
        give((double)hit.body);
        give_hit(hit.sweep);
    }
}

/* Without a shape, it lists all the bodies that the filter lets through. */
EXPORT hmk_status world_query(const hmk_world *world, size_t room, const js_shape *shape, int32_t x,
                              int32_t y) {
    hmk_body *bodies = malloc((room + 1) * sizeof *bodies);
    if (!bodies) {
        return HMK_ERROR_MEMORY;
    }
    give_bodies(bodies, shape ? hmk_world_query(world, shape->shape, (hmk_vec){x, y},
                                                &staged_filter, bodies, room)
                              : hmk_world_bodies(world, &staged_filter, bodies, room));
    free(bodies);
    return HMK_OK;
}

EXPORT void world_sweep(const hmk_world *world, const js_shape *shape, int32_t from_x,
                        int32_t from_y, int32_t to_x, int32_t to_y) {
    give_body_hit(hmk_world_sweep(world, shape->shape, (hmk_vec){from_x, from_y},
                                  (hmk_vec){to_x, to_y}, &staged_filter));
}

EXPORT hmk_status world_sweep_all(const hmk_world *world, size_t room, const js_shape *shape,
                                  int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y) {
    hmk_world_hit *hits = malloc((room + 1) * sizeof *hits);
    if (!hits) {
        return HMK_ERROR_MEMORY;
    }
    const size_t count = hmk_world_sweep_all(world, shape->shape, (hmk_vec){from_x, from_y},
                                             (hmk_vec){to_x, to_y}, &staged_filter, hits, room);
    for (size_t i = 0; i < count; i++) {
        give_body_hit(hits[i]);
    }
    free(hits);
    return HMK_OK;
}

EXPORT bool world_line_of_sight(const hmk_world *world, int32_t ax, int32_t ay, int32_t bx,
                                int32_t by) {
    return hmk_world_line_of_sight(world, (hmk_vec){ax, ay}, (hmk_vec){bx, by}, &staged_filter);
}

EXPORT void body_cast(const hmk_world *world, double id, int32_t x, int32_t y) {
    give_body_hit(hmk_world_cast(world, (hmk_body)id, (hmk_vec){x, y}, &staged_filter));
}
