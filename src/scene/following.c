#include "scene/following.h"

#include "scene/folder_scan.h"
#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GAP 8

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

void scene_keep_away(Scene *scene, const char *path) {
    table_put(&scene->known_files, path, strlen(path))->value =
        (void *)store_text(scene->store, path);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static Table files_in_use(const Scene *scene) {
    Table used = {0};
    for (size_t i = 0; i < scene->count; i++) {
        const char *path = scene->order[i]->sprite.path;
        table_put(&used, path, strlen(path));
    }
    return used;
}

void scene_list_kept_away(const Scene *scene, PathList *out) {
    Table used = files_in_use(scene);
    for (const TableEntry *entry = table_next(&scene->known_files, NULL); entry;
         entry = table_next(&scene->known_files, entry)) {
        const char *path = entry->value;
        if (path && !table_find(&used, path, strlen(path)) && scene_path_in_folders(scene, path) &&
            input_exists(path)) {
            path_list_add(out, path);
        }
    }
    if (out->count > 0) {
        qsort((void *)out->paths, out->count, sizeof *out->paths, by_text);
    }
    table_free(&used);
}

const Sprite *scene_namesake(const Scene *scene, const Sprite *sprite) {
    if (!text_equal(sprite->name, scene_path_in_folders(scene, sprite->path))) {
        return NULL;
    }
    char *name = art_name(sprite->name);
    const Sprite *first = scene_find(scene, name);
    free(name);
    return first == sprite ? NULL : first;
}

static bool share_a_folder(const char *a, const char *b) {
    size_t length = (size_t)(path_name(a) - a);
    return length == (size_t)(path_name(b) - b) && strncmp(a, b, length) == 0;
}

static int32_t in_reach(double position) {
    return (int32_t)fmin(fmax(position, -MAX_POSITION), MAX_POSITION);
}

/* An atlas's other frames may be larger than the one on show. */
static hmk_rect room_for(const Slot *slot) {
    const Asset *asset = slot->look.asset;
    hmk_rect room = slot->look.extent;
    for (int32_t frame = 1; frame < asset_frame_count(asset); frame++) {
        hmk_rect extent = asset_frame_info(asset, frame).extent;
        room.w = extent.w > room.w ? extent.w : room.w;
        room.h = extent.h > room.h ? extent.h : room.h;
    }
    return room;
}

/* Rows that read as a page does, under the older sprites. Each folder starts one. */
static void lay_out(Scene *scene, size_t first) {
    double left = first ? INFINITY : 0;
    double top = first ? INFINITY : 0;
    double area = 0;
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        hmk_rect extent = i < first ? slot->look.extent : room_for(slot);
        area += (double)(extent.w + GAP) * (extent.h + GAP);
        if (i < first) {
            left = fmin(left, (double)slot->sprite.at.x + extent.x);
            top = fmin(top, (double)slot->sprite.at.y + extent.y - 2 * GAP);
        }
    }
    double width = 1.6 * sqrt(area);
    double x = 0;
    double row_height = 0;
    for (size_t i = first; i < scene->count; i++) {
        const Sprite *sprite = &scene->order[i]->sprite;
        hmk_rect extent = room_for(scene->order[i]);
        if (i > first && (x + extent.w > width ||
                          !share_a_folder(scene->order[i - 1]->sprite.path, sprite->path))) {
            top -= row_height + GAP;
            x = row_height = 0;
        }
        scene_move(scene, sprite->id,
                   (hmk_vec){in_reach(left + x - extent.x), in_reach(top - extent.h - extent.y)});
        x += extent.w + GAP;
        row_height = fmax(row_height, extent.h);
    }
}

static bool is_made_from(const FoundArt *sheet, Scene *scene, const char *path) {
    const Watch *watch = store_watch(scene->store, sheet->path);
    bool found = false;
    for (size_t i = 0; i < watch->count && !found; i++) {
        found = system_is_same_file(watch->files[i].path, path);
    }
    return found;
}

static bool add_art(Scene *scene, const FoundArt *art, Failure *failure) {
    const Sprite *holder = scene_find(scene, art->name);
    /* An image that has become a sheet, or changed its kind, keeps its sprite and its tuning. */
    if (holder && (!input_exists(holder->path) || is_made_from(art, scene, holder->path))) {
        Sprite heir = *holder;
        heir.path = art->path;
        if (scene_set(scene, &heir, NULL)) {
            return true;
        }
    }
    Sprite sprite = sprite_of_file(art->path);
    sprite.name = holder ? scene_path_in_folders(scene, art->path) : art->name;
    if (scene->settings.has_new_recipe) {
        sprite.recipe = scene->settings.new_recipe;
    }
    return scene_add_as_it_is(scene, &sprite, failure) != 0;
}

static bool add_folder(Scene *scene, const char *folder, Failure *failure) {
    ArtList list = {0};
    bool fine =
        folder_find_art(scene->store, folder, &scene->known_files, &scene->folders, &list, failure);
    for (size_t i = 0; i < list.count && fine; i++) {
        const FoundArt *art = &list.items[i];
        fine = progress_report(store_progress(scene->store), art->name, (int64_t)i,
                               (int64_t)list.count, failure) &&
               add_art(scene, art, failure);
        if (fine) {
            scene_keep_away(scene, art->path);
        }
    }
    art_list_free(scene->store, &list);
    return fine;
}

/* Neither a sprite's art nor its mask image is new. */
static void know_own_files(Scene *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        scene_keep_away(scene, slot->sprite.path);
        for (size_t j = 1; asset_file(slot->look.asset, j); j++) {
            const char *path = asset_file(slot->look.asset, j);
            table_put(&scene->known_files, path, strlen(path));
        }
    }
}

static bool add_new_art(Scene *scene, Failure *failure) {
    size_t first = scene->count;
    know_own_files(scene);
    watch_free(&scene->folders);
    bool fine = true;
    for (const char *const *folder = scene->settings.folders; *folder && fine; folder++) {
        fine = !watch_add(&scene->folders, *folder) || add_folder(scene, *folder, failure);
    }
    lay_out(scene, first);
    return fine;
}

bool scene_take_in_art(Scene *scene, Failure *failure) {
    Failure cause = {0};
    bool fine = !scene_follows_folders(scene) || add_new_art(scene, &cause);
    scene_edit_destroy(scene_take_edit(scene));
    scene->folder_problem = fine ? NULL : store_text(scene->store, cause.text);
    if (!fine) {
        failure_copy(failure, &cause);
    }
    return fine;
}

const char *scene_folder_problem(const Scene *scene) {
    return scene->folder_problem;
}

/* A folder's stamp changes when an entry comes or goes. */
static bool restamp_folders(Watch *folders) {
    bool changed = false;
    for (size_t i = 0; i < folders->count; i++) {
        FileStamp then = folders->files[i].stamp;
        FileStamp now = input_stamp(folders->files[i].path);
        changed |= now.kind != then.kind || now.modified_ns != then.modified_ns ||
                   now.identity != then.identity;
        folders->files[i].stamp = now;
    }
    return changed;
}

bool scene_poll_folders(Scene *scene, Failure *failure) {
    if (scene->edit || !scene_follows_folders(scene) ||
        scene->polls++ % (1 + scene->folders.count / FILES_PER_POLL) != 0) {
        return true;
    }
    bool was_changing = scene->folders_were_changing;
    scene->folders_were_changing = restamp_folders(&scene->folders);
    return !was_changing || scene->folders_were_changing || scene_take_in_art(scene, failure);
}

static void forget_files_below(Scene *scene, const char *folder) {
    for (TableEntry *entry = table_next(&scene->known_files, NULL), *next = NULL; entry;
         entry = next) {
        next = table_next(&scene->known_files, entry);
        if (entry->value && path_below(folder, entry->value)) {
            table_remove(&scene->known_files, entry);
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
    forget_files_below(scene, absolute);
    bool fine = list_folder(scene, absolute, failure) && add_new_art(scene, failure);
    if (!fine) {
        scene_cancel_edit(scene);
    }
    free(absolute);
    return fine;
}

Scene *scene_of_folder(const char *folder, const Recipe *recipe, StoreHost *host,
                       Failure *failure) {
    Scene *scene = scene_create(host);
    Recipe plain = recipe_default();
    if (recipe && !recipe_equal(recipe, &plain)) {
        scene_set_settings(scene, &(SceneSettings){.has_new_recipe = true, .new_recipe = *recipe});
    }
    if (!scene_follow(scene, folder, failure)) {
        scene_destroy(scene);
        return NULL;
    }
    scene_edit_destroy(scene_take_edit(scene));
    return scene;
}
