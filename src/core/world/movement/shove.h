/* Bodies that shove bodies. The code in motion/ calls back here before each pixel at which a crate
 * may be in the way. The crates there lead a convoy, and either all of them go or none does. */
#ifndef HMKI_SHOVE_H
#define HMKI_SHOVE_H

#include "core/world/movement/push_state.h"

/* It points into itself, so it must stay where it was prepared. */
typedef struct {
    body_shover shover;
    push_state push;
    world_scope fixed;
} world_shove;

/* For a move of the body in `slot`. False if memory ran out. */
bool hmki_prepare_shove(world_shove *shove, hmk_world *world, uint32_t slot,
                        const hmk_move_options *options);

/* Whether anything that can be shoved is near the move's way. If not, it is quicker made without
 * the shover. */
bool hmki_may_shove(const world_shove *shove, hmk_vecf by);

#endif
