/* PNG through libpng's full interface, since its simple one misreads some valid files. */
#ifndef HITMASK_APP_PICTURE_PNG_H
#define HITMASK_APP_PICTURE_PNG_H

#include "assets/image/picture_pixels.h"
#include "support/buffer.h"
#include "support/progress.h"

/** For picture_decode, which has checked the size and the length, and frees what a failure leaves.
 */
bool decode_with_libpng(const void *bytes, size_t size, const char *file, Progress progress,
                        Picture *out, Failure *failure);

/** Appends the picture as a PNG file. */
bool picture_encode_png(const Picture *picture, Buffer *out, Failure *failure);

/** Appends a mask's extent as a PNG file: white where it is solid, transparent elsewhere. */
bool picture_encode_mask(const hmk_mask *mask, Buffer *out, Failure *failure);

#endif
