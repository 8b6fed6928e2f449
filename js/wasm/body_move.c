/* Moving a body among the others, with the staged options. A failure has an empty reply. */
#include "world.h"

EXPORT hmk_status body_move(hmk_world *world, double id, double x, double y) {
    const hmk_status status =
        hmk_world_move(world, (hmk_body)id, &staged_mover, (hmk_vecf){x, y}, 0, &staged_options);
    if (status == HMK_OK) {
        give_mover(staged_mover);
    }
    return status;
}

EXPORT bool body_fits(const hmk_world *world, double id, const js_shape *shape, int32_t leeway) {
    return hmk_world_fits(world, (hmk_body)id, shape->shape, leeway, &staged_options);
}

static hmk_status give_push(hmk_status status, const hmk_push_result *push) {
    if (status == HMK_OK) {
        give_bodies(push->moved, push->moved_count);
        give_bodies(push->crushed, push->crushed_count);
    }
    return status;
}

EXPORT hmk_status body_push(hmk_world *world, double id, int32_t x, int32_t y, uint32_t movable) {
    hmk_push_result push;
    return give_push(
        hmk_world_push(world, (hmk_body)id, (hmk_vec){x, y}, movable, &staged_options, &push),
        &push);
}

EXPORT hmk_status body_turn(hmk_world *world, double id, js_shape *pose, int32_t x, int32_t y,
                            uint32_t movable) {
    hmk_push_result push;
    return give_push(hmk_world_turn(world, (hmk_body)id, pose->pose, &staged_transform,
                                    (hmk_vec){x, y}, movable, &staged_options, &push),
                     &push);
}

static hmk_ball staged_ball;

EXPORT void stage_ball(double velocity_x, double velocity_y, double remainder_x, double remainder_y,
                       bool at_rest) {
    staged_ball = (hmk_ball){.velocity = {velocity_x, velocity_y},
                             .remainder = {remainder_x, remainder_y},
                             .at_rest = at_rest};
}

EXPORT hmk_status body_bounce(hmk_world *world, double id, double gravity_x, double gravity_y,
                              double restitution, double friction) {
    hmk_ball ball = staged_ball;
    ball.gravity = (hmk_vecf){gravity_x, gravity_y};
    ball.restitution = restitution;
    ball.friction = friction;
    const hmk_status status = hmk_world_bounce(world, (hmk_body)id, &ball, &staged_options);
    if (status == HMK_OK) {
        give_vector(ball.velocity);
        give_vector(ball.remainder);
        give(ball.at_rest);
        give_point(ball.at);
        give(ball.impact);
        give_vector(ball.hit.sweep.normal);
        give((double)ball.hit.body);
        give(ball.stuck);
    }
    return status;
}
