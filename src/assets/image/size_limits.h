/* How large files, images and masks may be. */
#ifndef HITMASK_APP_SIZE_LIMITS_H
#define HITMASK_APP_SIZE_LIMITS_H

#include "support/failure.h"

#include <stdint.h>

#define MAX_TEXT_MIB 64

/** Twice the largest image that has four bytes a pixel and no compression, and a little more. */
#define MAX_FILE_MIB 1152

#define MIB_TO_BYTES(count) ((int64_t)(count) << 20)

typedef struct {
    char text[96];
} LimitText;

/** The limits on an image or a mask, as messages name them. */
LimitText size_limits(void);

bool size_is_within_limits(int64_t width, int64_t height);

/** Refuses an image that is past them. */
bool check_image_size(int64_t width, int64_t height, const char *file, Failure *failure);

#endif
