/* Numbers, points and rectangles from Python. Each `to_` function is a converter for "O&": it
 * returns 0 once it has raised. */
#ifndef HITMASK_PYTHON_NUMBERS_H
#define HITMASK_PYTHON_NUMBERS_H

#include "binding.h"

int to_bool(PyObject *object, bool *out);

/* A finite one. */
int to_real(PyObject *object, double *out);

/* A fraction is dropped, as pygame drops it when it draws. */
int to_whole(PyObject *object, int32_t *out);

/* Layers. Python's ~LAYER is negative, and means all the others. */
int to_bits(PyObject *object, uint32_t *out);

int to_point(PyObject *object, hmk_vec *out);
int to_vector(PyObject *object, hmk_vecf *out);
int to_rect(PyObject *object, hmk_rect *out);
int to_circle(PyObject *object, hmk_circle *out);

/* Raises ValueError unless it is. */
bool is_within(const char *name, double value, int low, int high);

/* For a setter: raises if the attribute is being deleted. */
bool is_given(PyObject *value);

#endif
