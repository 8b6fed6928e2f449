/* Moving one of a world's bodies among the others. */
#include "core/motion/bounce.h"
#include "core/motion/move.h"
#include "core/motion/push_out.h"
#include "core/world/movement/shove.h"
#include "core/world/movement/stance.h"

hmk_status hmk_world_move(hmk_world *world, hmk_body body, hmk_mover *mover, hmk_vecf by,
                          uint32_t passes, const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    hmk_move_options settings;
    if (!mover || !hmki_move_options(world, options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    assert_shape_is_current(world, slot);
    settings.passes |= passes;
    world_scope scope = hmki_mover_scope(world, slot, &settings);
    move_surroundings around = {hmki_scope_source(&scope),
                                .stood = world->stances[slot].footing.stood &&
                                         !was_put_there(world, slot)};
    world_shove shove;
    if (settings.pushes != 0) {
        if (!hmki_prepare_shove(&shove, world, slot, &settings)) {
            return HMK_ERROR_MEMORY;
        }
        around.shover = hmki_may_shove(&shove, by) ? &shove.shover : NULL;
    }
    lost_footing lost;
    around.lost = hmki_find_lost_footing(&scope, &settings, &lost) ? &lost : NULL;
    mover->at = world->proxies[slot].at;
    const body_footing footing =
        hmki_move(mover, world->details[slot].shape, by, &around, &settings);
    /* A body that is stuck keeps its old stance, and so regains its footing once it has room. */
    if (!mover->stuck) {
        hmki_end_move(world, slot, mover->at, footing);
    }
    return HMK_OK;
}

bool hmk_world_fits(const hmk_world *world, hmk_body body, hmk_shape shape, int32_t leeway,
                    const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    hmk_move_options settings;
    if (slot == NO_SLOT || leeway < 0 || !hmki_move_options(world, options, &settings)) {
        return false;
    }
    const world_scope scope = hmki_mover_scope(world, slot, &settings);
    const moving_body moving = hmki_moving_body(shape, hmki_scope_source(&scope), settings.edges);
    /* A search for a longer way out would take time, and could not change the answer. */
    const int64_t useful = max64(max64(leeway, hmki_highest_rise(&moving, &settings)), 1);
    settings.max_push = (int32_t)min64(push_reach(&settings), useful);
    const lost_footing lost = {hmki_last_footing(world, slot, &settings), true};
    const move_start start =
        hmki_start_move(&moving, widen(world->proxies[slot].at), &lost, false, &settings);
    return !start.is_stuck && vec_dot(start.push, start.push) <= (int64_t)leeway * leeway;
}

hmk_status hmk_world_bounce(hmk_world *world, hmk_body body, hmk_ball *ball,
                            const hmk_move_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    hmk_move_options settings;
    if (!ball || !hmki_ball_is_valid(ball) || !hmki_move_options(world, options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    assert_shape_is_current(world, slot);
    world_scope scope = hmki_mover_scope(world, slot, &settings);
    lost_footing lost = {0};
    const bool is_lost = hmki_find_lost_footing(&scope, &settings, &lost);
    /* A ball is kept out of ledges, but is left to fall to its floor. */
    lost.was.stood = false;
    ball->at = world->proxies[slot].at;
    const body_footing footing =
        hmki_bounce(ball, world->details[slot].shape, hmki_scope_source(&scope),
                    is_lost ? &lost : NULL, &settings);
    if (!ball->stuck) {
        hmki_end_move(world, slot, ball->at, footing);
    }
    return HMK_OK;
}
