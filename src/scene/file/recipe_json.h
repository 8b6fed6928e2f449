/* A recipe in a scene's file. Its keys are the rows of recipe_fields. */
#ifndef HITMASK_APP_RECIPE_JSON_H
#define HITMASK_APP_RECIPE_JSON_H

#include "scene/file/scene_keys.h"

/** A SceneKey's `read` and `write`, for a Recipe. The default recipe is left out of the file. */
void read_recipe(SceneReader *reader, json_t *owner, const char *name, void *member);
void write_recipe(SceneWriter *writer, const char *name, const void *member);

#endif
