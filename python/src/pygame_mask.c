#include "pygame_mask.h"

#include "names.h"
#include "numbers.h"
#include "rows.h"

bool read_pygame_size(PyObject *object, hmk_vec *out) {
    PyObject *size = call_method(object, NAME_GET_SIZE, NULL);
    const bool is_read = size && to_point(size, out);
    Py_XDECREF(size);
    return is_read;
}

bool open_pygame_mask(PyObject *mask, hmk_vec size, Py_buffer *out) {
    if (PyObject_GetBuffer(mask, out, PyBUF_RECORDS_RO) < 0) {
        return false;
    }
    const Py_ssize_t word = sizeof(unsigned long);
    if (out->ndim == 2 && out->itemsize == word && out->shape && out->strides &&
        out->shape[0] == (size.x - 1) / STRIPE_WIDTH + 1 && out->shape[1] == size.y &&
        out->strides[0] == size.y * word && out->strides[1] == word &&
        (uintptr_t)out->buf % sizeof(unsigned long) == 0) {
        return true;
    }
    PyBuffer_Release(out);
    return wrong_type("a pygame mask whose buffer matches its size", mask);
}

static void pack_pygame_row(const void *view, int32_t y, int32_t width, uint32_t *words) {
    for (int32_t x = 0; x < width; x += 32) {
        *words++ = (uint32_t)(*pygame_word_at(view, x, y) >> x % STRIPE_WIDTH);
    }
}

PyObject *mask_from_pygame(PyObject *mask) {
    hmk_vec size;
    Py_buffer view;
    if (!PyObject_CheckBuffer(mask) || !has_attribute(mask, NAME_GET_SIZE)) {
        wrong_type("a pygame.mask.Mask", mask);
        return NULL;
    }
    if (!read_pygame_size(mask, &size)) {
        return NULL;
    }
    if (size.x <= 0 || size.y <= 0) {
        return uniform_mask(size, false);
    }
    if (!open_pygame_mask(mask, size, &view)) {
        return NULL;
    }
    PyObject *result = mask_from_rows(size, pack_pygame_row, &view);
    PyBuffer_Release(&view);
    return result;
}
