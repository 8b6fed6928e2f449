/* A scene as JSON: its sprites, expectations, settings, folders and export. */
#ifndef HITMASK_APP_SCENE_JSON_H
#define HITMASK_APP_SCENE_JSON_H

#include "scene/file/scene_keys.h"

/** Fills the reader's empty scene, and takes `root` apart as it does so. */
void read_scene(SceneReader *reader, json_t *root);

/** Writes the writer's scene as the oldest version that can hold it, and leaves that
 *  in `version`. */
void write_scene(SceneWriter *writer);

#endif
