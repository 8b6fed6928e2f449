/* The slices of Aseprite's JSON, as hitboxes. */
#ifndef HITMASK_APP_JSON_SLICES_H
#define HITMASK_APP_JSON_SLICES_H

#include "assets/sheet/source_tags.h"

#include <jansson.h>

/** Once the sheet has its frames. A slice that makes no sense is left out with a note, since the
 *  frames are of use without it. */
void sheet_add_json_slices(Sheet *sheet, const json_t *slices, const SourceTag *tags, size_t count);

#endif
