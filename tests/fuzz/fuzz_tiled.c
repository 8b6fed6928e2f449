/* A map is refused in one line, or each of its layers is, or can be drawn in every way. The input
 * is the map, then after a form feed its tileset, and after another its template. */
#include "fuzzing.h"

#include "assets/formats/readers.h"
#include "support/allocate.h"

/* Larger maps are sound but slow, and would starve the search. */
#define MAX_PIXELS_TO_DRAW 65536
#define LAYERS_TO_DRAW 4

/* Any part of the picture is the same when it is drawn alone. */
static void draw(const Compositor *compositor, const LayerChoice *choice, hmk_rect area) {
    if ((int64_t)area.w * area.h > MAX_PIXELS_TO_DRAW) {
        return;
    }
    uint8_t *whole = allocate((size_t)area.w * (size_t)area.h, 4);
    compositor->paint(compositor, 0, choice, area, whole);
    hmk_rect row = {area.x, area.y + area.h / 2, area.w, 1};
    uint8_t *part = allocate((size_t)row.w, 4);
    compositor->paint(compositor, 0, choice, row, part);
    size_t pitch = (size_t)area.w * 4;
    MUST(memcmp(part, whole + (size_t)(area.h - 1 - area.h / 2) * pitch, pitch) == 0);
    free(part);
    free(whole);
}

static void draw_layer(const Compositor *compositor, size_t index) {
    char *path = layer_path(&compositor->layers, index);
    char *names = names_add(NULL, path);
    LayerChoice choice = {.drawn = layers_choose(&compositor->layers, names, NULL)};
    MUST(choice.drawn && choice.drawn[index]);
    for (int tiles = TILES_ART; tiles <= TILES_FULL; tiles++) {
        choice.tiles = (TileCollider)tiles;
        Failure failure = {0};
        hmk_rect extent = {0};
        if (compositor->check(compositor, &choice, &extent, &failure)) {
            draw(compositor, &choice, extent);
            free(compositor->remark(compositor, &choice));
        } else {
            must_be_one_line(&failure);
        }
    }
    free(choice.drawn);
    free(names);
    free(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Buffer image;
    BuiltinFile files[] = {{"map.tmx", data, 0},
                           {"set.tsx", data, 0},
                           {"thing.tx", data, 0},
                           fixture_as("set.png", "knight.png", &image)};
    for (size_t i = 0, at = 0; i < 3 && at < size; i++) {
        const uint8_t *end = memchr(data + at, '\f', size - at);
        files[i].bytes = data + at;
        files[i].size = end ? (size_t)(end - data) - at : size - at;
        at += files[i].size + 1;
    }
    if (!kind_is_text(file_kind(data, files[0].size))) {
        return 0;
    }
    builtin_register(files, 4);
    Failure failure = {0};
    Watch watch = {0};
    Source *source = source_load("builtin:map.tmx", (Progress){0}, &watch, &failure);
    if (!source) {
        must_be_one_line(&failure);
    } else if (source->compositor) {
        draw(source->compositor, NULL, source->sheet.frames[0].extent);
        for (size_t i = 0; i < source->compositor->layers.count && i < LAYERS_TO_DRAW; i++) {
            draw_layer(source->compositor, i);
        }
    }
    source_destroy(source);
    watch_free(&watch);
    return 0;
}
