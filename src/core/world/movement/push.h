/* The parts of a push that a turn has too. */
#ifndef HMKI_PUSH_H
#define HMKI_PUSH_H

#include "core/world/movement/push_state.h"

/* A solid on its straight way. */
typedef struct {
    push_state push;
    hmk_move_options options;
    wide_vec move;
    int64_t steps_taken;
    bool gives_rides; /* it may be one piece of a lift, which a turning solid is not */
} solid_journey;

/* Clears `out` and checks the arguments. It changes no body, so the journey can be dropped. */
hmk_status hmki_plan_journey(solid_journey *journey, hmk_world *world, hmk_body solid, hmk_vec by,
                             uint32_t movable, const hmk_move_options *options,
                             hmk_push_result *out);

/* Gives their footing back to the bodies within `margin` of the solid's way, and to those that
 * touch them. A rider whose frame has just changed would otherwise be left behind, or crushed. */
void hmki_begin_journey(solid_journey *journey, int64_t margin);

/* Takes the solid on along its path, as far as the step `last`. */
void hmki_continue_journey(solid_journey *journey, int64_t last);

void hmki_end_journey(solid_journey *journey, hmk_push_result *out);

#endif
