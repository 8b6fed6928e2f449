#include "assets/formats/map/measure.h"

#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <math.h>

/* Sixteen full layers of the largest mask. */
#define MAX_WORK (16 * (int64_t)HMK_MAX_PIXELS)

/* What placing anything costs, in pixels. */
#define PLACING_WORK 32

void burden_add(Burden *sum, const Burden *more, double times) {
    for (int i = 0; i <= TILES_FULL; i++) {
        sum->work[i] += more->work[i] * times;
        sum->omissions[i] |= more->omissions[i];
    }
    sum->has_isometric_shapes |= more->has_isometric_shapes;
}

static double box_work(Box box) {
    return PLACING_WORK + fmin((box.right - box.left) * (box.bottom - box.top), HMK_MAX_PIXELS);
}

/* Each row of a polygon tries every edge. Flipped, it may lie on its side. */
static double figure_work(const Figure *figure, Box bounds) {
    double rows = fmin(fmax(bounds.right - bounds.left, bounds.bottom - bounds.top), HMK_MAX_SIDE);
    return box_work(bounds) + (double)figure->point_count * (rows + 1);
}

/* A line's pixels lie beyond it by up to one. */
static Box figure_bounds(const Figure *figure, Affine place) {
    Box bounds = affine_bounds(place, figure->box);
    if (figure->kind == FIGURE_LINE) {
        return (Box){bounds.left, bounds.top, bounds.right + 1, bounds.bottom + 1};
    }
    return bounds;
}

/* Sets the work of its art and shapes, and gives the bounds of both. */
static Box measure_placed(const Tile *tile, Affine place, Burden *burden) {
    Box all = affine_bounds(place, (Box){0, 0, tile->size.x, tile->size.y});
    burden->work[TILES_ART] = box_work(all);
    burden->work[TILES_SHAPES] = 0;
    for (size_t i = 0; i < tile->shape_count; i++) {
        const Figure *shape = &tile->shapes[i];
        Box bounds = figure_bounds(shape, affine_within(shape->place, place));
        burden->work[TILES_SHAPES] += figure_work(shape, bounds);
        all = box_join(all, bounds);
    }
    return all;
}

void measure_tile(Tile *tile, hmk_vec cell_size) {
    hmk_vecf cell = {cell_size.x, cell_size.y};
    hmk_vecf box = tile->fits_grid ? cell : tile->size;
    tile->in_cell = tile_fitted(tile, box);
    Box all = measure_placed(tile, tile->in_cell, &tile->burden);
    tile->burden.work[TILES_FULL] = box_work((Box){0, 0, cell.x, cell.y});
    double past_box = fmax(fmax(-all.left, -all.top), fmax(all.right - box.x, all.bottom - box.y));
    hmk_vecf offset = tile_offset(tile, tile->in_cell);
    tile->reach = fmax(past_box, 0) + fmax(fmax(box.x, box.y) - fmin(cell.x, cell.y), 0) +
                  fmax(fabs(offset.x), fabs(offset.y));
}

static const Tile *list_tile(Map *map, MapLayer *layer, uint32_t cell) {
    Tile *tile = &map->tiles[(cell & TILE_BITS) - 1];
    size_t user = (size_t)(layer - map->layers) + 1;
    if (tile->last_user != user) {
        tile->last_user = user;
        APPEND(layer->used, layer->used_count, layer->used_capacity, cell & TILE_BITS);
    }
    return tile;
}

void measure_cells(Map *map, MapLayer *layer, uint32_t cell, int32_t count) {
    const Tile *tile = list_tile(map, layer, cell);
    burden_add(&layer->burden, &tile->burden, count);
    layer->reach = SDL_max(layer->reach, tile->reach);
}

void measure_object(Map *map, MapLayer *layer, MapObject *object) {
    object->bounds = figure_bounds(&object->figure, object->figure.place);
    double work = figure_work(&object->figure, object->bounds);
    Burden burden = {.work = {work, work, work}};
    if (object->cell) {
        const Tile *tile = list_tile(map, layer, object->cell);
        burden = tile->burden;
        burden.work[TILES_FULL] = work;
        object->bounds =
            box_join(object->bounds, measure_placed(tile, tile_as_object(map, object), &burden));
    }
    burden_add(&layer->burden, &burden, 1);
    layer->bounds = box_join(layer->bounds, object->bounds);
}

static Box in_whole_pixels(Box box) {
    return (Box){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
}

bool measure_extent(const MapLevel *level, Box box, hmk_rect *out, Failure *failure) {
    box = in_whole_pixels(box);
    double width = fmin(fmax(box.right - box.left, 1), 1e15);
    double height = fmin(fmax(box.bottom - box.top, 1), 1e15);
    if (width * height > HMK_MAX_PIXELS ||
        !size_is_within_limits((int64_t)width, (int64_t)height)) {
        return FAIL(failure, NULL, "%s is %.0f x %.0f pixels, past the limit of %s; split it",
                    level->name ? "it" : "the map", width, height, size_limits().text);
    }
    double y = level->base - box.bottom;
    if (fmax(fabs(box.left), fabs(box.right)) > HMK_MAX_ORIGIN ||
        fmax(fabs(y), fabs(y + height)) > HMK_MAX_ORIGIN) {
        return FAIL(failure, NULL,
                    "the map lies past the limit of %s pixels from 0,0; move it nearer",
                    number_grouped(HMK_MAX_ORIGIN).text);
    }
    *out = (hmk_rect){(int32_t)box.left, (int32_t)y, (int32_t)width, (int32_t)height};
    return true;
}

/* Each band of rows looks at all the cells whose tiles could reach it, and at every loose tile. */
static double layer_work(const MapLayer *layer, TileCollider tiles, Box bounds) {
    double work =
        layer->burden.work[tiles] + (double)layer->loose_count * (bounds.bottom - bounds.top) / 32;
    for (size_t i = 0; i < layer->chunk_count; i++) {
        hmk_rect area = layer->chunks[i].area;
        work +=
            (double)area.w * area.h * (fmin(layer->reach, HMK_MAX_SIDE) + layer->cell_size.y) / 32;
    }
    if (layer->image.picture) {
        hmk_rect area = layer->image.area;
        work += box_work(layer->bounds) *
                (layer->repeats_x ? (bounds.right - bounds.left) / area.w + 1 : 1) *
                (layer->repeats_y ? (bounds.bottom - bounds.top) / area.h + 1 : 1);
    }
    return work;
}

static bool is_drawn(const Map *map, const LayerChoice *choice, size_t layer) {
    return choice ? choice->takes[layer] != 0 : map_art_has_layer(map, &map->layers[layer]);
}

static bool is_tile_layer(const Map *map, size_t layer) {
    return map_listed(map, &map->layers[layer])->kind == LAYER_TILES;
}

/* The blocks that hold tiles. A level without any has its visible objects, or one cell. */
static Box infinite_grid(const Map *map, const MapLevel *level, const LayerChoice *choice,
                         bool counts_all) {
    Box blocks = box_none();
    Box objects = box_none();
    hmk_vec cell = {1, 1};
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        const MapLayer *layer = &map->layers[i];
        cell = layer->cell_size;
        if (is_tile_layer(map, i) && (counts_all || is_drawn(map, choice, i))) {
            blocks = box_join(blocks, layer->bounds);
        } else if (map_listed(map, layer)->kind == LAYER_OBJECTS &&
                   is_drawn(map, counts_all ? NULL : choice, i)) {
            objects = box_join(objects, box_moved(layer->bounds, layer->offset));
        }
    }
    return blocks.left <= blocks.right     ? blocks
           : objects.left <= objects.right ? objects
                                           : (Box){0, 0, cell.x, cell.y};
}

/* With `counts_all`, the tile layers that are not drawn count too, as in Tiled's own pictures. */
static Box level_bounds(const Map *map, const MapLevel *level, const LayerChoice *choice,
                        bool counts_all) {
    bool is_infinite = level->kind == LEVEL_INFINITE;
    Box grid = is_infinite ? infinite_grid(map, level, choice, counts_all) : level->grid;
    Box bounds = grid;
    for (size_t i = level->first_layer; i < level->end_layer && level->kind != LEVEL_CLIPPED; i++) {
        const MapLayer *layer = &map->layers[i];
        bool has_tiles = is_tile_layer(map, i);
        if (has_tiles ? counts_all || is_drawn(map, choice, i) : choice && choice->takes[i]) {
            Box own = is_infinite && !has_tiles ? layer->bounds : grid;
            bounds = box_join(bounds, box_moved(own, layer->offset));
        }
    }
    return bounds;
}

bool measure_level(const Map *map, const MapLevel *level, const LayerChoice *choice, double *work,
                   hmk_rect *extent, Failure *failure) {
    Box bounds = level_bounds(map, level, choice, true);
    if (!measure_extent(level, bounds, extent, NULL)) {
        bounds = level_bounds(map, level, choice, false);
    }
    if (!measure_extent(level, bounds, extent, failure)) {
        return false;
    }
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        if (is_drawn(map, choice, i)) {
            *work += layer_work(&map->layers[i], choice ? choice->tiles : TILES_ART, bounds);
        }
        if (*work > MAX_WORK) {
            failure_set(failure, NULL,
                        "past the limit of %s pixels to draw, counting those that others cover; "
                        "split the map",
                        number_grouped(MAX_WORK).text);
            return map_blame_layer(map, level, &map->layers[i], failure);
        }
    }
    return true;
}
