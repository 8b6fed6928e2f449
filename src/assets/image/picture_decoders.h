/* The decoders behind picture_decode, which has already checked the size and the length. */
#ifndef HITMASK_APP_PICTURE_DECODERS_H
#define HITMASK_APP_PICTURE_DECODERS_H

#include "assets/image/picture.h"

/** These may leave a picture to free after a failure. */
bool decode_with_libpng(const void *bytes, size_t size, const char *file, Progress progress,
                        Picture *out, Failure *failure);
bool decode_with_sdl(const void *bytes, size_t size, const char *file, Picture *out,
                     Failure *failure);

#endif
