#include "assets/image/picture.h"

#include "assets/image/image_header.h"
#include "assets/image/input_file.h"
#include "assets/image/picture_png.h"
#include "assets/image/picture_sdl.h"
#include "assets/image/size_limits.h"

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
    if (!check_image_size(header.width, header.height, file, failure)) {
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
