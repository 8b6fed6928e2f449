/* A map's images. Only those that it draws are decoded, and only once all else is found sound. */
#ifndef HITMASK_APP_TILED_IMAGES_H
#define HITMASK_APP_TILED_IMAGES_H

#include "assets/formats/tiled/reading.h"

/** Lists the "image" of a tileset, tile or layer among the map's files, if it has one. */
void image_mention(Reading *reading, const TiledDocument *owner, const json_t *object);

/** The whole of that image, whose pixels images_decode brings. False if it has none, or fails. */
bool image_want(Reading *reading, const TiledDocument *owner, const json_t *object, Cutout *out);

void images_decode(Reading *reading);
void images_forget(Reading *reading);

#endif
