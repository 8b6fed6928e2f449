#include "numbers.h"

#include <math.h>

int to_bool(PyObject *object, bool *out) {
    const int truth = PyObject_IsTrue(object);
    *out = truth > 0;
    return truth >= 0;
}

/* Nearly every number is a small int, which this reads at a third of the general cost. */
static bool is_small_int(PyObject *object, int32_t *out) {
    if (!PyLong_CheckExact(object)) {
        return false;
    }
    int overflow = 0;
    const long value = PyLong_AsLongAndOverflow(object, &overflow);
    *out = (int32_t)value;
    return !overflow && *out == value;
}

int to_real(PyObject *object, double *out) {
    int32_t whole = 0;
    if (is_small_int(object, &whole)) {
        *out = whole;
        return 1;
    }
    *out = PyFloat_AsDouble(object);
    if (*out == -1 && PyErr_Occurred()) {
        return 0;
    }
    if (!isfinite(*out)) {
        PyErr_Format(PyExc_ValueError, "expected a finite number, not %R", object);
        return 0;
    }
    return 1;
}

static bool drop_fractions(const double *reals, int count, int32_t *out) {
    for (int i = 0; i < count; i++) {
        if (reals[i] <= INT32_MIN - 1.0 || reals[i] >= INT32_MAX + 1.0) {
            PyErr_SetString(PyExc_OverflowError, "a coordinate or a distance must fit in 32 bits");
            return false;
        }
        out[i] = (int32_t)reals[i];
    }
    return true;
}

int to_whole(PyObject *object, int32_t *out) {
    double real = 0;
    return to_real(object, &real) && drop_fractions(&real, 1, out);
}

int to_bits(PyObject *object, uint32_t *out) {
    const long long bits = PyLong_AsLongLong(object);
    if (bits == -1 && PyErr_Occurred()) {
        return 0;
    }
    if (bits > UINT32_MAX || bits < ~(long long)UINT32_MAX) {
        PyErr_SetString(PyExc_OverflowError, "there are 32 layers, a bit for each");
        return 0;
    }
    *out = (uint32_t)bits;
    return 1;
}

static bool read_reals(PyObject *object, const char *expected, int count, double *out) {
    if (!PySequence_Check(object) || PyUnicode_Check(object)) {
        return wrong_type(expected, object);
    }
    const Py_ssize_t length = PySequence_Size(object);
    if (length != count) {
        if (length >= 0) {
            PyErr_Format(PyExc_TypeError, "expected %s, not a sequence of %zd", expected, length);
        }
        return false;
    }
    for (int i = 0; i < count; i++) {
        PyObject *item = PySequence_GetItem(object, i);
        const bool is_read = item && to_real(item, &out[i]);
        Py_XDECREF(item);
        if (!is_read) {
            return false;
        }
    }
    return true;
}

static bool read_wholes(PyObject *object, const char *expected, int count, int32_t *out) {
    double reals[4] = {0};
    return read_reals(object, expected, count, reals) && drop_fractions(reals, count, out);
}

int to_point(PyObject *object, hmk_vec *out) {
    if (PyTuple_CheckExact(object) && Py_SIZE(object) == 2 &&
        is_small_int(PyTuple_GetItem(object, 0), &out->x) &&
        is_small_int(PyTuple_GetItem(object, 1), &out->y)) {
        return 1;
    }
    int32_t parts[2] = {0};
    const bool is_read = read_wholes(object, "(x, y)", 2, parts);
    *out = (hmk_vec){parts[0], parts[1]};
    return is_read;
}

int to_vector(PyObject *object, hmk_vecf *out) {
    double parts[2] = {0};
    const bool is_read = read_reals(object, "(x, y)", 2, parts);
    *out = (hmk_vecf){parts[0], parts[1]};
    return is_read;
}

int to_rect(PyObject *object, hmk_rect *out) {
    int32_t parts[4] = {0};
    const bool is_read = read_wholes(object, "a rectangle (x, y, w, h)", 4, parts);
    *out = (hmk_rect){parts[0], parts[1], parts[2], parts[3]};
    return is_read;
}

int to_circle(PyObject *object, hmk_circle *out) {
    int32_t parts[3] = {0};
    const bool is_read = read_wholes(object, "(x, y, radius)", 3, parts);
    *out = (hmk_circle){{parts[0], parts[1]}, parts[2]};
    return is_read;
}

bool is_within(const char *name, double value, int low, int high) {
    if (value < low || value > high) {
        PyErr_Format(PyExc_ValueError, "%s must be from %d to %d", name, low, high);
        return false;
    }
    return true;
}

bool is_given(PyObject *value) {
    if (!value) {
        PyErr_SetString(PyExc_AttributeError, "this attribute cannot be deleted");
    }
    return value;
}
