/* A pygame.mask.Mask, read where it lies through the buffer that it offers. */
#ifndef HITMASK_PYTHON_PYGAME_MASK_H
#define HITMASK_PYTHON_PYGAME_MASK_H

#include "binding.h"

/* The buffer is an array of stripes, each one word wide and as tall as the mask. */
enum {
    STRIPE_WIDTH = sizeof(unsigned long) * CHAR_BIT
};

/* Calls get_size(), which pygame's masks and surfaces both have. */
bool read_pygame_size(PyObject *object, hmk_vec *out);

/* Checks that the buffer holds a mask of this size, which is not empty. Release it with
 * PyBuffer_Release before Python code next runs. */
bool open_pygame_mask(PyObject *mask, hmk_vec size, Py_buffer *out);

/* The word that holds a pixel, in bit x % STRIPE_WIDTH. The words of lower rows follow it. */
static inline const unsigned long *pygame_word_at(const Py_buffer *view, int32_t x, int32_t y) {
    return (const unsigned long *)view->buf + x / STRIPE_WIDTH * view->shape[1] + y;
}

/* A Mask with the same pixels. */
PyObject *mask_from_pygame(PyObject *mask);

#endif
