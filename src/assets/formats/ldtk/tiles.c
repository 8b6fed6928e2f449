#include "assets/formats/ldtk/tiles.h"

#include "assets/formats/ldtk/tile_list.h"
#include "assets/formats/map/images.h"
#include "assets/formats/map/measure.h"
#include "assets/formats/map/properties.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>

#define TILE_LISTS KEYS("autoLayerTiles", "gridTiles")

/* What tells one of a layer's tiles or IntGrid values from the rest. It has no padding. */
typedef struct {
    const void *picture, *tileset;
    hmk_vec source;
    int32_t value, grid_size;
} TileKey;

/* The cell of the tile with this key, which is 0 until the caller sets it. */
static uint32_t *cell_of(ProjectLayer *shared, TileKey key) {
    TableEntry *entry = table_put(&shared->cells, &key, sizeof key);
    if (!entry->value) {
        entry->value = allocate(1, sizeof(uint32_t));
    }
    return entry->value;
}

static uint32_t cell_of_value(Project *project, ProjectLayer *shared, hmk_vec size,
                              uint32_t value) {
    /* Old projects have -1 for an empty cell. */
    if (value == 0 || value > INT32_MAX) {
        return 0;
    }
    uint32_t *cell = cell_of(shared, (TileKey){.value = (int32_t)value, .grid_size = size.x});
    if (!*cell) {
        GridValue given = project_grid_value(project, shared, value);
        Tile tile = {.color = given.color, .traits = given.traits, .size = {size.x, size.y}};
        *cell = map_add_tile(&project->base, tile, size);
    }
    return *cell;
}

static JsonSpan read_list(Project *project, const json_t *instance, const char *key) {
    JsonSpan text = {"", 0};
    if (member_of(instance, key) &&
        !document_list(project->document, member_of(instance, key), &text)) {
        read_fail(&project->base.json, "\"%s\" is damaged; save it again", key);
    }
    return text;
}

void read_int_grid(Project *project, ProjectLayer *shared, const json_t *instance,
                   MapLayer *layer) {
    JsonReader *json = &project->base.json;
    if (member_of(instance, "intGrid") && !member_of(instance, "intGridCsv")) {
        read_fail(json, "its cells are in the form from before LDtk 0.8; save it in a later LDtk");
    }
    read_require(json, instance, KEYS("__cWid", "__cHei", "intGridCsv"));
    hmk_rect area = {.w = read_int(json, instance, "__cWid", 1, MAX_MAP_CELLS, 1)};
    area.h = read_int(json, instance, "__cHei", 1, MAX_MAP_CELLS, 1);
    JsonSpan text = read_list(project, instance, "intGridCsv");
    uint32_t *cells = json->failed ? NULL : map_add_chunk(&project->base, layer, area);
    if (!cells) {
        return;
    }
    size_t count = (size_t)area.w * (size_t)area.h;
    read_cell_list(json, text, "an IntGrid value", cells, count);
    for (size_t i = 0; i < count && !json->failed;) {
        size_t start = i;
        uint32_t value = cells[i];
        uint32_t cell = cell_of_value(project, shared, layer->cell_size, value);
        while (i < count && cells[i] == value) {
            cells[i++] = cell;
        }
        if (cell) {
            measure_cells(project->base.map, layer, cell, (int32_t)(i - start));
        }
    }
    shared->latest_grid = project->base.map->layer_count;
}

bool has_tiles(const Project *project, const json_t *instance) {
    bool has_any = false;
    for (const char *const *key = TILE_LISTS; *key; key++) {
        JsonSpan text;
        const json_t *list = member_of(instance, *key);
        /* One that is not a list counts, so that reading it says what is wrong. */
        has_any |=
            list && (!document_list(project->document, list, &text) || span_trimmed(text).size > 0);
    }
    return has_any;
}

/* NULL if the tileset is built into LDtk. Free it. */
static char *path_of_tileset(Project *project, const json_t *instance) {
    const char *reference = read_text(&project->base.json, instance, "__tilesetRelPath");
    return reference && *reference ? path_resolve(project->base.load->source->path, reference)
                                   : NULL;
}

void mention_tileset(Project *project, const json_t *instance) {
    char *path = path_of_tileset(project, instance);
    if (path) {
        map_list_file(&project->base, path, false);
    }
    free(path);
}

/* The reading of one layer's tiles. */
typedef struct {
    Project *project;
    ProjectLayer *shared;
    MapLayer *layer;
    ProjectTileset tileset;
    Tile common; /* what they all share, with the whole image as its art */
} Tiling;

/* A tile that is not the size of its cell is placed by the layer's pivot. */
static Tile read_common(const Tiling *tiling, const json_t *instance) {
    MapReading *reading = &tiling->project->base;
    JsonReader *json = &reading->json;
    int32_t grid = tiling->layer->cell_size.x;
    int32_t side =
        read_int(json, tiling->tileset.definition, "tileGridSize", 1, HMK_MAX_SIDE, grid);
    Tile tile = {.size = {side, side}};
    tile.offset.x =
        read_fraction(json, tiling->shared->definition, "tilePivotX", 0) * (grid - side);
    tile.offset.y =
        (read_fraction(json, tiling->shared->definition, "tilePivotY", 0) - 1) * (grid - side);
    char *path = path_of_tileset(tiling->project, instance);
    if (!path) {
        tile.burden.omissions[TILES_ART] = OMITS_ICONS;
    } else if (!json->failed && !image_want(reading, path, &tile.art)) {
        tiling->layer->art_fault = map_put_off_failure(reading);
    }
    free(path);
    return tile;
}

static bool is_in_image(const Tiling *tiling, hmk_vec source) {
    const Tile *tile = &tiling->common;
    return source.x >= 0 && source.y >= 0 && source.x + tile->size.x <= tile->art.area.w &&
           source.y + tile->size.y <= tile->art.area.h;
}

static uint32_t add_tile(const Tiling *tiling, ListedTile listed) {
    Tile tile = tiling->common;
    tile.art.area =
        (hmk_rect){listed.source.x, listed.source.y, (int32_t)tile.size.x, (int32_t)tile.size.y};
    if (!is_in_image(tiling, listed.source)) {
        tile.art.picture = NULL;
    }
    double id = listed.id;
    const TableEntry *tags = table_find(&tiling->tileset.tags, &id, sizeof id);
    if (tags) {
        tile.traits = map_add_traits(&tiling->project->base, (Traits){0}, json_incref(tags->value));
    }
    return map_add_tile(&tiling->project->base, tile, tiling->layer->cell_size);
}

static void place_tile(const Tiling *tiling, ListedTile listed) {
    MapLayer *layer = tiling->layer;
    const Picture *picture = tiling->common.art.picture;
    if (picture && !layer->art_fault && !is_in_image(tiling, listed.source)) {
        layer->art_fault =
            allocate_format("its tile at %d,%d is from %d,%d, outside its tileset's image of %d x "
                            "%d; erase it in LDtk",
                            listed.at.x, listed.at.y, listed.source.x, listed.source.y,
                            tiling->common.art.area.w, tiling->common.art.area.h);
    }
    uint32_t *cell = cell_of(tiling->shared, (TileKey){picture, tiling->tileset.definition,
                                                       listed.source, 0, layer->cell_size.x});
    if (!*cell) {
        *cell = add_tile(tiling, listed);
    }
    if (*cell && map_count_cells(&tiling->project->base, 1)) {
        uint32_t flips = (listed.flips & 1 ? FLIP_X : 0) | (listed.flips & 2 ? FLIP_Y : 0);
        measure_cells(tiling->project->base.map, layer, *cell, 1);
        APPEND(layer->loose, layer->loose_count, layer->loose_capacity,
               (LooseTile){listed.at, *cell | flips, (float)listed.opacity});
    }
}

void read_tiles(Project *project, ProjectLayer *shared, const json_t *instance, MapLayer *layer) {
    JsonReader *json = &project->base.json;
    Tiling tiling = {project, shared, layer,
                     .tileset = project_tileset(project, member_of(instance, "__tilesetDefUid"))};
    tiling.common = read_common(&tiling, instance);
    for (const char *const *key = TILE_LISTS; *key && !json->failed; key++) {
        JsonSpan text = read_list(project, instance, *key);
        JsonScan scan = {.at = text.start, .end = text.start + text.size};
        size_t before = layer->loose_count;
        for (ListedTile listed; !json->failed && tile_list_next(json, &scan, &listed);) {
            place_tile(&tiling, listed);
        }
        if (json->failed && text.size > 0) {
            failure_explain(json->failure, NULL, "tile %zu of \"%s\"",
                            layer->loose_count - before + 1, *key);
        }
    }
}
