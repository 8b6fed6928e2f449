/* The methods that change a Mask. Each tells the poses and bodies that borrow it. */
#include "numbers.h"
#include "pose.h"
#include "records.h"
#include "shape.h"

static PyObject *edited(mask_object *self, hmk_status status) {
    note_edit(self);
    return succeeded(status, NULL) ? Py_NewRef(Py_None) : NULL;
}

int set_mask_pixel(mask_object *self, PyObject *key, PyObject *value) {
    hmk_vec pixel;
    bool solid = false;
    if (!value) {
        PyErr_SetString(PyExc_TypeError, "a pixel cannot be deleted; set it to False");
        return -1;
    }
    if (!to_point(key, &pixel) || !to_bool(value, &solid)) {
        return -1;
    }
    hmk_mask_set(self->mask, pixel, solid);
    note_edit(self);
    return 0;
}

static PyObject *fill(mask_object *self, PyObject *Py_UNUSED(none)) {
    hmk_mask_fill(self->mask, true);
    return edited(self, HMK_OK);
}

static PyObject *clear(mask_object *self, PyObject *Py_UNUSED(none)) {
    hmk_mask_fill(self->mask, false);
    return edited(self, HMK_OK);
}

static PyObject *invert(mask_object *self, PyObject *Py_UNUSED(none)) {
    hmk_mask_invert(self->mask);
    return edited(self, HMK_OK);
}

static bool is_seen_through(const mask_object *mask, const PyObject *brush) {
    return brush == (const PyObject *)mask ||
           (brush && brush->ob_type == pose_type && ((const pose_object *)brush)->mask == mask);
}

static PyObject *paint(mask_object *self, PyObject *args, PyObject *keywords, const char *format,
                       hmk_change (*stroke)(hmk_mask *, hmk_vec, hmk_shape, hmk_vec)) {
    shape_ref brush;
    hmk_vec at = {0, 0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, format, KEYWORDS("brush", "at"), to_shape,
                                     &brush, to_point, &at)) {
        return NULL;
    }
    hmk_shape shape = current_shape(&brush);
    hmk_mask *copy = NULL;
    if (is_seen_through(self, brush.owner)) {
        if (!succeeded(hmk_mask_from_shape(shape, NULL, &copy), MASK_LIMITS)) {
            return NULL;
        }
        shape = hmk_mask_shape(copy);
    }
    const hmk_change change = stroke(self->mask, (hmk_vec){0, 0}, shape, at);
    hmk_mask_destroy(copy);
    if (change.count > 0) {
        note_edit(self);
    }
    return new_record(RECORD_CHANGE, "LN", (long long)change.count, from_rect(change.bounds));
}

static PyObject *draw(mask_object *self, PyObject *args, PyObject *keywords) {
    return paint(self, args, keywords, "O&|O&:draw", hmk_mask_draw);
}

static PyObject *erase(mask_object *self, PyObject *args, PyObject *keywords) {
    return paint(self, args, keywords, "O&|O&:erase", hmk_mask_erase);
}

static PyObject *intersect(mask_object *self, PyObject *args, PyObject *keywords) {
    return paint(self, args, keywords, "O&|O&:intersect", hmk_mask_intersect);
}

static PyObject *remove_specks(mask_object *self, PyObject *args, PyObject *keywords) {
    int most = 0;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "i:remove_specks", KEYWORDS("max_pixels"),
                                     &most) ||
        !is_within("max_pixels", most, 0, INT_MAX)) {
        return NULL;
    }
    return edited(self, hmk_mask_remove_specks(self->mask, most));
}

static PyObject *fill_holes(mask_object *self, PyObject *args, PyObject *keywords) {
    PyObject *limit = Py_None;
    int32_t most = HMK_MAX_PIXELS;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|O:fill_holes", KEYWORDS("max_pixels"),
                                     &limit) ||
        (limit != Py_None && !to_whole(limit, &most)) ||
        !is_within("max_pixels", most, 0, INT_MAX)) {
        return NULL;
    }
    return edited(self, hmk_mask_fill_holes(self->mask, most));
}

static PyObject *restore(mask_object *self, PyObject *argument) {
    mask_object *saved = NULL;
    if (!to_mask(argument, &saved)) {
        return NULL;
    }
    const hmk_rect own = hmk_mask_extent(self->mask);
    const hmk_rect other = hmk_mask_extent(saved->mask);
    if (memcmp(&own, &other, sizeof own) != 0) {
        PyErr_SetString(PyExc_ValueError, "the masks differ in size or origin");
        return NULL;
    }
    const uint64_t version = saved->version;
    PyObject *result = edited(self, hmk_mask_restore(self->mask, saved->mask));
    if (result) {
        self->version = version;
    }
    return result;
}

const PyMethodDef mask_edit_methods[] = {
    METHOD("fill", fill, METH_NOARGS, "$self, /", "Make every pixel solid."),
    METHOD("clear", clear, METH_NOARGS, "$self, /", "Make every pixel empty."),
    METHOD("invert", invert, METH_NOARGS, "$self, /", "Swap solid and empty."),
    METHOD("draw", draw, WITH_KEYWORDS, "$self, /, brush, at=(0, 0)",
           "Make it solid under a shape placed at `at`, and return the Change."),
    METHOD("erase", erase, WITH_KEYWORDS, "$self, /, brush, at=(0, 0)",
           "Make it empty under a shape placed at `at`, and return the Change."),
    METHOD("intersect", intersect, WITH_KEYWORDS, "$self, /, brush, at=(0, 0)",
           "Make it empty everywhere but under a shape, and return the Change."),
    METHOD("remove_specks", remove_specks, WITH_KEYWORDS, "$self, /, max_pixels",
           "Empty each part of at most `max_pixels`. Solid pixels connect in 8 directions."),
    METHOD("fill_holes", fill_holes, WITH_KEYWORDS, "$self, /, max_pixels=None",
           "Fill each enclosed hole of at most `max_pixels`, or of any size."),
    METHOD("restore", restore, METH_O, "$self, saved, /",
           "Take the pixels of a mask with the same extent, such as an earlier copy()."),
    {0}};
