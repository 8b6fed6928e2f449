/* The export command on a folder, or on all of a scene. */
#ifndef HITMASK_APP_EXPORT_ALL_H
#define HITMASK_APP_EXPORT_ALL_H

#include "cli/command.h"
#include "scene/scene.h"

/** Whether an output is meant as a folder: it ends in a slash, or is one. NULL is allowed. */
bool names_a_folder(const char *output);

/** Exports the scene, or with NULL the folder that the command names. Problems with single sprites
 *  go to the report's status. */
bool export_all(const Arguments *arguments, Scene *scene, Report *report, Failure *failure);

#endif
