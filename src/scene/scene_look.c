/* What follows from a sprite: its asset, its collider and its body in the world. */
#include "scene/scene_private.h"

#include "support/allocate.h"

static bool fill_look(SpriteLook *look, int32_t frame, Collider collider, Failure *failure) {
    look->hitbox = look->asset ? asset_hitbox(look->asset, frame, failure) : NULL;
    return look->hitbox && asset_shape(look->asset, frame, collider, &look->shape, failure);
}

bool look_make(Scene *scene, const Sprite *sprite, SpriteLook *out, Failure *failure) {
    Failure cause = {0};
    *out =
        (SpriteLook){.asset = asset_acquire(scene->store, sprite->path, &sprite->recipe, &cause)};
    out->frame = sprite->frame;
    if (fill_look(out, sprite->frame, sprite->collider, &cause)) {
        return true;
    }
    asset_release(out->asset);
    *out = (SpriteLook){.asset = asset_placeholder(scene->store),
                        .frame = sprite->frame,
                        .problem = store_text(scene->store, cause.text)};
    fill_look(out, 0, COLLIDER_PIXELS, NULL);
    allocate_or_exit((void *)out->hitbox);
    scene->was_cancelled |= cause.cancelled;
    failure_copy(failure, &cause);
    return false;
}

void look_release(SpriteLook *look) {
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

static void reload(Scene *scene, Slot *slot, PollResult *result) {
    const char *old_problem = slot->look.problem;
    SpriteLook look;
    Failure failure = {0};
    bool loaded = look_make(scene, &slot->sprite, &look, &failure);
    if (!loaded && !old_problem) {
        /* The file is good, but the recipe no longer fits it. */
        look_release(&look);
        failure_set(&result->message, NULL, "%s (keeping the last good image)", failure.text);
        result->failed++;
        return;
    }
    if (loaded && result->reloaded == 0) {
        result->reloaded = 1;
        if (result->failed == 0) {
            failure_set(&result->message, NULL, "Loaded %s", slot->sprite.name);
        }
    }
    scene->revision += loaded || look.problem != old_problem;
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
    return result;
}
