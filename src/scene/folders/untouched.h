/* A sprite that a followed folder gave, and that no one has changed, is untouched. It is only a
 * view of its file: it leaves when the file does, and the scene's own file does not list it. So
 * adding art changes no line of the scene, and branches that add art merge. */
#ifndef HITMASK_APP_UNTOUCHED_H
#define HITMASK_APP_UNTOUCHED_H

#include "scene/scene.h"

/** A flag for each sprite, by its place in the order. Free them. */
bool *scene_find_untouched(const Scene *scene);

/** The sprites that the scene's file must list, in the order in which it does. Free the list. */
const Sprite **scene_sprites_to_save(const Scene *scene, size_t *count);

/** Call it after a save. A sprite that has been listed stays so, even if its tuning is taken back.
 *  Otherwise a merge could not tell that from another branch's adding the tuning. */
void scene_note_saved_sprites(Scene *scene);

#endif
