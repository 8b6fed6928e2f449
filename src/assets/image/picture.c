#include "assets/image/picture_decoders.h"

#include "assets/image/image_header.h"
#include "assets/image/input_file.h"

#include <inttypes.h>
#include <stdlib.h>

bool size_is_within_limits(int64_t width, int64_t height) {
    return width <= HMK_MAX_SIDE && height <= HMK_MAX_SIDE && width * height <= HMK_MAX_PIXELS;
}

static bool check_size(int64_t width, int64_t height, const char *file, Failure *failure) {
    return size_is_within_limits(width, height) ||
           FAIL(failure, file,
                "the image is %" PRId64 " x %" PRId64 ", past the limit of " SIZE_LIMITS
                "; make it smaller, or split it",
                width, height);
}

bool picture_check_start(const void *bytes, size_t size, const char *file, Failure *failure) {
    ImageHeader header = image_header(bytes, size);
    return check_size(header.width, header.height, file, failure);
}

bool picture_create(int64_t width, int64_t height, const char *file, Picture *out,
                    Failure *failure) {
    *out = (Picture){0};
    if (width < 1 || height < 1) {
        return FAIL(failure, file, "the image has no pixels; export it again");
    }
    if (!check_size(width, height, file, failure)) {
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

bool picture_decode(const void *bytes, size_t size, const char *file, Progress progress,
                    Picture *out, Failure *failure) {
    *out = (Picture){0};
    FileKind kind = file_kind(bytes, size);
    if (kind == KIND_OTHER) {
        return refuse_other_kind(bytes, size, file, failure);
    }
    if (!kind_is_image(kind)) {
        return FAIL(failure, file, "not an image; give a PNG, JPEG, BMP, GIF or WebP file");
    }
    ImageHeader header = image_header(bytes, size);
    if (!check_size(header.width, header.height, file, failure)) {
        return false;
    }
    if (!header.is_whole) {
        return refuse_truncated(file, failure);
    }
    bool done = kind == KIND_PNG ? decode_with_libpng(bytes, size, file, progress, out, failure)
                                 : decode_with_sdl(bytes, size, file, out, failure);
    if (!done) {
        picture_free(out);
        return false;
    }
    out->animated = header.animated;
    return true;
}

bool picture_load(const char *path, Progress progress, Picture *out, Failure *failure) {
    *out = (Picture){0};
    Buffer file = {0};
    bool done = input_read(path, &file, failure) &&
                picture_decode(file.bytes, file.size, path, progress, out, failure);
    buffer_free(&file);
    return done;
}

bool picture_save_png(const Picture *picture, const char *path, Failure *failure) {
    Buffer file = {0};
    bool done = picture_encode_png(picture, &file, failure) &&
                system_write(path, file.bytes, file.size, failure);
    buffer_free(&file);
    return done;
}

void picture_free(Picture *picture) {
    free(picture->rgba);
    *picture = (Picture){0};
}
