/* Which layers of each level a choice draws. */
#ifndef HITMASK_APP_MAP_CHOOSING_H
#define HITMASK_APP_MAP_CHOOSING_H

#include "assets/formats/map/map.h"

/** A Compositor's `prepare`. */
bool map_prepare(const Compositor *compositor, LayerChoice *choice, Failure *failure);

/** Those of the choice's classes that it may take from this layer. */
ClassBits map_classes_in(const Map *map, const MapLayer *layer, const LayerChoice *choice);

#endif
