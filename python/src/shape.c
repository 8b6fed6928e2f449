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

shape_version version_of(const shape_ref *ref) {
    if (ref->shape.kind == HMK_SHAPE_POSE) {
        const pose_object *pose = (pose_object *)ref->owner;
        return (shape_version){pose->mask ? pose->mask->version : 0, pose->transform};
    }
    const bool is_mask = ref->shape.kind == HMK_SHAPE_MASK;
    return (shape_version){.mask_version = is_mask ? ((mask_object *)ref->owner)->version : 0};
}

static bool are_same_vector(hmk_vecf a, hmk_vecf b) {
    return a.x == b.x && a.y == b.y;
}

bool are_same_version(const shape_version *a, const shape_version *b) {
    const hmk_transform *s = &a->transform;
    const hmk_transform *t = &b->transform;
    return a->mask_version == b->mask_version && s->degrees == t->degrees &&
           s->flip_x == t->flip_x && s->flip_y == t->flip_y && s->keep_thin == t->keep_thin &&
           are_same_vector(s->stretch, t->stretch) && are_same_vector(s->pivot, t->pivot) &&
           are_same_vector(s->shift, t->shift);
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
