/* A tile layer's cells, from any of Tiled's encodings. */
#ifndef HITMASK_APP_TILED_TILE_LAYER_H
#define HITMASK_APP_TILED_TILE_LAYER_H

#include "assets/formats/tiled/reading.h"

void read_tile_layer(Reading *reading, const json_t *object, MapLayer *layer);

#endif
