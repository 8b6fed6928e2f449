/* Loading and saving scenes; docs/formats.md has the layout. */
#ifndef HITMASK_APP_SCENE_FILE_H
#define HITMASK_APP_SCENE_FILE_H

#include "scene/scene.h"
#include "support/buffer.h"

/** Whether a file says that it is a scene, and so is for scene_load and not for scene_add. */
bool is_scene_file(const char *path);

/** A sprite whose file cannot be read becomes a placeholder, and art that is new in its folders is
 *  added. The new scene has no edit to take. */
Scene *scene_load(const char *path, StoreHost *host, Failure *failure);

/** The first half of that, which searches no folders. Given `was_merged`, it also takes a file in
 *  which version control has left conflicts, if their sides only add to each other. */
Scene *scene_read(const char *path, StoreHost *host, bool *was_merged, Failure *failure);

/** The second half. It gives the scene back, or destroys it if it is cancelled. NULL is allowed. */
Scene *scene_complete(Scene *scene, Failure *failure);

/** scene_read from memory, as if the bytes were the file at `path`. */
Scene *scene_from_json(const void *bytes, size_t size, const char *path, StoreHost *host,
                       Failure *failure);

/** Appends the file that belongs at `path`. With a NULL path it refers to images absolutely, so it
 *  can be kept anywhere, as a recovery file is. */
bool scene_to_json(const Scene *scene, const char *path, Buffer *out, Failure *failure);

/** After a failure, or a kill, the old file is whole. */
bool scene_save(Scene *scene, const char *path, Failure *failure);

/** The version that it would be saved as: the oldest that can hold it. */
int scene_version(const Scene *scene);

/** The version of the file that it was read from; 0 if there was none. */
int scene_file_version(const Scene *scene);

/** Of the file as it was last read or saved; none if there has been none. */
Checksum scene_file_checksum(const Scene *scene);

#endif
