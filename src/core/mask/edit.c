/* Changing a mask's pixels in place. */
#include "core/bits/summary.h"
#include "core/shape/stand_in.h"

#include <hitmask/edit.h>

typedef enum {
    PAINT_DRAW,
    PAINT_ERASE,
    PAINT_INTERSECT
} paint_mode;

/* Sets every word to (word & keep) ^ flip. */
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

/* Paints one window of the brush onto the mask, and returns how many pixels changed. The window is
 * overwritten with those pixels, so that the caller can find their bounds. */
static int64_t paint_window(hmk_mask *mask, const bit_window *brush, paint_mode mode) {
    HMKI_ASSERT(brush->area.x0 % 64 == 0);
    const wide_box area = brush->area;
    int64_t count = 0;
    for (int64_t x = area.x0; x < area.x1; x += 64) {
        uint64_t *words = word_at(mask, (int32_t)(x / 64), (int32_t)area.y0);
        uint64_t *flips = window_word(brush, x, area.y0);
        const ptrdiff_t rows = brush->stride;
        for (ptrdiff_t row = 0; row < rows; row++) {
            flips[row] = bits_to_flip(mode, words[row], flips[row]);
            words[row] ^= flips[row];
            count += count_bits(flips[row]);
        }
    }
    return count;
}

/* The brush and the result are in the mask's local coordinates. */
static hmk_change paint_brush(hmk_mask *mask, const placed_shape *brush, paint_mode mode) {
    wide_box reached = box_of_rect(mask->bounds);
    if (mode != PAINT_INTERSECT) {
        reached = box_shared((wide_box){0, 0, mask->extent.w, mask->extent.h}, brush->bounds);
    }
    /* The windows' words must line up with the mask's. */
    reached.x0 &= ~63;
    const window_cover cover = cover_with_windows(reached, false);
    uint64_t words[WINDOW_WORDS];
    wide_box changed = {0, 0, 0, 0};
    int64_t count = 0;
    FOR_WINDOWS(area, cover) {
        const bit_window window = drawn_shape(brush, area, words);
        count += paint_window(mask, &window, mode);
        changed = box_joined(changed, hmki_window_bounds(&window));
    }
    return (hmk_change){count, rect_of_box(changed)};
}

/* A pose of the mask itself would change as it was painted, so it reads a copy of the mask. */
static HMKI_NOINLINE hmk_change paint_own_pose(hmk_mask *mask, placed_shape brush,
                                               paint_mode mode) {
    scratch_space scratch;
    scratch.used = 0;
    hmk_mask *allocated = NULL;
    hmk_mask *copy = hmki_take_scratch(&scratch, size_of_mask(mask->extent));
    if (copy) {
        memcpy(copy, mask, size_of_mask(mask->extent));
        lay_out_mask(copy, mask->extent);
    } else if (hmk_mask_copy(mask, &allocated) == HMK_OK) {
        copy = allocated;
    } else {
        return (hmk_change){0};
    }
    hmk_pose pose = *brush.shape.as.pose;
    pose.mask = copy;
    brush.shape.as.pose = &pose;
    const hmk_change change = paint_brush(mask, &brush, mode);
    hmk_mask_destroy(allocated);
    return change;
}

static hmk_change paint(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at,
                        paint_mode mode) {
    if (!mask || (brush.kind == HMK_SHAPE_MASK && brush.as.mask == mask)) {
        return (hmk_change){0};
    }
    const wide_vec corner = vec_plus(widen(at), corner_of(mask));
    const placed_shape local = place_shape(brush, vec_minus(widen(brush_at), corner));
    const bool is_own_pose = is_pose(&local) && brush.as.pose && brush.as.pose->mask == mask;
    hmk_change change =
        is_own_pose ? paint_own_pose(mask, local, mode) : paint_brush(mask, &local, mode);
    if (change.count == 0) {
        return change;
    }
    mask->count += mode == PAINT_DRAW ? change.count : -change.count;
    HMKI_ASSERT(mask->count >= 0);
    /* After a change to much of the mask, fresh summaries cost little more and are tighter. */
    if ((int64_t)change.bounds.w * change.bounds.h * 4 >=
        (int64_t)mask->extent.w * mask->extent.h) {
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
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    const hmk_status status =
        hmki_new_mask(extent_for(hmki_exact_bounds(&placed)), &settings.allocator, out);
    if (status == HMK_OK) {
        const bit_window window = window_of_mask(*out);
        hmki_draw_shape(&placed, &window);
        hmki_summarise(*out);
    }
    return status;
}
