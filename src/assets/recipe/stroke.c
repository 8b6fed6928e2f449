/* A stroke is a disc stamped on each pixel of a line, drawn as one span a row. */
#include "assets/recipe/stroke.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

typedef struct {
    int32_t first, last;
} Span;

bool strokes_equal(const Stroke *a, const Stroke *b) {
    while (a && b && a != b && a->from.x == b->from.x && a->from.y == b->from.y &&
           a->to.x == b->to.x && a->to.y == b->to.y && stroke_has_same_brush(a, b)) {
        a = a->previous;
        b = b->previous;
    }
    return a == b;
}

bool stroke_has_same_brush(const Stroke *a, const Stroke *b) {
    return a->radius == b->radius && a->frame == b->frame && a->erase == b->erase;
}

const Stroke **strokes_in_order(const Stroke *latest, const Stroke *done, size_t *count) {
    *count = 0;
    for (const Stroke *stroke = latest; stroke != done; stroke = stroke->previous) {
        ++*count;
    }
    const Stroke **list = allocate(*count, sizeof(const Stroke *));
    for (size_t i = *count; i-- > 0; latest = latest->previous) {
        list[i] = latest;
    }
    return list;
}

hmk_rect stroke_bounds(const Stroke *stroke) {
    int32_t reach = stroke->radius - 1;
    return (hmk_rect){SDL_min(stroke->from.x, stroke->to.x) - reach,
                      SDL_min(stroke->from.y, stroke->to.y) - reach,
                      abs(stroke->to.x - stroke->from.x) + 2 * reach + 1,
                      abs(stroke->to.y - stroke->from.y) + 2 * reach + 1};
}

static int32_t divide_up(int64_t value, int64_t divisor) {
    return (int32_t)((value + divisor - 1) / divisor);
}

/* The pixels of row `y` on the line from `low` to `high`. */
static Span line_span(hmk_vec low, hmk_vec high, int32_t y) {
    int64_t across = abs(high.x - low.x);
    int64_t up = high.y - low.y;
    int64_t row = y - low.y;
    Span span = {0, (int32_t)across};
    if (across <= up && up > 0) {
        span.first = span.last = (int32_t)((2 * row * across + up) / (2 * up));
    } else if (up > 0) {
        span.first = row == 0 ? 0 : divide_up((2 * row - 1) * across, 2 * up);
        span.last = row == up ? span.last : divide_up((2 * row + 1) * across, 2 * up) - 1;
    }
    return high.x >= low.x ? (Span){low.x + span.first, low.x + span.last}
                           : (Span){low.x - span.last, low.x - span.first};
}

void stroke_draw(const Stroke *stroke, hmk_mask *mask) {
    int32_t reach = stroke->radius - 1;
    int32_t half_width[MAX_BRUSH_RADIUS];
    for (int32_t y = 0, x = reach; y <= reach; y++) {
        while (x * x + y * y >= stroke->radius * stroke->radius) {
            x--;
        }
        half_width[y] = x;
    }
    hmk_vec low = stroke->from.y <= stroke->to.y ? stroke->from : stroke->to;
    hmk_vec high = stroke->from.y <= stroke->to.y ? stroke->to : stroke->from;
    hmk_rect extent = hmk_mask_extent(mask);
    int32_t top = SDL_min(high.y + reach, extent.y + extent.h - 1);
    for (int32_t y = SDL_max(low.y - reach, extent.y); y <= top; y++) {
        Span row = {INT32_MAX, INT32_MIN};
        for (int32_t stamp = SDL_max(y - reach, low.y); stamp <= SDL_min(y + reach, high.y);
             stamp++) {
            Span line = line_span(low, high, stamp);
            row.first = SDL_min(row.first, line.first - half_width[abs(y - stamp)]);
            row.last = SDL_max(row.last, line.last + half_width[abs(y - stamp)]);
        }
        hmk_shape span = hmk_rect_shape(row.first, y, row.last - row.first + 1, 1);
        if (stroke->erase) {
            hmk_mask_erase(mask, (hmk_vec){0, 0}, span, (hmk_vec){0, 0});
        } else {
            hmk_mask_draw(mask, (hmk_vec){0, 0}, span, (hmk_vec){0, 0});
        }
    }
}
