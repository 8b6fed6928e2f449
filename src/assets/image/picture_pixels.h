/* An image in memory, and how large it or a mask may be. */
#ifndef HITMASK_APP_PICTURE_PIXELS_H
#define HITMASK_APP_PICTURE_PIXELS_H

#include "support/failure.h"

#include <hitmask/mask.h>

/** Bytes R, G, B, A, top row first, without gaps. */
typedef struct {
    uint8_t *rgba;
    int32_t width, height;
    const char *remark; /* what the file says that is not honoured; or NULL */
} Picture;

typedef struct {
    char text[96];
} LimitText;

/** The limits on an image or a mask, as messages name them. */
LimitText size_limits(void);

bool size_is_within_limits(int64_t width, int64_t height);

/** Refuses an image that is past them. */
bool check_image_size(int64_t width, int64_t height, const char *file, Failure *failure);

/** Room for a picture, all transparent. A size past the limits is refused. */
bool picture_create(int64_t width, int64_t height, const char *file, Picture *out,
                    Failure *failure);

void picture_free(Picture *picture);

#endif
