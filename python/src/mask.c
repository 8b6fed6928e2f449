#include "mask.h"

#include "numbers.h"
#include "records.h"

PyTypeObject *mask_type;
const hmk_mask_options y_down = {.y_down = true};

void note_edit(mask_object *self) {
    static uint64_t last_version;
    self->version = ++last_version;
    announce_change(&self->watchers);
}

PyObject *adopt_mask(hmk_status status, hmk_mask *const *made) {
    mask_object *self = succeeded(status, MASK_LIMITS) ? new_object(mask_type) : NULL;
    if (!self) {
        hmk_mask_destroy(*made);
        return NULL;
    }
    self->mask = *made;
    note_edit(self);
    return (PyObject *)self;
}

int to_mask(PyObject *object, mask_object **out) {
    *out = (mask_object *)object;
    return Py_IS_TYPE(object, mask_type) || wrong_type("a hitmask.Mask", object);
}

static PyObject *new_mask(PyTypeObject *Py_UNUSED(type), PyObject *args, PyObject *keywords) {
    hmk_vec size;
    int fill = 0;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&|p:Mask", KEYWORDS("size", "fill"),
                                     to_point, &size, &fill)) {
        return NULL;
    }
    hmk_mask *mask = NULL;
    const hmk_status status = hmk_mask_create(size.x, size.y, NULL, &mask);
    if (status == HMK_OK && fill) {
        hmk_mask_fill(mask, true);
    }
    return adopt_mask(status, &mask);
}

static void free_mask(mask_object *self) {
    hmk_mask_destroy(self->mask);
    free_object(self);
}

static PyObject *describe_mask(mask_object *self) {
    const hmk_rect extent = hmk_mask_extent(self->mask);
    return PyUnicode_FromFormat("<Mask %dx%d, origin (%d, %d), %lld solid>", extent.w, extent.h,
                                -extent.x, -extent.y, (long long)hmk_mask_count(self->mask));
}

static PyObject *compare_masks(mask_object *self, PyObject *other, int operation) {
    if (!Py_IS_TYPE(other, mask_type) || (operation != Py_EQ && operation != Py_NE)) {
        return Py_NewRef(Py_NotImplemented);
    }
    return PyBool_FromLong(hmk_mask_equal(self->mask, ((mask_object *)other)->mask) ==
                           (operation == Py_EQ));
}

static PyObject *get_pixel(mask_object *self, PyObject *key) {
    hmk_vec pixel;
    return to_point(key, &pixel) ? PyBool_FromLong(hmk_mask_get(self->mask, pixel)) : NULL;
}

static PyObject *get_size(mask_object *self, void *Py_UNUSED(closure)) {
    const hmk_rect extent = hmk_mask_extent(self->mask);
    return from_point((hmk_vec){extent.w, extent.h});
}

static PyObject *get_origin(mask_object *self, void *Py_UNUSED(closure)) {
    const hmk_rect extent = hmk_mask_extent(self->mask);
    return from_point((hmk_vec){-extent.x, -extent.y});
}

static PyObject *get_extent(mask_object *self, void *Py_UNUSED(closure)) {
    return from_rect(hmk_mask_extent(self->mask));
}

static PyObject *get_bounds(mask_object *self, void *Py_UNUSED(closure)) {
    return from_rect(hmk_mask_bounds(self->mask));
}

static PyObject *count_pixels(mask_object *self, PyObject *Py_UNUSED(none)) {
    return PyLong_FromLongLong(hmk_mask_count(self->mask));
}

static PyObject *copy_mask(mask_object *self, PyObject *Py_UNUSED(memo)) {
    hmk_mask *copy = NULL;
    const uint64_t version = self->version;
    PyObject *made = adopt_mask(hmk_mask_copy(self->mask, &copy), &copy);
    if (made) {
        ((mask_object *)made)->version = version;
    }
    return made;
}

static const PyMethodDef own_methods[] = {
    METHOD("count", count_pixels, METH_NOARGS, "$self, /", "The number of solid pixels."),
    METHOD("copy", copy_mask, METH_NOARGS, "$self, /", "A mask with the same extent and pixels."),
    METHOD("__copy__", copy_mask, METH_NOARGS, "$self, /", ""),
    METHOD("__deepcopy__", copy_mask, METH_O, "$self, memo, /", ""),
    {0}};

static PyGetSetDef attributes[] = {
    {"size", (getter)get_size, NULL, "(width, height).", NULL},
    {"origin", (getter)get_origin, NULL, "The point that a position places, from the top left.",
     NULL},
    {"extent", (getter)get_extent, NULL, "All its pixels, counted from the origin.", NULL},
    {"bounds", (getter)get_bounds, NULL, "The smallest Rect round its solid pixels.", NULL},
    {0}};

bool add_mask_type(PyObject *module) {
    PyMethodDef *methods = join_methods((const PyMethodDef *[]){
        own_methods, mask_exchange_methods, mask_edit_methods, mask_geometry_methods, NULL});
    PyType_Slot slots[] = {
        {Py_tp_doc, "Mask(size, fill=False)\n--\n\n"
                    "One bit a pixel, solid or empty, with y down.\n\n"
                    "mask[x, y] reads or sets a pixel, counted from the origin, which is at first\n"
                    "the top left corner. Outside its extent a mask is empty."},
        {Py_tp_methods, methods},
        {Py_tp_getset, attributes},
        SLOT(tp_new, new_mask),
        SLOT(tp_dealloc, free_mask),
        SLOT(tp_repr, describe_mask),
        SLOT(tp_richcompare, compare_masks),
        SLOT(mp_subscript, get_pixel),
        SLOT(mp_ass_subscript, set_mask_pixel),
        {0}};
    PyType_Spec spec = {"hitmask.Mask", sizeof(mask_object), 0, FINAL_TYPE, slots};
    mask_type = methods ? add_type(module, &spec) : NULL;
    return mask_type;
}
