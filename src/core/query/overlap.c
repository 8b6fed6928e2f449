/* The overlap of two masks. */
#include "core/shape/shared_pixels.h"

#include <hitmask/edit.h>
#include <hitmask/overlap.h>
#include <hitmask/transform.h>

bool hmk_overlaps(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    if (!a || !b) {
        return false;
    }
    return masks_overlap(a, b, corner_offset(a, a_at, b, b_at));
}

int64_t hmk_overlap_count(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return a && b ? masks_overlap_count(a, b, corner_offset(a, a_at, b, b_at)) : 0;
}

static wide_box shared_bounds(const hmk_mask *a, wide_vec a_at, const hmk_mask *b, wide_vec b_at) {
    const placed_shape first = place_mask(a, a_at);
    const placed_shape second = place_mask(b, b_at);
    return hmki_shared_bounds(&first, &second);
}

hmk_rect hmk_overlap_bounds(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return rect_of_box(shared_bounds(a, widen(a_at), b, widen(b_at)));
}

hmk_status hmk_overlap_mask(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at,
                            hmk_mask **out) {
    if (!begin_making(out, a && b)) {
        return HMK_ERROR_ARGUMENT;
    }
    const wide_vec offset = vec_minus(widen(b_at), widen(a_at));
    const wide_box bounds = shared_bounds(a, (wide_vec){0, 0}, b, offset);
    const hmk_status status = hmk_mask_crop(a, rect_of_box(extent_for(bounds)), out);
    if (status == HMK_OK) {
        hmk_mask_intersect(*out, a_at, hmk_mask_shape(b), b_at);
    }
    return status;
}

bool hmk_contains(const hmk_mask *mask, hmk_vec at, hmk_vec pixel) {
    return hmk_mask_get(mask, narrow(vec_minus(widen(pixel), widen(at))));
}
