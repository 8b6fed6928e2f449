/* Aseprite's tags count the frames of the sprite that was exported, not those of the sheet. */
#ifndef HITMASK_APP_SOURCE_TAGS_H
#define HITMASK_APP_SOURCE_TAGS_H

#include "assets/sheet/sheet.h"

typedef struct {
    const char *name;
    int32_t from, to;
    bool is_backwards, returns;
} SourceTag;

/** The tag, in its direction, over places from `first` up to `last`. */
Tag tag_of_run(const SourceTag *tag, int32_t first, int32_t last);

/** Finds each tag's frames by their names, once the sheet has them all, and notes any doubt. */
void sheet_add_source_tags(Sheet *sheet, const SourceTag *tags, size_t count);

/** Each of a sheet's frames, of which it has at least one, in the order of the source's. The caller
 * frees them. */
SourceFrame *sheet_source_frames(Sheet *sheet, const SourceTag *tags, size_t count);

#endif
