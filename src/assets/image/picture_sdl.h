/* JPEG, BMP, GIF and WebP through SDL_image. */
#ifndef HITMASK_APP_PICTURE_SDL_H
#define HITMASK_APP_PICTURE_SDL_H

#include "assets/image/picture_pixels.h"

/** For picture_decode, which has checked the size and the length, and frees what a failure leaves.
 */
bool decode_with_sdl(const void *bytes, size_t size, const char *file, Picture *out,
                     Failure *failure);

#endif
