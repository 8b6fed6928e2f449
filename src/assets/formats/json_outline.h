/* What can be told of JSON without parsing it, so that a refusal is cheap. A cap on the parser's
 * memory could not do this: a sound scene can need more than a refusal may take. */
#ifndef HITMASK_APP_JSON_OUTLINE_H
#define HITMASK_APP_JSON_OUTLINE_H

#include "assets/formats/text_file.h"

#include <stdint.h>

#define SCENE_FORMAT "hitmask-scene"

/** What one pass over JSON finds, whether or not its syntax is right. */
typedef struct {
    bool too_deep;
    bool is_scene, is_sheet;
    size_t frames, sprites; /* the entries of those lists */
    int64_t pixels;         /* the frames have at least this many together */
} JsonOutline;

JsonOutline json_outline(const TextFile *text);

#endif
