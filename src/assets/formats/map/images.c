#include "assets/formats/map/images.h"

#include "assets/formats/aseprite/reader.h"
#include "assets/image/image_header.h"
#include "assets/image/picture.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Picture *picture;
    hmk_vec size;
    char *fault; /* why it cannot be used, so that it is tried only once; or NULL */
} WantedImage;

static bool load_aseprite(MapReading *reading, const char *path, Picture *out) {
    Watch watch = {0};
    bool done = ase_load_picture(path, reading->load->progress, &watch, out, reading->json.failure);
    for (size_t i = 0; i < watch.count; i++) {
        map_list_file(reading, watch.files[i].path, false);
    }
    watch_free(&watch);
    return done;
}

static bool decode(MapReading *reading, const char *path, Picture *picture) {
    Failure *failure = reading->json.failure;
    bool done = input_kind(path) == KIND_ASEPRITE
                    ? load_aseprite(reading, path, picture)
                    : picture_load(path, reading->load->progress, picture, failure);
    if (!map_accept(reading, done)) {
        failure_explain(failure, NULL, "its image");
        return false;
    }
    if (picture->remark) {
        sheet_note(&reading->load->source->sheet, "%.100s: %s", path_name(path), picture->remark);
    }
    return true;
}

/* Where the first block does not give a usable size, decoding finds it, or says what is wrong. */
static void measure(MapReading *reading, const char *path, WantedImage *image) {
    char block[INPUT_BLOCK_SIZE];
    ImageHeader header = image_header(block, input_peek(path, block));
    if (header.width > 0 && header.height > 0 &&
        size_is_within_limits(header.width, header.height)) {
        image->size = (hmk_vec){(int32_t)header.width, (int32_t)header.height};
    } else if (decode(reading, path, image->picture)) {
        image->size = (hmk_vec){image->picture->width, image->picture->height};
    }
    int64_t pixels = reading->image_pixels + (int64_t)image->size.x * image->size.y;
    if (pixels > HMK_MAX_PIXELS) {
        read_fail(&reading->json,
                  "with %.100s, the map's images are past the limit of %s pixels; split the map",
                  path_name(path), number_grouped(HMK_MAX_PIXELS).text);
    }
    if (reading->json.failed) {
        picture_free(image->picture);
        image->fault = allocate_text(reading->json.failure->text);
    } else {
        reading->image_pixels = pixels;
    }
}

bool image_want(MapReading *reading, const char *path, Cutout *out) {
    if (reading->json.failed || !map_list_file(reading, path, true)) {
        return false;
    }
    TableEntry *entry = table_put(&reading->images, path, strlen(path) + 1);
    WantedImage *image = entry->value;
    if (!image) {
        image = entry->value = allocate(1, sizeof *image);
        image->picture = source_page(reading->load->source, path);
        measure(reading, path, image);
    }
    if (image->fault) {
        read_fail(&reading->json, "%s", image->fault);
        return false;
    }
    *out = (Cutout){image->picture, {0, 0, image->size.x, image->size.y}, NO_KEY};
    return true;
}

/* Gives the fault of a cutout's image, which `faults` has by its picture, to a layer. */
static void pass_on_fault(const Table *faults, const Cutout *cutout, char **fault) {
    uintptr_t address = (uintptr_t)cutout->picture;
    const TableEntry *entry = table_find(faults, &address, sizeof address);
    if (entry && !*fault) {
        *fault = allocate_text(entry->value);
    }
}

static void blame_layers(Map *map, const Table *faults) {
    for (size_t i = 0; i < map->layer_count; i++) {
        MapLayer *layer = &map->layers[i];
        pass_on_fault(faults, &layer->image, &layer->fault);
        for (size_t j = 0; j < layer->used_count; j++) {
            pass_on_fault(faults, &map_tile(map, layer->used[j])->art, &layer->art_fault);
        }
    }
}

void images_decode(MapReading *reading) {
    Table faults = {0};
    for (const TableEntry *entry = table_next(&reading->images, NULL);
         entry && !reading->json.failed; entry = table_next(&reading->images, entry)) {
        WantedImage *image = entry->value;
        const char *path = (const char *)entry->key;
        if (image->fault || image->picture->rgba) {
            continue;
        }
        if (decode(reading, path, image->picture) &&
            (image->picture->width != image->size.x || image->picture->height != image->size.y)) {
            read_fail(&reading->json, "its image %.100s changed size as it was read; try again",
                      path_name(path));
        }
        image->fault = map_put_off_failure(reading);
        if (image->fault) {
            picture_free(image->picture);
            uintptr_t address = (uintptr_t)image->picture;
            table_put(&faults, &address, sizeof address)->value = image->fault;
        }
    }
    blame_layers(reading->map, &faults);
    table_free(&faults);
}

static void release_image(void *image) {
    free(((WantedImage *)image)->fault);
    free(image);
}

void images_forget(MapReading *reading) {
    table_free_with(&reading->images, release_image);
}
