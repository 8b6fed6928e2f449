/* What the readers of Tiled and LDtk share: filling a map within its limits. Failures go to `json`,
 * name no map, and make later reads give their fallbacks. */
#ifndef HITMASK_APP_MAP_READING_H
#define HITMASK_APP_MAP_READING_H

#include "assets/formats/map/document.h"
#include "assets/formats/map/map.h"
#include "assets/formats/readers.h"

#define MAX_MAP_CELLS 16777216
#define MAX_MAP_TILES 262144
#define MAX_MAP_POINTS 2097152
#define MAX_MAP_FILES 65536

typedef struct {
    JsonReader json;
    const Load *load;
    Map *map;
    Table images;                             /* by path */
    size_t values, text_bytes, cells, points; /* so far, for the limits */
    int64_t image_pixels;
    bool is_past_limit; /* one that all the map shares, so the failure cannot be put off */
} MapReading;

/** Turns a file's text into a document, as document_parse_json does. */
typedef bool MapParser(const TextFile *text, size_t *values, MapDocument *out, Failure *failure);

/** Parses a file that has been read. Its lists last no longer than `file`. NULL on failure. */
MapDocument *map_parse(MapReading *reading, const char *path, const Buffer *file, MapParser *parse);

/** Records that a call which was given the reading's failure has failed, unless `is_fine`. */
bool map_accept(MapReading *reading, bool is_fine);

/** Takes back a failure, so that the reading can go on, and gives its text to be freed. NULL if
 *  there is none, or if it must end the reading. */
char *map_put_off_failure(MapReading *reading);

/** Makes a file one of the map's own, and watches it. False past the limit. */
bool map_list_file(MapReading *reading, const char *path, bool stands_alone);

/** Starts a level, with no size if it is infinite. `name` is NULL for a Tiled map. */
void map_add_level(MapReading *reading, const char *name, LevelKind kind, hmk_vecf size);

/** The latest level. */
const MapLevel *map_level(const MapReading *reading);

/** Adds a layer to that level. The pointer lasts until the next is added. */
MapLayer *map_add_layer(MapReading *reading, MapLayer layer);

/** Counts cells or loose tiles against the limit. */
bool map_count_cells(MapReading *reading, int64_t count);

/** Adds a chunk of empty cells to a layer, and gives them; NULL on failure. */
uint32_t *map_add_chunk(MapReading *reading, MapLayer *layer, hmk_rect area);

/** Measures a tile and takes it over. Gives its cell; 0 on failure. */
uint32_t map_add_tile(MapReading *reading, Tile tile, hmk_vec cell_size);

/** Adds a corner to a figure, and counts it against the limit. */
void figure_add_point(MapReading *reading, Figure *figure, size_t *capacity, hmk_vecf point);
Figure figure_of_box(MapReading *reading, Box box, Affine place);

/** A number of pixels or degrees, which may be a fraction; 0 if it is absent. */
double read_length(JsonReader *json, const json_t *object, const char *key);

/** A number that is kept from 0 to 1. */
double read_fraction(JsonReader *json, const json_t *object, const char *key, double fallback);

/** 0xAARRGGBB from #AARRGGBB or #RRGGBB. False if it is absent. */
bool read_color(JsonReader *json, const json_t *object, const char *key, uint32_t *out);

#endif
