#include "scene/scene_look.h"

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
