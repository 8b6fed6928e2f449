#include "scene/scene_state.h"

#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

Slot *scene_slot(const Scene *scene, SpriteId id) {
    Slot *slot = id > 0 && id <= scene->slot_count ? scene->slots[id - 1] : NULL;
    return slot && slot->exists ? slot : NULL;
}

Slot *scene_slot_named(const Scene *scene, const char *name) {
    const TableEntry *entry = table_find(&scene->names, name, strlen(name));
    return entry ? entry->value : NULL;
}

bool slot_is_where_it_arrived(const Slot *slot) {
    return slot->arrival.name && slot->sprite.at.x == slot->arrival.at.x &&
           slot->sprite.at.y == slot->arrival.at.y;
}

bool slot_is_as_it_arrived(const Scene *scene, const Slot *slot) {
    if (!slot_is_where_it_arrived(slot) || slot->arrival.is_saved) {
        return false;
    }
    Sprite plain = sprite_of_file(slot->arrival.path);
    plain.name = slot->arrival.name;
    plain.recipe = scene->settings.has_new_recipe ? scene->settings.new_recipe : plain.recipe;
    return sprite_equal_but_for_place(&slot->sprite, &plain) &&
           recipe_equal(&plain.recipe, &slot->arrival.recipe);
}

void slot_update_removed(Scene *scene, const Slot *slot) {
    Table *removed = &scene->following.removed;
    const char *path = slot->sprite.path;
    TableEntry *entry = table_find(removed, path, strlen(path));
    if (slot->exists && entry) {
        table_remove(removed, entry);
    } else if (!slot->exists && scene->settings.folders[0] && input_exists(path)) {
        table_put(removed, path, strlen(path))->value = (void *)path;
    }
}

void scene_close_gaps(Scene *scene, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < scene->count; i++) {
        if (scene->order[i]->exists) {
            scene->order[i]->index = kept;
            scene->order[kept++] = scene->order[i];
        }
    }
    scene->roster_revision += kept < scene->count;
    scene->count = kept;
}

void scene_renumber(Scene *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        scene->order[i]->index = i;
    }
    scene->roster_revision++;
}

void slot_claim_name(Scene *scene, Slot *slot) {
    table_put(&scene->names, slot->sprite.name, strlen(slot->sprite.name))->value = slot;
}

void slot_drop_name(Scene *scene, const Slot *slot) {
    const char *name = slot->sprite.name;
    table_remove(&scene->names, table_find(&scene->names, name, strlen(name)));
}

/* A copy of "imp 2" is "imp 3". Each name remembers its last number, so many copies stay cheap. */
const char *scene_unused_name(Scene *scene, const char *wanted) {
    if (!scene_slot_named(scene, wanted)) {
        return wanted;
    }
    const char *space = strrchr(wanted, ' ');
    bool has_number = space && space[1] && strspn(space + 1, "0123456789") == strlen(space + 1);
    size_t length = has_number ? (size_t)(space - wanted) : strlen(wanted);
    char *stem = text_to_name(wanted, length < HMK_MAX_NAME - 24 ? length : HMK_MAX_NAME - 24);
    TableEntry *entry = table_put(&scene->name_counts, stem, strlen(stem));
    size_t *copies = entry->value ? entry->value : allocate(1, sizeof *copies);
    entry->value = copies;
    const char *name = NULL;
    do {
        char *numbered = allocate_format("%s %zu", stem, ++*copies + 1);
        name = store_text(scene->store, numbered);
        free(numbered);
    } while (scene_slot_named(scene, name));
    free(stem);
    return name;
}

void expectations_append(ExpectationList *list, Expectation expectation) {
    APPEND(list->items, list->count, list->capacity, expectation);
}

static bool fill_look(SpriteLook *look, int32_t frame, const char *hitbox, Collider collider,
                      Failure *failure) {
    if (!look->asset) {
        return false;
    }
    look->masks = asset_for_hitbox(look->asset, hitbox);
    look->body = asset_mask(look->asset, frame, failure);
    look->pixels = look->body ? asset_mask(look->masks, frame, failure) : NULL;
    if (!look->pixels || !asset_shape(look->masks, frame, collider, &look->shape, failure)) {
        return false;
    }
    look->extent = hmk_mask_extent(look->body->mask);
    look->bounds = hmk_shape_bounds(look->shape);
    look->is_map = asset_is_map(look->asset);
    return true;
}

bool look_make(Scene *scene, const Sprite *sprite, SpriteLook *out, Failure *failure) {
    Failure cause = {0};
    Asset *asset = asset_acquire(scene->store, sprite->path, &sprite->recipe, &cause);
    *out = (SpriteLook){.asset = asset_within_tag(asset, sprite->tag)};
    out->frame = sprite->frame;
    if (fill_look(out, sprite->frame, sprite->hitbox, sprite_collider(sprite, sprite->hitbox),
                  &cause)) {
        return true;
    }
    Recipe visible = sprite->recipe;
    visible.layers = visible.classes = visible.split = NULL;
    bool tries_visible =
        !out->asset && !recipe_equal(&visible, &sprite->recipe) && !cause.cancelled;
    asset_release(out->asset);
    *out = (SpriteLook){.frame = sprite->frame, .problem = store_text(scene->store, cause.text)};
    out->asset = tries_visible ? asset_acquire(scene->store, sprite->path, &visible, NULL) : NULL;
    if (!fill_look(out, sprite->frame, NULL, COLLIDER_PIXELS, NULL)) {
        asset_release(out->asset);
        out->asset = asset_placeholder(scene->store);
        fill_look(out, 0, NULL, COLLIDER_PIXELS, NULL);
    }
    allocate_or_exit((void *)out->pixels);
    scene->was_cancelled |= cause.cancelled;
    failure_copy(failure, &cause);
    return false;
}

static void turn_destroy(LookTurn *turn) {
    if (turn) {
        hmk_mask_destroy((hmk_mask *)turn->pixels.mask);
        hmk_mask_destroy((hmk_mask *)turn->body.mask);
        free(turn);
    }
}

static bool turn_mask(Scene *scene, const BakedMask *from, const hmk_transform *transform,
                      BakedMask *out) {
    hmk_mask *mask = NULL;
    hmk_mask_transform(from->mask, transform, &mask);
    *out = (BakedMask){mask, store_next_serial(scene->store)};
    return mask != NULL;
}

/* The finished masks are turned, which costs far less than baking them from the art again, and
 * gives the very pixels of a pose of them. A look that would be past a limit stays as it is. */
static void turn_look(Scene *scene, const Sprite *sprite, double degrees, SpriteLook *look) {
    LookTurn *turn = allocate(1, sizeof *turn);
    *turn = (LookTurn){.transform = look_turn_by(look, degrees), .unturned = *look};
    const BakedMask *pixels = look_unturned_pixels(look, sprite);
    if (!turn_mask(scene, pixels, &turn->transform, &turn->pixels) ||
        (look->body != pixels && !turn_mask(scene, look->body, &turn->transform, &turn->body))) {
        turn_destroy(turn);
        return;
    }
    look->turn = turn;
    look->pixels = &turn->pixels;
    look->body = turn->body.mask ? &turn->body : &turn->pixels;
    look->shape = hmk_mask_shape(turn->pixels.mask);
    look->extent = hmk_mask_extent(look->body->mask);
    look->bounds = hmk_shape_bounds(look->shape);
}

void look_release(SpriteLook *look) {
    turn_destroy(look->turn);
    asset_release(look->asset);
    *look = (SpriteLook){0};
}

void slot_place_body(Scene *scene, Slot *slot) {
    hmk_status status = HMK_OK;
    if (!slot->exists || slot->sprite.hidden) {
        hmk_world_remove(scene->world, slot->body);
        slot->body = 0;
    } else if (slot->body) {
        status = hmk_world_set_position(scene->world, slot->body, slot->sprite.at);
    } else {
        hmk_body_options body = {.shape = slot->look.shape, .at = slot->sprite.at, .user = slot};
        status = hmk_world_add(scene->world, &body, &slot->body);
    }
    scene->world_failed |= status != HMK_OK;
}

void slot_set_look(Scene *scene, Slot *slot, SpriteLook look) {
    if (look.asset && slot->degrees_shown != 0) {
        turn_look(scene, &slot->sprite, slot->degrees_shown, &look);
    }
    SpriteLook old = slot->look;
    slot->look = look;
    if (slot->body && hmk_world_set_shape(scene->world, slot->body, look.shape) != HMK_OK) {
        /* It must not keep a mask that is about to go. */
        hmk_world_remove(scene->world, slot->body);
        slot->body = 0;
    }
    slot_place_body(scene, slot);
    look_release(&old);
}
