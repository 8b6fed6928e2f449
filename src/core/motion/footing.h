/* Keeping a body on its floor when its shape changes, or the floor's does.
 *
 * A frame whose feet are a pixel lower leaves a body just inside its ledge, exactly where it would
 * be if it had begun to drop through. Only its past tells the two apart, so each move ends by
 * noting the body's footing, and a move after a change begins by regaining it. */
#ifndef HMKI_FOOTING_H
#define HMKI_FOOTING_H

#include "core/motion/body.h"

typedef struct {
    bool stood;
    /* How far it had to rise to stand on the nearest platform that it was in; 0 if its feet were in
     * none. */
    uint8_t ledge_depth;
    /* A gate is a one-way body that is no floor: it faces another way, or the body glides. */
    bool was_in_gate;
} body_footing;

/* A footing that a change of shape may have disturbed. */
typedef struct {
    body_footing was;
    bool has_new_shape; /* it is the body that has changed, and not only its floor */
} lost_footing;

/* Where a move really begins. */
typedef struct {
    wide_vec at;
    wide_vec push; /* out of a solid, unless that only kept the body's footing */
    bool was_in_solid, is_stuck;
} move_start;

body_footing hmki_footing_at(const moving_body *body, wide_vec at, bool stands,
                             const hmk_move_options *options);

/* Pushes a body out of any solid that it is in. If it or its floor has changed shape, pass the
 * footing that it had as `lost`, and it regains that too. A body that is stuck stays at `at`. */
move_start hmki_start_move(const moving_body *body, wide_vec at, const lost_footing *lost,
                           bool is_jumping, const hmk_move_options *options);

/* The farthest that a body rises out of solid ground to keep its footing. */
int64_t hmki_highest_rise(const moving_body *body, const hmk_move_options *options);

#endif
