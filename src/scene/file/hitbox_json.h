/* The lists within a recipe, in a scene's file: its strokes, its hitboxes and its tags. The lists
 * that are read belong to the store. */
#ifndef HITMASK_APP_HITBOX_JSON_H
#define HITMASK_APP_HITBOX_JSON_H

#include "scene/file/scene_keys.h"

/** A SceneKey's `read` and `write`, for a member that points to the latest Stroke. */
void read_strokes(SceneReader *reader, json_t *object, const char *name, void *member);
void write_strokes(SceneWriter *writer, const char *name, const void *member);

/** A SceneKey's `write`, for a uint32_t that is 0xRRGGBB or NO_COLOR. */
void write_color(SceneWriter *writer, const char *name, const void *member);

Hitboxes read_hitboxes(SceneReader *reader, const json_t *list);
void write_hitboxes(SceneWriter *writer, const char *name, Hitboxes all);

OwnTags read_tags(SceneReader *reader, const json_t *list);
void write_tags(SceneWriter *writer, const char *name, OwnTags all);

#endif
