#include "binding.h"

#include "mask.h"

PyTypeObject *add_type(PyObject *module, PyType_Spec *spec) {
    PyTypeObject *type = (PyTypeObject *)PyType_FromSpec(spec);
    if (type && PyModule_AddType(module, type) < 0) {
        Py_CLEAR(type);
    }
    return type;
}

PyMethodDef *join_methods(const PyMethodDef *const *tables) {
    PyMethodDef *joined = NULL;
    size_t count = 0;
    for (; *tables; tables++) {
        size_t more = 0;
        while ((*tables)[more].ml_name) {
            more++;
        }
        PyMethodDef *longer = PyMem_Realloc(joined, (count + more + 1) * sizeof *joined);
        if (!longer) {
            PyMem_Free(joined);
            PyErr_NoMemory();
            return NULL;
        }
        joined = longer;
        memcpy(joined + count, *tables, (more + 1) * sizeof *joined);
        count += more;
    }
    return joined;
}

void *new_object(PyTypeObject *type) {
    return PyType_GenericAlloc(type, 0);
}

void free_object(void *object) {
    PyTypeObject *type = Py_TYPE((PyObject *)object);
    if (PyType_IS_GC(type)) {
        PyObject_GC_Del(object);
    } else {
        PyObject_Free(object);
    }
    Py_DECREF((PyObject *)type);
}

PyObject *call_in_module(const char *module, const char *name, PyObject *arguments,
                         PyObject *keywords) {
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *function = imported ? PyObject_GetAttrString(imported, name) : NULL;
    PyObject *result = function ? PyObject_Call(function, arguments, keywords) : NULL;
    Py_XDECREF(function);
    Py_XDECREF(imported);
    return result;
}

PyObject *call_in_python(const char *name, PyObject *self, PyObject *args, PyObject *keywords) {
    PyObject *first = PyTuple_Pack(1, self);
    PyObject *all = first ? PySequence_Concat(first, args) : NULL;
    PyObject *result = all ? call_in_module("hitmask._convert", name, all, keywords) : NULL;
    Py_XDECREF(all);
    Py_XDECREF(first);
    return result;
}

bool succeeded(hmk_status status, const char *rule) {
    if (status == HMK_ERROR_MEMORY) {
        PyErr_NoMemory();
    } else if (status != HMK_OK) {
        const char *fault = status == HMK_ERROR_ARGUMENT ? "out of range" : hmk_status_text(status);
        PyErr_Format(PyExc_ValueError, "%s%s%s", fault, rule ? ": " : "", rule ? rule : "");
    }
    return status == HMK_OK;
}

int wrong_type(const char *expected, PyObject *found) {
    PyObject *name = PyType_GetName(Py_TYPE(found));
    if (!name) {
        return 0;
    }
    /* pygame's class has the same name as ours, and is the one most often passed by mistake. */
    if (PyUnicode_CompareWithASCIIString(name, "Mask") == 0 && !Py_IS_TYPE(found, mask_type)) {
        PyErr_Format(PyExc_TypeError,
                     "expected %s, not pygame's Mask; hitmask.Mask.from_pygame() converts one",
                     expected);
    } else {
        PyErr_Format(PyExc_TypeError, "expected %s, not %U", expected, name);
    }
    Py_DECREF(name);
    return 0;
}
