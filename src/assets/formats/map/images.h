/* A map's images. Only those that it draws are decoded, and only once all else is found sound. */
#ifndef HITMASK_APP_MAP_IMAGES_H
#define HITMASK_APP_MAP_IMAGES_H

#include "assets/formats/map/reading.h"

/** The whole of the image at `path`, whose pixels images_decode brings. An Aseprite file gives its
 *  first frame. A file that the map has not listed yet is art in its own right. */
bool image_want(MapReading *reading, const char *path, Cutout *out);

/** One that cannot be decoded becomes a fault of the layers that show it. */
void images_decode(MapReading *reading);

void images_forget(MapReading *reading);

#endif
