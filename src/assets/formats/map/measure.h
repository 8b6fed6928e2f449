/* How large a map's masks are and what they take to draw, known before any is drawn. */
#ifndef HITMASK_APP_MAP_MEASURE_H
#define HITMASK_APP_MAP_MEASURE_H

#include "assets/formats/map/map.h"

void burden_add(Burden *sum, const Burden *more, double times);

/** Sets a tile's `in_cell`, `reach` and the work in its burden. */
void measure_tile(Tile *tile, hmk_vec cell_size);

/** Records that a layer shows a tile in so many of its cells. */
void measure_cells(Map *map, MapLayer *layer, uint32_t cell, int32_t count);

/** Sets an object's bounds, and adds it to its layer's bounds, burden and tiles. */
void measure_object(Map *map, MapLayer *layer, MapObject *object);

/** A box of a level as a mask's extent. None of these failures names a file. */
bool measure_extent(const MapLevel *level, Box box, hmk_rect *out, Failure *failure);

/** The extent of what a prepared choice draws on a level; with no choice, of the art. It adds to
 *  `work`, which counts all the levels, and refuses what is past a limit. */
bool measure_level(const Map *map, const MapLevel *level, const LayerChoice *choice, double *work,
                   hmk_rect *extent, Failure *failure);

#endif
