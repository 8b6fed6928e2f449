/* Masks from images, and from and to packed rows. */
#include "core/bits/summary.h"
#include "core/kernels/kernel.h"

static uint64_t pack_alpha(const uint8_t *alpha, int32_t count, uint8_t min_alpha) {
    uint64_t word = 0;
    for (int32_t i = 0; i < count; i++) {
        word |= (uint64_t)(alpha[i] >= min_alpha) << i;
    }
    return word;
}

static void pack_row(hmk_mask *mask, int32_t y, const uint8_t *pixels, hmk_pixel_format format,
                     const hmk_mask_options *rule) {
    for (int32_t x = 0; x < mask->extent.w; x += 64) {
        const int32_t count = min32(mask->extent.w - x, 64);
        *word_at(mask, x / 64, y) =
            format == HMK_PIXELS_ALPHA
                ? pack_alpha(pixels + x, count, rule->min_alpha)
                : current_kernel()->pack_rgba(pixels + (size_t)x * 4, count, rule);
    }
}

/* The rule is taken as it is: a `min_alpha` of 0 makes every pixel solid. */
static hmk_status mask_from_pixels(const hmk_image *image, const hmk_mask_options *rule,
                                   hmk_mask **out) {
    const wide_box extent = {0, 0, image->width, image->height};
    hmk_status status = hmki_check_extent(extent);
    if (status != HMK_OK) {
        return status;
    }
    const bool is_rgba = image->format == HMK_PIXELS_RGBA;
    const size_t row_size = (size_t)image->width * (is_rgba ? 4 : 1);
    const size_t pitch = image->pitch ? image->pitch : row_size;
    if (!image->pixels || (!is_rgba && image->format != HMK_PIXELS_ALPHA) || pitch < row_size ||
        pitch > (size_t)PTRDIFF_MAX / (size_t)image->height) {
        return HMK_ERROR_ARGUMENT;
    }
    status = hmki_new_mask(extent, &rule->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    for (int32_t row = 0; row < image->height; row++) {
        const int32_t y = rule->y_down ? row : image->height - 1 - row;
        pack_row(*out, y, image->pixels + (size_t)row * pitch, image->format, rule);
    }
    hmki_summarise(*out);
    return HMK_OK;
}

hmk_status hmk_mask_from_rgba(const uint8_t *rgba, int32_t width, int32_t height, size_t pitch,
                              uint8_t min_alpha, hmk_mask **out) {
    if (!begin_making(out, true)) {
        return HMK_ERROR_ARGUMENT;
    }
    const hmk_image image = {rgba, width, height, pitch, HMK_PIXELS_RGBA};
    return mask_from_pixels(&image, &(hmk_mask_options){.min_alpha = min_alpha}, out);
}

hmk_status hmk_mask_from_image(const hmk_image *image, const hmk_mask_options *options,
                               hmk_mask **out) {
    hmk_mask_options rule;
    if (!begin_making(out, hmki_mask_options(options, &rule) && image)) {
        return HMK_ERROR_ARGUMENT;
    }
    return mask_from_pixels(image, &rule, out);
}

hmk_status hmk_mask_from_rows(const uint32_t *words, int32_t width, int32_t height,
                              const hmk_mask_options *options, hmk_mask **out) {
    if (!begin_making(out, words)) {
        return HMK_ERROR_ARGUMENT;
    }
    const hmk_status status = hmk_mask_create(width, height, options, out);
    if (status != HMK_OK) {
        return status;
    }
    for (int32_t row = 0; row < height; row++) {
        const int32_t y = options && options->y_down ? height - 1 - row : row;
        for (int32_t x = 0; x < width; x += 32) {
            put_packed_word(*out, x, y, *words++);
        }
    }
    hmki_summarise(*out);
    return HMK_OK;
}

size_t hmk_mask_to_rows(const hmk_mask *mask, uint32_t *words, size_t capacity) {
    const hmk_rect extent = hmk_mask_extent(mask);
    const size_t needed = packed_word_count(extent);
    if (!words || capacity < needed) {
        return needed;
    }
    for (int32_t y = 0; y < extent.h; y++) {
        for (int32_t x = 0; x < extent.w; x += 32) {
            *words++ = (uint32_t)pixels_from(mask, x, y);
        }
    }
    return needed;
}
