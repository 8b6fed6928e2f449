/* Moving one of a world's bodies among the others. */
#include "core/motion/bounce.h"
#include "core/motion/move.h"
#include "core/world/scope.h"

hmk_status hmk_world_move(hmk_world *world, hmk_body body, hmk_mover *mover, hmk_vecf by,
                          uint32_t passes, const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    hmk_move_options settings;
    if (!mover || !hmki_move_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    settings.passes |= passes;
    const world_scope scope = hmki_mover_scope(world, slot, &settings);
    mover->at = world->proxies[slot].at;
    hmki_move(mover, world->details[slot].shape, by, hmki_scope_source(&scope), &settings);
    return hmk_world_set_position(world, body, mover->at);
}

hmk_status hmk_world_bounce(hmk_world *world, hmk_body body, hmk_ball *ball,
                            const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    hmk_move_options settings;
    if (!ball || !hmki_ball_is_valid(ball) || !hmki_move_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    const world_scope scope = hmki_mover_scope(world, slot, &settings);
    ball->at = world->proxies[slot].at;
    hmki_bounce(ball, world->details[slot].shape, hmki_scope_source(&scope), &settings);
    return hmk_world_set_position(world, body, ball->at);
}
