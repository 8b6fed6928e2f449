#include "pose.h"

#include "records.h"
#include "transform.h"

PyTypeObject *pose_type;

static void pass_change_on(void *pose) {
    announce_change(&((pose_object *)pose)->watchers);
}

void refresh_pose(pose_object *self) {
    if (self->mask && !self->of_mask.link) {
        /* It cannot fail: the extent and the transform are those that were accepted before. */
        hmk_pose_set(self->pose, self->mask->mask, &self->transform);
        watch(&self->of_mask, &self->mask->watchers);
    }
}

void note_transform(pose_object *self, const hmk_transform *transform) {
    self->transform = *transform;
    announce_change(&self->watchers);
}

/* A failure changes nothing. */
static bool set_pose(pose_object *self, mask_object *mask, const hmk_transform *transform) {
    const hmk_mask *pixels = mask ? mask->mask : NULL;
    const hmk_status status = self->pose ? hmk_pose_set(self->pose, pixels, transform)
                                         : hmk_pose_create(pixels, transform, &self->pose);
    if (!succeeded(status, TRANSFORM_LIMITS)) {
        return false;
    }
    PyObject *old_mask = (PyObject *)self->mask;
    self->mask = (mask_object *)Py_XNewRef((PyObject *)mask);
    stop_watching(&self->of_mask);
    if (mask) {
        watch(&self->of_mask, &mask->watchers);
    }
    note_transform(self, transform);
    Py_XDECREF(old_mask);
    return true;
}

static int to_mask_or_none(PyObject *object, mask_object **out) {
    *out = NULL;
    return object == Py_None || to_mask(object, out);
}

static PyObject *new_pose(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    mask_object *mask = NULL;
    hmk_transform transform = no_transform;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&|$" TRANSFORM_FORMAT ":Pose",
                                     KEYWORDS("mask", TRANSFORM_KEYWORDS), to_mask_or_none, &mask,
                                     TRANSFORM_TARGETS(transform))) {
        return NULL;
    }
    pose_object *self = new_object(type);
    if (self) {
        self->of_mask = (watcher){.on_change = pass_change_on, .owner = self};
        if (!set_pose(self, mask, &transform)) {
            Py_CLEAR(self);
        }
    }
    return (PyObject *)self;
}

static void free_pose(pose_object *self) {
    stop_watching(&self->of_mask);
    hmk_pose_destroy(self->pose);
    Py_XDECREF((PyObject *)self->mask);
    free_object(self);
}

static PyObject *change_pose(pose_object *self, PyObject *args, PyObject *keywords) {
    PyObject *given = NULL;
    hmk_transform transform = self->transform;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|$O" TRANSFORM_FORMAT ":set",
                                     KEYWORDS("mask", TRANSFORM_KEYWORDS), &given,
                                     TRANSFORM_TARGETS(transform))) {
        return NULL;
    }
    mask_object *mask = self->mask;
    return (!given || to_mask_or_none(given, &mask)) && set_pose(self, mask, &transform)
               ? Py_NewRef(Py_None)
               : NULL;
}

/* One attribute for each part of the transform. */
typedef struct {
    enum {
        PART_ANGLE,
        PART_SCALE,
        PART_FLAG,
        PART_VECTOR
    } kind;
    size_t offset;
} transform_part;

static PyObject *get_part(pose_object *self, const transform_part *part) {
    const void *value = (const char *)&self->transform + part->offset;
    switch (part->kind) {
    case PART_ANGLE:
        return PyFloat_FromDouble(0 - *(const double *)value);
    case PART_FLAG:
        return PyBool_FromLong(*(const bool *)value);
    default:
        return from_vector(*(const hmk_vecf *)value);
    }
}

static int to_part(PyObject *object, const transform_part *part, hmk_transform *transform) {
    void *value = (char *)transform + part->offset;
    switch (part->kind) {
    case PART_ANGLE:
        return to_degrees(object, value);
    case PART_SCALE:
        return to_stretch(object, value);
    case PART_FLAG:
        return to_bool(object, value);
    default:
        return to_vector(object, value);
    }
}

static int set_part(pose_object *self, PyObject *value, const transform_part *part) {
    hmk_transform transform = self->transform;
    return is_given(value) && to_part(value, part, &transform) &&
                   set_pose(self, self->mask, &transform)
               ? 0
               : -1;
}

static PyObject *get_mask(pose_object *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(self->mask ? (PyObject *)self->mask : Py_None);
}

static int set_mask(pose_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    mask_object *mask = NULL;
    return is_given(value) && to_mask_or_none(value, &mask) &&
                   set_pose(self, mask, &self->transform)
               ? 0
               : -1;
}

static PyObject *get_bounds(pose_object *self, void *Py_UNUSED(closure)) {
    refresh_pose(self);
    return from_rect(hmk_shape_bounds(hmk_pose_shape(self->pose)));
}

#define PART(name, kind, field, doc)                                                               \
    {                                                                                              \
        name, (getter)get_part, (setter)set_part, doc, &(transform_part) {                         \
            kind, offsetof(hmk_transform, field)                                                   \
        }                                                                                          \
    }

static PyGetSetDef attributes[] = {
    {"mask", (getter)get_mask, (setter)set_mask,
     "The mask that is seen. With None, the pose is empty.", NULL},
    PART("angle", PART_ANGLE, degrees,
         "Degrees counter-clockwise, as for pygame.transform.rotate."),
    PART("scale", PART_SCALE, stretch, "Factors along the mask's own x and y. One sets both."),
    PART("flip_x", PART_FLAG, flip_x, "Whether left and right are swapped."),
    PART("flip_y", PART_FLAG, flip_y, "Whether top and bottom are swapped."),
    PART("pivot", PART_VECTOR, pivot, "What it flips, scales and turns about, from the origin."),
    PART("shift", PART_VECTOR, shift, "A last move, which can be part of a pixel."),
    PART("keep_thin", PART_FLAG, keep_thin, "Whether to keep lines that sampling would break."),
    {"bounds", (getter)get_bounds, NULL, "The smallest Rect round its solid pixels.", NULL},
    {0}};

static PyObject *reduce_pose(PyObject *self, PyObject *args) {
    return call_in_python("reduce_pose", self, args, NULL);
}

static PyMethodDef methods[] = {
    METHOD("__reduce__", reduce_pose, METH_VARARGS, "$self, /", ""),
    METHOD("set", change_pose, WITH_KEYWORDS, "$self, /, **changes",
           "Change several attributes at once. The keywords are those of Pose()."),
    {0}};

bool add_pose_type(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "Pose(mask, *, " TRANSFORM_PARAMETERS ")\n--\n\n"
                    "A mask seen flipped, scaled, turned and shifted, in that order.\n\n"
                    "No new mask is made, so changing it costs the same at any size. It follows\n"
                    "edits of its mask, and bodies follow it."},
        {Py_tp_methods, methods},
        {Py_tp_getset, attributes},
        SLOT(tp_new, new_pose),
        SLOT(tp_dealloc, free_pose),
        {0}};
    PyType_Spec spec = {"hitmask.Pose", sizeof(pose_object), 0, FINAL_TYPE, slots};
    pose_type = add_type(module, &spec);
    return pose_type;
}
