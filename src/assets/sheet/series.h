/* Frames whose names differ only in a last number, such as walk_1 and walk_2. */
#ifndef HITMASK_APP_SERIES_H
#define HITMASK_APP_SERIES_H

#include "assets/sheet/sheet.h"

/** What parts the words of a name. */
#define NAME_SEPARATORS " _-./("

typedef struct {
    const char *name;     /* of its first frame in the sheet */
    size_t prefix;        /* the length of that name before its number, or its extension */
    bool is_numbered;     /* if not, its frames count as number 0 */
    int32_t first, count; /* its places in the numbering */
} Series;

/** Every frame, series by series and then by number. Series are in the order of the sheet. */
typedef struct {
    const int32_t *frames; /* by place; the sheet owns it */
    int64_t *numbers;      /* by place */
    Series *series;
    size_t series_count;
} Numbering;

Numbering numbering_of(Sheet *sheet);
void numbering_free(Numbering *numbering);

/** The length of a frame's name before its last digits, or before its extension if it has none. */
size_t frame_prefix_length(const char *name);

/** If there are no tags, makes one of each series of two or more frames. */
void sheet_infer_tags(Sheet *sheet);

#endif
