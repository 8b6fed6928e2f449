#include "scene/scene.h"

#include "scene/expectation.h"
#include "scene/frame_drift.h"
#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"
#include "support/text.h"

#include <jansson.h>
#include <stdlib.h>

Scene *scene_create(StoreHost *host) {
    Scene *scene = allocate(1, sizeof *scene);
    scene->store = store_create(host);
    scene->revision = 1;
    hmk_world_create(&(hmk_world_options){.count_pixels = true}, &scene->world);
    allocate_or_exit(scene->world);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    hmk_world_destroy(scene->world);
    for (size_t i = 0; i < scene->slot_count; i++) {
        look_release(&scene->slots[i]->look);
        free(scene->slots[i]);
    }
    table_free_with(&scene->name_counts, free);
    table_free(&scene->names);
    inventory_free(scene->store, &scene->following.inventory);
    exclusions_free(&scene->following.exclusions);
    table_free(&scene->following.removed);
    notes_free(&scene->following.news);
    scene_edit_destroy(scene->edit);
    store_destroy(scene->store);
    json_decref(scene->unknown_keys);
    json_decref(scene->sprites_keys);
    json_decref(scene->recipe_keys);
    free(scene->slots);
    free(scene->order);
    free(scene->expectations.items);
    free(scene->pairs);
    free(scene);
}

Store *scene_store(Scene *scene) {
    return scene->store;
}

uint64_t scene_revision(const Scene *scene) {
    return scene->revision;
}

uint64_t scene_roster_revision(const Scene *scene) {
    return scene->roster_revision;
}

size_t scene_count(const Scene *scene) {
    return scene->count;
}

SpriteId scene_last_id(const Scene *scene) {
    return (SpriteId)scene->slot_count;
}

const Sprite *scene_sprite_at(const Scene *scene, size_t index) {
    return index < scene->count ? &scene->order[index]->sprite : NULL;
}

const Sprite *scene_sprite(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot ? &slot->sprite : NULL;
}

const Sprite *scene_find(const Scene *scene, const char *name) {
    const Slot *slot = scene_slot_named(scene, name);
    return slot ? &slot->sprite : NULL;
}

const SpriteLook *scene_look(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot ? &slot->look : NULL;
}

const char *scene_problem(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot->look.problem ? slot->look.problem : asset_problem(slot->look.asset);
}

size_t scene_index_of(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot ? slot->index : scene->count;
}

static const char *keep(Scene *scene, char *text) {
    const char *kept = store_text(scene->store, text);
    free(text);
    return kept;
}

static const char *keep_text(Scene *scene, const char *text, size_t max_bytes) {
    return text ? keep(scene, text_to_name(text, max_bytes)) : NULL;
}

static const char *keep_path(Scene *scene, const char *path) {
    return path ? keep(scene, path_absolute(path)) : NULL;
}

static Recipe keep_recipe(Scene *scene, Recipe recipe) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->form == FORM_PATH) {
            const char *path = keep_path(scene, recipe_get(&recipe, field).pointer);
            recipe_set(&recipe, field, (RecipeValue){.pointer = path});
        }
    }
    return store_recipe(scene->store, recipe);
}

static int32_t within_reach(int32_t value) {
    return value < -MAX_POSITION ? -MAX_POSITION : value > MAX_POSITION ? MAX_POSITION : value;
}

/* The sprite as a scene holds it: with the scene's own strings, and only values that it
 * can save. */
static bool adopt(Scene *scene, const Sprite *given, Sprite *out, Failure *failure) {
    *out = *given;
    out->path = keep_path(scene, given->path);
    out->recipe = keep_recipe(scene, given->recipe);
    out->hitbox = keep_text(scene, given->hitbox, HMK_MAX_NAME);
    out->name = keep_text(scene, given->name, HMK_MAX_NAME);
    out->role.ledges = store_text(scene->store, given->role.ledges);
    out->tag = keep_text(scene, given->tag, HMK_MAX_NAME);
    out->at = (hmk_vec){within_reach(given->at.x), within_reach(given->at.y)};
    if (given->frame < 0 || given->frame >= HMK_MAX_FRAMES) {
        return FAIL(failure, given->path, "the frame must be within the limits of 0 and %s",
                    number_grouped(HMK_MAX_FRAMES - 1).text);
    }
    return recipe_check(&out->recipe, given->path, failure);
}

static SpriteId insert(Scene *scene, Sprite sprite, SpriteLook look) {
    if (!sprite.name || !*sprite.name) {
        char *stem = path_stem(sprite.path);
        sprite.name = keep_text(scene, *stem ? stem : "sprite", HMK_MAX_NAME);
        free(stem);
    }
    sprite.name = scene_unused_name(scene, sprite.name);
    Slot *slot = allocate(1, sizeof *slot);
    APPEND(scene->slots, scene->slot_count, scene->slot_capacity, slot);
    sprite.id = (SpriteId)scene->slot_count;
    slot->sprite = sprite;
    remember_sprite(scene, slot);
    slot->index = scene->count;
    APPEND(scene->order, scene->count, scene->order_capacity, slot);
    slot->exists = true;
    slot_update_removed(scene, slot);
    scene->roster_revision++;
    slot_claim_name(scene, slot);
    slot_set_look(scene, slot, look);
    return sprite.id;
}

static SpriteId add(Scene *scene, const Sprite *given, bool may_be_placeholder, Failure *failure) {
    if (scene->count == MAX_SPRITES) {
        failure_set(failure, NULL, "past the limit of %s sprites in a scene; remove some",
                    number_grouped(MAX_SPRITES).text);
        return 0;
    }
    Sprite sprite;
    if (!adopt(scene, given, &sprite, failure)) {
        return 0;
    }
    Failure cause = {0};
    SpriteLook look;
    if (!look_make(scene, &sprite, &look, &cause) && (!may_be_placeholder || cause.cancelled)) {
        look_release(&look);
        failure_copy(failure, &cause);
        return 0;
    }
    return insert(scene, sprite, look);
}

SpriteId scene_add(Scene *scene, const Sprite *sprite, Failure *failure) {
    const Slot *original = scene_slot(scene, sprite->id);
    bool copies_placeholder =
        original && original->look.problem && sprite_looks_same(&original->sprite, sprite);
    return add(scene, sprite, copies_placeholder, failure);
}

SpriteId scene_add_as_it_is(Scene *scene, const Sprite *sprite, Failure *failure) {
    return add(scene, sprite, true, failure);
}

bool scene_set(Scene *scene, const Sprite *sprite, Failure *failure) {
    Slot *slot = scene_slot(scene, sprite->id);
    Sprite next;
    if (!slot) {
        return FAIL(failure, NULL, "that sprite has been removed");
    }
    if (!adopt(scene, sprite, &next, failure)) {
        return false;
    }
    if (!next.name || !*next.name) {
        return FAIL(failure, NULL, "a sprite needs a name");
    }
    if (next.name != slot->sprite.name && scene_find(scene, next.name)) {
        return FAIL(failure, NULL, "another sprite is named \"%s\"; choose another name",
                    next.name);
    }
    bool looks_same = sprite_looks_same(&slot->sprite, &next);
    bool stays_placeholder = slot->look.problem && next.path == slot->sprite.path;
    SpriteLook look = {0};
    if (!looks_same && !look_make(scene, &next, &look, failure) && !stays_placeholder) {
        look_release(&look);
        return false;
    }
    sprite_remember_frames_on_edit(&next, &slot->sprite, slot->look.asset);
    remember_sprite(scene, slot);
    scene->roster_revision +=
        next.name != slot->sprite.name || next.accepted != slot->sprite.accepted;
    slot_drop_name(scene, slot);
    slot->sprite = next;
    slot_claim_name(scene, slot);
    if (looks_same) {
        slot_place_body(scene, slot);
    } else {
        slot_set_look(scene, slot, look);
    }
    return true;
}

void scene_move(Scene *scene, SpriteId id, hmk_vec at) {
    Slot *slot = scene_slot(scene, id);
    at = (hmk_vec){within_reach(at.x), within_reach(at.y)};
    if (slot && (slot->sprite.at.x != at.x || slot->sprite.at.y != at.y)) {
        remember_sprite(scene, slot);
        slot->sprite.at = at;
        slot_place_body(scene, slot);
    }
}

void scene_drop(Scene *scene, const SpriteId *ids, size_t count) {
    size_t first = scene->count;
    for (size_t i = 0; i < count; i++) {
        Slot *slot = scene_slot(scene, ids[i]);
        if (slot) {
            remember_sprite(scene, slot);
            slot_drop_name(scene, slot);
            slot->exists = false;
            slot_set_look(scene, slot, (SpriteLook){0});
            first = slot->index < first ? slot->index : first;
        }
    }
    scene_close_gaps(scene, first);
    expectations_prune(scene);
}

void scene_remove(Scene *scene, const SpriteId *ids, size_t count) {
    scene_drop(scene, ids, count);
    for (size_t i = 0; i < count; i++) {
        if (ids[i] > 0 && ids[i] <= scene->slot_count) {
            slot_update_removed(scene, scene->slots[ids[i] - 1]);
        }
    }
}

void scene_reorder(Scene *scene, SpriteId id, size_t index) {
    Slot *slot = scene_slot(scene, id);
    if (!slot) {
        return;
    }
    remember_sprite(scene, slot);
    size_t to = index < scene->count ? index : scene->count - 1;
    for (size_t at = slot->index, next = 0; at != to; at = next) {
        next = to > at ? at + 1 : at - 1;
        scene->order[at] = scene->order[next];
        scene->order[at]->index = at;
    }
    scene->order[to] = slot;
    slot->index = to;
    scene->is_ordered_by_hand = true;
    scene->roster_revision++;
}

void scene_send_to_end(Scene *scene, const SpriteId *ids, size_t count, bool to_front) {
    size_t last = scene->count - 1;
    for (size_t i = 0, met = 0; i < scene->count; i++) {
        Slot *slot = scene->order[to_front ? i : last - i];
        if (met < count && slot->sprite.id == ids[to_front ? met : count - 1 - met]) {
            remember_sprite(scene, slot);
            met++;
        } else {
            scene->order[to_front ? i - met : last - i + met] = slot;
        }
    }
    for (size_t i = 0; i < count; i++) {
        scene->order[to_front ? scene->count - count + i : i] = scene_slot(scene, ids[i]);
    }
    scene->is_ordered_by_hand = true;
    scene_renumber(scene);
}

const SceneSettings *scene_settings(const Scene *scene) {
    return &scene->settings;
}

void scene_set_settings(Scene *scene, const SceneSettings *settings) {
    SceneSettings next = *settings;
    next.title = keep_text(scene, next.title, SIZE_MAX);
    next.hint = keep_text(scene, next.hint, SIZE_MAX);
    next.swarm = next.swarm < 0 ? 0 : next.swarm > MAX_SPRITES ? MAX_SPRITES : next.swarm;
    for (const char **folder = next.folders; *folder; folder++) {
        *folder = keep_path(scene, *folder);
    }
    next.excludes = store_text(scene->store, next.excludes);
    next.new_recipe = keep_recipe(scene, next.new_recipe);
    next.target.path = keep_path(scene, next.target.path);
    remember_settings(scene);
    scene->roster_revision++;
    scene->settings = next;
}

bool scene_show_frame(Scene *scene, SpriteId id, int32_t frame, Failure *failure) {
    Slot *slot = scene_slot(scene, id);
    if (!slot || slot->look.frame == frame) {
        return true;
    }
    Sprite shown = slot->sprite;
    shown.frame = frame;
    SpriteLook look;
    if (!look_make(scene, &shown, &look, failure)) {
        look_release(&look);
        return false;
    }
    scene->revision++;
    slot_set_look(scene, slot, look);
    return true;
}

void scene_show_turn(Scene *scene, SpriteId id, double degrees) {
    /* A sprite that has been removed can come back, so it too must be able to lose its turn. */
    Slot *slot = id > 0 && id <= scene->slot_count ? scene->slots[id - 1] : NULL;
    if (!slot || slot->degrees_shown == degrees) {
        return;
    }
    SpriteLook look = slot->look.turn ? slot->look.turn->unturned : slot->look;
    look.problem = slot->look.problem;
    slot->look.asset = NULL; /* the hold on it passes to the new look */
    slot->degrees_shown = degrees;
    scene->revision++;
    slot_set_look(scene, slot, look);
}

static void reload(Scene *scene, Slot *slot, PollResult *result) {
    const char *old_problem = slot->look.problem;
    sprite_remember_frames(&slot->sprite, slot->look.asset);
    SpriteLook look;
    Failure failure = {0};
    bool loaded = look_make(scene, &slot->sprite, &look, &failure);
    if (!loaded && !old_problem) {
        /* The file is good, but the recipe no longer fits it. */
        bool keeps_image = asset_is_placeholder(look.asset);
        failure_set(&result->message, NULL, "%s%s", failure.text,
                    keeps_image ? " (keeping the last good image)" : "");
        result->failed++;
    }
    if (!loaded && asset_is_placeholder(look.asset) && !asset_is_placeholder(slot->look.asset)) {
        scene->revision += look.problem != old_problem;
        slot->look.problem = look.problem;
        look_release(&look);
        return;
    }
    if (loaded && result->reloaded == 0) {
        result->reloaded = 1;
        if (result->failed == 0) {
            failure_set(&result->message, NULL, "Loaded %s", slot->sprite.name);
        }
    }
    scene->revision += look.asset != slot->look.asset || look.problem != old_problem;
    slot_set_look(scene, slot, look);
}

PollResult scene_poll(Scene *scene) {
    PollResult result = store_poll(scene->store);
    if (result.reloaded == 0 && result.appeared == 0 && !scene->was_cancelled) {
        return result;
    }
    for (size_t i = 0; i < scene->count; i++) {
        Slot *slot = scene->order[i];
        if (slot->look.problem || asset_is_stale(slot->look.asset)) {
            reload(scene, slot, &result);
        }
    }
    scene->was_cancelled = false;
    scene->following.is_search_due = true;
    return result;
}
