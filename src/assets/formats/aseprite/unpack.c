#include "assets/formats/aseprite/unpack.h"

#include "support/inflate.h"

#include <stdlib.h>
#include <string.h>

/* More than this is inflated once into nothing, so that refusing it takes no memory. */
#define MAX_UNCHECKED_BYTES ((size_t)256 << 20)

static bool unpack_image(const AseDocument *document, const AseImage *image, uint8_t *out,
                         Failure *failure) {
    size_t size = ase_image_size(image);
    if (!image->is_compressed && out) {
        memcpy(out, image->stored.at, size);
    }
    if (!image->is_compressed || size == 0 ||
        inflate_exactly(COMPRESSION_ZLIB, image->stored.at, image->stored.left, out, size,
                        failure)) {
        return true;
    }
    if (!image->tileset) {
        return ase_blame_cel(document, image->frame, image->layer, failure);
    }
    failure_explain(failure, NULL, "tileset \"%.200s\"", image->tileset->name);
    return false;
}

/* With no room, it only checks them. */
static bool unpack_all(AseDocument *document, uint8_t *room, size_t total, Progress progress,
                       Failure *failure) {
    size_t done = 0;
    for (size_t i = 0; i < document->image_count; i++) {
        AseImage *image = &document->images[i];
        uint8_t *out = room ? room + done : NULL;
        image->items = out;
        if (!progress_report(progress, "Reading cels", (int64_t)done, (int64_t)total, failure) ||
            !unpack_image(document, image, out, failure)) {
            return false;
        }
        done += ase_image_size(image);
    }
    return true;
}

bool ase_unpack(AseDocument *document, Progress progress, Failure *failure) {
    size_t total = 1;
    for (size_t i = 0; i < document->image_count; i++) {
        total += ase_image_size(&document->images[i]);
    }
    if (total > MAX_UNCHECKED_BYTES && !unpack_all(document, NULL, total, progress, failure)) {
        return false;
    }
    document->unpacked = malloc(total);
    if (!document->unpacked) {
        failure_no_memory(failure, NULL);
        return false;
    }
    return unpack_all(document, document->unpacked, total, progress, failure);
}
