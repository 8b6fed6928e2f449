/* Telling LDtk's files from other JSON, and parsing them. */
#ifndef HITMASK_APP_LDTK_OUTLINE_H
#define HITMASK_APP_LDTK_OUTLINE_H

#include "assets/formats/map/document.h"

typedef enum {
    LDTK_OTHER,
    LDTK_PROJECT,
    LDTK_LEVEL /* one that is saved in a file of its own */
} LdtkKind;

/** What a file sets out to be, even if it is cut short. It needs no zero byte. */
LdtkKind ldtk_kind(const void *bytes, size_t size);

/** A MapParser. Where the text is cut short, its failure names the level and the layer. */
bool ldtk_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure);

#endif
