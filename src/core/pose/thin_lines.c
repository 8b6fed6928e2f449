#include "core/pose/thin_lines.h"

enum {
    NEIGHBOURS = 9 /* a pixel counts as its own */
};

typedef struct {
    const pixel_map *forwards;
    wide_vec to_neighbour[NEIGHBOURS]; /* from a pixel's mapped point; lowest row first */
    wide_box reach;                    /* the box round those */
    wide_box part;
    bit_window window;
} thin_pen;

HMKI_INLINE void plot(const thin_pen *pen, wide_vec at) {
    if ((uint64_t)(at.x - pen->part.x0) < (uint64_t)(pen->part.x1 - pen->part.x0) &&
        (uint64_t)(at.y - pen->part.y0) < (uint64_t)(pen->part.y1 - pen->part.y0)) {
        *window_word(&pen->window, at.x, at.y) |= (uint64_t)1
                                                  << ((at.x - pen->window.area.x0) & 63);
    }
}

/* The steps from `from` that stay in [first, end), going one way along an axis. */
static wide_range steps_within(int64_t from, int64_t way, int64_t first, int64_t end) {
    return way > 0 ? (wide_range){first - from, end - from}
                   : (wide_range){from - end + 1, from - first + 1};
}

/* Plots the pixels between a line's ends. A line can be far longer than the window, so it is
 * clipped first. */
static void draw_between(const thin_pen *pen, wide_vec from, wide_vec by, int64_t steps) {
    const wide_range seen = abs64(by.x) == steps
                                ? steps_within(from.x, by.x, pen->part.x0, pen->part.x1)
                                : steps_within(from.y, by.y, pen->part.y0, pen->part.y1);
    const hmk_vec move = narrow(by);
    for (int32_t i = saturate(max64(seen.first, 1)); i < min64(seen.end, steps); i++) {
        plot(pen, (wide_vec){from.x + move.x * i / (int32_t)steps,
                             from.y + move.y * i / (int32_t)steps});
    }
}

/* Bit i of `solid` says whether neighbour i is solid. */
HMKI_INLINE void join_neighbours(const thin_pen *pen, wide_vec pixel, unsigned solid) {
    const wide_vec mapped = map_pixel(pen->forwards, pixel);
    if (!boxes_meet(pixels_in_reach(mapped, pen->reach), pen->part)) {
        return;
    }
    const wide_vec from = pixel_under(mapped);
    for (; solid; solid &= solid - 1) {
        const wide_vec to = pixel_under(vec_plus(mapped, pen->to_neighbour[lowest_bit(solid)]));
        const wide_vec by = vec_minus(to, from);
        const int64_t steps = max64(abs64(by.x), abs64(by.y));
        plot(pen, to);
        if (steps > 1) {
            draw_between(pen, from, by, steps);
        }
    }
}

/* The old pixels whose lines can reach a box. A line's pixel is within 2 of the true line, and that
 * is within 1 old pixel of where it starts. One more allows for rounding. */
static wide_box sources_near(const mapped_mask *source, wide_box box) {
    const wide_vec first = map_pixel(source->map, (wide_vec){box.x0 - 2, box.y0 - 2});
    const wide_vec last = {box.x1 - box.x0 + 3, box.y1 - box.y0 + 3};
    const wide_box sources =
        box_widened(pixels_in_reach(first, mapped_reach(source->map, last)), 2);
    return box_shared(sources, box_of_rect(source->mask->bounds));
}

/* Joins the edge pixels in the 62 columns from x. That leaves room in a word for their
 * neighbours. */
static void join_in_columns(const thin_pen *pen, const hmk_mask *mask, int64_t x,
                            wide_box sources) {
    const uint64_t inside = bits_between(1, min64(sources.x1 - x + 1, 63));
    uint64_t below = pixels_from(mask, x - 1, sources.y0 - 1);
    uint64_t here = pixels_from(mask, x - 1, sources.y0);
    for (int64_t y = sources.y0; y < sources.y1; y++) {
        const uint64_t above = pixels_from(mask, x - 1, y + 1);
        const uint64_t enclosed = here << 1 & here >> 1 & below & above;
        for (uint64_t edge = here & ~enclosed & inside; edge; edge &= edge - 1) {
            const int32_t left = lowest_bit(edge) - 1;
            const uint64_t solid =
                (below >> left & 7) | (here >> left & 7) << 3 | (above >> left & 7) << 6;
            join_neighbours(pen, (wide_vec){x + left, y}, (unsigned)solid);
        }
        below = here;
        here = above;
    }
}

void hmki_draw_thin_lines(const mapped_mask *source, const pixel_map *forwards, wide_box part,
                          const bit_window *window) {
    thin_pen pen = {.forwards = forwards, .part = part, .window = *window};
    for (int i = 0; i < NEIGHBOURS; i++) {
        const wide_vec by = {i % 3 - 1, i / 3 - 1};
        pen.to_neighbour[i] = (wide_vec){forwards->xx * by.x + forwards->xy * by.y,
                                         forwards->yx * by.x + forwards->yy * by.y};
    }
    const wide_box both_ways = mapped_reach(forwards, (wide_vec){2, 2});
    pen.reach = box_moved(both_ways, pen.to_neighbour[0]);
    const wide_box sources = sources_near(source, part);
    for (int64_t x = sources.x0; x < sources.x1; x += 62) {
        join_in_columns(&pen, source->mask, x, sources);
    }
}
