#include "assets/formats/map/draw.h"

#include <SDL_stdinc.h>
#include <math.h>

/* The drawing of one layer. */
typedef struct {
    const Map *map;
    const MapLevel *level;
    const MapLayer *layer;
    const LayerChoice *choice; /* NULL for the art */
    ClassBits takes;
    Raster raster;
    TileCollider tiles;
    Ink ink;
} Pass;

/* Rounded as Tiled draws, where half opacity gives 127. */
Ink ink_of(const MapLayer *layer, double opacity) {
    Ink ink = {.opacity = (uint8_t)((int)(layer->opacity * opacity * 256) * 255 / 256)};
    for (int i = 0; i < 4; i++) {
        ink.tint[i] = (uint8_t)lround(layer->tint[i] * 255);
    }
    return ink;
}

static Ink ink_in(const Pass *pass, double opacity) {
    Ink ink = ink_of(pass->layer, opacity);
    if (pass->choice && pass->choice->ignores_opacity) {
        ink.opacity = ink.tint[3] = 255;
    }
    return ink;
}

static bool is_split_off(const Pass *pass, uint32_t traits) {
    return pass->choice && pass->choice->is_split_off && pass->choice->is_split_off[traits];
}

static bool is_wanted(const Pass *pass, uint32_t traits) {
    return !pass->choice || !pass->choice->classes || (pass->choice->matches[traits] & pass->takes);
}

static bool is_taken(const Pass *pass, uint32_t traits) {
    return is_wanted(pass, traits) && !is_split_off(pass, traits);
}

/* A shape has the classes of its tile or object, which `traits` are, and any of its own. */
static void draw_shapes(const Pass *pass, const Tile *tile, uint32_t traits, Affine place) {
    Box own = affine_bounds(place, (Box){0, 0, tile->size.x, tile->size.y});
    for (size_t i = 0; i < tile->shape_count && !is_split_off(pass, traits); i++) {
        const Figure *shape = &tile->shapes[i];
        if ((is_wanted(pass, traits) || is_wanted(pass, shape->traits)) &&
            !is_split_off(pass, shape->traits)) {
            raster_fill(&pass->raster, shape, place, own);
        }
    }
}

static void draw_tile(const Pass *pass, const Tile *tile, uint32_t traits, Affine place, Ink ink) {
    if (pass->tiles == TILES_SHAPES) {
        draw_shapes(pass, tile, traits, place);
    } else if (is_taken(pass, traits) && cutout_has_pixels(&tile->art)) {
        hmk_vecf scale = {tile->size.x / tile->art.area.w, tile->size.y / tile->art.area.h};
        raster_stamp(&pass->raster, &tile->art,
                     affine_within(affine_of((hmk_vecf){0, 0}, scale), place), ink);
    }
}

/* `corner` is the cell's, before the layer's offset. */
static void draw_cell(const Pass *pass, uint32_t cell, hmk_vecf corner, Ink ink) {
    const Tile *tile = map_tile(pass->map, cell);
    hmk_vec size = pass->layer->cell_size;
    corner = (hmk_vecf){corner.x + pass->layer->offset.x, corner.y + pass->layer->offset.y};
    if (pass->tiles != TILES_FULL && !tile->color) {
        draw_tile(pass, tile, tile->traits, tile_in_cell(pass->map, cell, corner, size), ink);
    } else if (is_taken(pass, tile->traits)) {
        /* As an opaque tile would be. */
        corner = (hmk_vecf){floor(corner.x + 0.5), floor(corner.y + 0.5)};
        raster_fill_box(&pass->raster, box_moved((Box){0, 0, size.x, size.y}, corner),
                        tile->color ? tile->color : FIGURE_COLOR);
    }
}

static int32_t within(double cell, int32_t first, int32_t count) {
    return (int32_t)SDL_clamp(cell - first, 0, count);
}

/* `cells` bounds those whose tiles can reach the raster. */
static void draw_chunk(const Pass *pass, const Chunk *chunk, Box cells) {
    hmk_rect area = chunk->area;
    hmk_vec size = pass->layer->cell_size;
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
                draw_cell(pass, row[x],
                          (hmk_vecf){(double)(area.x + x) * size.x, (double)(area.y + y) * size.y},
                          pass->ink);
            }
        }
    }
}

/* The part of the layer, before its offset, from which things that go `reach` beyond their own
 * bounds can touch the raster. */
static Box part_seen(const Pass *pass, double reach) {
    hmk_vecf offset = pass->layer->offset;
    Box box = box_moved(pass->raster.box, (hmk_vecf){-offset.x, -offset.y});
    return (Box){box.left - reach, box.top - reach, box.right + reach, box.bottom + reach};
}

static void draw_chunks(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    hmk_vec size = layer->cell_size;
    Box seen = part_seen(pass, layer->reach);
    Box cells = {floor(seen.left / size.x), floor(seen.top / size.y), ceil(seen.right / size.x),
                 ceil(seen.bottom / size.y)};
    for (size_t i = 0; i < layer->chunk_count; i++) {
        draw_chunk(pass, &layer->chunks[i], cells);
    }
}

/* A tile that LDtk's rules have placed leaves the mask with the IntGrid cell under its middle. */
static bool is_on_split_cell(const Pass *pass, Box box) {
    if (!pass->layer->source) {
        return false;
    }
    const MapLayer *grid = &pass->map->layers[pass->layer->source - 1];
    box = box_moved(box, (hmk_vecf){pass->layer->offset.x - grid->offset.x,
                                    pass->layer->offset.y - grid->offset.y});
    double x = floor((box.left + box.right) / 2 / grid->cell_size.x);
    double y = floor((box.top + box.bottom) / 2 / grid->cell_size.y);
    hmk_rect area = grid->chunks->area;
    bool is_inside = x >= 0 && y >= 0 && x < area.w && y < area.h;
    uint32_t cell = is_inside ? grid->chunks->cells[(size_t)(y * area.w + x)] : 0;
    return cell && is_split_off(pass, map_tile(pass->map, cell)->traits);
}

static void draw_loose_tiles(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    Box seen = part_seen(pass, layer->reach);
    for (size_t i = 0; i < layer->loose_count; i++) {
        const LooseTile *tile = &layer->loose[i];
        hmk_vecf corner = {tile->corner.x, tile->corner.y};
        Box box = {corner.x, corner.y, corner.x + layer->cell_size.x,
                   corner.y + layer->cell_size.y};
        if (boxes_meet(box, seen) && !is_on_split_cell(pass, box)) {
            draw_cell(pass, tile->cell, corner,
                      tile->opacity < 1 ? ink_in(pass, tile->opacity) : pass->ink);
        }
    }
}

static void draw_objects(const Pass *pass) {
    const MapLayer *layer = pass->layer;
    Affine offset = affine_of(layer->offset, (hmk_vecf){1, 1});
    Box seen = part_seen(pass, 1);
    for (size_t i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        if (!boxes_meet(object->bounds, seen)) {
            continue;
        }
        if (object->cell && pass->tiles != TILES_FULL) {
            draw_tile(pass, map_tile(pass->map, object->cell), object->traits,
                      affine_within(tile_as_object(pass->map, object), offset),
                      ink_in(pass, object->opacity));
        } else if (pass->choice && is_taken(pass, object->traits)) {
            raster_fill(&pass->raster, &object->figure, offset, pass->level->grid);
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

void map_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba) {
    const Map *map = (const Map *)compositor;
    const MapLevel *level = &map->levels[frame];
    double bottom = (double)level->base - area.y;
    Pass pass = {
        .map = map, .level = level, .choice = choice, .tiles = choice ? choice->tiles : TILES_ART};
    pass.raster.rgba = rgba;
    pass.raster.box = (Box){area.x, bottom - area.h, (double)area.x + area.w, bottom};
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        pass.layer = &map->layers[i];
        pass.takes = choice ? choice->takes[i] : map_art_has_layer(map, pass.layer);
        if (!pass.takes) {
            continue;
        }
        pass.ink = ink_in(&pass, 1);
        draw_chunks(&pass);
        draw_loose_tiles(&pass);
        draw_objects(&pass);
        if (cutout_has_pixels(&pass.layer->image)) {
            draw_image(&pass);
        }
    }
}
