/* With a colour key, a pixel is empty when all its bits equal the key's, and alpha is not used.
 * Without one, alpha decides. What pygame's interface does not show, such as a palette's alpha or
 * the unused bits of a key, is left to pygame itself. */
#include "surface.h"

#include "mask.h"
#include "names.h"
#include "pygame_mask.h"
#include "rows.h"

typedef struct {
    bool is_keyed;
    uint32_t key;
    uint32_t alpha_bits, used_bits;
} surface_format;

typedef struct {
    const uint8_t *bytes;
    hmk_vec size;
    Py_ssize_t pitch, pixel_size;
    uint32_t key;
    uint32_t *seen_bits; /* of all pixels together */
} surface_pixels;

static bool read_format(PyObject *surface, surface_format *out) {
    unsigned int red = 0;
    unsigned int green = 0;
    unsigned int blue = 0;
    unsigned int alpha = 0;
    PyObject *masks = call_method(surface, NAME_GET_MASKS, NULL);
    const bool has_masks = masks && PyArg_Parse(masks, "(IIII)", &red, &green, &blue, &alpha);
    Py_XDECREF(masks);
    PyObject *color = has_masks ? call_method(surface, NAME_GET_COLORKEY, NULL) : NULL;
    if (!color) {
        return false;
    }
    *out = (surface_format){color != Py_None, 0, alpha, red | green | blue | alpha};
    if (out->is_keyed) {
        PyObject *key = call_method(surface, NAME_MAP_RGB, color);
        out->key = key ? (uint32_t)PyLong_AsUnsignedLongMask(key) : 0;
        Py_XDECREF(key);
    }
    Py_DECREF(color);
    return !PyErr_Occurred();
}

static bool open_pixels(PyObject *surface, Py_buffer *view) {
    PyObject *kind = PyUnicode_FromString("2");
    PyObject *proxy = kind ? call_method(surface, NAME_GET_VIEW, kind) : NULL;
    const bool is_open = proxy && PyObject_GetBuffer(proxy, view, PyBUF_RECORDS_RO) == 0;
    Py_XDECREF(proxy);
    Py_XDECREF(kind);
    if (is_open && !(view->ndim == 2 && view->shape && view->strides && view->itemsize >= 1 &&
                     view->itemsize <= 4 && view->shape[0] <= INT32_MAX &&
                     view->shape[1] <= INT32_MAX && view->strides[0] == view->itemsize &&
                     view->strides[1] >= view->shape[0] * view->itemsize)) {
        PyBuffer_Release(view);
        return wrong_type("a surface whose pixels lie in rows", surface);
    }
    return is_open;
}

static inline uint32_t pixel_at(const uint8_t *at, Py_ssize_t size) {
    uint16_t two = 0;
    uint32_t four = 0;
    switch (size) {
    case 1:
        return *at;
    case 2:
        memcpy(&two, at, 2);
        return two;
    case 3:
        return (uint32_t)(at[PY_BIG_ENDIAN ? 2 : 0] | at[1] << 8 | at[PY_BIG_ENDIAN ? 0 : 2] << 16);
    default:
        memcpy(&four, at, 4);
        return four;
    }
}

#define FOUR_BITS(i) 1U << (i), 2U << (i), 4U << (i), 8U << (i)

/* With a constant size, and a table in place of a shift, compilers turn this into vectors. */
static inline Py_ALWAYS_INLINE uint32_t pack_32(const uint8_t *first, Py_ssize_t size, uint32_t key,
                                                uint32_t *seen) {
    static const uint32_t bits[32] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                      FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};
    uint32_t keyed = 0;
    for (int i = 0; i < 32; i++) {
        const uint32_t pixel = pixel_at(first + i * size, size);
        keyed |= bits[i] & (0U - (pixel == key));
        *seen |= pixel;
    }
    return ~keyed;
}

static inline Py_ALWAYS_INLINE void pack_keyed(const surface_pixels *pixels, const uint8_t *row,
                                               Py_ssize_t size, uint32_t *words) {
    const int32_t width = pixels->size.x;
    uint32_t seen = 0;
    uint8_t padded[32 * 4];
    if (width < 32) {
        memset(padded, 0, sizeof padded);
        row = memcpy(padded, row, (size_t)(width * size));
    }
    for (int32_t x = 0; x < width; x += 32) {
        /* A last, partial word is read from farther left, so that it stays within the row. */
        const int32_t first = Py_MAX(Py_MIN(x, width - 32), 0);
        *words++ = pack_32(row + first * size, size, pixels->key, &seen) >> (x - first);
    }
    *pixels->seen_bits |= seen;
}

static void pack_keyed_row(const void *source, int32_t y, int32_t Py_UNUSED(width),
                           uint32_t *words) {
    const surface_pixels *pixels = source;
    const uint8_t *row = pixels->bytes + y * pixels->pitch;
    switch (pixels->pixel_size) {
    case 1:
        pack_keyed(pixels, row, 1, words);
        break;
    case 2:
        pack_keyed(pixels, row, 2, words);
        break;
    case 3:
        pack_keyed(pixels, row, 3, words);
        break;
    default:
        pack_keyed(pixels, row, 4, words);
    }
}

/* None if the pixels alone do not settle it. */
static PyObject *mask_from_pixels(const Py_buffer *view, surface_format format, int threshold) {
    const hmk_vec size = {(int32_t)view->shape[0], (int32_t)view->shape[1]};
    const bool has_palette = view->itemsize == 1;
    if (size.x == 0 || size.y == 0) {
        return uniform_mask(size, false);
    }
    if (format.is_keyed) {
        uint32_t seen = 0;
        const surface_pixels pixels = {view->buf,      size,       view->strides[1],
                                       view->itemsize, format.key, &seen};
        PyObject *mask = mask_from_rows(size, pack_keyed_row, &pixels);
        if (!mask || has_palette || !(seen & ~format.used_bits)) {
            return mask;
        }
        Py_DECREF(mask);
    } else if (!has_palette && !format.alpha_bits) {
        return uniform_mask(size, threshold < UINT8_MAX);
    } else if (view->itemsize == 4 && format.alpha_bits == (PY_BIG_ENDIAN ? 0xFF : 0xFF000000)) {
        const hmk_image image = {view->buf, size.x, size.y, (size_t)view->strides[1],
                                 HMK_PIXELS_RGBA};
        return mask_from_alpha(&image, threshold, y_down);
    }
    return Py_NewRef(Py_None);
}

static PyObject *mask_by_pygame(PyObject *surface, int threshold) {
    PyObject *arguments = Py_BuildValue("Oi", surface, threshold);
    PyObject *theirs =
        arguments ? call_in_module("pygame.mask", "from_surface", arguments, NULL) : NULL;
    PyObject *ours = theirs ? mask_from_pygame(theirs) : NULL;
    Py_XDECREF(theirs);
    Py_XDECREF(arguments);
    return ours;
}

static bool find_empty_pixel(const hmk_mask *mask, hmk_vec *out) {
    const hmk_rect extent = hmk_mask_extent(mask);
    for (out->y = 0; out->y < extent.h; out->y++) {
        for (out->x = 0; out->x < extent.w; out->x++) {
            if (!hmk_mask_get(mask, *out)) {
                return true;
            }
        }
    }
    return false;
}

/* pygame gives a key as a colour, which a palette can hold twice. So it is asked about one pixel
 * that the mask leaves out: 1 if it agrees, 0 if not or if there is none, and -1 on failure. */
static int confirm_palette_key(PyObject *surface, const hmk_mask *mask) {
    hmk_vec at;
    if (!find_empty_pixel(mask, &at)) {
        return 0;
    }
    PyObject *dot = PyObject_CallMethod(surface, "subsurface", "iiii", at.x, at.y, 1, 1);
    PyObject *sample = dot ? mask_by_pygame(dot, DEFAULT_THRESHOLD) : NULL;
    const int verdict = sample ? hmk_mask_count(((mask_object *)sample)->mask) == 0 : -1;
    Py_XDECREF(sample);
    Py_XDECREF(dot);
    return verdict;
}

PyObject *mask_from_surface(PyObject *surface, int threshold) {
    surface_format format;
    Py_buffer view;
    if (!has_attribute(surface, NAME_GET_MASKS)) {
        wrong_type("a pygame.Surface", surface);
        return NULL;
    }
    if (!read_format(surface, &format) || !open_pixels(surface, &view)) {
        return NULL;
    }
    PyObject *mask = mask_from_pixels(&view, format, threshold);
    const bool has_palette_key = format.is_keyed && view.itemsize == 1 && view.len > 0;
    PyBuffer_Release(&view);
    if (!mask) {
        return NULL;
    }
    int is_settled = mask != Py_None;
    if (is_settled && has_palette_key) {
        is_settled = confirm_palette_key(surface, ((mask_object *)mask)->mask);
    }
    if (is_settled > 0) {
        return mask;
    }
    Py_DECREF(mask);
    return is_settled < 0 ? NULL : mask_by_pygame(surface, threshold);
}
