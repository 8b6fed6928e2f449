/* A map's images. Only those that it draws are decoded, and only once all else is found sound. */
#ifndef HITMASK_APP_TILED_IMAGES_H
#define HITMASK_APP_TILED_IMAGES_H

#include "assets/formats/tiled/reading.h"

/** Lists the "image" of a tileset, tile or layer among the map's files, if it has one. A
 *  tileset's image is only a part of the map, but one that is a single tile `stands_alone`. */
void image_mention(Reading *reading, const TiledDocument *owner, const json_t *object,
                   bool stands_alone);

/** The whole of that image, whose pixels images_decode brings. False if it has none, or fails. */
bool image_want(Reading *reading, const TiledDocument *owner, const json_t *object, Cutout *out);

void images_decode(Reading *reading);
void images_forget(Reading *reading);

#endif
