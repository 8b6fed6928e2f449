/* Masks from pixels in memory, top row first. */
#ifndef HITMASK_PYTHON_ROWS_H
#define HITMASK_PYTHON_ROWS_H

#include "binding.h"

/* Writes one row, 32 pixels to a word and the lowest bit leftmost. */
typedef void row_packer(const void *source, int32_t y, int32_t width, uint32_t *words);

PyObject *mask_from_rows(hmk_vec size, row_packer *pack, const void *source);

/* pygame allows a size of 0, which gives one empty pixel. */
PyObject *uniform_mask(hmk_vec size, bool solid);

/* Pixels are solid where their alpha is above the threshold, which is from 0 to 255. */
PyObject *mask_from_alpha(const hmk_image *image, int threshold, hmk_mask_options options);

#endif
