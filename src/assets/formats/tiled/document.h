/* A map, a tileset or a template, in the form of Tiled's JSON whichever syntax it came in. */
#ifndef HITMASK_APP_TILED_DOCUMENT_H
#define HITMASK_APP_TILED_DOCUMENT_H

#include "assets/formats/text_file.h"
#include "support/json/json_read.h"

/** In a map and the files that it uses together, not counting cells. */
#define MAX_MAP_VALUES 1000000

typedef enum {
    TILED_OTHER,
    TILED_MAP,
    TILED_TILESET,
    TILED_TEMPLATE
} TiledKind;

/** Cells stay as text, which takes a tenth of the memory of parsed numbers: a "data" member is
 *  [start, size] within `cells`, unless it is a string. Start from zero. */
typedef struct {
    char *path;
    json_t *root;
    Buffer cells;
} TiledDocument;

/** What a text sets out to be, even if it is cut short. It needs no zero byte. */
TiledKind tiled_xml_kind(const TextFile *text);
TiledKind tiled_json_kind(const TextFile *text);

/** These need the zero byte, and add to the count of `values`. Their failures name no file. */
bool tiled_xml_parse(const TextFile *text, size_t *values, TiledDocument *out, Failure *failure);
bool tiled_json_parse(const TextFile *text, size_t *values, TiledDocument *out, Failure *failure);

/** Says that there are more than MAX_MAP_VALUES. Returns false. */
bool tiled_refuse_values(Failure *failure);

#endif
