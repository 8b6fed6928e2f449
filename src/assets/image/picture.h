/* Images, decoded by their content. */
#ifndef HITMASK_APP_PICTURE_H
#define HITMASK_APP_PICTURE_H

#include "support/buffer.h"
#include "support/progress.h"

#include <hitmask/mask.h>

/** Bytes R, G, B, A, top row first, without gaps. */
typedef struct {
    uint8_t *rgba;
    int32_t width, height;
    bool animated; /* the file holds more images than this one */
} Picture;

/** The limits on an image or a mask, as messages name them. */
#define SIZE_LIMITS "32,767 pixels a side and 134,217,728 in all"

bool size_is_within_limits(int64_t width, int64_t height);

/** Refuses an image whose first bytes give a size past the limits. */
bool picture_check_start(const void *bytes, size_t size, const char *file, Failure *failure);

/** Room for a picture, all transparent. A size past the limits is refused. */
bool picture_create(int64_t width, int64_t height, const char *file, Picture *out,
                    Failure *failure);

/** Decodes PNG, JPEG, BMP, GIF or WebP. `file` is for messages. */
bool picture_decode(const void *bytes, size_t size, const char *file, Progress progress,
                    Picture *out, Failure *failure);

bool picture_load(const char *path, Progress progress, Picture *out, Failure *failure);

/** Appends the picture as a PNG file. */
bool picture_encode_png(const Picture *picture, Buffer *out, Failure *failure);

/** Appends a mask's extent as a PNG file: white where it is solid, transparent elsewhere. */
bool picture_encode_mask(const hmk_mask *mask, Buffer *out, Failure *failure);

/** Writes a PNG file, all at once. */
bool picture_save_png(const Picture *picture, const char *path, Failure *failure);

void picture_free(Picture *picture);

#endif
