#include "assets/formats/tiled/images.h"

#include "assets/image/image_header.h"
#include "assets/image/picture.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Picture *picture;
    hmk_vec size;
} WantedImage;

static char *path_of_image(Reading *reading, const TiledDocument *owner, const json_t *object) {
    const char *reference = read_text(&reading->json, object, "image");
    return reference && *reference ? path_resolve(owner->path, reference) : NULL;
}

void image_mention(Reading *reading, const TiledDocument *owner, const json_t *object,
                   bool stands_alone) {
    char *path = path_of_image(reading, owner, object);
    if (path) {
        reading_list_file(reading, path, stands_alone);
    }
    free(path);
}

static bool decode(Reading *reading, const char *path, Picture *picture) {
    Failure *failure = reading->json.failure;
    if (!reading_accept(reading, picture_load(path, reading->load->progress, picture, failure))) {
        failure_explain(failure, NULL, "its image");
        return false;
    }
    if (picture->remark) {
        sheet_note(&reading->load->source->sheet, "%.100s: %s", path_name(path), picture->remark);
    }
    return true;
}

/* Where the first block does not give a usable size, decoding finds it, or says what is wrong. */
static const WantedImage *measure(Reading *reading, const char *path) {
    char block[INPUT_BLOCK_SIZE];
    ImageHeader header = image_header(block, input_peek(path, block));
    WantedImage image = {.picture = source_page(reading->load->source, path)};
    if (header.width > 0 && header.height > 0 &&
        size_is_within_limits(header.width, header.height)) {
        image.size = (hmk_vec){(int32_t)header.width, (int32_t)header.height};
    } else if (image.picture->rgba || decode(reading, path, image.picture)) {
        image.size = (hmk_vec){image.picture->width, image.picture->height};
    } else {
        return NULL;
    }
    int64_t pixels = reading->image_pixels + (int64_t)image.size.x * image.size.y;
    if (pixels > HMK_MAX_PIXELS) {
        picture_free(image.picture);
        read_fail(&reading->json,
                  "with %.100s, the map's images are past the limit of %s pixels; split the map",
                  path_name(path), number_grouped(HMK_MAX_PIXELS).text);
        return NULL;
    }
    reading->image_pixels = pixels;
    WantedImage *kept = allocate(1, sizeof *kept);
    *kept = image;
    table_put(&reading->images, path, strlen(path) + 1)->value = kept;
    return kept;
}

bool image_want(Reading *reading, const TiledDocument *owner, const json_t *object, Cutout *out) {
    uint32_t key = 0;
    bool has_key = read_color(&reading->json, object, "transparentcolor", &key);
    char *path = path_of_image(reading, owner, object);
    const WantedImage *image = NULL;
    /* A tileset's image has been mentioned by now, so one that is new here is a layer's. */
    if (path && reading_list_file(reading, path, true)) {
        const TableEntry *entry = table_find(&reading->images, path, strlen(path) + 1);
        image = entry ? entry->value : measure(reading, path);
    } else if (member_of(object, "imagedata")) {
        read_fail(&reading->json, "its image is embedded, which hitmask does not read; save it as "
                                  "a file of its own");
    }
    free(path);
    if (image) {
        *out = (Cutout){image->picture,
                        {0, 0, image->size.x, image->size.y},
                        has_key ? key & 0xFFFFFF : NO_KEY};
    }
    return image != NULL;
}

void images_decode(Reading *reading) {
    for (const TableEntry *entry = table_next(&reading->images, NULL);
         entry && !reading->json.failed; entry = table_next(&reading->images, entry)) {
        const WantedImage *image = entry->value;
        const char *path = (const char *)entry->key;
        if ((image->picture->rgba || decode(reading, path, image->picture)) &&
            (image->picture->width != image->size.x || image->picture->height != image->size.y)) {
            read_fail(&reading->json, "its image %.100s changed size as it was read; try again",
                      path_name(path));
        }
    }
}

void images_forget(Reading *reading) {
    table_free_with(&reading->images, free);
}
