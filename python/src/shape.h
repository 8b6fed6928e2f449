/* Anything that collides: a Mask, a Pose, Boxes, a Circle, or four numbers for a rectangle. */
#ifndef HITMASK_PYTHON_SHAPE_H
#define HITMASK_PYTHON_SHAPE_H

#include "pose.h"

typedef struct {
    hmk_shape shape; /* read it through current_shape */
    PyObject *owner; /* of what the shape points to; NULL for a rectangle or a circle */
} shape_ref;

/* It borrows the owner. */
int to_shape(PyObject *object, shape_ref *out);

PyObject *from_shape(const shape_ref *ref);

/* The shape, right until Python code next runs. */
static inline hmk_shape current_shape(const shape_ref *ref) {
    if (ref->shape.kind == HMK_SHAPE_POSE) {
        refresh_pose((pose_object *)ref->owner);
    }
    return ref->shape;
}

/* What a mask or a pose is like. It is all zero for shapes that cannot change. */
typedef struct {
    uint64_t mask_version;
    hmk_transform transform;
} shape_version;

shape_version version_of(const shape_ref *ref);
bool are_same_version(const shape_version *a, const shape_version *b);

/* The watcher is told of the shape's next change, if it is one that can change. */
void watch_shape(watcher *self, const shape_ref *ref);

#endif
