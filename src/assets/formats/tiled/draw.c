#include "assets/formats/tiled/draw.h"

#include "assets/formats/tiled/raster.h"

#include <SDL_stdinc.h>
#include <math.h>

/* The drawing of one layer. */
typedef struct {
    const Map *map;
    const MapLayer *layer;
    Raster raster;
    TileCollider tiles;
    bool is_art;
    Ink ink;
} Pass;

/* Rounded as Tiled draws, where half opacity gives 127. */
static Ink ink_of(const MapLayer *layer, double opacity) {
    Ink ink = {.opacity = (uint8_t)((int)(layer->opacity * opacity * 256) * 255 / 256)};
    for (int i = 0; i < 4; i++) {
        ink.tint[i] = (uint8_t)lround(layer->tint[i] * 255);
    }
    return ink;
}

static void draw_tile(const Pass *pass, const Tile *tile, Affine place, Ink ink) {
    if (pass->tiles == TILES_SHAPES) {
        for (size_t i = 0; i < tile->shape_count; i++) {
            raster_fill(&pass->raster, &tile->shapes[i], place);
        }
        return;
    }
    hmk_vecf scale = {tile->size.x / tile->art.area.w, tile->size.y / tile->art.area.h};
    raster_stamp(&pass->raster, &tile->art,
                 affine_within(affine_of((hmk_vecf){0, 0}, scale), place), ink);
}

static void draw_cell(const Pass *pass, uint32_t cell, int32_t column, int32_t row) {
    hmk_vec size = pass->map->cell_size;
    hmk_vecf corner = {(double)column * size.x + pass->layer->offset.x,
                       (double)row * size.y + pass->layer->offset.y};
    if (pass->tiles == TILES_FULL) {
        /* As an opaque tile would be. */
        corner = (hmk_vecf){floor(corner.x + 0.5), floor(corner.y + 0.5)};
        raster_fill_box(&pass->raster, box_moved((Box){0, 0, size.x, size.y}, corner));
    } else {
        draw_tile(pass, map_tile(pass->map, cell), tile_in_cell(pass->map, cell, corner),
                  pass->ink);
    }
}

static int32_t within(double cell, int32_t first, int32_t count) {
    return (int32_t)SDL_clamp(cell - first, 0, count);
}

/* `cells` bounds those whose tiles can reach the raster. */
static void draw_chunk(const Pass *pass, const Chunk *chunk, Box cells) {
    hmk_rect area = chunk->area;
    int32_t left = within(cells.left, area.x, area.w);
    int32_t right = within(cells.right, area.x, area.w);
    int32_t top = within(cells.top, area.y, area.h);
    int32_t bottom = within(cells.bottom, area.y, area.h);
    for (int32_t down = top; down < bottom; down++) {
        int32_t y = pass->map->draws_upwards ? top + bottom - 1 - down : down;
        const uint32_t *row = chunk->cells + (size_t)y * (size_t)area.w;
        for (int32_t across = left; across < right; across++) {
            int32_t x = pass->map->draws_leftwards ? left + right - 1 - across : across;
            if (row[x]) {
                draw_cell(pass, row[x], area.x + x, area.y + y);
            }
        }
    }
}

static void draw_chunks(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    hmk_vec size = pass->map->cell_size;
    Box box = box_moved(pass->raster.box, (hmk_vecf){-layer->offset.x, -layer->offset.y});
    Box cells = {
        floor((box.left - layer->reach) / size.x), floor((box.top - layer->reach) / size.y),
        ceil((box.right + layer->reach) / size.x), ceil((box.bottom + layer->reach) / size.y)};
    for (size_t i = 0; i < layer->chunk_count; i++) {
        draw_chunk(pass, &layer->chunks[i], cells);
    }
}

static bool boxes_meet(Box a, Box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static void draw_objects(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    Affine offset = affine_of(layer->offset, (hmk_vecf){1, 1});
    Box seen = box_moved(pass->raster.box, (hmk_vecf){-layer->offset.x, -layer->offset.y});
    for (size_t i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        if (!boxes_meet(object->bounds, seen)) {
            continue;
        }
        if (object->cell && pass->tiles != TILES_FULL) {
            draw_tile(pass, map_tile(pass->map, object->cell),
                      affine_within(tile_as_object(pass->map, object), offset),
                      ink_of(layer, object->opacity));
        } else if (!pass->is_art) {
            raster_fill(&pass->raster, &object->figure, offset);
        }
    }
}

/* Where the first of an image's copies starts along one axis, and how many reach the raster. */
static int32_t copies_between(double low, double high, int32_t size, double *start) {
    *start += floor((low - *start) / size) * size;
    return (int32_t)ceil((high - *start) / size);
}

static void draw_image(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    hmk_rect area = layer->image.area;
    Box box = pass->raster.box;
    hmk_vecf first = layer->offset;
    int32_t columns = layer->repeats_x ? copies_between(box.left, box.right, area.w, &first.x) : 1;
    int32_t rows = layer->repeats_y ? copies_between(box.top, box.bottom, area.h, &first.y) : 1;
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            hmk_vecf at = {first.x + (double)x * area.w, first.y + (double)y * area.h};
            raster_stamp(&pass->raster, &layer->image, affine_of(at, (hmk_vecf){1, 1}), pass->ink);
        }
    }
}

bool map_art_has_layer(const Map *map, size_t index) {
    const Layer *layer = &map->compositor.layers.layers[index];
    return layer->is_shown && (layer->kind == LAYER_TILES || layer->kind == LAYER_OBJECTS) &&
           !map->layers[index].problem;
}

void map_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba) {
    (void)frame;
    const Map *map = (const Map *)compositor;
    double bottom = (double)map->base - area.y;
    Pass pass = {.map = map, .tiles = choice ? choice->tiles : TILES_ART, .is_art = !choice};
    pass.raster.rgba = rgba;
    pass.raster.box = (Box){area.x, bottom - area.h, (double)area.x + area.w, bottom};
    for (size_t i = 0; i < compositor->layers.count; i++) {
        if (choice ? !choice->drawn[i] : !map_art_has_layer(map, i)) {
            continue;
        }
        pass.layer = &map->layers[i];
        pass.ink = ink_of(pass.layer, 1);
        draw_chunks(&pass);
        draw_objects(&pass);
        if (pass.layer->image.picture) {
            draw_image(&pass);
        }
    }
}
