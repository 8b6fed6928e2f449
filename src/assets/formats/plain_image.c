/* An image by itself, as one frame. */
#include "assets/formats/readers.h"

#include "assets/image/picture.h"
#include "support/path.h"

#include <stdlib.h>

static bool read_image(const Load *load, const Buffer *file) {
    Source *source = load->source;
    Picture *picture = source_page(source, source->path);
    if (!picture_decode(file->bytes, file->size, source->path, load->progress, picture,
                        load->failure)) {
        return false;
    }
    char *name = path_stem(source->path);
    sheet_add_frame(&source->sheet,
                    frame_of_cell(picture, (hmk_vec){0, 0}, picture->width, picture->height), name);
    free(name);
    if (picture->remark) {
        sheet_note(&source->sheet, "%s", picture->remark);
    }
    source->is_image = true;
    return true;
}

static bool recognises(const void *bytes, size_t size) {
    return kind_is_image(file_kind(bytes, size));
}

const Reader plain_image_reader = {
    {"png", "jpg", "jpeg", "bmp", "gif", "webp"}, recognises, PURPOSE_IMAGE, NULL, read_image};
