#include "desktop/atlas.h"

#include "support/allocate.h"
#include "support/table.h"

#include <GL/glew.h>

#include <stdlib.h>
#include <string.h>

enum {
    WANTED_SIDE = 4096,
    SHELF_GRAIN = 8, /* tiles whose heights round up to the same multiple share shelves */
    MAX_TILES = 65536
};

typedef struct {
    int32_t y, room; /* its bottom, and the width that is left */
} Shelf;

struct Atlas {
    GLuint texture;
    GLint side;
    int32_t top; /* of the highest shelf */
    Shelf shelves[TILE_SIDE / SHELF_GRAIN + 1];
    Table places; /* an AtlasPlace for each tile */
    uint8_t rgba[TILE_SIDE * TILE_SIDE * 4];
};

Atlas *atlas_create(void) {
    static const uint8_t white[] = {255, 255, 255, 255};
    Atlas *atlas = allocate(1, sizeof *atlas);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &atlas->side);
    atlas->side = atlas->side < WANTED_SIDE ? atlas->side : WANTED_SIDE;
    atlas->top = 1;
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas->side, atlas->side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, white);
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    if (atlas) {
        glDeleteTextures(1, &atlas->texture);
        table_free_with(&atlas->places, free);
        free(atlas);
    }
}

static uint64_t key_of(const DrawPicture *picture, Tile tile) {
    uint64_t place = (uint64_t)tile.step << 44 | (uint64_t)tile.y << 20 | (uint64_t)tile.x;
    return hash_mix(picture->key, place);
}

static bool take_room(Atlas *atlas, Tile tile, AtlasPlace *out) {
    int32_t grains = (tile.height + SHELF_GRAIN - 1) / SHELF_GRAIN;
    Shelf *shelf = &atlas->shelves[grains];
    if (shelf->room < tile.width) {
        if (atlas->top + grains * SHELF_GRAIN > atlas->side) {
            return false;
        }
        *shelf = (Shelf){atlas->top, atlas->side};
        atlas->top += grains * SHELF_GRAIN;
    }
    *out = (AtlasPlace){(uint16_t)(atlas->side - shelf->room), (uint16_t)shelf->y};
    shelf->room -= tile.width;
    return true;
}

bool atlas_place(Atlas *atlas, const DrawPicture *picture, Tile tile, AtlasPlace *out) {
    uint64_t key = key_of(picture, tile);
    const TableEntry *known = table_find(&atlas->places, &key, sizeof key);
    if (known) {
        *out = *(const AtlasPlace *)known->value;
        return true;
    }
    if (!picture->read || atlas->places.count == MAX_TILES || !take_room(atlas, tile, out)) {
        return false;
    }
    for (int32_t row = 0; row < tile.height; row++) {
        picture->read(picture->source, tile.x, tile.y + row * tile.step, tile.step, tile.width,
                      atlas->rgba + 4 * (size_t)row * (size_t)tile.width);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, out->x, out->y, tile.width, tile.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, atlas->rgba);
    AtlasPlace *place = allocate(1, sizeof *place);
    *place = *out;
    table_put(&atlas->places, &key, sizeof key)->value = place;
    return true;
}

void atlas_clear(Atlas *atlas) {
    table_free_with(&atlas->places, free);
    memset(atlas->shelves, 0, sizeof atlas->shelves);
    atlas->top = 1;
}
