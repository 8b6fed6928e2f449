/* hitmask.Pose. */
#ifndef HITMASK_PYTHON_POSE_H
#define HITMASK_PYTHON_POSE_H

#include "mask.h"

typedef struct {
    PyObject ob_base;
    hmk_pose *pose;
    mask_object *mask; /* or NULL */
    hmk_transform transform;
    watcher of_mask; /* in no list from an edit of the mask until the pose is next used */
    watcher_list watchers;
} pose_object;

extern PyTypeObject *pose_type;

bool add_pose_type(PyObject *module);

/* For a transform that the library's pose has been given. It tells the watchers. */
void note_transform(pose_object *self, const hmk_transform *transform);

/* Catches up with edits of its mask. */
void refresh_pose(pose_object *self);

#endif
