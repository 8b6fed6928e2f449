/* What `keep_thin` adds. Sampling can miss a line that is one pixel wide, or break it into dots. So
 * each pixel on the mask's edge is also mapped forwards, and joined by a line to where each of its
 * solid neighbours lands. */
#ifndef HMKI_THIN_LINES_H
#define HMKI_THIN_LINES_H

#include "core/bits/mapped_mask.h"

/* ORs the lines' pixels within `part` into a window. `forwards` is the inverse of the source's
 * map. */
void hmki_draw_thin_lines(const mapped_mask *source, const pixel_map *forwards, wide_box part,
                          const bit_window *window);

#endif
