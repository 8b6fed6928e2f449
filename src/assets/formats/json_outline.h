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
    bool is_cut_short; /* brackets are still open at its end */
    bool is_scene, is_sheet;
    size_t frames, sprites; /* the entries of those lists */
    int64_t pixels;         /* the frames have at least this many together */
} JsonOutline;

JsonOutline json_outline(const TextFile *text);

/** Copies a sheet with what real packers get wrong put right. Tabs and line ends within strings are
 *  escaped. The name of each frame and animation gets a number and a space before it, since a
 * parser keeps only one of each name, and every later frame would move. */
void json_mend(const TextFile *text, Buffer *out);

#endif
