/* Loading and saving scenes; docs/formats.md has the layout. */
#ifndef HITMASK_APP_SCENE_FILE_H
#define HITMASK_APP_SCENE_FILE_H

#include "scene/scene.h"
#include "support/buffer.h"

/** Whether a file says that it is a scene, and so is for scene_load and not for scene_add. */
bool is_scene_file(const char *path);

/** Whether a scene's file names folders to follow, without loading its art. */
bool scene_file_follows_folders(const char *path);

/** A sprite whose file cannot be read becomes a placeholder, and art that is new in its folders is
 *  added. The new scene has no edit to take. */
Scene *scene_load(const char *path, StoreHost *host, Failure *failure);

/** scene_load from memory, as if the bytes were the file at `path`. It searches no folders. */
Scene *scene_from_json(const void *bytes, size_t size, const char *path, StoreHost *host,
                       Failure *failure);

/** Appends the file that belongs at `path`. With a NULL path it refers to images absolutely, so it
 *  can be kept anywhere, as a recovery file is. */
bool scene_to_json(const Scene *scene, const char *path, Buffer *out, Failure *failure);

/** After a failure, or a kill, the old file is whole. */
bool scene_save(const Scene *scene, const char *path, Failure *failure);

/** The version that it would be saved as: the oldest that can hold it. */
int scene_version(const Scene *scene);

/** The version of the file that it was read from; 0 if there was none. */
int scene_file_version(const Scene *scene);

#endif
