#include "assets/formats/tiled/map.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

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

/* Flips a tile within its box, and stands the box on `foot`, moved by the tileset's offset. */
static Affine stand(const Tile *tile, Affine fitted, hmk_vecf box, uint32_t cell, hmk_vecf foot) {
    Affine place = fitted;
    if (cell & FLIP_DIAGONAL) {
        place = (Affine){swapped(place.at), swapped(place.x), swapped(place.y)};
        box = swapped(box);
    }
    hmk_vecf at = {foot.x + tile->offset.x * fitted.x.x + (cell & FLIP_X ? box.x : 0),
                   foot.y + tile->offset.y * fitted.y.y - (cell & FLIP_Y ? 0 : box.y)};
    return affine_within(place,
                         affine_of(at, (hmk_vecf){cell & FLIP_X ? -1 : 1, cell & FLIP_Y ? -1 : 1}));
}

Affine tile_in_cell(const Map *map, uint32_t cell, hmk_vecf corner) {
    const Tile *tile = map_tile(map, cell);
    hmk_vecf box = tile->fits_grid ? (hmk_vecf){map->cell_size.x, map->cell_size.y} : tile->size;
    return stand(tile, tile->in_cell, box, cell, (hmk_vecf){corner.x, corner.y + map->cell_size.y});
}

Affine tile_as_object(const Map *map, const MapObject *object) {
    const Tile *tile = map_tile(map, object->cell);
    Box own = object->figure.box;
    hmk_vecf box = {own.right - own.left, own.bottom - own.top};
    Affine upright =
        stand(tile, tile_fitted(tile, box), box, object->cell, (hmk_vecf){own.left, own.bottom});
    return affine_within(upright, object->figure.place);
}

static void free_layer(MapLayer *layer) {
    for (size_t i = 0; i < layer->chunk_count; i++) {
        free(layer->chunks[i].cells);
    }
    for (size_t i = 0; i < layer->object_count; i++) {
        free(layer->objects[i].figure.points);
    }
    free(layer->chunks);
    free(layer->objects);
    free(layer->problem);
}

void map_destroy(Compositor *compositor) {
    Map *map = (Map *)compositor;
    for (size_t i = 0; i < map->layer_capacity; i++) {
        free_layer(&map->layers[i]);
    }
    for (size_t i = 0; i < map->tile_count; i++) {
        for (size_t j = 0; j < map->tiles[i].shape_count; j++) {
            free(map->tiles[i].shapes[j].points);
        }
        free(map->tiles[i].shapes);
    }
    free(map->layers);
    free(map->tiles);
    free(map);
}
