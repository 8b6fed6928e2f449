#include "scene/folders/untouched.h"

#include "scene/folders/followed.h"
#include "scene/folders/footprints.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static void touch(const Scene *scene, SpriteId id, bool *untouched) {
    const Slot *slot = scene_slot(scene, id);
    if (slot) {
        untouched[slot->index] = false;
    }
}

bool *scene_find_untouched(const Scene *scene) {
    bool *untouched = allocate(scene->count, sizeof *untouched);
    for (size_t i = 0; i < scene->count; i++) {
        untouched[i] = slot_is_as_it_arrived(scene, scene->order[i]);
    }
    for (size_t i = 0; i < scene->expectations.count; i++) {
        touch(scene, scene->expectations.items[i].a, untouched);
        touch(scene, scene->expectations.items[i].b, untouched);
    }
    touch(scene, scene->settings.selected, untouched);
    return untouched;
}

static void put_path(Table *paths, const char *path) {
    if (path) {
        table_put(paths, path, strlen(path));
    }
}

/* The files that would get no sprite of their own, if only this one were listed. */
static void list_claims(const Scene *scene, const Sprite *sprite, Table *paths) {
    put_path(paths, sprite->path);
    put_path(paths, sprite->recipe.mask_image);
    for (size_t i = 0; i < sprite->recipe.hitboxes.count; i++) {
        put_path(paths, sprite->recipe.hitboxes.items[i].image);
    }
    const InventoryFile *file = inventory_find(scene_inventory(scene), sprite->path);
    put_path(paths, file && source_of(file) ? source_of(file)->path : NULL);
}

/* An untouched sprite is listed after all if it would not come back as it is. That is so if a
 * listed one claims its file, or has been put on it, which the layout of new art avoids. */
static void mark_those_to_list(const Scene *scene, bool *untouched) {
    Table claimed = {0};
    Footprints placed = {0};
    for (size_t i = 0; i < scene->count; i++) {
        if (!untouched[i]) {
            list_claims(scene, &scene->order[i]->sprite, &claimed);
        }
        if (!slot_is_where_it_arrived(scene->order[i])) {
            footprints_add(&placed, scene->order[i]);
        }
    }
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        untouched[i] = untouched[i] &&
                       !table_find(&claimed, slot->sprite.path, strlen(slot->sprite.path)) &&
                       !footprints_find(&placed, slot->look.extent, slot->sprite.at);
    }
    hmk_world_destroy(placed.world);
    table_free(&claimed);
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(const Sprite *const *)a)->name, (*(const Sprite *const *)b)->name);
}

/* Sprites that are listed for the first time go among the others by name. If they all went at the
 * end, any two branches that added one would conflict there. */
const Sprite **scene_sprites_to_save(const Scene *scene, size_t *count) {
    bool *untouched = scene_find_untouched(scene);
    if (scene_follows_folders(scene)) {
        mark_those_to_list(scene, untouched);
    }
    const Sprite **all = allocate(scene->count, sizeof(const Sprite *));
    const Sprite **fresh = allocate(scene->count, sizeof(const Sprite *));
    size_t fresh_count = 0;
    for (size_t i = 0; i < scene->count && !scene->is_ordered_by_hand; i++) {
        if (!untouched[i] && scene->order[i]->arrival.name) {
            fresh[fresh_count++] = &scene->order[i]->sprite;
        }
    }
    qsort((void *)fresh, fresh_count, sizeof(const Sprite *), by_name);
    size_t next = 0;
    *count = 0;
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        if (untouched[i] || (slot->arrival.name && !scene->is_ordered_by_hand)) {
            continue;
        }
        while (next < fresh_count && strcmp(fresh[next]->name, slot->sprite.name) < 0) {
            all[(*count)++] = fresh[next++];
        }
        all[(*count)++] = &slot->sprite;
    }
    while (next < fresh_count) {
        all[(*count)++] = fresh[next++];
    }
    free((void *)fresh);
    free(untouched);
    return all;
}

void scene_note_saved_sprites(Scene *scene) {
    size_t count = 0;
    const Sprite **saved = scene_sprites_to_save(scene, &count);
    for (size_t i = 0; i < count; i++) {
        scene_slot(scene, saved[i]->id)->arrival.is_saved = true;
    }
    free((void *)saved);
}
