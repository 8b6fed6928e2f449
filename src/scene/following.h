/* A scene that follows folders takes in the art that appears below them. */
#ifndef HITMASK_APP_FOLLOWING_H
#define HITMASK_APP_FOLLOWING_H

#include "scene/scene.h"

/** A poll is left out for each time that there are this many files, or folders, to look at. */
#define FILES_PER_POLL 200

/** A new scene that follows a folder, with no edit to take. A NULL recipe means the default. */
Scene *scene_of_folder(const char *folder, const Recipe *recipe, StoreHost *host, Failure *failure);

/** Follows one more folder, and adds all its art that the scene lacks, even what was removed. It is
 *  an edit, which is cancelled after a failure. */
bool scene_follow(Scene *scene, const char *folder, Failure *failure);

bool scene_follows_folders(const Scene *scene);

/** A file's path from the followed folder that holds it; NULL if none does. */
const char *scene_path_in_folders(const Scene *scene, const char *path);

/** Adds the art that the scene has not met yet, under the rest. That is no edit, so there must be
 *  none to take. A folder that has gone is no failure: its sprites say so. */
bool scene_take_in_art(Scene *scene, Failure *failure);

/** Why that last failed, so that the scene may lack some art; or NULL. */
const char *scene_folder_problem(const Scene *scene);

/** scene_take_in_art for a call a few times a second. It waits until the folders have changed and
 * come to rest, since a sheet and its image are written one after the other. */
bool scene_poll_folders(Scene *scene, Failure *failure);

/** Where two files make one name, the second sprite keeps its extension until it is renamed. This
 *  gives the first; or NULL for any other sprite. */
const Sprite *scene_namesake(const Scene *scene, const Sprite *sprite);

/** For the scene's file: art whose sprite was removed stays away. */
void scene_keep_away(Scene *scene, const char *path);
void scene_list_kept_away(const Scene *scene, PathList *out);

#endif
