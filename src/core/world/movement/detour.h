/* A body that is pushed and also blocked is squeezed. Before it is crushed, or stops whoever shoves
 * it, it gets the chance of a detour: up a slope, or round a corner. */
#ifndef HMKI_DETOUR_H
#define HMKI_DETOUR_H

#include "core/world/movement/push_state.h"

static inline bool is_squeezed(const push_state *push, uint32_t slot) {
    return (push->marks[slot] & (IS_PUSHED | IS_BLOCKED)) == (IS_PUSHED | IS_BLOCKED);
}

/* Gives the convoy's squeezed members their way aside. If any had one, the convoy has ended and
 * must be formed anew, and this returns true. */
bool hmki_take_detours(push_state *push, wide_vec step);

#endif
