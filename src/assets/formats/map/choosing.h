/* Which layers of each level a choice draws, and what a user should know of that. */
#ifndef HITMASK_APP_MAP_CHOOSING_H
#define HITMASK_APP_MAP_CHOOSING_H

#include "assets/formats/map/map.h"

/** A Compositor's `prepare` and `remark`. */
bool map_prepare(const Compositor *compositor, LayerChoice *choice, Failure *failure);
char *map_remark(const Compositor *compositor, const LayerChoice *choice);

#endif
