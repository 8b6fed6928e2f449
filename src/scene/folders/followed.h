/* Where a file stands among the folders that a scene follows, and what the last search found. */
#ifndef HITMASK_APP_FOLLOWED_H
#define HITMASK_APP_FOLLOWED_H

#include "assets/inventory/inventory.h"
#include "scene/scene.h"

bool scene_follows_folders(const Scene *scene);

/** A file's path from the followed folder that holds it; NULL if none does. */
const char *scene_path_in_folders(const Scene *scene, const char *path);

/** The sprite that a file there is until someone changes it: named by that path, without its
 *  extension, and with the recipe for new art. Its strings are the scene's. */
Sprite scene_plain_sprite(const Scene *scene, const char *path);

/** The pattern that leaves a file out; or NULL. A sprite of such a file keeps its tuning, but is
 *  neither exported nor checked. */
const char *scene_exclusion(const Scene *scene, const char *path);

/** Where two files make one name, the second sprite keeps its extension until it is renamed. This
 *  gives the first; or NULL for any other sprite. */
const Sprite *scene_name_rival(const Scene *scene, const Sprite *sprite);

/** It lasts until the next search. */
const Inventory *scene_inventory(const Scene *scene);

/** Whether a file of that inventory is art that the scene should have, and has no sprite of yet. */
bool awaits_sprite(const Scene *scene, const InventoryFile *file);

/** Goes up with each search. */
uint64_t scene_search_count(const Scene *scene);

/** Why the scene may lack some art: a folder was missing, or could not be searched. Or NULL. */
const char *scene_folder_problem(const Scene *scene);

#endif
