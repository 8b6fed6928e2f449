/* Results, as the named tuples of hitmask/_records.py. Making one runs no Python code. */
#ifndef HITMASK_PYTHON_RECORDS_H
#define HITMASK_PYTHON_RECORDS_H

#include "binding.h"

typedef enum {
    RECORD_RECT,
    RECORD_CIRCLE,
    RECORD_CHANGE,
    RECORD_OUTLINE,
    RECORD_CONTACT,
    RECORD_HIT,
    RECORD_BODY_HIT,
    RECORD_MOVE,
    RECORD_PUSH,
    RECORD_BOUNCE,
    RECORD_STEP,
    RECORD_KINDS
} record_kind;

bool import_records(void);

bool is_record(PyObject *object, record_kind kind);

/* The format is Py_BuildValue's, for two or more values. */
PyObject *new_record(record_kind kind, const char *format, ...);

PyObject *from_point(hmk_vec point);
PyObject *from_vector(hmk_vecf vector);
PyObject *from_rect(hmk_rect rect);
PyObject *from_circle(hmk_circle circle);

/* A borrowed True or False. */
static inline PyObject *truth_of(bool value) {
    return value ? Py_True : Py_False;
}

/* Takes over `item`, which is NULL if it could not be made. After a failure, `*list` is NULL. */
void append_to(PyObject **list, PyObject *item);

#endif
