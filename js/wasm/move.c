/* The options and the state of a move, and moves without a world. */
#include "glue.h"

hmk_move_options staged_options;
hmk_mover staged_mover;

/* `edges` may be NULL. */
EXPORT void stage_options(hmk_move_mode mode, const js_shape *edges, int32_t max_push,
                          int32_t step_up, int32_t ground_snap, double max_slope,
                          int32_t corner_nudge, uint32_t passes, bool drop_through,
                          uint32_t pushes) {
    staged_options = (hmk_move_options){.mode = mode,
                                        .y_down = true,
                                        .edges = edges ? edges->shape.as.rect : (hmk_rect){0},
                                        .max_push = max_push,
                                        .step_up = step_up,
                                        .ground_snap = ground_snap,
                                        .max_slope_degrees = max_slope,
                                        .corner_nudge = corner_nudge,
                                        .passes = passes,
                                        .drop_through = drop_through,
                                        .pushes = pushes};
}

EXPORT void stage_mover(int32_t x, int32_t y, double remainder_x, double remainder_y) {
    staged_mover = (hmk_mover){.at = {x, y}, .remainder = {remainder_x, remainder_y}};
}

EXPORT size_t obstacle_size(void) {
    return sizeof(hmk_obstacle);
}

EXPORT void set_obstacle(hmk_obstacle *obstacles, size_t index, const js_shape *shape, int32_t x,
                         int32_t y) {
    obstacles[index] = (hmk_obstacle){shape->shape, {x, y}};
}

EXPORT void move(const js_shape *shape, double x, double y, const hmk_obstacle *obstacles,
                 size_t count) {
    hmk_move(&staged_mover, shape->shape, (hmk_vecf){x, y}, obstacles, count, &staged_options);
    give_mover(staged_mover);
}
