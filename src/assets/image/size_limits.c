#include "assets/image/size_limits.h"

#include "support/text.h"

#include <hitmask/mask.h>
#include <inttypes.h>
#include <stdio.h>

LimitText size_limits(void) {
    LimitText limits;
    snprintf(limits.text, sizeof limits.text, "%s pixels a side and %s in all",
             number_grouped(HMK_MAX_SIDE).text, number_grouped(HMK_MAX_PIXELS).text);
    return limits;
}

bool size_is_within_limits(int64_t width, int64_t height) {
    return width <= HMK_MAX_SIDE && height <= HMK_MAX_SIDE && width * height <= HMK_MAX_PIXELS;
}

bool check_image_size(int64_t width, int64_t height, const char *file, Failure *failure) {
    return size_is_within_limits(width, height) ||
           FAIL(failure, file,
                "the image is %" PRId64 " x %" PRId64
                ", past the limit of %s; make it smaller, or split it",
                width, height, size_limits().text);
}
