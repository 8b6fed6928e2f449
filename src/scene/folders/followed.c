#include "scene/folders/followed.h"

#include "scene/scene_state.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool scene_follows_folders(const Scene *scene) {
    return scene->settings.folders[0] != NULL;
}

const char *scene_path_in_folders(const Scene *scene, const char *path) {
    const char *below = NULL;
    for (const char *const *folder = scene->settings.folders; *folder && !below; folder++) {
        below = path_below(*folder, path);
    }
    return below;
}

Sprite scene_plain_sprite(const Scene *scene, const char *path) {
    const char *relative = scene_path_in_folders(scene, path);
    char *name = path_without_extension(relative ? relative : path_name(path));
    char *valid = text_to_name(name, HMK_MAX_NAME);
    Sprite sprite = sprite_of_file(store_text(scene->store, path));
    sprite.name = store_text(scene->store, valid);
    if (relative && scene->settings.has_new_recipe) {
        sprite.recipe = scene->settings.new_recipe;
    }
    free(valid);
    free(name);
    return sprite;
}

const char *scene_exclusion(const Scene *scene, const char *path) {
    return exclusions_find(&scene->following.exclusions, path);
}

const Sprite *scene_name_rival(const Scene *scene, const Sprite *sprite) {
    if (!text_equal(sprite->name, scene_path_in_folders(scene, sprite->path))) {
        return NULL;
    }
    const Sprite *first = scene_find(scene, scene_plain_sprite(scene, sprite->path).name);
    return first == sprite ? NULL : first;
}

const Inventory *scene_inventory(const Scene *scene) {
    return &scene->following.inventory;
}

bool awaits_sprite(const Scene *scene, const InventoryFile *file) {
    return is_art(file) && !file->has_sprite &&
           !table_find(&scene->following.removed, file->path, strlen(file->path));
}

uint64_t scene_search_count(const Scene *scene) {
    return scene->following.searches;
}

const char *scene_folder_problem(const Scene *scene) {
    return scene->following.problem;
}
