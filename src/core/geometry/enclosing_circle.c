/* The least circle, centred on a pixel corner, that holds every solid pixel. Distances are squared
 * and in half pixels, so they are whole numbers. */
#include "core/bits/mask_layout.h"

#include <hitmask/geometry.h>

typedef struct {
    hmk_vec centre;
    int64_t square; /* the distance to the farthest pixel's centre */
} circle_guess;

static circle_guess guess_at(const hmk_mask *mask, int32_t x, int32_t y) {
    circle_guess guess = {{x, y}, 0};
    for (int32_t row = mask->bounds.y; row < mask->bounds.y + mask->bounds.h; row++) {
        const row_range span = span_of_row(mask, row);
        const int64_t across = max32(2 * (x - span.first) - 1, 2 * (span.end - x) - 1);
        const int64_t rise = 2 * (row - y) + 1;
        guess.square = max64(guess.square, span.end ? across * across + rise * rise : 0);
    }
    return guess;
}

/* The distance is convex in x, so its slope says on which side the least lies. */
static circle_guess best_in_row(const hmk_mask *mask, int32_t y) {
    int32_t low = mask->bounds.x;
    int32_t high = low + mask->bounds.w;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (guess_at(mask, middle, y).square <= guess_at(mask, middle + 1, y).square) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return guess_at(mask, low, y);
}

/* Whole-numbered centres make the distance convex in y only to within half a pixel. So the search
 * goes on until a row is worse than the best by more than that. */
static circle_guess improve_along_y(const hmk_mask *mask, circle_guess best, int32_t step) {
    for (int32_t y = best.centre.y + step;; y += step) {
        const circle_guess guess = best_in_row(mask, y);
        if (guess.square < best.square) {
            best = guess;
        } else if (hmki_square_root((uint64_t)guess.square) >
                   hmki_square_root((uint64_t)best.square) + 1) {
            return best;
        }
    }
}

hmk_circle hmk_mask_circle(const hmk_mask *mask) {
    if (hmk_mask_count(mask) == 0) {
        return (hmk_circle){{0, 0}, 0};
    }
    circle_guess best = best_in_row(mask, mask->bounds.y + mask->bounds.h / 2);
    for (int32_t stride = mask->bounds.h / 4; stride > 0; stride /= 2) {
        const circle_guess below = best_in_row(mask, best.centre.y - stride);
        const circle_guess above = best_in_row(mask, best.centre.y + stride);
        best = below.square < best.square ? below : best;
        best = above.square < best.square ? above : best;
    }
    best = improve_along_y(mask, improve_along_y(mask, best, -1), 1);
    return (hmk_circle){{best.centre.x + mask->extent.x, best.centre.y + mask->extent.y},
                        (int32_t)hmki_square_root((uint64_t)best.square) / 2 + 1};
}
