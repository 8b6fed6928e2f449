/* GIF through giflib, since SDL_image drops an image's offset and rows of a short interlaced one.
 */
#ifndef HITMASK_APP_PICTURE_GIF_H
#define HITMASK_APP_PICTURE_GIF_H

#include "assets/image/picture_pixels.h"

/** The first image, in its place on a transparent canvas. For picture_decode, as PNG's is. */
bool decode_with_giflib(const void *bytes, size_t size, const char *file, Picture *out,
                        Failure *failure);

#endif
