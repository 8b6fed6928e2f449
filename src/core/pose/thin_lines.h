/* What `keep_thin` adds: a line from where each edge pixel lands to where its solid neighbours do.
 */
#ifndef HMKI_THIN_LINES_H
#define HMKI_THIN_LINES_H

#include "core/bits/mapped_mask.h"

/* ORs the lines' pixels within `part` into a window. `forwards` is the inverse of the view's map.
 */
void hmki_draw_thin_lines(const mapped_mask *source, const pixel_map *forwards, wide_box part,
                          const bit_window *window);

#endif
