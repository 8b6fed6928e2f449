/* The names by which pygame's objects are read, made once because they are used for each sprite. */
#ifndef HITMASK_PYTHON_NAMES_H
#define HITMASK_PYTHON_NAMES_H

#include "binding.h"

typedef enum {
    NAME_RECT,
    NAME_MASK,
    NAME_IMAGE,
    NAME_GET_SIZE,
    NAME_GET_MASKS,
    NAME_GET_COLORKEY,
    NAME_GET_VIEW,
    NAME_MAP_RGB,
    NAME_OVERLAP,
    NAME_KILL,
    NAME_SPRITEDICT,
    NAME_COUNT
} known_name;

bool intern_names(void);

PyObject *get_attribute(PyObject *object, known_name name);

bool has_attribute(PyObject *object, known_name name);

/* With one argument, or with none if it is NULL. */
PyObject *call_method(PyObject *object, known_name name, PyObject *argument);

PyObject *call_method_with_two(PyObject *object, known_name name, PyObject *first,
                               PyObject *second);

#endif
