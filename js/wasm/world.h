/* JavaScript knows a body by its id, as a double. */
#ifndef HITMASK_JS_WORLD_H
#define HITMASK_JS_WORLD_H

#include "glue.h"

static inline void give_bodies(const hmk_body *bodies, size_t count) {
    give(count);
    for (size_t i = 0; i < count; i++) {
        give((double)bodies[i]);
    }
}

#endif
