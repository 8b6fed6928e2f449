/* Outlines. They are traced along the pixels' edges, simplified, and then untangled. */
#include "core/base/memory.h"
#include "core/bits/mask_layout.h"
#include "core/geometry/corners.h"

#include <hitmask/geometry.h>

/* More than any mask's diagonal. */
#define LARGEST_TOLERANCE 65535.0

typedef struct {
    const hmk_mask *mask;
    hmk_mask *traced; /* the pixels whose bottom edges are in an outline already */
    uint64_t tolerance_square;
    item_list corners, outlines;
} outline_tracer;

/* Whether the pixel ahead of a corner is solid, on the left (`side` 1) or the right (-1). */
static bool solid_ahead(const hmk_mask *mask, hmk_vec at, hmk_vec way, int side) {
    return pixel_at(mask, at.x + (way.x - side * way.y - 1) / 2,
                    at.y + (way.y + side * way.x - 1) / 2);
}

static bool add_corner(outline_tracer *tracer, hmk_vec at, hmk_vec way) {
    outline_corner *corner =
        list_append(&tracer->mask->allocator, &tracer->corners, sizeof *corner);
    if (corner) {
        *corner = (outline_corner){at, (int8_t)way.x, (int8_t)way.y, tracer->tolerance_square == 0,
                                   false};
    }
    return corner;
}

/* Lists the corners from `start` round to `start` again. Turning right whenever it can keeps
 * pixels that touch at a corner in one loop. */
static bool trace_loop(outline_tracer *tracer, hmk_vec start, bool *is_hole) {
    hmk_vec at = start;
    hmk_vec way = {1, 0};
    int64_t turns = 0;
    bool is_listed = add_corner(tracer, at, way);
    do {
        if (way.x == 1) {
            write_range(tracer->traced, at.y, (row_range){at.x, at.x + 1}, true);
        }
        at = (hmk_vec){at.x + way.x, at.y + way.y};
        const int turn =
            solid_ahead(tracer->mask, at, way, -1) ? -1 : !solid_ahead(tracer->mask, at, way, 1);
        if (turn != 0) {
            way = (hmk_vec){-turn * way.y, turn * way.x};
            turns += turn;
            is_listed = is_listed && add_corner(tracer, at, way);
        }
    } while (is_listed && (at.x != start.x || at.y != start.y || way.x != 1));
    HMKI_ASSERT(!is_listed || abs64(turns) == 4);
    *is_hole = turns < 0;
    return is_listed;
}

static bool add_outline(outline_tracer *tracer, hmk_vec start) {
    const size_t first = tracer->corners.count;
    hmk_outline *outline =
        list_append(&tracer->mask->allocator, &tracer->outlines, sizeof *outline);
    if (!outline || !trace_loop(tracer, start, &outline->is_hole)) {
        return false;
    }
    outline_corner *corners = (outline_corner *)tracer->corners.items + first;
    const size_t last = tracer->corners.count - 1 - first;
    corners[last].ends_loop = true;
    if (tracer->tolerance_square > 0) {
        hmki_simplify_loop(corners, last, tracer->tolerance_square);
    }
    return true;
}

/* Every loop has the bottom edge of some pixel in it. */
static bool trace_all(outline_tracer *tracer) {
    const hmk_mask *mask = tracer->mask;
    for (int32_t y = 0; y < mask->extent.h; y++) {
        for (int32_t x = 0; x < mask->extent.w; x += 64) {
            const uint64_t bottoms = pixels_from(mask, x, y) & ~pixels_from(mask, x, y - 1);
            for (uint64_t left = bottoms; (left &= ~*word_at(tracer->traced, x / 64, y));) {
                if (!add_outline(tracer, (hmk_vec){x + lowest_bit(left), y})) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool untangle(const outline_tracer *tracer) {
    const corner_list list = {tracer->corners.items, tracer->corners.count,
                              tracer->tolerance_square};
    return list.tolerance_square == 0 || list.count == 0 ||
           hmki_untangle_loops(list, tracer->mask->extent, &tracer->mask->allocator);
}

/* The outlines and then their points, in one block. */
static hmk_outline *gather_outlines(const outline_tracer *tracer) {
    const outline_corner *corner = tracer->corners.items;
    const hmk_outline *traced = tracer->outlines.items;
    const size_t count = tracer->outlines.count;
    size_t point_count = 0;
    for (size_t i = 0; i < tracer->corners.count; i++) {
        point_count += corner[i].is_kept && !corner[i].ends_loop;
    }
    hmk_outline *outlines = hmki_allocate_result(
        &tracer->mask->allocator, count * sizeof *outlines + point_count * sizeof(hmk_vec), 1);
    if (!outlines) {
        return NULL;
    }
    hmk_vec *point = (hmk_vec *)(void *)(outlines + count);
    for (size_t i = 0; i < count; i++, corner++) {
        const hmk_vec *first = point;
        for (; !corner->ends_loop; corner++) {
            if (corner->is_kept) {
                *point++ = narrow(vec_plus(widen(corner->at), corner_of(tracer->mask)));
            }
        }
        outlines[i] = (hmk_outline){first, (size_t)(point - first), traced[i].is_hole};
    }
    return outlines;
}

hmk_status hmk_mask_outlines(const hmk_mask *mask, double tolerance, hmk_outline **out,
                             size_t *count) {
    if (!begin_listing(out, count) || !mask || !(tolerance >= 0)) {
        return HMK_ERROR_ARGUMENT;
    }
    const uint64_t fixed =
        (uint64_t)((tolerance < LARGEST_TOLERANCE ? tolerance : LARGEST_TOLERANCE) *
                   (double)TOLERANCE_ONE);
    outline_tracer tracer = {.mask = mask, .tolerance_square = fixed * fixed};
    if (hmki_new_mask(box_of_rect(mask->extent), &mask->allocator, &tracer.traced) == HMK_OK &&
        trace_all(&tracer) && untangle(&tracer)) {
        *out = gather_outlines(&tracer);
        *count = *out ? tracer.outlines.count : 0;
    }
    hmk_mask_destroy(tracer.traced);
    hmki_release(&mask->allocator, tracer.corners.items);
    hmki_release(&mask->allocator, tracer.outlines.items);
    return *out ? HMK_OK : HMK_ERROR_MEMORY;
}
