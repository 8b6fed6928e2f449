#include "boxes.h"

#include "numbers.h"
#include "records.h"

PyTypeObject *boxes_type;

static bool read_rects(boxes_object *self, PyObject *rects) {
    self->count = (size_t)PyTuple_Size(rects);
    self->rects = PyMem_Calloc(self->count, sizeof *self->rects);
    bool is_read = self->rects || PyErr_NoMemory();
    for (size_t i = 0; is_read && i < self->count; i++) {
        is_read = to_rect(PyTuple_GetItem(rects, (Py_ssize_t)i), &self->rects[i]);
    }
    return is_read;
}

static PyObject *new_boxes(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *iterable = NULL;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O:Boxes", KEYWORDS("rects"), &iterable)) {
        return NULL;
    }
    PyObject *rects = PySequence_Tuple(iterable);
    boxes_object *self = rects ? new_object(type) : NULL;
    if (self && !read_rects(self, rects)) {
        Py_CLEAR(self);
    }
    Py_XDECREF(rects);
    return (PyObject *)self;
}

static void free_boxes(boxes_object *self) {
    PyMem_Free(self->rects);
    free_object(self);
}

static PyObject *get_rects(boxes_object *self, void *Py_UNUSED(closure)) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < self->count; i++) {
        append_to(&list, from_rect(self->rects[i]));
    }
    return list;
}

static PyObject *get_bounds(boxes_object *self, void *Py_UNUSED(closure)) {
    return from_rect(hmk_shape_bounds(hmk_boxes_shape(self->rects, self->count)));
}

static PyGetSetDef attributes[] = {
    {"rects", (getter)get_rects, NULL, "A new list of its Rects.", NULL},
    {"bounds", (getter)get_bounds, NULL, "The smallest Rect round them.", NULL},
    {0}};

static PyObject *reduce_boxes(boxes_object *self, PyObject *Py_UNUSED(none)) {
    return Py_BuildValue("O(N)", boxes_type, get_rects(self, NULL));
}

static PyMethodDef methods[] = {METHOD("__reduce__", reduce_boxes, METH_NOARGS, "$self, /", ""),
                                {0}};

bool add_boxes_type(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "Boxes(rects)\n--\n\nRectangles that move together, as one shape."},
        {Py_tp_methods, methods},
        {Py_tp_getset, attributes},
        SLOT(tp_new, new_boxes),
        SLOT(tp_dealloc, free_boxes),
        {0}};
    PyType_Spec spec = {"hitmask.Boxes", sizeof(boxes_object), 0, FINAL_TYPE, slots};
    boxes_type = add_type(module, &spec);
    return boxes_type;
}
