/* Changing a mask's pixels in place. */
#include "core/bits/summary.h"
#include "core/shape/placed.h"

#include <hitmask/edit.h>

typedef enum {
    PAINT_DRAW,
    PAINT_ERASE,
    PAINT_INTERSECT
} paint_mode;

static void rewrite_words(hmk_mask *mask, uint64_t keep, uint64_t flip) {
    if (!mask) {
        return;
    }
    for (int32_t x = 0; x < mask->extent.w; x += 64) {
        const uint64_t inside = bits_between(0, mask->extent.w - x);
        uint64_t *words = word_at(mask, x / 64, 0);
        for (int32_t y = 0; y < mask->extent.h; y++) {
            words[y] = ((words[y] & keep) ^ flip) & inside;
        }
    }
    hmki_summarise(mask);
}

void hmk_mask_fill(hmk_mask *mask, bool solid) {
    rewrite_words(mask, 0, solid ? UINT64_MAX : 0);
}

void hmk_mask_invert(hmk_mask *mask) {
    rewrite_words(mask, UINT64_MAX, UINT64_MAX);
}

static uint64_t bits_to_flip(paint_mode mode, uint64_t word, uint64_t brush) {
    if (mode == PAINT_DRAW) {
        return ~word & brush;
    }
    return word & (mode == PAINT_ERASE ? brush : ~brush);
}

/* The brush, the area and the result are in the mask's local coordinates. */
static hmk_change paint_area(hmk_mask *mask, const placed_shape *brush, hmk_rect area,
                             paint_mode mode) {
    const int32_t first_stripe = area.x / 64;
    const int32_t stripes = (area.x + area.w + 63) / 64 - first_stripe;
    uint64_t row[MAX_ROW_WORDS];
    wide_box changed = {0, 0, 0, 0};
    int64_t count = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        hmki_shape_row(brush, (wide_vec){(int64_t)first_stripe * 64, y}, stripes, row);
        for (int32_t i = 0; i < stripes; i++) {
            const int64_t x = (int64_t)(first_stripe + i) * 64;
            uint64_t *word = word_at(mask, first_stripe + i, y);
            const uint64_t flips =
                bits_to_flip(mode, *word, row[i]) & bits_between(0, mask->extent.w - x);
            if (flips) {
                *word ^= flips;
                count += count_bits(flips);
                changed = box_joined(changed, bounds_of_word((wide_vec){x, y}, flips));
            }
        }
    }
    return (hmk_change){count, rect_of_box(changed)};
}

static hmk_change paint(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at,
                        paint_mode mode) {
    if (!mask || (brush.kind == HMK_SHAPE_MASK && brush.as.mask == mask)) {
        return (hmk_change){0};
    }
    const wide_vec corner = vec_plus(widen(at), corner_of(mask));
    const placed_shape local = place_shape(brush, vec_minus(widen(brush_at), corner));
    const wide_box whole = {0, 0, mask->extent.w, mask->extent.h};
    const wide_box area = mode == PAINT_INTERSECT ? whole : box_shared(whole, local.bounds);
    hmk_change change = paint_area(mask, &local, rect_of_box(area), mode);
    if (change.count == 0) {
        return change;
    }
    mask->count += mode == PAINT_DRAW ? change.count : -change.count;
    /* After a change to much of the mask, fresh summaries cost little more and are tighter. */
    if ((int64_t)change.bounds.w * change.bounds.h * 4 >= whole.x1 * whole.y1) {
        hmki_summarise(mask);
    } else {
        hmki_summarise_edit(mask, change.bounds, mode == PAINT_DRAW);
    }
    change.bounds.x += mask->extent.x;
    change.bounds.y += mask->extent.y;
    return change;
}

void hmk_mask_set(hmk_mask *mask, hmk_vec pixel, bool solid) {
    paint(mask, (hmk_vec){0, 0}, hmk_rect_shape(0, 0, 1, 1), pixel,
          solid ? PAINT_DRAW : PAINT_ERASE);
}

hmk_change hmk_mask_draw(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at) {
    return paint(mask, at, brush, brush_at, PAINT_DRAW);
}

hmk_change hmk_mask_erase(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at) {
    return paint(mask, at, brush, brush_at, PAINT_ERASE);
}

hmk_change hmk_mask_intersect(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at) {
    return paint(mask, at, brush, brush_at, PAINT_INTERSECT);
}

hmk_status hmk_mask_from_shape(hmk_shape shape, const hmk_mask_options *options, hmk_mask **out) {
    hmk_mask_options settings;
    if (!begin_making(out, hmki_mask_options(options, &settings))) {
        return HMK_ERROR_ARGUMENT;
    }
    const wide_box bounds = place_shape(shape, (wide_vec){0, 0}).bounds;
    const hmk_status status = hmki_new_mask(extent_for(bounds), &settings.allocator, out);
    if (status == HMK_OK) {
        hmk_mask_draw(*out, (hmk_vec){0, 0}, shape, (hmk_vec){0, 0});
    }
    return status;
}
