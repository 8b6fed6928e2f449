#include "assets/formats/map/reading.h"

#include "assets/formats/map/measure.h"
#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LENGTH 1e9

bool map_accept(MapReading *reading, bool is_fine) {
    reading->json.failed |= !is_fine;
    return is_fine;
}

char *map_put_off_failure(MapReading *reading) {
    JsonReader *json = &reading->json;
    if (!json->failed || json->failure->cancelled || reading->is_past_limit) {
        return NULL;
    }
    char *text = allocate_text(json->failure->text);
    json->failed = false;
    *json->failure = (Failure){0};
    return text;
}

static bool refuse_count(MapReading *reading, int64_t limit, const char *things) {
    read_fail(&reading->json, "past the limit of %s %s; split it", number_grouped(limit).text,
              things);
    reading->is_past_limit = true;
    return false;
}

MapDocument *map_parse(MapReading *reading, const char *path, const Buffer *file,
                       MapParser *parse) {
    reading->text_bytes += file->size;
    if (reading->text_bytes > (size_t)MIB_TO_BYTES(MAX_TEXT_MIB)) {
        refuse_count(reading, MAX_TEXT_MIB, "MiB for a map and the files that it uses");
        return NULL;
    }
    Failure *failure = reading->json.failure;
    MapDocument *document = allocate(1, sizeof *document);
    document->path = allocate_text(path);
    TextFile text;
    bool done = text_file_open(file->bytes, file->size, NULL, &text, failure) &&
                parse(&text, &reading->values, document, failure);
    if (document->lists.start == text.converted.bytes && !document->held.bytes) {
        document->held = text.converted;
    } else {
        buffer_free(&text.converted);
    }
    reading->is_past_limit |= reading->values > MAX_MAP_VALUES;
    if (!map_accept(reading, done)) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

bool map_list_file(MapReading *reading, const char *path, bool stands_alone) {
    Source *source = reading->load->source;
    Watch *watch = reading->load->watch;
    if (table_find(&source->pictures, path, strlen(path))) {
        return true;
    }
    if (source->pages.count == MAX_MAP_FILES) {
        return refuse_count(reading, MAX_MAP_FILES, "files for a map");
    }
    source_page(source, path);
    watch_add(watch, path);
    watch->files[watch->count - 1].stands_alone = stands_alone;
    return true;
}

void map_add_level(MapReading *reading, const char *name, LevelKind kind, hmk_vecf size) {
    Map *map = reading->map;
    MapLevel level = {allocate_text(name), kind, 0, box_none(), map->layer_count, map->layer_count};
    Box grid = {0, 0, size.x, size.y};
    if (kind != LEVEL_INFINITE && !reading->json.failed &&
        map_accept(reading, measure_extent(&level, grid, &(hmk_rect){0}, reading->json.failure))) {
        level.grid = grid;
        level.base = (int32_t)size.y;
    }
    APPEND(map->levels, map->level_count, map->level_capacity, level);
}

const MapLevel *map_level(const MapReading *reading) {
    return &reading->map->levels[reading->map->level_count - 1];
}

MapLayer *map_add_layer(MapReading *reading, MapLayer layer) {
    Map *map = reading->map;
    layer.bounds = box_none();
    APPEND(map->layers, map->layer_count, map->layer_capacity, layer);
    map->levels[map->level_count - 1].end_layer = map->layer_count;
    return &map->layers[map->layer_count - 1];
}

bool map_count_cells(MapReading *reading, int64_t count) {
    if (count > MAX_MAP_CELLS - (int64_t)reading->cells) {
        return refuse_count(reading, MAX_MAP_CELLS, "cells in a map's layers together");
    }
    reading->cells += (size_t)count;
    return true;
}

uint32_t *map_add_chunk(MapReading *reading, MapLayer *layer, hmk_rect area) {
    int64_t count = (int64_t)area.w * area.h;
    if (!map_count_cells(reading, count)) {
        return NULL;
    }
    Chunk chunk = {area, calloc((size_t)count, sizeof *chunk.cells)};
    if (!map_accept(reading, chunk.cells != NULL)) {
        failure_no_memory(reading->json.failure, NULL);
        return NULL;
    }
    APPEND(layer->chunks, layer->chunk_count, layer->chunk_capacity, chunk);
    return chunk.cells;
}

uint32_t map_add_tile(MapReading *reading, Tile tile, hmk_vec cell_size) {
    Map *map = reading->map;
    if (map->tile_count >= MAX_MAP_TILES) {
        refuse_count(reading, MAX_MAP_TILES, "different tiles in a map");
    }
    measure_tile(&tile, cell_size);
    APPEND(map->tiles, map->tile_count, map->tile_capacity, tile);
    return reading->json.failed ? 0 : (uint32_t)map->tile_count;
}

void figure_add_point(MapReading *reading, Figure *figure, size_t *capacity, hmk_vecf point) {
    if (++reading->points > MAX_MAP_POINTS) {
        read_fail(&reading->json, "past the limit of %s corners in a map's shapes; split it",
                  number_grouped(MAX_MAP_POINTS).text);
        return;
    }
    figure->points =
        allocate_room(figure->points, capacity, figure->point_count + 1, sizeof *figure->points);
    figure->points[figure->point_count++] = point;
    figure->box = box_join(figure->box, (Box){point.x, point.y, point.x, point.y});
}

Figure figure_of_box(MapReading *reading, Box box, Affine place) {
    Figure figure = {.kind = FIGURE_POLYGON, .place = place, .box = box};
    size_t capacity = 0;
    figure_add_point(reading, &figure, &capacity, (hmk_vecf){box.left, box.top});
    figure_add_point(reading, &figure, &capacity, (hmk_vecf){box.right, box.top});
    figure_add_point(reading, &figure, &capacity, (hmk_vecf){box.right, box.bottom});
    figure_add_point(reading, &figure, &capacity, (hmk_vecf){box.left, box.bottom});
    return figure;
}

double read_length(JsonReader *json, const json_t *object, const char *key) {
    double length = read_number(json, object, key, 0);
    if (fabs(length) > MAX_LENGTH) {
        read_fail(json, "\"%s\" is past the limit of %s", key,
                  number_grouped((int64_t)MAX_LENGTH).text);
        return 0;
    }
    return length;
}

double read_fraction(JsonReader *json, const json_t *object, const char *key, double fallback) {
    double fraction = read_number(json, object, key, fallback);
    return SDL_clamp(fraction, 0, 1);
}

bool read_color(JsonReader *json, const json_t *object, const char *key, uint32_t *out) {
    const char *text = read_text(json, object, key);
    if (!text || !*text) {
        return false;
    }
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        read_fail(json, "\"%s\" must be a colour such as #ff00ff", key);
        return false;
    }
    *out = (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return true;
}
