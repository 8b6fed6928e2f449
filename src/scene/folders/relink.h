/* Tuning belongs to the art, so a sprite follows its file when that is moved or renamed.
 *
 * A file is known again by a checksum that the scene saves with the sprite. It covers the file's
 * contents, and as much of the end of its path as it takes to tell it from the scene's other files.
 * So the tuning of a file that was deleted never goes to a copy that was there all along. */
#ifndef HITMASK_APP_RELINK_H
#define HITMASK_APP_RELINK_H

#include "scene/scene.h"

/** Brings the checksums of the sprites in followed folders up to date. It is no edit. */
void scene_note_checksums(Scene *scene);

/** After a search: gives each touched sprite whose file has gone, or has become a part of a source,
 *  the file that has taken its place, if one clearly has. The scene's news tells of each. */
void scene_follow_moves(Scene *scene, const bool *untouched);

/** Whether a sprite has followed its file since the scene was last read or saved. */
bool scene_has_unsaved_moves(const Scene *scene);

/** Where the lost file of a sprite may be, going by its name alone; or NULL. */
const char *scene_likely_path(const Scene *scene, SpriteId id);

/** Gives a sprite another file, as an edit. An untouched sprite of that file makes way for it. */
bool scene_relink(Scene *scene, SpriteId id, const char *path, Failure *failure);

/** The same for each of these sprites that has a likely path. */
void scene_relink_to_likely(Scene *scene, const SpriteId *ids, size_t count);

#endif
