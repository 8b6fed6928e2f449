#include "editor/document/sprite_query.h"

#include "editor/viewport/camera.h"

#include <string.h>

UiRect sprite_bounds(const Scene *scene, const Sprite *sprite) {
    return world_rect(scene_look(scene, sprite->id)->bounds, sprite->at);
}

UiRect sprites_meet(const Scene *scene, SpriteId a, SpriteId b) {
    return ui_rect_meet(sprite_bounds(scene, scene_sprite(scene, a)),
                        sprite_bounds(scene, scene_sprite(scene, b)));
}

UiRect sprite_extent(const Scene *scene, const Sprite *sprite) {
    UiRect rect = world_rect(scene_look(scene, sprite->id)->extent, sprite->at);
    bool can_stick_out = sprite->collider == COLLIDER_CIRCLE || sprite->hitbox;
    return can_stick_out ? ui_rect_join(rect, sprite_bounds(scene, sprite)) : rect;
}

UiRect sprite_outline(const Scene *scene, const Sprite *sprite) {
    UiRect bounds =
        sprite->hitbox
            ? world_rect(hmk_mask_bounds(scene_look(scene, sprite->id)->body->mask), sprite->at)
            : sprite_bounds(scene, sprite);
    return ui_rect_is_empty(bounds) ? sprite_extent(scene, sprite) : bounds;
}

UiRect sprites_extent(const Scene *scene, size_t first, size_t end) {
    UiRect all = {0};
    for (size_t i = first; i < end; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden) {
            all = ui_rect_join(all, sprite_extent(scene, sprite));
        }
    }
    return all;
}

const BakedMask *sprite_pixels(const Scene *scene, const Sprite *sprite) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    return look->turn ? look->pixels : look_unturned_pixels(look, sprite);
}

const BakedMask *sprite_body(const Scene *scene, const Sprite *sprite) {
    return sprite->hitbox ? scene_look(scene, sprite->id)->body : sprite_pixels(scene, sprite);
}

ArtPixel sprite_art_pixel(const Scene *scene, const Sprite *sprite, hmk_vec pixel) {
    hmk_vec local = world_position((double)pixel.x - sprite->at.x, (double)pixel.y - sprite->at.y);
    const SpriteLook *look = scene_look(scene, sprite->id);
    if (look->turn) {
        hmk_transform_sources(&look->turn->transform, local, 1, &local);
    }
    return asset_pixel(look->asset, look->frame, local);
}

static bool is_picked(const Scene *scene, const Sprite *sprite, hmk_vec pixel) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    if (hmk_contains(sprite_pixels(scene, sprite)->mask, sprite->at, pixel)) {
        return true;
    }
    if (hmk_mask_count(look->body->mask) > 0) {
        return sprite->hitbox && hmk_contains(look->body->mask, sprite->at, pixel);
    }
    return look->problem || sprite_art_pixel(scene, sprite, pixel).alpha > 0;
}

static bool has_art(const Scene *scene, const Sprite *sprite, hmk_vec pixel) {
    return sprite_art_pixel(scene, sprite, pixel).alpha > 0;
}

static const Sprite *topmost(const Scene *scene, hmk_vec pixel,
                             bool (*test)(const Scene *, const Sprite *, hmk_vec)) {
    for (size_t i = scene_count(scene); i-- > 0;) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden &&
            ui_rect_has(sprite_extent(scene, sprite), (UiPoint){pixel.x, pixel.y}) &&
            test(scene, sprite, pixel)) {
            return sprite;
        }
    }
    return NULL;
}

const Sprite *sprite_picked(const Scene *scene, hmk_vec pixel) {
    return topmost(scene, pixel, is_picked);
}

const Sprite *sprite_seen(const Scene *scene, hmk_vec pixel) {
    const Sprite *picked = sprite_picked(scene, pixel);
    return picked ? picked : topmost(scene, pixel, has_art);
}

const char *name_without_folders(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash && slash[1] ? slash + 1 : name;
}
