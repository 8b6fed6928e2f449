#include "assets/formats/tiled/measure.h"

#include "assets/formats/tiled/draw.h"
#include "support/allocate.h"
#include "support/text.h"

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

/* Sets the work of its art and shapes, and gives the bounds of both. */
static Box measure_placed(const Tile *tile, Affine place, Burden *burden) {
    Box all = affine_bounds(place, (Box){0, 0, tile->size.x, tile->size.y});
    burden->work[TILES_ART] = box_work(all);
    burden->work[TILES_SHAPES] = 0;
    for (size_t i = 0; i < tile->shape_count; i++) {
        const Figure *shape = &tile->shapes[i];
        Box bounds = affine_bounds(affine_within(shape->place, place), shape->box);
        burden->work[TILES_SHAPES] += figure_work(shape, bounds);
        all = box_join(all, bounds);
    }
    return all;
}

void measure_tile(const Map *map, Tile *tile) {
    hmk_vecf cell = {map->cell_size.x, map->cell_size.y};
    hmk_vecf box = tile->fits_grid ? cell : tile->size;
    tile->in_cell = tile_fitted(tile, box);
    Box all = measure_placed(tile, tile->in_cell, &tile->burden);
    tile->burden.work[TILES_FULL] = box_work((Box){0, 0, cell.x, cell.y});
    double past_box = fmax(fmax(-all.left, -all.top), fmax(all.right - box.x, all.bottom - box.y));
    tile->reach =
        fmax(past_box, 0) + fmax(fmax(box.x, box.y) - fmin(cell.x, cell.y), 0) +
        fmax(fabs(tile->offset.x * tile->in_cell.x.x), fabs(tile->offset.y * tile->in_cell.y.y));
}

void measure_object(const Map *map, MapLayer *layer, MapObject *object) {
    object->bounds = affine_bounds(object->figure.place, object->figure.box);
    double work = figure_work(&object->figure, object->bounds);
    Burden burden = {.work = {work, work, work}};
    if (object->cell) {
        const Tile *tile = map_tile(map, object->cell);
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

bool measure_extent(const Map *map, Box box, hmk_rect *out, Failure *failure) {
    box = in_whole_pixels(box);
    double width = fmin(fmax(box.right - box.left, 1), 1e15);
    double height = fmin(fmax(box.bottom - box.top, 1), 1e15);
    if (width * height > HMK_MAX_PIXELS ||
        !size_is_within_limits((int64_t)width, (int64_t)height)) {
        return FAIL(failure, NULL, "the map is %.0f x %.0f pixels, past the limit of %s; split it",
                    width, height, size_limits().text);
    }
    double y = map->base - box.bottom;
    if (fmax(fabs(box.left), fabs(box.right)) > HMK_MAX_ORIGIN ||
        fmax(fabs(y), fabs(y + height)) > HMK_MAX_ORIGIN) {
        return FAIL(failure, NULL,
                    "the map lies past the limit of %s pixels from 0,0; move it nearer",
                    number_grouped(HMK_MAX_ORIGIN).text);
    }
    *out = (hmk_rect){(int32_t)box.left, (int32_t)y, (int32_t)width, (int32_t)height};
    return true;
}

/* Each band of rows looks at all the cells whose tiles could reach it. */
static double layer_work(const Map *map, const MapLayer *layer, TileCollider tiles, Box bounds) {
    double work = layer->burden.work[tiles];
    for (size_t i = 0; i < layer->chunk_count; i++) {
        hmk_rect area = layer->chunks[i].area;
        work +=
            (double)area.w * area.h * (fmin(layer->reach, HMK_MAX_SIDE) + map->cell_size.y) / 32;
    }
    if (layer->image.picture) {
        hmk_rect area = layer->image.area;
        work += box_work(layer->bounds) *
                (layer->repeats_x ? (bounds.right - bounds.left) / area.w + 1 : 1) *
                (layer->repeats_y ? (bounds.bottom - bounds.top) / area.h + 1 : 1);
    }
    return work;
}

static bool blame_layer(const Map *map, size_t index, Failure *failure) {
    failure_explain(failure, NULL, "layer \"%s\"", map->compositor.layers.layers[index].name);
    return false;
}

/* With no choice, of the art. */
static bool check_work(const Map *map, const LayerChoice *choice, Box bounds, Failure *failure) {
    double work = 0;
    for (size_t i = 0; i < map->compositor.layers.count; i++) {
        if (choice ? choice->drawn[i] : map_art_has_layer(map, i)) {
            work += layer_work(map, &map->layers[i], choice ? choice->tiles : TILES_ART, bounds);
        }
        if (work > MAX_WORK) {
            failure_set(failure, NULL,
                        "past the limit of %s pixels to draw, counting those that others cover; "
                        "split the map",
                        number_grouped(MAX_WORK).text);
            return blame_layer(map, i, failure);
        }
    }
    return true;
}

bool measure_map(Map *map, hmk_rect *extent, Failure *failure) {
    const LayerList *list = &map->compositor.layers;
    Box objects = box_none();
    for (size_t i = 0; i < list->count && map->is_infinite; i++) {
        const MapLayer *layer = &map->layers[i];
        if (list->layers[i].kind == LAYER_TILES) {
            map->grid = box_join(map->grid, layer->bounds);
        } else if (map_art_has_layer(map, i)) {
            objects = box_join(objects, box_moved(layer->bounds, layer->offset));
        }
    }
    if (map->grid.left > map->grid.right) {
        map->grid = objects.left <= objects.right ? objects
                                                  : (Box){0, 0, map->cell_size.x, map->cell_size.y};
    }
    map->bounds = map->grid;
    for (size_t i = 0; i < list->count; i++) {
        if (list->layers[i].kind == LAYER_TILES) {
            map->bounds = box_join(map->bounds, box_moved(map->grid, map->layers[i].offset));
        }
    }
    return measure_extent(map, map->bounds, extent, failure) &&
           check_work(map, NULL, map->bounds, failure);
}

static bool check_layer(const Map *map, size_t index, TileCollider tiles, Failure *failure) {
    const MapLayer *layer = &map->layers[index];
    if (layer->problem) {
        failure_set(failure, NULL, "%s", layer->problem);
    } else if (tiles == TILES_SHAPES && layer->burden.has_isometric_shapes) {
        failure_set(failure, NULL,
                    "its tiles' shapes lie on an isometric grid, which hitmask does not draw; "
                    "make the tileset orthogonal");
    } else {
        return true;
    }
    return blame_layer(map, index, failure);
}

bool map_check(const Compositor *compositor, const LayerChoice *choice, hmk_rect *extent,
               Failure *failure) {
    const Map *map = (const Map *)compositor;
    Box bounds = map->bounds;
    for (size_t i = 0; i < compositor->layers.count; i++) {
        const MapLayer *layer = &map->layers[i];
        LayerKind kind = compositor->layers.layers[i].kind;
        if (choice->drawn[i] && !check_layer(map, i, choice->tiles, failure)) {
            return false;
        }
        if (choice->drawn[i] && (kind == LAYER_OBJECTS || kind == LAYER_IMAGE)) {
            bounds = box_join(
                bounds, box_moved(map->is_infinite ? layer->bounds : map->grid, layer->offset));
        }
    }
    return measure_extent(map, bounds, extent, failure) && check_work(map, choice, bounds, failure);
}

static const char *omission_text(unsigned omissions) {
    if (omissions & OMITS_LINES) {
        return "polylines have no area, so they are left out; make them polygons";
    }
    return omissions & OMITS_TEXT ? "text is not drawn, so it is left out"
                                  : "tiles among a tile's collision shapes are left out";
}

char *map_remark(const Compositor *compositor, const LayerChoice *choice) {
    const Map *map = (const Map *)compositor;
    const LayerList *list = &compositor->layers;
    const char *objects = NULL;
    bool has_tiles = false;
    double work = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Burden *burden = &map->layers[i].burden;
        if (choice->drawn[i] && burden->omissions[choice->tiles]) {
            return allocate_format("layer \"%s\": %s", list->layers[i].name,
                                   omission_text(burden->omissions[choice->tiles]));
        }
        if (choice->drawn[i]) {
            has_tiles |= burden->work[TILES_ART] > 0 || map->layers[i].image.picture;
            work += burden->work[choice->tiles];
        } else if (map->layers[i].object_count > 0) {
            objects = list->layers[i].name;
        }
    }
    if (has_tiles && work == 0 && choice->tiles == TILES_SHAPES) {
        return allocate_text("none of its tiles has a collision shape; draw some in the tileset");
    }
    if (!has_tiles && objects) {
        return allocate_format("objects count only when their layer is chosen, such as \"%s\"",
                               objects);
    }
    return NULL;
}
