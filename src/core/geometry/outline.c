/* Outlines: traced along pixel edges, then thinned by Douglas and Peucker's method. */
#include "core/base/heap.h"
#include "core/bits/mask_layout.h"

#include <hitmask/geometry.h>

enum {
    TOLERANCE_ONE = 256,
    LARGEST_TOLERANCE = 65535 /* more than any mask's diagonal */
};

typedef struct {
    hmk_vec at;
    bool is_kept;
} outline_corner;

typedef struct {
    const hmk_mask *mask;
    hmk_mask *traced; /* the pixels whose bottom edges are in an outline already */
    uint64_t tolerance_square;
    item_list corners; /* of the loop in hand */
    item_list points, outlines;
} outline_tracer;

/* The pixel that lies ahead of a corner, on the left (1) or the right (-1). */
static bool solid_ahead(const hmk_mask *mask, hmk_vec at, hmk_vec way, int side) {
    return pixel_at(mask, at.x + (way.x - side * way.y - 1) / 2,
                    at.y + (way.y + side * way.x - 1) / 2);
}

static bool add_corner(outline_tracer *tracer, hmk_vec at) {
    outline_corner *corner =
        list_append(&tracer->mask->allocator, &tracer->corners, sizeof *corner);
    if (corner) {
        *corner = (outline_corner){at, tracer->tolerance_square == 0};
    }
    return corner;
}

/* Lists the corners from `start` round to `start` again. Turning right whenever it can keeps
 * pixels that touch at a corner in one loop. */
static bool trace_loop(outline_tracer *tracer, hmk_vec start, bool *is_hole) {
    hmk_vec at = start;
    hmk_vec way = {1, 0};
    int64_t turns = 0;
    tracer->corners.count = 0;
    bool is_listed = add_corner(tracer, at);
    do {
        if (way.x == 1) {
            write_span(tracer->traced, at.y, (row_span){at.x, at.x + 1}, true);
        }
        at = (hmk_vec){at.x + way.x, at.y + way.y};
        const int turn =
            solid_ahead(tracer->mask, at, way, -1) ? -1 : !solid_ahead(tracer->mask, at, way, 1);
        if (turn != 0) {
            way = (hmk_vec){-turn * way.y, turn * way.x};
            turns += turn;
            is_listed = is_listed && add_corner(tracer, at);
        }
    } while (is_listed && (at.x != start.x || at.y != start.y || way.x != 1));
    *is_hole = turns < 0;
    return is_listed;
}

static uint64_t square_between(hmk_vec a, hmk_vec b) {
    const wide_vec by = vec_minus(widen(b), widen(a));
    return (uint64_t)(by.x * by.x + by.y * by.y);
}

/* The squared distance from the segment, times its squared length or 1: a whole number. */
static uint64_t scaled_stray(hmk_vec from, hmk_vec to, hmk_vec point) {
    const wide_vec line = vec_minus(widen(to), widen(from));
    const wide_vec offset = vec_minus(widen(point), widen(from));
    const int64_t length_square = (int64_t)square_between(from, to);
    const int64_t along = line.x * offset.x + line.y * offset.y;
    if (along <= 0 || along >= length_square) {
        return square_between(along <= 0 ? from : to, point) * (uint64_t)max64(length_square, 1);
    }
    const int64_t across = line.x * offset.y - line.y * offset.x;
    return (uint64_t)(across * across);
}

/* The corner between two that strays most, or `first` if none strays past the tolerance. Ties go
 * to the middle, which keeps a comb's teeth from costing their number squared. */
static size_t farthest_corner(const outline_corner *corners, size_t first, size_t last,
                              uint64_t tolerance_square) {
    const uint64_t unit = (uint64_t)TOLERANCE_ONE * TOLERANCE_ONE;
    const uint64_t scale =
        (uint64_t)max64((int64_t)square_between(corners[first].at, corners[last].at), 1);
    uint64_t most = tolerance_square / unit * scale + tolerance_square % unit * scale / unit;
    size_t farthest = first;
    for (size_t i = first + 1; i < last; i++) {
        const uint64_t stray = scaled_stray(corners[first].at, corners[last].at, corners[i].at);
        if (stray > most || (stray == most && farthest != first && i <= (first + last) / 2)) {
            most = stray;
            farthest = i;
        }
    }
    return farthest;
}

static void choose_corners(outline_corner *corners, size_t last, uint64_t tolerance_square) {
    /* However large the tolerance, a loop keeps enough points to have an area. */
    const size_t opposite = farthest_corner(corners, 0, last, 0);
    corners[0].is_kept = corners[opposite].is_kept = corners[last].is_kept = true;
    corners[farthest_corner(corners, 0, opposite, 0)].is_kept = true;
    corners[farthest_corner(corners, opposite, last, 0)].is_kept = true;
    for (size_t first = 0; first < last;) {
        size_t next = first + 1;
        while (!corners[next].is_kept) {
            next++;
        }
        const size_t farthest = farthest_corner(corners, first, next, tolerance_square);
        corners[farthest].is_kept = true;
        first = farthest == first ? next : first;
    }
}

static bool add_outline(outline_tracer *tracer, hmk_vec start) {
    const hmk_mask *mask = tracer->mask;
    hmk_outline *outline = list_append(&mask->allocator, &tracer->outlines, sizeof *outline);
    if (!outline || !trace_loop(tracer, start, &outline->is_hole)) {
        return false;
    }
    outline_corner *corners = tracer->corners.items;
    const size_t last = tracer->corners.count - 1;
    choose_corners(corners, last, tracer->tolerance_square);
    outline->count = 0;
    for (size_t i = 0; i < last; i++) {
        if (corners[i].is_kept) {
            hmk_vec *point = list_append(&mask->allocator, &tracer->points, sizeof *point);
            if (!point) {
                return false;
            }
            *point = narrow(vec_plus(widen(corners[i].at), corner_of(mask)));
            outline->count++;
        }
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

/* The outlines and then their points, in one block. */
static hmk_outline *gather_outlines(const outline_tracer *tracer) {
    const size_t count = tracer->outlines.count;
    hmk_outline *outlines =
        hmki_allocate_result(&tracer->mask->allocator,
                             count * sizeof *outlines + tracer->points.count * sizeof(hmk_vec), 1);
    if (!outlines || count == 0) {
        return outlines;
    }
    hmk_vec *points = (hmk_vec *)(void *)(outlines + count);
    memcpy(outlines, tracer->outlines.items, count * sizeof *outlines);
    memcpy(points, tracer->points.items, tracer->points.count * sizeof *points);
    for (size_t i = 0; i < count; points += outlines[i++].count) {
        outlines[i].points = points;
    }
    return outlines;
}

hmk_status hmk_mask_outlines(const hmk_mask *mask, double tolerance, hmk_outline **out,
                             size_t *count) {
    if (!begin_listing(out, count) || !mask || !(tolerance >= 0)) {
        return HMK_ERROR_ARGUMENT;
    }
    const uint64_t fixed =
        (uint64_t)((tolerance < LARGEST_TOLERANCE ? tolerance : LARGEST_TOLERANCE) * TOLERANCE_ONE);
    outline_tracer tracer = {.mask = mask, .tolerance_square = fixed * fixed};
    if (hmki_new_mask(box_of_rect(mask->extent), &mask->allocator, &tracer.traced) == HMK_OK &&
        trace_all(&tracer)) {
        *out = gather_outlines(&tracer);
        *count = *out ? tracer.outlines.count : 0;
    }
    hmk_mask_destroy(tracer.traced);
    hmki_release(&mask->allocator, tracer.corners.items);
    hmki_release(&mask->allocator, tracer.points.items);
    hmki_release(&mask->allocator, tracer.outlines.items);
    return *out ? HMK_OK : HMK_ERROR_MEMORY;
}
