/* Drawing a map's layers. */
#ifndef HITMASK_APP_TILED_DRAW_H
#define HITMASK_APP_TILED_DRAW_H

#include "assets/formats/tiled/map.h"

/** A map's art is its visible tiles, those in object layers too. */
bool map_art_has_layer(const Map *map, size_t index);

/** A Compositor's `paint`. */
void map_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba);

#endif
