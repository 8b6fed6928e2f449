#include "scene/folders/following.h"

#include "scene/folders/layout.h"
#include "scene/folders/relink.h"
#include "scene/folders/untouched.h"
#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

void scene_note_removed(Scene *scene, const char *path) {
    table_put(&scene->following.removed, path, strlen(path))->value =
        (void *)store_text(scene->store, path);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void scene_list_removed(const Scene *scene, PathList *out) {
    Table used = {0};
    for (size_t i = 0; i < scene->count; i++) {
        table_put(&used, scene->order[i]->sprite.path, strlen(scene->order[i]->sprite.path));
    }
    const Table *removed = &scene->following.removed;
    for (const TableEntry *at = table_next(removed, NULL); at; at = table_next(removed, at)) {
        const char *path = at->value;
        if (!table_find(&used, path, strlen(path)) && scene_path_in_folders(scene, path)) {
            path_list_add(out, path);
        }
    }
    if (out->count > 0) {
        qsort((void *)out->paths, out->count, sizeof *out->paths, by_text);
    }
    table_free(&used);
}

static void note_missing_folders(Scene *scene) {
    const char *focus = scene->following.focus;
    NameList missing = {0};
    for (const char *const *folder = scene->settings.folders; *folder; folder++) {
        if ((!focus || path_below(focus, *folder)) && !system_is_folder(*folder)) {
            name_list_add(&missing, *folder);
        }
    }
    Failure problem;
    failure_set(&problem, missing.text,
                "no such folder, but the scene follows it; bring it back, or follow its new name "
                "and stop following this one");
    scene->following.problem = missing.count ? store_text(scene->store, problem.text) : NULL;
}

/* After a failure, the scene keeps the inventory that it had. */
static bool take_inventory(Scene *scene, Failure *failure) {
    Following *following = &scene->following;
    exclusions_free(&following->exclusions);
    for (const char *const *folder = scene->settings.folders; *folder; folder++) {
        exclusions_add(&following->exclusions, *folder, scene->settings.excludes);
    }
    exclusions_add(&following->exclusions, following->focus, following->focus_excludes);
    const char *focus[] = {following->focus, NULL};
    InventoryOptions options = {following->focus ? focus : scene->settings.folders,
                                &following->exclusions, &following->inventory};
    Inventory fresh = {0};
    Failure cause = {0};
    following->is_search_due = false;
    following->searches++;
    if (!inventory_take(scene->store, options, &fresh, &cause)) {
        Watch watch = following->inventory.watch;
        following->inventory.watch = fresh.watch;
        fresh.watch = watch;
        inventory_free(scene->store, &fresh);
        following->problem = store_text(scene->store, cause.text);
        failure_copy(failure, &cause);
        return false;
    }
    inventory_free(scene->store, &following->inventory);
    following->inventory = fresh;
    note_missing_folders(scene);
    return true;
}

/* Whether an untouched sprite still has its art. One that is named "a.gif" because "a" was taken
 * goes once that name is free, and comes back under it. */
static bool stays(const Scene *scene, const Sprite *sprite) {
    const InventoryFile *file = inventory_find(scene_inventory(scene), sprite->path);
    const Sprite *rival = scene_name_rival(scene, sprite);
    return file && is_art(file) &&
           (!text_equal(sprite->name, file->relative) || (rival && rival->path != sprite->path));
}

static void drop_untouched_without_art(Scene *scene) {
    bool *untouched = scene_find_untouched(scene);
    SpriteId *ids = allocate(scene->count, sizeof *ids);
    size_t count = 0;
    for (size_t i = 0; i < scene->count; i++) {
        if (untouched[i] && !stays(scene, &scene->order[i]->sprite)) {
            ids[count++] = scene->order[i]->sprite.id;
        }
    }
    scene_drop(scene, ids, count);
    free(ids);
    free(untouched);
}

static void note_files_in_use(Scene *scene) {
    Following *following = &scene->following;
    for (size_t i = 0; i < following->inventory.count; i++) {
        following->inventory.files[i].has_sprite = false;
    }
    for (size_t i = 0; i < scene->count; i++) {
        InventoryFile *file = inventory_find(&following->inventory, scene->order[i]->sprite.path);
        slot_update_removed(scene, scene->order[i]);
        if (file) {
            file->has_sprite = true;
        }
    }
}

static void claim_part(Scene *scene, const char *path, const char *use, const Sprite *sprite) {
    InventoryFile *file = path ? inventory_find(scene_inventory(scene), path) : NULL;
    if (file && is_art(file) && !file->has_sprite) {
        inventory_set_role(file, ROLE_PART, "%s sprite \"%.200s\"", use, sprite->name);
    }
}

/* The scene has the last word on the files that one of its sprites is made from. */
static void claim_files(Scene *scene, const Sprite *sprite) {
    InventoryFile *own = inventory_find(scene_inventory(scene), sprite->path);
    if (own && !is_art(own) && !scene_exclusion(scene, sprite->path)) {
        inventory_set_role(own, ROLE_SPRITE, "the scene has it as \"%.200s\"", sprite->name);
    }
    const Watch *watch = own ? NULL : store_watch(scene->store, sprite->path);
    for (size_t i = 0; watch && i < watch->count; i++) {
        claim_part(scene, watch->files[i].stands_alone ? NULL : watch->files[i].path, "used by",
                   sprite);
    }
    claim_part(scene, sprite->recipe.mask_image, "the mask image of", sprite);
    for (size_t i = 0; i < sprite->recipe.hitboxes.count; i++) {
        claim_part(scene, sprite->recipe.hitboxes.items[i].image, "a hitbox's image in", sprite);
    }
}

static void settle_roles(Scene *scene) {
    const Following *following = &scene->following;
    for (size_t i = 0; i < scene->count; i++) {
        claim_files(scene, &scene->order[i]->sprite);
    }
    for (size_t i = 0; i < following->inventory.count; i++) {
        InventoryFile *file = &following->inventory.files[i];
        if (is_art(file) && table_find(&following->removed, file->path, strlen(file->path))) {
            inventory_set_role(file, ROLE_SKIPPED, "its sprite was removed from the scene");
        }
    }
}

static bool search(Scene *scene, Failure *failure) {
    if (!take_inventory(scene, failure)) {
        return false;
    }
    drop_untouched_without_art(scene);
    note_files_in_use(scene);
    bool *untouched = scene_find_untouched(scene);
    scene_follow_moves(scene, untouched);
    free(untouched);
    /* One that has left or moved may have freed a name for another. */
    drop_untouched_without_art(scene);
    note_files_in_use(scene);
    settle_roles(scene);
    return true;
}

static bool add_art(Scene *scene, InventoryFile *file, Failure *failure) {
    Sprite sprite = scene_plain_sprite(scene, file->path);
    sprite.name = scene_find(scene, sprite.name) ? file->relative : sprite.name;
    const Inventory *inventory = scene_inventory(scene);
    if (!progress_report(store_progress(scene->store), sprite.name, file - inventory->files,
                         (int64_t)inventory->count, failure)) {
        return false;
    }
    Slot *slot = scene_slot(scene, scene_add_as_it_is(scene, &sprite, failure));
    if (slot) {
        slot->arrival = (Arrival){
            .name = slot->sprite.name, .path = slot->sprite.path, .recipe = slot->sprite.recipe};
        file->has_sprite = true;
    }
    return slot != NULL;
}

static bool take_in_art(Scene *scene, Failure *failure) {
    Following *following = &scene->following;
    bool has_searched = following->searches > 0;
    if (!search(scene, failure)) {
        return false;
    }
    size_t first = scene->count;
    Failure cause = {0};
    bool fine = true;
    for (size_t i = 0; i < following->inventory.count; i++) {
        InventoryFile *file = &following->inventory.files[i];
        if (fine && awaits_sprite(scene, file)) {
            fine = add_art(scene, file, &cause);
        }
        inventory_let_go(scene->store, file);
    }
    lay_out_art(scene, first, has_searched);
    if (!fine) {
        following->problem = store_text(scene->store, cause.text);
        failure_copy(failure, &cause);
    }
    return fine;
}

static bool has_folders_to_search(const Scene *scene) {
    return scene_follows_folders(scene) || scene->following.searches > 0;
}

bool scene_search_folders(Scene *scene, Failure *failure) {
    bool fine = !has_folders_to_search(scene) || search(scene, failure);
    scene_edit_destroy(scene_take_edit(scene));
    return fine;
}

bool scene_take_in_art(Scene *scene, Failure *failure) {
    bool fine = !has_folders_to_search(scene) || take_in_art(scene, failure);
    scene_edit_destroy(scene_take_edit(scene));
    return fine;
}

/* A folder's stamp changes when an entry comes or goes. */
static bool restamp(Watch *watch) {
    bool changed = false;
    for (size_t i = 0; i < watch->count; i++) {
        FileStamp now = input_stamp(watch->files[i].path);
        changed |= !stamps_equal(now, watch->files[i].stamp);
        watch->files[i].stamp = now;
    }
    return changed;
}

bool scene_poll_folders(Scene *scene, Failure *failure) {
    Following *following = &scene->following;
    Watch *watch = &following->inventory.watch;
    if (scene->edit || following->polls++ % (1 + watch->count / FILES_PER_POLL) != 0) {
        return true;
    }
    if (restamp(watch)) {
        following->is_search_due = true;
        return true;
    }
    return !following->is_search_due || scene_take_in_art(scene, failure);
}

void scene_take_news(Scene *scene, Notes *notes) {
    for (size_t i = 0; i < scene->following.news.count; i++) {
        notes_add_line(notes, scene->following.news.lines[i]);
    }
    notes_free(&scene->following.news);
}

static void forget_removals_below(Scene *scene, const char *folder) {
    Table *removed = &scene->following.removed;
    for (TableEntry *entry = table_next(removed, NULL), *next = NULL; entry; entry = next) {
        next = table_next(removed, entry);
        if (path_below(folder, entry->value)) {
            table_remove(removed, entry);
        }
    }
}

static bool list_folder(Scene *scene, const char *folder, Failure *failure) {
    SceneSettings settings = scene->settings;
    size_t count = 0;
    for (; settings.folders[count]; count++) {
        if (text_equal(settings.folders[count], folder) ||
            path_below(settings.folders[count], folder)) {
            return true;
        }
    }
    if (count == MAX_FOLDERS) {
        return FAIL(failure, folder,
                    "past the limit of %d folders that a scene follows; follow one that holds them",
                    MAX_FOLDERS);
    }
    settings.folders[count] = folder;
    scene_set_settings(scene, &settings);
    return true;
}

bool scene_follow(Scene *scene, const char *folder, Failure *failure) {
    char *absolute = path_absolute(folder);
    forget_removals_below(scene, absolute);
    bool fine = list_folder(scene, absolute, failure) && take_in_art(scene, failure);
    if (!fine) {
        scene_cancel_edit(scene);
    }
    free(absolute);
    return fine;
}

void scene_unfollow(Scene *scene, const char *folder) {
    SceneSettings settings = scene->settings;
    size_t kept = 0;
    for (size_t i = 0; i < MAX_FOLDERS; i++) {
        const char *listed = settings.folders[i];
        settings.folders[i] = NULL;
        if (listed && !text_equal(listed, folder)) {
            settings.folders[kept++] = listed;
        }
    }
    scene_set_settings(scene, &settings);
    scene->following.is_search_due = true;
}

bool scene_exclude(Scene *scene, const char *pattern, bool is_excluded, Failure *failure) {
    SceneSettings settings = scene->settings;
    char *patterns = NULL;
    for (const char *at = settings.excludes; at && *at; at = names_next(at)) {
        char *listed = text_to_name(at, names_length(at));
        if (is_excluded || !text_equal(listed, pattern)) {
            patterns = names_add(patterns, listed);
        }
        free(listed);
    }
    bool fine = !is_excluded || patterns_add(&patterns, pattern, failure);
    settings.excludes = patterns;
    scene_set_settings(scene, &settings);
    scene->following.is_search_due = true;
    free(patterns);
    return fine;
}

void scene_focus(Scene *scene, const char *folder, const char *excludes) {
    char *absolute = path_absolute(folder);
    scene->following.focus = store_text(scene->store, absolute);
    scene->following.focus_excludes = store_text(scene->store, excludes);
    free(absolute);
}

Scene *scene_for_folder(const char *folder, const Recipe *recipe, StoreHost *host) {
    Scene *scene = scene_create(host);
    Recipe plain = recipe_default();
    SceneSettings settings = {.folders = {folder}, .new_recipe = recipe ? *recipe : plain};
    settings.has_new_recipe = !recipe_equal(&settings.new_recipe, &plain);
    scene_set_settings(scene, &settings);
    scene_edit_destroy(scene_take_edit(scene));
    return scene;
}
