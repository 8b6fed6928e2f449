/* How large a map's masks are and what they take to draw, known before any is drawn. */
#ifndef HITMASK_APP_TILED_MEASURE_H
#define HITMASK_APP_TILED_MEASURE_H

#include "assets/formats/tiled/map.h"

void burden_add(Burden *sum, const Burden *more, double times);

/** Sets a tile's `in_cell`, `reach` and the work in its burden. */
void measure_tile(const Map *map, Tile *tile);

/** Sets an object's bounds, and adds it to its layer's bounds and burden. */
void measure_object(const Map *map, MapLayer *layer, MapObject *object);

/** A box of the map as a mask's extent. None of these failures names a file. */
bool measure_extent(const Map *map, Box box, hmk_rect *out, Failure *failure);

/** Once all its layers are read: sets its bounds, and refuses art that is past a limit. */
bool measure_map(Map *map, hmk_rect *extent, Failure *failure);

/** A Compositor's `check` and `remark`. */
bool map_check(const Compositor *compositor, const LayerChoice *choice, hmk_rect *extent,
               Failure *failure);
char *map_remark(const Compositor *compositor, const LayerChoice *choice);

#endif
