#include "scene/folders/relink.h"

#include "scene/folders/followed.h"
#include "scene/folders/untouched.h"
#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* A saved checksum covers at most this many of the last parts of a file's path. */
#define MAX_PATH_PARTS 4

/* A table from any clue to the one thing that it points to, or to NULL if it points to several. */
static void add_clue(Table *clues, const char *clue, void *thing) {
    size_t count = clues->count;
    TableEntry *entry = table_put(clues, clue, strlen(clue));
    entry->value = clues->count > count || entry->value == thing ? thing : NULL;
}

static void *follow_clue(const Table *clues, const char *clue) {
    const TableEntry *entry = clue ? table_find(clues, clue, strlen(clue)) : NULL;
    return entry ? entry->value : NULL;
}

/* Combines the checksum of a file's contents with the last `parts` parts of its path. */
static Checksum with_path(Checksum contents, const char *relative, int parts) {
    if (parts == 0) {
        return contents;
    }
    const char *start = relative + strlen(relative);
    while (start > relative && (start[-1] != '/' || --parts > 0)) {
        start--;
    }
    /* A path that has fewer parts differs from the end of a longer one. */
    char *text = allocate_format("%s %s%s", contents.text, parts > 1 ? "/" : "", start);
    Checksum checksum = checksum_of(text, strlen(text));
    free(text);
    return checksum;
}

static const char *path_of_sound_art(const Scene *scene, const Slot *slot) {
    return asset_is_placeholder(slot->look.asset) ? NULL
                                                  : scene_path_in_folders(scene, slot->sprite.path);
}

void scene_note_checksums(Scene *scene) {
    Table paths = {0};
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        const char *relative = path_of_sound_art(scene, slot);
        for (int parts = 0; relative && parts < MAX_PATH_PARTS; parts++) {
            add_clue(&paths, with_path(asset_checksum(slot->look.asset), relative, parts).text,
                     (void *)slot->sprite.path);
        }
    }
    for (size_t i = 0; i < scene->count; i++) {
        Slot *slot = scene->order[i];
        const char *relative = path_of_sound_art(scene, slot);
        for (int parts = 0; relative && parts <= MAX_PATH_PARTS; parts++) {
            Checksum checksum = with_path(asset_checksum(slot->look.asset), relative, parts);
            if (parts == MAX_PATH_PARTS || follow_clue(&paths, checksum.text)) {
                slot->sprite.checksum = store_text(scene->store, checksum.text);
                break;
            }
        }
    }
    table_free(&paths);
}

/* A mask image that has gone too is looked for at the same relative path from the new file. */
static const char *follow_beside(Scene *scene, const char *image, const char *from,
                                 const char *to) {
    if (!image || input_exists(image)) {
        return image;
    }
    char *reference = path_reference(from, image);
    char *moved = path_resolve(to, reference);
    image = input_exists(moved) ? store_text(scene->store, moved) : image;
    free(moved);
    free(reference);
    return image;
}

static Recipe moved_recipe(Scene *scene, const Sprite *sprite, const char *path) {
    Recipe recipe = sprite->recipe;
    Hitbox hitboxes[MAX_HITBOXES];
    recipe.mask_image = follow_beside(scene, recipe.mask_image, sprite->path, path);
    for (size_t i = 0; i < recipe.hitboxes.count; i++) {
        hitboxes[i] = recipe.hitboxes.items[i];
        hitboxes[i].image = follow_beside(scene, hitboxes[i].image, sprite->path, path);
    }
    recipe.hitboxes.items = hitboxes;
    return store_recipe(scene->store, recipe);
}

/* A sprite that is named after its file takes the new file's name, as it would if it were new. */
static void set_file(Scene *scene, Slot *slot, const char *path) {
    Sprite *sprite = &slot->sprite;
    Sprite plain = scene_plain_sprite(scene, path);
    remember_sprite(scene, slot);
    if (sprite_is_named_by_path(sprite) && !scene_find(scene, plain.name)) {
        slot_drop_name(scene, slot);
        sprite->name = plain.name;
        slot_claim_name(scene, slot);
    }
    sprite->recipe = moved_recipe(scene, sprite, path);
    sprite->path = plain.path;
    slot->likely_path = NULL;
    scene->roster_revision++;
    SpriteLook look;
    look_make(scene, sprite, &look, NULL);
    slot_set_look(scene, slot, look);
}

/* The files that have no sprite or an untouched one, by what is known of them. */
typedef struct {
    Scene *scene;
    Table by_stem;     /* the path without its extension */
    Table by_name;     /* the last part of the path */
    Table by_checksum; /* each that a scene could have saved for it */
    bool has_checksums;
    Table settled; /* from the old path to the file, for sprites that share one */
} Candidates;

static void add_candidate(Candidates *all, InventoryFile *file) {
    char *stem = path_without_extension(file->path);
    add_clue(&all->by_stem, stem, file);
    add_clue(&all->by_name, path_name(file->path), file);
    free(stem);
}

static void list_candidates(Candidates *all, const bool *untouched) {
    const Scene *scene = all->scene;
    const Inventory *inventory = scene_inventory(scene);
    for (size_t i = 0; i < inventory->count; i++) {
        if (awaits_sprite(scene, &inventory->files[i])) {
            add_candidate(all, &inventory->files[i]);
        }
    }
    for (size_t i = 0; i < scene->count; i++) {
        InventoryFile *file = inventory_find(inventory, scene->order[i]->sprite.path);
        if (untouched[i] && file && is_art(file)) {
            add_candidate(all, file);
        }
    }
}

static InventoryFile *find_by_stem(const Candidates *all, const char *path) {
    char *stem = path_without_extension(path);
    InventoryFile *file = follow_clue(&all->by_stem, stem);
    free(stem);
    return file;
}

/* Files are read for this only once a sprite needs it. */
static void add_checksums(Candidates *all) {
    const Inventory *inventory = scene_inventory(all->scene);
    for (size_t i = 0; i < inventory->count && !all->has_checksums; i++) {
        InventoryFile *file = &inventory->files[i];
        const char *relative = scene_path_in_folders(all->scene, file->path);
        Checksum contents = relative && awaits_sprite(all->scene, file) ? input_checksum(file->path)
                                                                        : (Checksum){""};
        for (int parts = 0; contents.text[0] && parts <= MAX_PATH_PARTS; parts++) {
            add_clue(&all->by_checksum, with_path(contents, relative, parts).text, file);
        }
    }
    all->has_checksums = true;
}

/* Of several copies, one that has kept the file's name is it. */
static InventoryFile *find_by_contents(Candidates *all, Checksum contents, const char *path) {
    add_checksums(all);
    InventoryFile *file = follow_clue(&all->by_checksum, with_path(contents, path, 1).text);
    return file ? file : follow_clue(&all->by_checksum, contents.text);
}

static InventoryFile *find_lost_file(Candidates *all, const Slot *slot) {
    const Sprite *sprite = &slot->sprite;
    InventoryFile *file = NULL;
    if (!asset_is_placeholder(slot->look.asset)) {
        file = find_by_contents(all, asset_checksum(slot->look.asset), sprite->path);
    }
    if (!file && sprite->checksum) {
        Checksum saved;
        text_to_line(saved.text, sizeof saved.text, sprite->checksum);
        file = find_by_contents(all, saved, sprite->path);
    }
    if (file) {
        return file;
    }
    /* Art may change its format. But an image that a sheet or a source leaves behind is not it. */
    file = find_by_stem(all, sprite->path);
    bool is_remnant = file && file->glance.purpose == PURPOSE_IMAGE &&
                      found_file_purpose(sprite->path) != PURPOSE_IMAGE;
    return is_remnant ? NULL : file;
}

/* The file that a sprite should have instead of its own; or NULL. */
static InventoryFile *find_successor(Candidates *all, const Slot *slot) {
    const char *path = slot->sprite.path;
    InventoryFile *successor = follow_clue(&all->settled, path);
    if (successor) {
        return successor;
    }
    const InventoryFile *own = inventory_find(scene_inventory(all->scene), path);
    successor = own ? source_of(own) : input_exists(path) ? NULL : find_lost_file(all, slot);
    if (!successor || !awaits_sprite(all->scene, successor)) {
        return NULL;
    }
    add_clue(&all->settled, path, successor);
    successor->has_sprite = true;
    return successor;
}

static void follow_file(Scene *scene, Slot *slot, const InventoryFile *successor) {
    const char *old_name = slot->sprite.name;
    set_file(scene, slot, successor->path);
    scene->following.has_unsaved_moves = true;
    slot->move = (Move){slot->sprite.path, scene_plain_sprite(scene, successor->path).name};
    notes_add(
        &scene->following.news, NULL,
        "the tuning of \"%.200s\" has followed its art to %.400s; save the scene to record that",
        old_name, successor->relative);
}

static bool has_other_art(const Scene *scene, const Slot *slot) {
    const char *relative = path_of_sound_art(scene, slot);
    bool differs = relative && slot->sprite.checksum;
    for (int parts = 0; differs && parts <= MAX_PATH_PARTS; parts++) {
        differs = !text_equal(with_path(asset_checksum(slot->look.asset), relative, parts).text,
                              slot->sprite.checksum);
    }
    return differs;
}

/* Files that were swapped or renumbered look the same as one that was copied and then repainted. So
 * the tuning stays with the path, and the user is told. */
static void note_displaced_art(Candidates *all) {
    Scene *scene = all->scene;
    Table listed = {0};
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        InventoryFile *file = inventory_find(scene_inventory(scene), slot->sprite.path);
        if (file && has_other_art(scene, slot)) {
            add_clue(&listed, asset_checksum(slot->look.asset).text, file);
        }
    }
    for (size_t i = 0; i < scene->count && listed.count > 0; i++) {
        const Sprite *sprite = &scene->order[i]->sprite;
        add_checksums(all);
        const InventoryFile *file = follow_clue(&listed, sprite->checksum);
        file = file ? file : follow_clue(&all->by_checksum, sprite->checksum);
        if (file && has_other_art(scene, scene->order[i])) {
            notes_add(
                &scene->following.news, NULL,
                "\"%.200s\" keeps its tuning, but the art that it was saved with is now %.400s; "
                "relink it if the tuning should go there, and save the scene",
                sprite->name, file->relative);
        }
    }
    table_free(&listed);
}

void scene_follow_moves(Scene *scene, const bool *untouched) {
    Candidates all = {.scene = scene};
    bool has_candidates = false;
    for (size_t i = 0; i < scene->count; i++) {
        Slot *slot = scene->order[i];
        const InventoryFile *own = inventory_find(scene_inventory(scene), slot->sprite.path);
        slot->likely_path = NULL;
        if (untouched[i] || (own && !own->owner)) {
            continue;
        }
        if (!has_candidates) {
            list_candidates(&all, untouched);
            has_candidates = true;
        }
        const InventoryFile *successor = find_successor(&all, slot);
        const InventoryFile *likely = follow_clue(&all.by_name, path_name(slot->sprite.path));
        likely = likely ? likely : find_by_stem(&all, slot->sprite.path);
        if (successor) {
            follow_file(scene, slot, successor);
        } else if (likely && !input_exists(slot->sprite.path)) {
            slot->likely_path = store_text(scene->store, likely->path);
        }
    }
    if (scene->following.searches == 1) {
        note_displaced_art(&all);
    }
    table_free(&all.by_stem);
    table_free(&all.by_name);
    table_free(&all.by_checksum);
    table_free(&all.settled);
}

bool scene_has_unsaved_moves(const Scene *scene) {
    return scene->following.has_unsaved_moves;
}

const char *scene_likely_path(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    /* The file may have come back since the last search. */
    return slot && slot->likely_path && scene_problem(scene, id) ? slot->likely_path : NULL;
}

/* Drops the untouched sprites of the files that these are to get. */
static void make_way(Scene *scene, const SpriteId *ids, const char *const *paths, size_t count) {
    bool *untouched = scene_find_untouched(scene);
    SpriteId *holders = allocate(count, sizeof *holders);
    for (size_t i = 0; i < count; i++) {
        const Slot *holder =
            paths[i] ? scene_slot_named(scene, scene_plain_sprite(scene, paths[i]).name) : NULL;
        if (holder && holder->sprite.id != ids[i] && text_equal(holder->sprite.path, paths[i]) &&
            untouched[holder->index]) {
            holders[i] = holder->sprite.id;
        }
    }
    scene_drop(scene, holders, count);
    scene->following.is_search_due = true;
    free(holders);
    free(untouched);
}

bool scene_relink(Scene *scene, SpriteId id, const char *path, Failure *failure) {
    char *absolute = path_absolute(path);
    struct Source *source = store_open(scene->store, absolute, failure);
    if (source) {
        make_way(scene, &id, &(const char *){absolute}, 1);
        set_file(scene, scene_slot(scene, id), absolute);
    }
    store_close(scene->store, source);
    free(absolute);
    return source != NULL;
}

void scene_relink_to_likely(Scene *scene, const SpriteId *ids, size_t count) {
    const char **paths = allocate(count, sizeof *paths);
    for (size_t i = 0; i < count; i++) {
        paths[i] = scene_likely_path(scene, ids[i]);
    }
    make_way(scene, ids, paths, count);
    for (size_t i = 0; i < count; i++) {
        if (paths[i]) {
            set_file(scene, scene_slot(scene, ids[i]), paths[i]);
        }
    }
    free((void *)paths);
}
