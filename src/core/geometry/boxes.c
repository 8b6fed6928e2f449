/* Covering a mask exactly with boxes. Equal runs in neighbouring rows are merged into one box. The
 * same is tried with columns, and whichever gives fewer boxes is used. Given no array, each of the
 * two routines only counts. */
#include "core/base/memory.h"
#include "core/bits/mask_layout.h"

#include <hitmask/geometry.h>

/* Whether row y has exactly this run, with empty pixels at both its ends. */
static bool is_whole_run(const hmk_mask *mask, int32_t y, row_range run) {
    return y >= 0 && y < mask->extent.h && !pixel_at(mask, run.first - 1, y) &&
           !pixel_at(mask, run.end, y) && find_pixel(mask, y, run.first, run.end, false) == run.end;
}

static size_t boxes_from_rows(const hmk_mask *mask, hmk_rect *boxes) {
    size_t count = 0;
    for (int32_t y = 0; y < mask->extent.h; y++) {
        for (row_range run = {0, 0}; next_run(mask, y, mask->extent.w, true, &run);) {
            if (is_whole_run(mask, y - 1, run)) {
                continue;
            }
            if (boxes) {
                int32_t top = y + 1;
                while (is_whole_run(mask, top, run)) {
                    top++;
                }
                boxes[count] = (hmk_rect){run.first, y, run.end - run.first, top - y};
            }
            count++;
        }
    }
    return count;
}

/* `starts` takes the row at which each column's present run began. */
static size_t boxes_from_columns(const hmk_mask *mask, int16_t *starts, hmk_rect *boxes) {
    size_t count = 0;
    for (int32_t y = 0; y <= mask->extent.h; y++) {
        hmk_rect last = {0, -1, 0, 0};
        for (int32_t x = 0; x < mask->extent.w; x += 64) {
            const uint64_t below = pixels_from(mask, x, y - 1);
            const uint64_t here = pixels_from(mask, x, y);
            for (uint64_t ended = below & ~here; ended; ended &= ended - 1) {
                const int32_t column = x + lowest_bit(ended);
                if (last.x + last.w != column || last.y != starts[column]) {
                    last = (hmk_rect){column, starts[column], 0, y - starts[column]};
                    count++;
                }
                last.w++;
                if (boxes) {
                    boxes[count - 1] = last;
                }
            }
            for (uint64_t begun = here & ~below; begun; begun &= begun - 1) {
                starts[x + lowest_bit(begun)] = (int16_t)y;
            }
        }
    }
    return count;
}

hmk_status hmk_mask_boxes(const hmk_mask *mask, hmk_rect **out, size_t *count) {
    if (!begin_listing(out, count) || !mask) {
        return HMK_ERROR_ARGUMENT;
    }
    int16_t *starts = hmki_allocate(&mask->allocator, (size_t)mask->extent.w, sizeof *starts);
    if (!starts) {
        return HMK_ERROR_MEMORY;
    }
    const size_t by_rows = boxes_from_rows(mask, NULL);
    const size_t by_columns = boxes_from_columns(mask, starts, NULL);
    const bool use_rows = by_rows <= by_columns;
    *out = hmki_allocate_result(&mask->allocator, use_rows ? by_rows : by_columns, sizeof **out);
    if (*out) {
        *count = use_rows ? boxes_from_rows(mask, *out) : boxes_from_columns(mask, starts, *out);
    }
    hmki_release(&mask->allocator, starts);
    for (size_t i = 0; i < *count; i++) {
        (*out)[i].x += mask->extent.x;
        (*out)[i].y += mask->extent.y;
    }
    return *out ? HMK_OK : HMK_ERROR_MEMORY;
}
