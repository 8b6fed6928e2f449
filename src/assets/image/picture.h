/* Image files, decoded by their content. */
#ifndef HITMASK_APP_PICTURE_H
#define HITMASK_APP_PICTURE_H

#include "assets/image/picture_pixels.h"
#include "support/progress.h"

/** Decodes PNG, JPEG, BMP, GIF or WebP. `file` is for messages. */
bool picture_decode(const void *bytes, size_t size, const char *file, Progress progress,
                    Picture *out, Failure *failure);

bool picture_load(const char *path, Progress progress, Picture *out, Failure *failure);

/** Writes a PNG file, all at once. */
bool picture_save_png(const Picture *picture, const char *path, Failure *failure);

#endif
