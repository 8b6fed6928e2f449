/* Making, reading and editing masks. */
#include "glue.h"

EXPORT intptr_t mask_new(int32_t width, int32_t height) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_create(width, height, &y_down, &made), &made);
}

/* A negative `key` means none. */
EXPORT intptr_t mask_from_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                 hmk_pixel_format format, uint8_t min_alpha, int32_t key) {
    const hmk_image image = {pixels, width, height, 0, format};
    const hmk_mask_options options = {.y_down = true,
                                      .min_alpha = min_alpha,
                                      .use_key = key >= 0,
                                      .key = (uint32_t)key & 0xFFFFFF};
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_from_image(&image, &options, &made), &made);
}

EXPORT intptr_t mask_from_shape(const js_shape *shape) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_from_shape(shape->shape, NULL, &made), &made);
}

EXPORT intptr_t mask_copy(const js_shape *self) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_copy(self->mask, &made), &made);
}

EXPORT intptr_t mask_with_origin(const js_shape *self, int32_t x, int32_t y) {
    hmk_mask *made = NULL;
    hmk_status status = hmk_mask_copy(self->mask, &made);
    if (status == HMK_OK) {
        status = hmk_mask_set_origin(made, (hmk_vec){x, y});
    }
    if (status != HMK_OK) {
        hmk_mask_destroy(made);
    }
    return adopt_mask(status, &made);
}

EXPORT intptr_t mask_crop(const js_shape *self, const js_shape *extent) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_crop(self->mask, extent->shape.as.rect, &made), &made);
}

EXPORT intptr_t mask_grow(const js_shape *self, int32_t distance) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_grow(self->mask, distance, &made), &made);
}

EXPORT intptr_t mask_transform(const js_shape *self) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_mask_transform(self->mask, &staged_transform, &made), &made);
}

EXPORT const hmk_mask *mask_bits(const js_shape *self) {
    return self->mask;
}

EXPORT void mask_extent(const js_shape *self) {
    give_rect(hmk_mask_extent(self->mask));
}

EXPORT int32_t mask_count(const js_shape *self) {
    return (int32_t)hmk_mask_count(self->mask);
}

EXPORT bool mask_equals(const js_shape *self, const js_shape *other) {
    return hmk_mask_equal(self->mask, other->mask);
}

EXPORT bool mask_get(const js_shape *self, int32_t x, int32_t y) {
    return hmk_mask_get(self->mask, (hmk_vec){x, y});
}

EXPORT void mask_to_rows(const js_shape *self, uint32_t *words, size_t count) {
    hmk_mask_to_rows(self->mask, words, count);
}

EXPORT void mask_set(js_shape *self, int32_t x, int32_t y, bool solid) {
    hmk_mask_set(self->mask, (hmk_vec){x, y}, solid);
}

EXPORT void mask_fill(js_shape *self, bool solid) {
    hmk_mask_fill(self->mask, solid);
}

EXPORT void mask_invert(js_shape *self) {
    hmk_mask_invert(self->mask);
}

static void give_change(hmk_change change) {
    give((double)change.count);
    give_rect(change.bounds);
}

EXPORT void mask_draw(js_shape *self, const js_shape *brush, int32_t x, int32_t y) {
    give_change(hmk_mask_draw(self->mask, (hmk_vec){0, 0}, brush->shape, (hmk_vec){x, y}));
}

EXPORT void mask_erase(js_shape *self, const js_shape *brush, int32_t x, int32_t y) {
    give_change(hmk_mask_erase(self->mask, (hmk_vec){0, 0}, brush->shape, (hmk_vec){x, y}));
}

EXPORT void mask_intersect(js_shape *self, const js_shape *brush, int32_t x, int32_t y) {
    give_change(hmk_mask_intersect(self->mask, (hmk_vec){0, 0}, brush->shape, (hmk_vec){x, y}));
}

EXPORT hmk_status mask_remove_specks(js_shape *self, int32_t max_pixels) {
    return hmk_mask_remove_specks(self->mask, max_pixels);
}

EXPORT hmk_status mask_fill_holes(js_shape *self, int32_t max_pixels) {
    return hmk_mask_fill_holes(self->mask, max_pixels);
}

EXPORT hmk_status mask_restore(js_shape *self, const js_shape *saved) {
    return hmk_mask_restore(self->mask, saved->mask);
}
