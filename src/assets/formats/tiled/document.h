/* A map, a tileset or a template, in the form of Tiled's JSON whichever syntax it came in. */
#ifndef HITMASK_APP_TILED_DOCUMENT_H
#define HITMASK_APP_TILED_DOCUMENT_H

#include "assets/formats/map/document.h"

typedef enum {
    TILED_OTHER,
    TILED_MAP,
    TILED_TILESET,
    TILED_TEMPLATE
} TiledKind;

/** What a text sets out to be, even if it is cut short. It needs no zero byte. */
TiledKind tiled_xml_kind(const TextFile *text);
TiledKind tiled_json_kind(const TextFile *text);

/** As document_parse_json does, with cells as the lists under "data". */
bool tiled_xml_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure);
bool tiled_json_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure);

#endif
