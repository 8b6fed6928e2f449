/* A convoy is a leader with all the bodies that it pushes or carries over one pixel.
 *
 * It is formed in three passes. First, whatever the leader pushes joins, and whatever those push.
 * Then whatever stands on any member joins. Last, members are held back if something is in their
 * way, or if nothing that still moves pushes or carries them. The rest all move at once, so the
 * order in which they were found does not matter, and a chain of any length needs no recursion. */
#ifndef HMKI_CONVOY_H
#define HMKI_CONVOY_H

#include "core/world/scope.h"

/* The marks of a slot. */
enum {
    IS_PUSHED = 1,
    IS_CARRIED = 2,
    IS_HELD = 4,    /* it stays behind */
    IS_BLOCKED = 8, /* and that is because something is in its way */
    IN_CONVOY = IS_PUSHED | IS_CARRIED | IS_HELD | IS_BLOCKED,
    WAS_MOVED = 16,
    WAS_CRUSHED = 32
};

/* One push of a solid. Its arrays have room for every slot, and the marks are zero between pushes.
 */
typedef struct {
    hmk_world *world;
    const hmk_move_options *options;
    uint32_t solid, movable;
    uint8_t *marks;
    uint32_t *members; /* the convoy, leader first */
    size_t member_count;
    item_list moved, crushed; /* of hmk_body */
} solid_push;

static inline bool is_movable(const solid_push *push, uint32_t slot) {
    return slot != push->solid && (push->world->proxies[slot].layers & push->movable) != 0;
}

/* Finds whom a unit step of `leader` takes along, and which of them are held. Nothing holds the
 * solid itself. */
void hmki_form_convoy(solid_push *push, uint32_t leader, wide_vec step);

/* Moves those that are not held, which may be by zero, and ends the convoy. */
void hmki_move_convoy(solid_push *push, wide_vec step);

void hmki_note_crushed(solid_push *push, uint32_t slot);

#endif
