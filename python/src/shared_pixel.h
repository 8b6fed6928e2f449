/* A pixel that two masks of either library share: the one that pygame's Mask.overlap gives. */
#ifndef HITMASK_PYTHON_SHARED_PIXEL_H
#define HITMASK_PYTHON_SHARED_PIXEL_H

#include "binding.h"

typedef struct {
    const hmk_mask *own; /* or NULL, for one of pygame's */
    Py_buffer theirs;
} row_source;

/* Where b is, and the pixels that both masks hold, all counted from a's origin. */
typedef struct {
    int64_t x, y;
    int64_t left, top, right, bottom;
} meeting;

/* `out` may be NULL. */
bool find_shared_pixel(const row_source *a, const row_source *b, const meeting *where,
                       hmk_vec *out);

#endif
