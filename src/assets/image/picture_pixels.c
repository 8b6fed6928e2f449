#include "assets/image/picture_pixels.h"

#include "assets/image/size_limits.h"

#include <stdlib.h>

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
