/* hitmask.Boxes, which never changes. */
#ifndef HITMASK_PYTHON_BOXES_H
#define HITMASK_PYTHON_BOXES_H

#include "binding.h"

typedef struct {
    PyObject ob_base;
    hmk_rect *rects;
    size_t count;
} boxes_object;

extern PyTypeObject *boxes_type;

bool add_boxes_type(PyObject *module);

#endif
