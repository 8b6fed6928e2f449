/* The reading of one map: its state, its other files, and the values that they all hold. Failures
 * go to `json`, name no map, and make later reads give their fallbacks. */
#ifndef HITMASK_APP_TILED_READING_H
#define HITMASK_APP_TILED_READING_H

#include "assets/formats/readers.h"
#include "assets/formats/tiled/document.h"
#include "assets/formats/tiled/map.h"

#define MAX_MAP_CELLS 16777216
#define MAX_MAP_TILES 262144
#define MAX_MAP_POINTS 2097152
#define MAX_MAP_TILESETS 1024
#define MAX_MAP_FILES 65536

#define RECENT_GIDS 65536

typedef struct {
    uint32_t first_gid;
    struct Tileset *tileset;
} GidRange;

typedef struct {
    uint32_t gid, tile;
} RecentGid;

typedef struct {
    JsonReader json;
    const Load *load;
    Map *map;
    const TiledDocument *document;     /* the map's own */
    Table documents;                   /* by path */
    Table references;                  /* to documents, since resolving one asks the system */
    Table tilesets;                    /* by the address of their JSON */
    Table images;                      /* by path */
    GidRange ranges[MAX_MAP_TILESETS]; /* in the order of their gids */
    size_t range_count;
    RecentGid recent[RECENT_GIDS];
    size_t values, text_bytes, cells, points; /* so far, for the limits */
    int64_t image_pixels;
} Reading;

TiledKind tiled_kind(const void *bytes, size_t size);

/** Parses a file that has been read. It lasts as long as the reading; NULL on failure. */
const TiledDocument *reading_parse(Reading *reading, const char *path, const Buffer *file);

/** The tileset or template that `owner` refers to, read once. */
const TiledDocument *reading_open(Reading *reading, const TiledDocument *owner,
                                  const char *reference, TiledKind kind);

void reading_close_documents(Reading *reading);

/** Makes a file one of the map's own, and watches it. False past the limit. */
bool reading_list_file(Reading *reading, const char *path, bool stands_alone);

/** Records that a call which was given the reading's failure has failed, unless `is_fine`. */
bool reading_accept(Reading *reading, bool is_fine);

/** True, false, or as XML has them 1 or 0. */
bool read_switch(JsonReader *json, const json_t *object, const char *key, bool fallback);

/** A number of pixels or degrees, which may be a fraction; 0 if it is absent. */
double read_length(JsonReader *json, const json_t *object, const char *key);

/** From 0 to 1; 1 if it is absent. */
double read_opacity(JsonReader *json, const json_t *object);

/** 0xAARRGGBB from #AARRGGBB or #RRGGBB. False if it is absent. */
bool read_color(JsonReader *json, const json_t *object, const char *key, uint32_t *out);

#endif
