/* The methods that make a Mask from other libraries' pictures, and those from a Mask. Where speed
 * does not depend on it, hitmask/_convert.py does the work. */
#include "numbers.h"
#include "pygame_mask.h"
#include "rows.h"
#include "shape.h"
#include "surface.h"

static PyObject *from_surface(PyObject *Py_UNUSED(type), PyObject *args, PyObject *keywords) {
    PyObject *surface = NULL;
    int threshold = DEFAULT_THRESHOLD;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O|i:from_surface",
                                     KEYWORDS("surface", "threshold"), &surface, &threshold) ||
        !is_within("threshold", threshold, 0, UINT8_MAX)) {
        return NULL;
    }
    return mask_from_surface(surface, threshold);
}

static PyObject *from_pygame(PyObject *Py_UNUSED(type), PyObject *mask) {
    return mask_from_pygame(mask);
}

static PyObject *from_any_shape(PyObject *Py_UNUSED(type), PyObject *argument) {
    shape_ref shape;
    hmk_mask *mask = NULL;
    if (!to_shape(argument, &shape)) {
        return NULL;
    }
    return adopt_mask(hmk_mask_from_shape(current_shape(&shape), NULL, &mask), &mask);
}

static int to_pixel_format(PyObject *name, hmk_pixel_format *out) {
    if (!PyUnicode_Check(name)) {
        return wrong_type("the name of a format", name);
    }
    const bool is_alpha = PyUnicode_CompareWithASCIIString(name, "A") == 0;
    if (!is_alpha && PyUnicode_CompareWithASCIIString(name, "RGBA") != 0) {
        PyErr_Format(PyExc_ValueError, "format must be 'RGBA' or 'A', not %R", name);
        return 0;
    }
    *out = is_alpha ? HMK_PIXELS_ALPHA : HMK_PIXELS_RGBA;
    return 1;
}

static int to_key(PyObject *color, hmk_mask_options *out) {
    uint8_t rgb[3] = {0};
    out->use_key = color != Py_None;
    if (out->use_key &&
        !PyArg_Parse(color, "(bbb);key must be (red, green, blue)", &rgb[0], &rgb[1], &rgb[2])) {
        return 0;
    }
    out->key = (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    return 1;
}

static bool holds_image(Py_ssize_t length, const hmk_image *image, int pitch) {
    if (image->width < 1 || image->height < 1 || image->width > HMK_MAX_SIDE ||
        image->height > HMK_MAX_SIDE) {
        return succeeded(HMK_ERROR_ARGUMENT, MASK_LIMITS);
    }
    const int row = image->width * (image->format == HMK_PIXELS_RGBA ? 4 : 1);
    if (pitch != 0 && !is_within("pitch", pitch, row, INT_MAX)) {
        return false;
    }
    /* Without a pitch, more bytes than pixels mean a wrong size or format. */
    const long long needed = (long long)(pitch ? pitch : row) * (image->height - 1) + row;
    if (length < needed || (length > needed && pitch == 0)) {
        PyErr_Format(PyExc_ValueError, "%d by %d pixels of this format take %lld bytes, not %zd",
                     image->width, image->height, needed, length);
        return false;
    }
    return true;
}

static PyObject *from_buffer(PyObject *Py_UNUSED(type), PyObject *args, PyObject *keywords) {
    Py_buffer data;
    hmk_vec size;
    hmk_pixel_format format = HMK_PIXELS_RGBA;
    int threshold = DEFAULT_THRESHOLD;
    int pitch = 0;
    hmk_mask_options options = y_down;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "y*O&|O&$iiO&:from_buffer",
            KEYWORDS("data", "size", "format", "threshold", "pitch", "key"), &data, to_point, &size,
            to_pixel_format, &format, &threshold, &pitch, to_key, &options)) {
        return NULL;
    }
    const hmk_image image = {data.buf, size.x, size.y, (size_t)pitch, format};
    PyObject *mask = NULL;
    if (is_within("threshold", threshold, 0, UINT8_MAX) && holds_image(data.len, &image, pitch)) {
        mask = mask_from_alpha(&image, threshold, options);
    }
    PyBuffer_Release(&data);
    return mask;
}

static void spell_pixels(const hmk_mask *mask, const char *const patterns[2], size_t size,
                         char *out) {
    const hmk_rect extent = hmk_mask_extent(mask);
    for (int32_t y = extent.y; y < extent.y + extent.h; y++) {
        uint64_t word = 0;
        for (int32_t x = 0; x < extent.w; x++, word >>= 1, out += size) {
            if (x % 64 == 0) {
                word = hmk_mask_get_word(mask, (hmk_vec){extent.x + x, y});
            }
            for (size_t i = 0; i < size; i++) {
                out[i] = patterns[word & 1][i];
            }
        }
    }
}

typedef struct {
    char bytes[8];
    size_t size;
} pixel_pattern;

/* The format "y#" would do this, but a wheel that uses it and is built on Python 3.13 or later
 * fails on those before. */
static int to_pattern(PyObject *object, pixel_pattern *out) {
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE) < 0) {
        return 0;
    }
    out->size = (size_t)view.len;
    memcpy(out->bytes, view.buf, Py_MIN(out->size, sizeof out->bytes));
    PyBuffer_Release(&view);
    return 1;
}

static PyObject *to_bytes(mask_object *self, PyObject *args, PyObject *keywords) {
    pixel_pattern solid = {"\xFF", 1};
    pixel_pattern empty = {"", 1};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|O&O&:to_bytes", KEYWORDS("solid", "empty"),
                                     to_pattern, &solid, to_pattern, &empty)) {
        return NULL;
    }
    if (solid.size != empty.size || solid.size < 1 || solid.size > sizeof solid.bytes) {
        PyErr_SetString(PyExc_ValueError, "solid and empty must be of one length, from 1 to 8");
        return NULL;
    }
    const hmk_rect extent = hmk_mask_extent(self->mask);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)solid.size * extent.w * extent.h);
    if (bytes) {
        spell_pixels(self->mask, (const char *[]){empty.bytes, solid.bytes}, solid.size,
                     PyBytes_AsString(bytes));
    }
    return bytes;
}

#define WRITTEN_IN_PYTHON(name)                                                                    \
    static PyObject *name(PyObject *self, PyObject *args, PyObject *keywords) {                    \
        return call_in_python(#name, self, args, keywords);                                        \
    }

WRITTEN_IN_PYTHON(from_image)
WRITTEN_IN_PYTHON(from_array)
WRITTEN_IN_PYTHON(to_surface)
WRITTEN_IN_PYTHON(to_image)
WRITTEN_IN_PYTHON(to_pygame)
WRITTEN_IN_PYTHON(reduce)

const PyMethodDef mask_exchange_methods[] = {
    METHOD("from_surface", from_surface, METH_CLASS | WITH_KEYWORDS,
           "$type, /, surface, threshold=127",
           "The pixels of pygame.mask.from_surface(surface, threshold): those not of the colour\n"
           "key if there is one, and otherwise those whose alpha is above the threshold."),
    METHOD("from_pygame", from_pygame, METH_CLASS | METH_O, "$type, mask, /",
           "A copy of a pygame.mask.Mask."),
    METHOD(
        "from_image", from_image, METH_CLASS | WITH_KEYWORDS, "$type, /, image, threshold=127",
        "The pixels of a Pillow image whose alpha is above the threshold. As in Pillow, an\n"
        "image of mode '1' or 'L' is itself an alpha channel, unless it has a transparent grey."),
    METHOD(
        "from_array", from_array, METH_CLASS | WITH_KEYWORDS, "$type, /, array, threshold=127",
        "A mask from an array, such as NumPy's, that is indexed [y, x] and holds bools or bytes\n"
        "of alpha, or is indexed [y, x, channel] and holds RGBA bytes."),
    METHOD("from_buffer", from_buffer, METH_CLASS | WITH_KEYWORDS,
           "$type, /, data, size, format='RGBA', *, threshold=127, pitch=0, key=None",
           "A mask from bytes of format 'RGBA' or 'A', top row first, solid where alpha is above\n"
           "the threshold. `pitch` is the bytes from one row to the next, if there is a gap.\n"
           "RGBA pixels of the colour `key` are empty."),
    METHOD("from_shape", from_any_shape, METH_CLASS | METH_O, "$type, shape, /",
           "A shape's pixels, with the same origin."),
    METHOD("to_bytes", to_bytes, WITH_KEYWORDS, "$self, /, solid=b'\\xff', empty=b'\\x00'",
           "Its extent, top row first, with these bytes for each pixel."),
    METHOD("to_surface", to_surface, WITH_KEYWORDS,
           "$self, /, solid=(255, 255, 255, 255), empty=(0, 0, 0, 0)",
           "Its extent as a pygame.Surface with alpha, in these two colours."),
    METHOD("to_image", to_image, WITH_KEYWORDS, "$self, /",
           "Its extent as a Pillow image of mode 'L', white where it is solid."),
    METHOD("to_pygame", to_pygame, WITH_KEYWORDS, "$self, /", "Its extent as a pygame.mask.Mask."),
    METHOD("__reduce__", reduce, WITH_KEYWORDS, "$self, /", ""),
    {0}};
