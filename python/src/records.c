#include "records.h"

static PyTypeObject *record_types[RECORD_KINDS];
static newfunc new_tuple;

bool import_records(void) {
    static const char *const names[RECORD_KINDS] = {
        [RECORD_RECT] = "Rect",        [RECORD_CIRCLE] = "Circle",   [RECORD_CHANGE] = "Change",
        [RECORD_OUTLINE] = "Outline",  [RECORD_CONTACT] = "Contact", [RECORD_HIT] = "Hit",
        [RECORD_BODY_HIT] = "BodyHit", [RECORD_MOVE] = "Move",       [RECORD_PUSH] = "Push",
        [RECORD_BOUNCE] = "Bounce",    [RECORD_STEP] = "Step"};
    const void *slot = PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    memcpy(&new_tuple, &slot, sizeof new_tuple);
    PyObject *module = PyImport_ImportModule("hitmask._records");
    bool is_whole = module;
    for (int i = 0; is_whole && i < RECORD_KINDS; i++) {
        PyObject *type = PyObject_GetAttrString(module, names[i]);
        record_types[i] = (PyTypeObject *)type;
        is_whole =
            type && ((PyType_Check(type) && PyType_IsSubtype(record_types[i], &PyTuple_Type)) ||
                     wrong_type("a named tuple", type));
    }
    Py_XDECREF(module);
    return is_whole;
}

bool is_record(PyObject *object, record_kind kind) {
    return PyObject_TypeCheck(object, record_types[kind]);
}

PyObject *new_record(record_kind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PyObject *arguments = Py_BuildValue("(N)", Py_VaBuildValue(format, values));
    va_end(values);
    PyObject *record = arguments ? new_tuple(record_types[kind], arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    return record;
}

/* Py_BuildValue would take twice as long. */
PyObject *from_point(hmk_vec point) {
    PyObject *x = PyLong_FromLong(point.x);
    PyObject *y = x ? PyLong_FromLong(point.y) : NULL;
    PyObject *pair = y ? PyTuple_Pack(2, x, y) : NULL;
    Py_XDECREF(x);
    Py_XDECREF(y);
    return pair;
}

PyObject *from_vector(hmk_vecf vector) {
    return Py_BuildValue("dd", vector.x, vector.y);
}

PyObject *from_rect(hmk_rect rect) {
    return new_record(RECORD_RECT, "iiii", rect.x, rect.y, rect.w, rect.h);
}

PyObject *from_circle(hmk_circle circle) {
    return new_record(RECORD_CIRCLE, "iii", circle.center.x, circle.center.y, circle.radius);
}

void append_to(PyObject **list, PyObject *item) {
    if (!item || PyList_Append(*list, item) < 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}
