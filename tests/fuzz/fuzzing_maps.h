/* What the fuzzers for Tiled and LDtk share. A map is refused in one line, or each of its layers
 * and classes is, or can be drawn in every way. */
#ifndef HITMASK_TESTS_FUZZING_MAPS_H
#define HITMASK_TESTS_FUZZING_MAPS_H

#include "fuzzing.h"

#include "assets/formats/readers.h"
#include "support/allocate.h"

/* Larger maps are sound but slow, and would starve the search. */
#define MAX_PIXELS_TO_DRAW 65536
#define NAMES_TO_DRAW 3

/* Any part of the picture is the same when it is drawn alone. */
static inline void draw_level(const Frame *level, const LayerChoice *choice) {
    hmk_rect area = choice && choice->extent.w > 0 ? choice->extent : level->extent;
    if ((int64_t)area.w * area.h > MAX_PIXELS_TO_DRAW) {
        return;
    }
    uint8_t *whole = allocate((size_t)area.w * (size_t)area.h, 4);
    level->compositor->paint(level->compositor, level->page, choice, area, whole);
    hmk_rect row = {area.x, area.y + area.h / 2, area.w, 1};
    uint8_t *part = allocate((size_t)row.w, 4);
    level->compositor->paint(level->compositor, level->page, choice, row, part);
    size_t pitch = (size_t)area.w * 4;
    MUST(memcmp(part, whole + (size_t)(area.h - 1 - area.h / 2) * pitch, pitch) == 0);
    free(part);
    free(whole);
}

static inline void draw_choice(const Frame *level, LayerChoice choice) {
    Failure failure = {0};
    if (level->compositor->prepare(level->compositor, &choice, &failure)) {
        draw_level(level, &choice);
        free(level->compositor->remark(level->compositor, &choice));
    } else {
        must_be_one_line(&failure);
    }
    choice_free(&choice);
}

/* Both what is split off, and what is left. */
static inline void draw_split(const Frame *level, const char *name) {
    const LayerList *list = &level->compositor->layers;
    char *names = names_add(NULL, name);
    for (int tiles = TILES_ART; tiles <= TILES_FULL; tiles++) {
        Recipe recipe = {.split = names, .tiles = (TileCollider)tiles};
        LayerChoice rest;
        MUST(choice_of_mask(list, &recipe, &rest, NULL));
        draw_choice(level, rest);
        draw_choice(level, choice_of_split(list, &recipe, name));
    }
    free(names);
}

static inline void draw_map(const Source *source) {
    const LayerList *list = &source->compositor->layers;
    const Frame *level = &source->sheet.frames[source->sheet.frame_count - 1];
    draw_level(level, NULL);
    for (size_t i = 0; i < list->count && i < NAMES_TO_DRAW; i++) {
        char *path = layer_path(list, i);
        draw_split(level, path);
        free(path);
    }
    for (size_t i = 0; i < list->traits.class_count && i < NAMES_TO_DRAW; i++) {
        draw_split(level, list->traits.classes[i]);
    }
}

/** Form feeds part the input into three files of these names, the map's first. */
static inline void fuzz_map(const uint8_t *data, size_t size, const char *const *names) {
    static Buffer image;
    BuiltinFile files[] = {{names[0], data, 0},
                           {names[1], data, 0},
                           {names[2], data, 0},
                           fixture_as("set.png", "knight.png", &image)};
    for (size_t i = 0, at = 0; i < 3 && at < size; i++) {
        const uint8_t *end = memchr(data + at, '\f', size - at);
        files[i].bytes = data + at;
        files[i].size = end ? (size_t)(end - data) - at : size - at;
        at += files[i].size + 1;
    }
    if (!kind_is_text(file_kind(data, files[0].size))) {
        return;
    }
    builtin_register(files, 4);
    char *path = allocate_format(BUILTIN_PREFIX "%s", names[0]);
    Failure failure = {0};
    Watch watch = {0};
    Source *source = source_load(path, (Progress){0}, &watch, &failure);
    if (!source) {
        must_be_one_line(&failure);
    } else if (source->compositor) {
        draw_map(source);
    }
    source_destroy(source);
    watch_free(&watch);
    free(path);
}

#endif
