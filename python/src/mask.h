/* hitmask.Mask. Its extent, and the address of its pixels, never change. */
#ifndef HITMASK_PYTHON_MASK_H
#define HITMASK_PYTHON_MASK_H

#include "binding.h"
#include "watcher.h"

typedef struct {
    PyObject ob_base;
    hmk_mask *mask;
    watcher_list watchers;
    uint64_t version; /* two masks have the same only if one has copied the other's pixels */
} mask_object;

#define MASK_LIMITS                                                                                \
    "a mask has 1 to 32,767 pixels a side and 134,217,728 in all, and its corner is within "       \
    "1,048,576 of its origin"

extern PyTypeObject *mask_type;
extern const hmk_mask_options y_down;

bool add_mask_type(PyObject *module);

/* A Mask that takes over what a call made in `*made`, or the exception for its status. */
PyObject *adopt_mask(hmk_status status, hmk_mask *const *made);

/* Gives an edited mask a new version, and tells its watchers. */
void note_edit(mask_object *self);

int to_mask(PyObject *object, mask_object **out);

/* Its methods lie in the files of these names. */
extern const PyMethodDef mask_edit_methods[], mask_geometry_methods[], mask_exchange_methods[];
int set_mask_pixel(mask_object *self, PyObject *key, PyObject *value);

#endif
