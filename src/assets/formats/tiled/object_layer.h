/* An object layer's shapes and tiles. */
#ifndef HITMASK_APP_TILED_OBJECT_LAYER_H
#define HITMASK_APP_TILED_OBJECT_LAYER_H

#include "assets/formats/tiled/reading.h"

void read_object_layer(Reading *reading, const json_t *object, MapLayer *layer);

#endif
