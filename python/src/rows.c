#include "rows.h"

#include "mask.h"

PyObject *mask_from_rows(hmk_vec size, row_packer *pack, const void *source) {
    hmk_mask *mask = NULL;
    if (size.x > HMK_MAX_SIDE || size.y > HMK_MAX_SIDE || size.x * size.y > HMK_MAX_PIXELS) {
        return adopt_mask(HMK_ERROR_TOO_LARGE, &mask);
    }
    const size_t row_words = (size_t)(size.x + 31) / 32;
    uint32_t *words = PyMem_Malloc(row_words * (size_t)size.y * sizeof *words);
    if (!words) {
        return PyErr_NoMemory();
    }
    for (int32_t y = 0; y < size.y; y++) {
        pack(source, y, size.x, words + (size_t)y * row_words);
    }
    /* Without `y_down`, the first row given is the one at y = 0. */
    const hmk_status status = hmk_mask_from_rows(words, size.x, size.y, NULL, &mask);
    PyMem_Free(words);
    return adopt_mask(status, &mask);
}

PyObject *uniform_mask(hmk_vec size, bool solid) {
    if (size.x == 0 || size.y == 0) {
        size = (hmk_vec){1, 1};
        solid = false;
    }
    hmk_mask *mask = NULL;
    const hmk_status status = hmk_mask_create(size.x, size.y, NULL, &mask);
    if (status == HMK_OK && solid) {
        hmk_mask_fill(mask, true);
    }
    return adopt_mask(status, &mask);
}

PyObject *mask_from_alpha(const hmk_image *image, int threshold, hmk_mask_options options) {
    if (threshold == UINT8_MAX) {
        return uniform_mask((hmk_vec){image->width, image->height}, false);
    }
    options.min_alpha = (uint8_t)(threshold + 1);
    hmk_mask *mask = NULL;
    return adopt_mask(hmk_mask_from_image(image, &options, &mask), &mask);
}
