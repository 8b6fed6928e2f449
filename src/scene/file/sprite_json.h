/* The list of sprites in a scene's file. */
#ifndef HITMASK_APP_SPRITE_JSON_H
#define HITMASK_APP_SPRITE_JSON_H

#include "scene/file/scene_keys.h"

/** A SceneKey's `read` and `write`. They work on the scene itself, and do not use `member`. */
void read_sprites(SceneReader *reader, json_t *root, const char *name, void *member);
void write_sprites(SceneWriter *writer, const char *name, const void *member);

#endif
