/* Drawing images and figures into one part of a map's picture. */
#ifndef HITMASK_APP_MAP_RASTER_H
#define HITMASK_APP_MAP_RASTER_H

#include "assets/formats/map/map.h"

/** Of what has no colour of its own. */
#define FIGURE_COLOR 0xC8CCD4

typedef struct {
    uint8_t *rgba;
    Box box; /* the part of the map that it shows, in whole pixels */
} Raster;

/** What an image's pixels are multiplied by, out of 255. */
typedef struct {
    uint8_t tint[4];
    uint8_t opacity;
} Ink;

/** Blends an image over what is there. `place` takes its pixels to the map. */
void raster_stamp(const Raster *raster, const Cutout *cutout, Affine place, Ink ink);

/** Makes opaque the pixels whose centres are inside. A centre on an edge is inside, except on a
 *  right or bottom edge that runs along an axis, so that slopes mirror and boxes keep their size.
 *  `color` is 0xRRGGBB. */
void raster_fill_box(const Raster *raster, Box box, uint32_t color);

/** The same for a figure. A line takes the pixels below it and to its right, except where it runs
 *  along those edges of `within`, which is its level or its tile. */
void raster_fill(const Raster *raster, const Figure *figure, Affine outer, Box within);

#endif
