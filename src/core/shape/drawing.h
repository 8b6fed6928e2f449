/* Drawing any shape's pixels as plain bits. It is the general way to compare two shapes that have
 * no quicker one: draw both, and AND the bits.
 *
 * Queries may not allocate, so a large area is cut into windows that fit on the stack, and drawn
 * one window at a time. Where the caller of such a function also has a quick path, the function is
 * marked HMKI_NOINLINE, so that the quick path does not carry that much stack. */
#ifndef HMKI_DRAWING_H
#define HMKI_DRAWING_H

#include "core/shape/placed.h"

#include <string.h>

enum {
    WINDOW_ROWS = 128,
    WINDOW_WORDS = 4 * WINDOW_ROWS
};

/* A box cut into windows of at most WINDOW_WORDS. They are visited from left to right, and then
 * upwards. */
typedef struct {
    wide_box whole;
    wide_vec size; /* x is at most 256 */
} window_cover;

/* With `is_search`, the windows are only a tile high, so that a search can stop early. */
static inline window_cover cover_with_windows(wide_box whole, bool is_search) {
    const int64_t stripes = clamp64((whole.x1 - whole.x0 + 63) / 64, 1, 4);
    return (window_cover){whole, {stripes * 64, is_search ? TILE_SIDE : WINDOW_ROWS}};
}

/* However short a window is, a box set costs a pass over all its boxes, and thin lines a pass over
 * much of their mask. For those, short windows would only multiply the work. */
static inline bool suits_short_windows(const placed_shape *shape) {
    return !has_many_boxes(shape) && !has_thin_lines(shape);
}

static inline window_cover cover_for_search(const placed_shape *a, const placed_shape *b) {
    return cover_with_windows(box_shared(a->bounds, b->bounds),
                              suits_short_windows(a) && suits_short_windows(b));
}

/* About how many windows it has. */
static inline int64_t window_count(window_cover cover) {
    return ((cover.whole.x1 - cover.whole.x0) / cover.size.x + 1) *
           ((cover.whole.y1 - cover.whole.y0) / cover.size.y + 1);
}

static inline wide_box window_at(const window_cover *cover, int64_t x, int64_t y) {
    return (wide_box){x, y, min64(x + cover->size.x, cover->whole.x1),
                      min64(y + cover->size.y, cover->whole.y1)};
}

static inline wide_box next_window(const window_cover *cover, wide_box area) {
    return area.x1 < cover->whole.x1 ? window_at(cover, area.x1, area.y0)
                                     : window_at(cover, cover->whole.x0, area.y1);
}

/* Declares `area`, and runs it over a cover's windows. */
#define FOR_WINDOWS(area, cover)                                                                   \
    for (wide_box area = window_at(&(cover), (cover).whole.x0, (cover).whole.y0);                  \
         !box_is_empty(area); (area) = next_window(&(cover), area))

/* The words of a window that empty_window made, whose stripes have no padding between them. */
static inline ptrdiff_t word_count(const bit_window *window) {
    return (ptrdiff_t)((window->area.x1 - window->area.x0 + 63) / 64) * window->stride;
}

static inline int64_t count_window(const bit_window *window) {
    const ptrdiff_t words = word_count(window);
    int64_t count = 0;
    for (ptrdiff_t i = 0; i < words; i++) {
        count += count_bits(window->words[i]);
    }
    return count;
}

/* A cleared window in the caller's `words`. */
static inline bit_window empty_window(wide_box area, uint64_t *words) {
    HMKI_ASSERT(!box_is_empty(area));
    HMKI_ASSERT((area.x1 - area.x0 + 63) / 64 * (area.y1 - area.y0) <= WINDOW_WORDS);
    const bit_window window = {area, words, (ptrdiff_t)(area.y1 - area.y0)};
    memset(words, 0, (size_t)word_count(&window) * sizeof *words);
    return window;
}

/* These two OR pixels into a window. */
void hmki_draw_piece(shape_piece piece, const bit_window *window);
void hmki_draw_shape(const placed_shape *shape, const bit_window *window);

static inline bit_window drawn_shape(const placed_shape *shape, wide_box area, uint64_t *words) {
    const bit_window window = empty_window(area, words);
    hmki_draw_shape(shape, &window);
    return window;
}

/* The pixels that two shapes share within `area`. `words` has room for two windows. */
static inline bit_window drawn_overlap(const placed_shape *a, const placed_shape *b, wide_box area,
                                       uint64_t *words) {
    const bit_window window = drawn_shape(a, area, words);
    const bit_window other = drawn_shape(b, area, words + WINDOW_WORDS);
    const ptrdiff_t count = word_count(&window);
    for (ptrdiff_t i = 0; i < count; i++) {
        window.words[i] &= other.words[i];
    }
    return window;
}

/* The smallest box round a window's set bits. */
wide_box hmki_window_bounds(const bit_window *window);

/* The smallest box round a shape's pixels. It differs from `bounds` only for a pose, whose pixels
 * are searched for from each side. */
wide_box hmki_exact_bounds(const placed_shape *shape);

#endif
