/* Stepping through a list of LDtk's tiles in its text. A parser would take about 1 KB for each, and
 * a level can have 100,000 in each layer. */
#ifndef HITMASK_APP_LDTK_TILE_LIST_H
#define HITMASK_APP_LDTK_TILE_LIST_H

#include "support/json/json_read.h"
#include "support/json/json_scan.h"

typedef struct {
    hmk_vec at;     /* in the layer */
    hmk_vec source; /* in the tileset's image */
    int32_t flips;  /* 1 is x, and 2 is y */
    int32_t id;     /* in the tileset; or -1 */
    double opacity;
} ListedTile;

/** Reads the next from a scan of the text between the list's brackets. False at the end, or on
 *  failure. */
bool tile_list_next(JsonReader *json, JsonScan *scan, ListedTile *out);

#endif
