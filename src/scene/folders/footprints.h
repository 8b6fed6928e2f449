/* The rectangles that some sprites take up, to find whether another would lie on one of them. */
#ifndef HITMASK_APP_FOOTPRINTS_H
#define HITMASK_APP_FOOTPRINTS_H

#include "scene/scene_state.h"

/** Start from zero, and destroy the world afterwards. */
typedef struct {
    hmk_world *world;
} Footprints;

void footprints_add(Footprints *footprints, const Slot *slot);

/** A sprite that a rectangle, counted from `at`, would lie on; or NULL. */
const Slot *footprints_find(const Footprints *footprints, hmk_rect rect, hmk_vec at);

#endif
