#include "assets/formats/aseprite/document.h"

#include "support/allocate.h"
#include "support/inflate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* The most that deflate can make of a byte. */
#define MAX_INFLATION 1032

/* More than this is inflated once into nothing, so that refusing it takes no memory. */
#define MAX_UNCHECKED_BYTES ((size_t)256 << 20)

const Layer *ase_listed(const AseDocument *document, const AseLayer *layer) {
    return &document->compositor.layers.layers[layer->index];
}

AseTileset *ase_tileset(const AseDocument *document, uint32_t id) {
    const TableEntry *entry = table_find(&document->tilesets, &id, sizeof id);
    return entry ? entry->value : NULL;
}

static size_t image_size(const AseImage *image) {
    return (size_t)image->width * (size_t)image->height * image->item_size;
}

bool ase_add_image(AseDocument *document, AseImage image, int32_t *index, Failure *failure) {
    document->image_items += (int64_t)image.width * image.height;
    if (document->image_items > HMK_MAX_PIXELS) {
        return ase_refuse_count(HMK_MAX_PIXELS, "pixels in all cels and tiles together", failure);
    }
    size_t size = image_size(&image);
    if ((image.is_compressed ? size / MAX_INFLATION : size) > image.stored.left) {
        return FAIL(failure, NULL, "its data is cut short, for a size of %d x %d; save it again",
                    image.width, image.height);
    }
    *index = (int32_t)document->image_count;
    APPEND(document->images, document->image_count, document->image_capacity, image);
    return true;
}

bool ase_blame_cel(const AseDocument *document, int32_t frame, int32_t layer, Failure *failure) {
    failure_explain(failure, NULL, "frame %d, the cel of layer \"%s\"", frame,
                    document->compositor.layers.layers[layer].name);
    return false;
}

bool ase_refuse_count(int64_t limit, const char *things, Failure *failure) {
    return FAIL(failure, NULL, "past the limit of %s %s; split the file",
                number_grouped(limit).text, things);
}

static bool unpack_image(const AseDocument *document, const AseImage *image, uint8_t *out,
                         Failure *failure) {
    size_t size = image_size(image);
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
        done += image_size(image);
    }
    return true;
}

bool ase_unpack(AseDocument *document, Progress progress, Failure *failure) {
    size_t total = 1;
    for (size_t i = 0; i < document->image_count; i++) {
        total += image_size(&document->images[i]);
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

static void release_tileset(void *record) {
    AseTileset *tileset = record;
    free(tileset->name);
    free(tileset->colors);
    free(tileset);
}

void ase_destroy(Compositor *compositor) {
    AseDocument *document = (AseDocument *)compositor;
    for (size_t i = 0; i < MAX_LAYERS && document->layers[i]; i++) {
        free(document->layers[i]);
    }
    for (size_t i = 0; i < document->tag_count; i++) {
        free((void *)document->tags[i].name);
    }
    for (size_t i = 0; i < document->slice_count; i++) {
        free((void *)document->slices[i].name);
        free(document->slices[i].keys);
    }
    table_free_with(&document->tilesets, release_tileset);
    table_free_with(&document->file_names, free);
    free(document->frames);
    free(document->colors);
    free(document->cels);
    free(document->images);
    free(document->unpacked);
    free(document->tags);
    free(document->slices);
    free(document);
}
