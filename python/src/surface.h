/* A Mask with the pixels of pygame.mask.from_surface, through pygame's Python interface. */
#ifndef HITMASK_PYTHON_SURFACE_H
#define HITMASK_PYTHON_SURFACE_H

#include "binding.h"

enum {
    DEFAULT_THRESHOLD = 127
};

PyObject *mask_from_surface(PyObject *surface, int threshold);

#endif
