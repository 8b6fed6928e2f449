/* Making, copying and destroying a mask, and reading its pixels. */
#include "core/base/memory.h"
#include "core/bits/summary.h"

#include <hitmask/transform.h>

#include <string.h>

hmk_status hmki_check_extent(wide_box extent) {
    if (box_is_empty(extent)) {
        return HMK_ERROR_ARGUMENT;
    }
    return is_within_limits(extent) ? HMK_OK : HMK_ERROR_TOO_LARGE;
}

hmk_status hmki_new_mask(wide_box extent, const hmk_allocator *allocator, hmk_mask **out) {
    const hmk_status status = hmki_check_extent(extent);
    if (status != HMK_OK) {
        return status;
    }
    const hmk_rect rect = rect_of_box(extent);
    hmk_mask *mask = hmki_allocate(allocator, 1, size_of_mask(rect));
    if (!mask) {
        return HMK_ERROR_MEMORY;
    }
    lay_out_mask(mask, rect);
    mask->allocator = *allocator;
    hmki_summarise_empty(mask);
    *out = mask;
    return HMK_OK;
}

bool hmki_mask_options(const hmk_mask_options *given, hmk_mask_options *out) {
    *out = given ? *given : (hmk_mask_options){0};
    out->min_alpha = out->min_alpha ? out->min_alpha : 128;
    return RESERVED_IS_ZERO(*out) && allocator_is_valid(&out->allocator) &&
           (!out->use_key || out->key <= 0xFFFFFF);
}

hmk_status hmk_mask_create(int32_t width, int32_t height, const hmk_mask_options *options,
                           hmk_mask **out) {
    hmk_mask_options settings;
    if (!begin_making(out, hmki_mask_options(options, &settings))) {
        return HMK_ERROR_ARGUMENT;
    }
    return hmki_new_mask((wide_box){0, 0, width, height}, &settings.allocator, out);
}

hmk_status hmk_mask_crop(const hmk_mask *mask, hmk_rect extent, hmk_mask **out) {
    if (!begin_making(out, mask)) {
        return HMK_ERROR_ARGUMENT;
    }
    const hmk_status status = hmki_new_mask(box_of_rect(extent), &mask->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    const wide_vec from = vec_minus(corner_of(*out), corner_of(mask));
    for (int32_t x = 0; x < extent.w; x += 64) {
        const uint64_t inside = bits_between(0, extent.w - x);
        for (int32_t y = 0; y < extent.h; y++) {
            *word_at(*out, x / 64, y) = pixels_from(mask, from.x + x, from.y + y) & inside;
        }
    }
    hmki_summarise(*out);
    return HMK_OK;
}

hmk_status hmk_mask_copy(const hmk_mask *mask, hmk_mask **out) {
    return hmk_mask_crop(mask, hmk_mask_extent(mask), out);
}

/* Masks of one size have the same layout, so all that follows the header is copied in one piece. */
hmk_status hmk_mask_restore(hmk_mask *mask, const hmk_mask *from) {
    if (!mask || !from || mask->extent.w != from->extent.w || mask->extent.h != from->extent.h) {
        return HMK_ERROR_ARGUMENT;
    }
    if (mask != from) {
        hmk_mask header = *from;
        header.words = mask->words;
        header.row_ends = mask->row_ends;
        header.allocator = mask->allocator;
        *mask = header;
        const char *end = (const char *)word_at(from, from->stripes, 0);
        memcpy(mask + 1, from + 1, (size_t)(end - (const char *)(from + 1)));
    }
    return HMK_OK;
}

void hmk_mask_destroy(hmk_mask *mask) {
    if (mask) {
        const hmk_allocator allocator = mask->allocator;
        hmki_release(&allocator, mask);
    }
}

hmk_rect hmk_mask_extent(const hmk_mask *mask) {
    return mask ? mask->extent : (hmk_rect){0, 0, 0, 0};
}

hmk_rect hmk_mask_bounds(const hmk_mask *mask) {
    return mask ? rect_of_box(box_moved(box_of_rect(mask->bounds), corner_of(mask)))
                : (hmk_rect){0, 0, 0, 0};
}

int64_t hmk_mask_count(const hmk_mask *mask) {
    return mask ? mask->count : 0;
}

bool hmk_mask_get(const hmk_mask *mask, hmk_vec pixel) {
    return mask && pixel_at(mask, pixel.x - corner_of(mask).x, pixel.y - corner_of(mask).y);
}

uint64_t hmk_mask_get_word(const hmk_mask *mask, hmk_vec first) {
    return mask ? pixels_from(mask, first.x - corner_of(mask).x, first.y - corner_of(mask).y) : 0;
}

bool hmk_mask_equal(const hmk_mask *a, const hmk_mask *b) {
    if (!a || !b) {
        return a == b;
    }
    return memcmp(&a->extent, &b->extent, sizeof a->extent) == 0 &&
           memcmp(a->words, b->words, (size_t)a->stripes * (size_t)a->stride * 8) == 0;
}

hmk_status hmk_mask_set_origin(hmk_mask *mask, hmk_vec origin) {
    if (!mask) {
        return HMK_ERROR_ARGUMENT;
    }
    if (abs64(origin.x) > HMK_MAX_ORIGIN || abs64(origin.y) > HMK_MAX_ORIGIN) {
        return HMK_ERROR_TOO_LARGE;
    }
    mask->extent.x = -origin.x;
    mask->extent.y = -origin.y;
    return HMK_OK;
}
