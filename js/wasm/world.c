/* Worlds, and the settings of their bodies. */
#include "world.h"

/* A double holds every whole number up to here: enough for the ids of two million bodies. */
#define LARGEST_ID ((hmk_body)1 << 53)

EXPORT intptr_t world_new(void) {
    hmk_world *made = NULL;
    const hmk_status status = hmk_world_create(&(hmk_world_options){.y_down = true}, &made);
    return status == HMK_OK ? (intptr_t)made : -(intptr_t)status;
}

EXPORT intptr_t world_copy(const hmk_world *world) {
    hmk_world *made = NULL;
    const hmk_status status = hmk_world_copy(world, &made);
    return status == HMK_OK ? (intptr_t)made : -(intptr_t)status;
}

EXPORT hmk_status world_restore(hmk_world *world, const hmk_world *saved) {
    return hmk_world_restore(world, saved);
}

EXPORT void world_free(hmk_world *world) {
    hmk_world_destroy(world);
}

/* The pairs that began and ended follow from these and those before, which JavaScript keeps. */
EXPORT hmk_status world_step(hmk_world *world) {
    hmk_step_result found = {0};
    const hmk_status status = hmk_world_step(world, &found);
    for (size_t i = 0; status == HMK_OK && i < found.pair_count; i++) {
        give((double)found.pairs[i].a);
        give((double)found.pairs[i].b);
    }
    return status;
}

/* The id, or a negated status. */
EXPORT double world_add(hmk_world *world, const js_shape *shape, int32_t x, int32_t y,
                        uint32_t layers, uint32_t ignores, int32_t side_x, int32_t side_y) {
    const hmk_body_options options = {.shape = shape->shape,
                                      .at = {x, y},
                                      .layers = layers,
                                      .ignores = ignores,
                                      .one_way = {side_x, side_y}};
    hmk_body body = 0;
    const hmk_status status = hmk_world_add(world, &options, &body);
    if (body > LARGEST_ID) {
        hmk_world_remove(world, body);
        return -HMK_ERROR_TOO_LARGE;
    }
    return status == HMK_OK ? (double)body : -(double)status;
}

EXPORT void world_remove(hmk_world *world, double id) {
    hmk_world_remove(world, (hmk_body)id);
}

static hmk_body_options settings_of(const hmk_world *world, double id) {
    hmk_body_options settings;
    hmk_world_get(world, (hmk_body)id, &settings);
    return settings;
}

EXPORT int32_t body_x(const hmk_world *world, double id) {
    return settings_of(world, id).at.x;
}

EXPORT int32_t body_y(const hmk_world *world, double id) {
    return settings_of(world, id).at.y;
}

EXPORT void body_set_position(hmk_world *world, double id, int32_t x, int32_t y) {
    hmk_world_set_position(world, (hmk_body)id, (hmk_vec){x, y});
}

EXPORT void body_set_shape(hmk_world *world, double id, const js_shape *shape) {
    hmk_world_set_shape(world, (hmk_body)id, shape->shape);
}

EXPORT void body_set_layers(hmk_world *world, double id, uint32_t layers, uint32_t ignores) {
    hmk_world_set_layers(world, (hmk_body)id, layers, ignores);
}

EXPORT hmk_status body_set_one_way(hmk_world *world, double id, int32_t x, int32_t y) {
    hmk_body_options settings = settings_of(world, id);
    settings.one_way = (hmk_vec){x, y};
    return hmk_world_set(world, (hmk_body)id, &settings);
}
