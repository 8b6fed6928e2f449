#include "assets/formats/map/map.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

bool map_art_has_layer(const Map *map, const MapLayer *layer) {
    LayerKind kind = map_listed(map, layer)->kind;
    return !layer->is_hidden && (kind == LAYER_TILES || kind == LAYER_OBJECTS) &&
           layer->part != PART_COVERED_CELLS;
}

char *map_layer_label(const Map *map, const MapLevel *level, const MapLayer *layer) {
    const char *name = map_listed(map, layer)->name;
    return level->name ? allocate_format("level \"%.100s\": layer \"%.200s\"", level->name, name)
                       : allocate_format("layer \"%.200s\"", name);
}

bool map_blame_layer(const Map *map, const MapLevel *level, const MapLayer *layer,
                     Failure *failure) {
    char *label = map_layer_label(map, level, layer);
    failure_explain(failure, NULL, "%s", label);
    free(label);
    return false;
}

Affine tile_fitted(const Tile *tile, hmk_vecf box) {
    hmk_vecf scale = {box.x / tile->size.x, box.y / tile->size.y};
    if (tile->keeps_aspect) {
        scale.x = scale.y = SDL_min(scale.x, scale.y);
    }
    return affine_of(
        (hmk_vecf){(box.x - tile->size.x * scale.x) / 2, (box.y - tile->size.y * scale.y) / 2},
        scale);
}

static hmk_vecf swapped(hmk_vecf point) {
    return (hmk_vecf){point.y, point.x};
}

hmk_vecf tile_offset(const Tile *tile, Affine fitted) {
    return (hmk_vecf){tile->offset.x * fitted.x.x, tile->offset.y * fitted.y.y};
}

/* Flips a tile within its box, and stands the box on `foot`. */
static Affine stand(Affine place, hmk_vecf box, uint32_t cell, hmk_vecf foot) {
    if (cell & FLIP_DIAGONAL) {
        place = (Affine){swapped(place.at), swapped(place.x), swapped(place.y)};
        box = swapped(box);
    }
    hmk_vecf at = {foot.x + (cell & FLIP_X ? box.x : 0), foot.y - (cell & FLIP_Y ? 0 : box.y)};
    return affine_within(place,
                         affine_of(at, (hmk_vecf){cell & FLIP_X ? -1 : 1, cell & FLIP_Y ? -1 : 1}));
}

Affine tile_in_cell(const Map *map, uint32_t cell, hmk_vecf corner, hmk_vec size) {
    const Tile *tile = map_tile(map, cell);
    hmk_vecf box = tile->fits_grid ? (hmk_vecf){size.x, size.y} : tile->size;
    hmk_vecf offset = tile_offset(tile, tile->in_cell);
    return stand(tile->in_cell, box, cell,
                 (hmk_vecf){corner.x + offset.x, corner.y + size.y + offset.y});
}

Affine tile_as_object(const Map *map, const MapObject *object) {
    const Tile *tile = map_tile(map, object->cell);
    Box own = object->figure.box;
    hmk_vecf box = {own.right - own.left, own.bottom - own.top};
    Affine upright =
        stand(tile_fitted(tile, box), box, object->cell, (hmk_vecf){own.left, own.bottom});
    return affine_within(upright, object->figure.place);
}

void map_layer_clear_chunks(MapLayer *layer) {
    while (layer->chunk_count > 0) {
        free(layer->chunks[--layer->chunk_count].cells);
    }
}

static void free_layer(MapLayer *layer) {
    map_layer_clear_chunks(layer);
    for (size_t i = 0; i < layer->object_count; i++) {
        free(layer->objects[i].figure.points);
    }
    free(layer->chunks);
    free(layer->loose);
    free(layer->objects);
    free(layer->used);
    free(layer->fault);
    free(layer->art_fault);
}

void map_destroy(Compositor *compositor) {
    Map *map = (Map *)compositor;
    for (size_t i = 0; i < map->level_count; i++) {
        free(map->levels[i].name);
    }
    for (size_t i = 0; i < map->layer_count; i++) {
        free_layer(&map->layers[i]);
    }
    for (size_t i = 0; i < map->tile_count; i++) {
        for (size_t j = 0; j < map->tiles[i].shape_count; j++) {
            free(map->tiles[i].shapes[j].points);
        }
        free(map->tiles[i].shapes);
    }
    free(map->levels);
    free(map->layers);
    free(map->tiles);
    free(map);
}
