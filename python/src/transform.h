/* The keywords that Pose and Mask.transform share. */
#ifndef HITMASK_PYTHON_TRANSFORM_H
#define HITMASK_PYTHON_TRANSFORM_H

#include "numbers.h"

#define TRANSFORM_PARAMETERS                                                                       \
    "angle=0.0, scale=1.0, flip_x=False, flip_y=False, pivot=(0, 0), shift=(0, 0), "               \
    "keep_thin=False"
#define TRANSFORM_KEYWORDS "angle", "scale", "flip_x", "flip_y", "pivot", "shift", "keep_thin"
#define TRANSFORM_FORMAT "O&O&O&O&O&O&O&"
#define TRANSFORM_TARGETS(t)                                                                       \
    to_degrees, &(t).degrees, to_stretch, &(t).stretch, to_bool, &(t).flip_x, to_bool,             \
        &(t).flip_y, to_vector, &(t).pivot, to_vector, &(t).shift, to_bool, &(t).keep_thin

#define TRANSFORM_LIMITS                                                                           \
    "a scale is from 1/1024 to 32,767, a pivot or a shift is within 1,048,576, and the result "    \
    "must fit in a mask"

extern const hmk_transform no_transform;

/* An angle is counter-clockwise on the screen, as in pygame and Pillow: from +x towards -y. */
int to_degrees(PyObject *angle, double *out);

/* One factor or two. */
int to_stretch(PyObject *scale, hmk_vecf *out);

#endif
