/* What every file of the extension shares.
 *
 * Python code can run whenever an argument is converted, an object is released, or an allocation
 * starts the collector, and it can change any mask, pose or world. So each call converts all its
 * arguments first, and only then asks for current_shape() or current_world(). One that builds its
 * result from a world's arrays pauses the collector. The GIL is never released. */
#ifndef HITMASK_PYTHON_BINDING_H
#define HITMASK_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <hitmask/hitmask.h>

#include <string.h>

/* Python's tables hold functions as data, which ISO C does not provide for. */
#ifdef __GNUC__
#define SLOT(name, function)                                                                       \
    { Py_##name, __extension__(void *)(function) }
#else
#define SLOT(name, function)                                                                       \
    { Py_##name, (void *)(function) }
#endif

/* A method whose docstring begins with the signature that help() and stubtest read. */
#define METHOD(name, function, flags, parameters, doc)                                             \
    { name, (PyCFunction)(void (*)(void))(function), flags, name "(" parameters ")\n--\n\n" doc }

#define WITH_KEYWORDS (METH_VARARGS | METH_KEYWORDS)
#define KEYWORDS(...) ((char *[]){__VA_ARGS__, NULL})

/* No type can be subclassed, and each object is whole once __new__ returns. */
#define FINAL_TYPE (Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE)

/* Makes a type and adds it to the module. NULL on failure. */
PyTypeObject *add_type(PyObject *module, PyType_Spec *spec);

/* One table of the methods in several, which end in NULL. It lasts as long as the process. */
PyMethodDef *join_methods(const PyMethodDef *const *tables);

/* All zero but for its header. */
void *new_object(PyTypeObject *type);

void free_object(void *object);

/* Calls a function of a module, which is imported if need be. `keywords` may be NULL. */
PyObject *call_in_module(const char *module, const char *name, PyObject *arguments,
                         PyObject *keywords);

/* For a method that is written in Python. It calls the function of this name in hitmask._convert,
 * with `self` before the arguments. */
PyObject *call_in_python(const char *name, PyObject *self, PyObject *args, PyObject *keywords);

/* Whether a call succeeded. If not, it raises an exception that states `rule`. */
bool succeeded(hmk_status status, const char *rule);

/* Raises TypeError, and returns 0 as a converter does. */
int wrong_type(const char *expected, PyObject *found);

#endif
