#include "shape.h"

#include "boxes.h"
#include "numbers.h"
#include "records.h"

int to_shape(PyObject *object, shape_ref *out) {
    out->owner = object;
    if (Py_IS_TYPE(object, mask_type)) {
        out->shape.kind = HMK_SHAPE_MASK;
        out->shape.as.mask = ((mask_object *)object)->mask;
        return 1;
    }
    if (Py_IS_TYPE(object, pose_type)) {
        out->shape = hmk_pose_shape(((pose_object *)object)->pose);
        return 1;
    }
    if (Py_IS_TYPE(object, boxes_type)) {
        const boxes_object *boxes = (boxes_object *)object;
        out->shape = hmk_boxes_shape(boxes->rects, boxes->count);
        return 1;
    }
    *out = (shape_ref){.shape.kind = HMK_SHAPE_RECT};
    if (is_record(object, RECORD_CIRCLE)) {
        out->shape.kind = HMK_SHAPE_CIRCLE;
        return to_circle(object, &out->shape.as.circle);
    }
    if (PySequence_Check(object)) {
        return to_rect(object, &out->shape.as.rect);
    }
    return wrong_type("a shape (hitmask's Mask, Pose, Boxes or Circle, or a rectangle)", object);
}

PyObject *from_shape(const shape_ref *ref) {
    switch (ref->shape.kind) {
    case HMK_SHAPE_RECT:
        return from_rect(ref->shape.as.rect);
    case HMK_SHAPE_CIRCLE:
        return from_circle(ref->shape.as.circle);
    default:
        return Py_NewRef(ref->owner);
    }
}

void watch_shape(watcher *self, const shape_ref *ref) {
    if (ref->shape.kind == HMK_SHAPE_MASK) {
        watch(self, &((mask_object *)ref->owner)->watchers);
    } else if (ref->shape.kind == HMK_SHAPE_POSE) {
        watch(self, &((pose_object *)ref->owner)->watchers);
    } else {
        stop_watching(self);
    }
}
