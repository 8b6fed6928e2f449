/* A scene that follows folders has a sprite for each piece of art below them. */
#ifndef HITMASK_APP_FOLLOWING_H
#define HITMASK_APP_FOLLOWING_H

#include "scene/folders/followed.h"

/** A poll is left out for each time that there are this many files, or folders, to look at. */
#define FILES_PER_POLL 200

/** A new scene that follows a folder, and has not searched it yet. A NULL recipe means
 *  the default. */
Scene *scene_for_folder(const char *folder, const Recipe *recipe, StoreHost *host);

/** Follows one more folder, and adds all its art that the scene lacks, even what was removed. It is
 *  an edit, which is cancelled after a failure. */
bool scene_follow(Scene *scene, const char *folder, Failure *failure);

/** An edit. The folder's untouched sprites leave at the next search. */
void scene_unfollow(Scene *scene, const char *folder);

/** Adds a pattern to those that the scene excludes, or takes it away, as an edit. */
bool scene_exclude(Scene *scene, const char *pattern, bool is_excluded, Failure *failure);

/** For a command on one folder: searches and exports then take that folder alone, also where the
 *  scene follows more or less than it. `excludes` counts from there. */
void scene_focus(Scene *scene, const char *folder, const char *excludes);

/** Takes the inventory of its folders, and brings its sprites into line: they follow files that
 * have moved, and untouched ones leave with theirs. That is no edit, so there must be none to take.
 * A folder that has gone is no failure, but scene_folder_problem tells of it. */
bool scene_search_folders(Scene *scene, Failure *failure);

/** The same, and then adds the art that has no sprite yet. */
bool scene_take_in_art(Scene *scene, Failure *failure);

/** scene_take_in_art for a call a few times a second. It waits until the folders have changed and
 *  come to rest, since a sheet and its image are written one after the other. */
bool scene_poll_folders(Scene *scene, Failure *failure);

/** Moves to `notes` what the searches have to tell, such as that a sprite has followed its file. */
void scene_take_news(Scene *scene, Notes *notes);

/** For the scene's file: art whose sprite was removed stays away, also while its file is absent. */
void scene_note_removed(Scene *scene, const char *path);
void scene_list_removed(const Scene *scene, PathList *out);

#endif
