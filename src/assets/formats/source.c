#include "assets/formats/source.h"

#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

#define PLACEHOLDER_SIDE 32

Source *source_create(const char *path) {
    Source *source = allocate(1, sizeof *source);
    source->path = allocate_text(path);
    return source;
}

Source *source_placeholder(void) {
    static const uint8_t line[4] = {255, 190, 70, 127};
    static const uint8_t fill[4] = {255, 190, 70, 40};
    static uint8_t rgba[PLACEHOLDER_SIDE * PLACEHOLDER_SIDE * 4];
    static const Picture picture = {rgba, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, NULL};
    const size_t last = PLACEHOLDER_SIDE - 1;
    for (size_t i = 0; i < sizeof rgba / 4; i++) {
        size_t x = i % PLACEHOLDER_SIDE;
        size_t y = i / PLACEHOLDER_SIDE;
        bool on_line = x % last == 0 || y % last == 0 || x == y || x + y == last;
        memcpy(rgba + i * 4, on_line ? line : fill, 4);
    }
    Source *source = source_create("");
    sheet_add_frame(&source->sheet,
                    frame_of_cell(&picture, (hmk_vec){0, 0}, picture.width, picture.height), NULL);
    return source;
}

Picture *source_page(Source *source, const char *path) {
    TableEntry *entry = table_put(&source->pictures, path, strlen(path));
    if (!entry->value) {
        entry->value = allocate(1, sizeof(Picture));
        path_list_add(&source->pages, path);
    }
    return entry->value;
}

static void release_picture(void *picture) {
    picture_free(picture);
    free(picture);
}

void source_clear(Source *source) {
    table_free_with(&source->pictures, release_picture);
    path_list_free(&source->pages);
    sheet_free(&source->sheet);
    hmk_pack_destroy(source->pack);
    source->pack = NULL;
    if (source->compositor) {
        layer_list_free(&source->compositor->layers);
        source->compositor->destroy(source->compositor);
        source->compositor = NULL;
    }
}

void source_destroy(Source *source) {
    if (source) {
        source_clear(source);
        free(source->path);
        free(source->fault);
        free(source);
    }
}
