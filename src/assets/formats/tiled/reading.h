/* The reading of one Tiled map: its state, its other files, and the values that they all hold. */
#ifndef HITMASK_APP_TILED_READING_H
#define HITMASK_APP_TILED_READING_H

#include "assets/formats/map/reading.h"
#include "assets/formats/tiled/document.h"

#define MAX_MAP_TILESETS 1024
#define RECENT_GIDS 65536

typedef struct {
    uint32_t first_gid;
    struct Tileset *tileset; /* NULL if it has no tiles, or has a fault */
    char *fault;             /* why it could not be read; or NULL */
} GidRange;

typedef struct {
    uint32_t gid, tile;
} RecentGid;

typedef struct {
    MapReading base;
    hmk_vec cell_size;
    const MapDocument *document;       /* the map's own */
    Table documents;                   /* by path */
    Table references;                  /* to documents, since resolving one asks the system */
    Table tilesets;                    /* by the address of their JSON */
    GidRange ranges[MAX_MAP_TILESETS]; /* in the order of their gids */
    size_t range_count;
    RecentGid recent[RECENT_GIDS];
} Reading;

TiledKind tiled_kind(const void *bytes, size_t size);

/** map_parse for either syntax. */
MapDocument *reading_parse(Reading *reading, const char *path, const Buffer *file);

/** The tileset or template that `owner` refers to, read once. */
const MapDocument *reading_open(Reading *reading, const MapDocument *owner, const char *reference,
                                TiledKind kind);

void reading_close_documents(Reading *reading);

/** Whether a path is to a file within Tiled itself, such as the tiles of its automapping rules. */
bool is_within_tiled(const char *reference);

/** Lists the "image" of a tileset or a tile among the map's files, if it has one. A tileset's image
 *  is only a part of the map, but one that is a single tile `stands_alone`. */
void mention_image(Reading *reading, const MapDocument *owner, const json_t *object,
                   bool stands_alone);

/** The "image" of one of those or of a layer, as image_want gives it. False if it has none, or
 *  fails. */
bool read_image(Reading *reading, const MapDocument *owner, const json_t *object, Cutout *out);

/** True, false, or as XML has them 1 or 0. */
bool read_switch(JsonReader *json, const json_t *object, const char *key, bool fallback);

#endif
