#include "assets/image/picture_pixels.h"

#include "support/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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

bool picture_create(int64_t width, int64_t height, const char *file, Picture *out,
                    Failure *failure) {
    *out = (Picture){0};
    if (width < 1 || height < 1) {
        return FAIL(failure, file, "the image has no pixels; export it again");
    }
    if (!check_image_size(width, height, file, failure)) {
        return false;
    }
    out->rgba = calloc((size_t)(width * height), 4);
    if (!out->rgba) {
        failure_no_memory(failure, file);
        return false;
    }
    out->width = (int32_t)width;
    out->height = (int32_t)height;
    return true;
}

void picture_free(Picture *picture) {
    free(picture->rgba);
    *picture = (Picture){0};
}
