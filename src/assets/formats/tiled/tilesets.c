#include "assets/formats/tiled/tilesets.h"

#include "assets/formats/tiled/figures.h"
#include "assets/formats/tiled/traits.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Tileset {
    const MapDocument *owner;
    const json_t *json;
    const char *name;
    Tile common;     /* what all its tiles share */
    bool is_sheet;   /* its tiles are cut from one image */
    Cutout sheet;    /* once a tile is used */
    Table described; /* its tiles' JSON, by id */
    Table used;      /* by id, to the tile's number in the map */
} Tileset;

static void describe_tile(Reading *reading, Tileset *tileset, uint32_t id, json_t *tile) {
    table_put(&tileset->described, &id, sizeof id)->value = tile;
    mention_image(reading, tileset->owner, tile, true);
    /* So that a class is known even where no tile of it is used. */
    read_traits(reading, 0, NULL, tile);
}

/* Before Tiled 1.2, JSON had an object with ids for keys. */
static void describe_tiles(Reading *reading, Tileset *tileset) {
    json_t *tiles = member_of(tileset->json, "tiles");
    for (size_t i = 0; i < json_array_size(tiles) && !reading->base.json.failed; i++) {
        json_t *tile = json_array_get(tiles, i);
        describe_tile(reading, tileset,
                      (uint32_t)read_int(&reading->base.json, tile, "id", 0, INT32_MAX, 0), tile);
    }
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        describe_tile(reading, tileset, (uint32_t)strtoul(json_object_iter_key(at), NULL, 10),
                      json_object_iter_value(at));
    }
}

static Tile read_common(JsonReader *json, const json_t *tileset) {
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    Tile tile = {.anchor = {0, 1}};
    int alignment = read_word(json, tileset, "objectalignment", alignments) - 1;
    if (alignment >= 0) {
        div_t place = div(alignment, 3);
        tile.anchor = (hmk_vecf){place.rem / 2.0, place.quot / 2.0};
    }
    const json_t *offset = read_object(json, tileset, "tileoffset");
    tile.offset.x = read_length(json, offset, "x");
    tile.offset.y = read_length(json, offset, "y");
    tile.fits_grid = read_word(json, tileset, "tilerendersize", KEYS("tile", "grid"));
    tile.keeps_aspect =
        read_word(json, tileset, "fillmode", KEYS("stretch", "preserve-aspect-fit"));
    const char *grid = read_text(json, read_object(json, tileset, "grid"), "orientation");
    tile.burden.has_isometric_shapes = text_equal(grid, "isometric");
    return tile;
}

static void blame(Reading *reading, const Tileset *tileset) {
    if (reading->base.json.failed) {
        failure_explain(reading->base.json.failure, NULL, "tileset \"%.100s\"", tileset->name);
    }
}

/* `entry` is the tileset, or says where it is. */
static GidRange read_range(Reading *reading, const MapDocument *owner, const json_t *entry) {
    JsonReader *json = &reading->base.json;
    uint32_t first_gid = (uint32_t)read_int(json, entry, "firstgid", 1, TILE_BITS, 1);
    const char *source = read_text(json, entry, "source");
    if (is_within_tiled(source) || is_within_tiled(json_string_value(member_of(entry, "image")))) {
        return (GidRange){.first_gid = first_gid};
    }
    owner = source ? reading_open(reading, owner, source, TILED_TILESET) : owner;
    if (json->failed) {
        return (GidRange){.first_gid = first_gid};
    }
    entry = source ? owner->root : entry;
    uintptr_t address = (uintptr_t)entry;
    TableEntry *known = table_put(&reading->tilesets, &address, sizeof address);
    if (!known->value) {
        const char *name = read_text(json, entry, "name");
        const char *image = read_text(json, entry, "image");
        Tileset *tileset = known->value = allocate(1, sizeof *tileset);
        *tileset = (Tileset){.owner = owner,
                             .json = entry,
                             .name = name ? name : path_name(owner->path),
                             .common = read_common(json, entry),
                             .is_sheet = (image && *image) || member_of(entry, "imagedata")};
        mention_image(reading, owner, entry, false);
        describe_tiles(reading, tileset);
        blame(reading, tileset);
    }
    return (GidRange){first_gid, known->value, NULL};
}

void tilesets_read(Reading *reading) {
    const json_t *list = read_array(&reading->base.json, reading->document->root, "tilesets");
    if (json_array_size(list) > MAX_MAP_TILESETS) {
        read_fail(&reading->base.json, "past the limit of %s tilesets; merge some",
                  number_grouped(MAX_MAP_TILESETS).text);
    }
    for (size_t i = 0; i < json_array_size(list) && !reading->base.json.failed; i++) {
        GidRange range = read_range(reading, reading->document, json_array_get(list, i));
        range.fault = map_put_off_failure(&reading->base);
        size_t place = reading->range_count++;
        for (; place > 0 && reading->ranges[place - 1].first_gid > range.first_gid; place--) {
            reading->ranges[place] = reading->ranges[place - 1];
        }
        reading->ranges[place] = range;
    }
}

static void release_tileset(void *record) {
    Tileset *tileset = record;
    table_free(&tileset->described);
    table_free_with(&tileset->used, free);
    free(tileset);
}

void tilesets_note_faults(Reading *reading) {
    Sheet *sheet = &reading->base.load->source->sheet;
    for (size_t i = 0; i < reading->range_count; i++) {
        const char *fault = reading->ranges[i].fault;
        if (fault && !(sheet->note && strstr(sheet->note, fault))) {
            sheet_note(sheet, "a tileset that no layer needs has a fault: %s", fault);
        }
    }
}

void tilesets_forget(Reading *reading) {
    for (size_t i = 0; i < reading->range_count; i++) {
        free(reading->ranges[i].fault);
    }
    table_free_with(&reading->tilesets, release_tileset);
}

static const json_t *description(const Tileset *tileset, uint32_t id) {
    const TableEntry *entry = table_find(&tileset->described, &id, sizeof id);
    return entry ? entry->value : NULL;
}

/* As in Tiled, the image decides the columns and rows, whatever the tileset says of them. */
static bool cut_from_sheet(Reading *reading, Tileset *tileset, uint32_t id, Cutout *out) {
    JsonReader *json = &reading->base.json;
    read_require(json, tileset->json, KEYS("tilewidth", "tileheight"));
    Grid grid = {.width = read_int(json, tileset->json, "tilewidth", 1, HMK_MAX_SIDE, 1)};
    grid.height = read_int(json, tileset->json, "tileheight", 1, HMK_MAX_SIDE, 1);
    grid.margin = read_int(json, tileset->json, "margin", 0, HMK_MAX_SIDE, 0);
    grid.spacing = read_int(json, tileset->json, "spacing", 0, HMK_MAX_SIDE, 0);
    if (json->failed || (!tileset->sheet.picture &&
                         !read_image(reading, tileset->owner, tileset->json, &tileset->sheet))) {
        return false;
    }
    *out = tileset->sheet;
    hmk_vec cells = grid_cells(grid, out->area.w, out->area.h);
    if ((int32_t)id >= cells.x * cells.y) {
        return false;
    }
    hmk_vec corner = grid_corner(grid, cells.x, (int32_t)id);
    out->area = (hmk_rect){corner.x, corner.y, grid.width, grid.height};
    return true;
}

static bool cut_from_own_image(Reading *reading, const Tileset *tileset, uint32_t id, Cutout *out) {
    JsonReader *json = &reading->base.json;
    const json_t *tile = description(tileset, id);
    if (!read_image(reading, tileset->owner, tile, out)) {
        return false;
    }
    hmk_rect whole = out->area;
    out->area.x = read_int(json, tile, "x", 0, whole.w - 1, 0);
    out->area.y = read_int(json, tile, "y", 0, whole.h - 1, 0);
    out->area.w = read_int(json, tile, "width", 1, whole.w - out->area.x, whole.w - out->area.x);
    out->area.h = read_int(json, tile, "height", 1, whole.h - out->area.y, whole.h - out->area.y);
    if (json->failed) {
        failure_explain(json->failure, NULL, "tile %u reaches outside its image", id);
    }
    return !json->failed;
}

/* False with no failure if there is no such tile. */
static bool cut(Reading *reading, Tileset *tileset, uint32_t id, Cutout *out) {
    if (tileset->is_sheet) {
        return cut_from_sheet(reading, tileset, id, out);
    }
    return cut_from_own_image(reading, tileset, id, out);
}

static const json_t *shapes_of(JsonReader *json, const Tileset *tileset, uint32_t id) {
    return read_array(json, read_object(json, description(tileset, id), "objectgroup"), "objects");
}

static void read_shapes(Reading *reading, const Tileset *tileset, const json_t *objects,
                        Tile *tile) {
    JsonReader *json = &reading->base.json;
    unsigned *omissions = &tile->burden.omissions[TILES_SHAPES];
    size_t count = json_array_size(objects);
    tile->shapes = count > 0 ? allocate(count, sizeof *tile->shapes) : NULL;
    for (size_t i = 0; i < count && !json->failed; i++) {
        ObjectSource source = object_source(reading, tileset->owner, json_array_get(objects, i));
        if (member_of(object_with(source, "gid"), "gid")) {
            *omissions |= OMITS_TILES;
            continue;
        }
        Figure figure = read_figure(reading, source, omissions);
        if (figure.kind != FIGURE_NONE) {
            figure.traits = read_traits(reading, 0, template_of(source), source.own);
            tile->shapes[tile->shape_count++] = figure;
        }
    }
    tile->burden.has_isometric_shapes &= tile->shape_count > 0;
}

/* Gives its cell; 0 on failure, or with none if there is no such tile. */
static uint32_t add_tile(Reading *reading, Tileset *tileset, uint32_t id) {
    JsonReader *json = &reading->base.json;
    Tile tile = tileset->common;
    if (json->failed || !cut(reading, tileset, id, &tile.art)) {
        return 0;
    }
    tile.size = (hmk_vecf){tile.art.area.w, tile.art.area.h};
    const json_t *own = description(tileset, id);
    const json_t *frame = json_array_get(read_array(json, own, "animation"), 0);
    uint32_t shown = (uint32_t)read_int(json, frame, "tileid", 0, INT32_MAX, (int32_t)id);
    if (shown != id && !cut(reading, tileset, shown, &tile.art)) {
        read_fail(json, "tile %u's animation starts with tile %u, which is not there; mend it", id,
                  shown);
    }
    const json_t *shapes = shapes_of(json, tileset, shown);
    read_shapes(reading, tileset, json_array_size(shapes) ? shapes : shapes_of(json, tileset, id),
                &tile);
    tile.traits = read_traits(reading, 0, NULL, own);
    return map_add_tile(&reading->base, tile, reading->cell_size);
}

/* The number in the map of a gid's tile; 0 on failure, or if its tileset is empty. */
static uint32_t tile_number(Reading *reading, GidRange range, uint32_t gid) {
    JsonReader *json = &reading->base.json;
    if (range.first_gid == 0 || gid < range.first_gid) {
        read_fail(json, "gid %u is out of range: no tileset holds it; add its tileset", gid);
    } else if (range.fault) {
        read_fail(json, "%s", range.fault);
    }
    if (json->failed || !range.tileset) {
        return 0;
    }
    uint32_t id = gid - range.first_gid;
    const TableEntry *entry = table_find(&range.tileset->used, &id, sizeof id);
    if (entry) {
        return *(const uint32_t *)entry->value;
    }
    uint32_t added = add_tile(reading, range.tileset, id);
    if (!added) {
        blame(reading, range.tileset);
        read_fail(json,
                  "gid %u is out of range: tileset \"%.100s\" has no tile %u; erase it in Tiled",
                  gid, range.tileset->name, id);
        return 0;
    }
    uint32_t *number = allocate(1, sizeof *number);
    *number = added;
    table_put(&range.tileset->used, &id, sizeof id)->value = number;
    return added;
}

static uint32_t with_flips(uint32_t number, uint32_t gid) {
    return number ? number | (gid & ~TILE_BITS) : 0;
}

static GidRange range_of(const Reading *reading, uint32_t gid) {
    size_t low = 0;
    for (size_t high = reading->range_count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (reading->ranges[middle].first_gid <= gid) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return reading->ranges[low];
}

uint32_t cell_of_gid(Reading *reading, uint32_t gid) {
    uint32_t plain = gid & TILE_BITS;
    if (plain == 0) {
        return 0;
    }
    RecentGid *recent = &reading->recent[plain % RECENT_GIDS];
    if (recent->gid != plain || recent->tile == 0) {
        *recent = (RecentGid){plain, tile_number(reading, range_of(reading, plain), plain)};
    }
    return with_flips(recent->tile, gid);
}

uint32_t cell_of_template_gid(Reading *reading, const MapDocument *template, uint32_t gid) {
    const json_t *entry = read_object(&reading->base.json, template->root, "tileset");
    GidRange range = entry ? read_range(reading, template, entry) : (GidRange){0};
    return reading->base.json.failed
               ? 0
               : with_flips(tile_number(reading, range, gid & TILE_BITS), gid);
}
