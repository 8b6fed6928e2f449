#include "scene/scene_values.h"

#include "support/text.h"

#include <stdlib.h>
#include <string.h>

const char *const expect_names[] = {"nothing", "never", "always", "sometimes", NULL};
const char *const start_tool_names[] = {"move", "paint", "play", NULL};
const char *const move_mode_names[] = {"snap", "cancel", "slide", "glide", NULL};

Sprite sprite_of_file(const char *path) {
    return (Sprite){.path = path, .recipe = recipe_default()};
}

static bool ends_in(const char *path, const char *parts) {
    size_t length = strlen(parts);
    const char *end = length < strlen(path) ? path + strlen(path) - length : NULL;
    return end && end[-1] == '/' && strcmp(end, parts) == 0;
}

bool sprite_is_named_by_path(const Sprite *sprite) {
    char *stem = path_without_extension(sprite->path);
    bool is_named = ends_in(stem, sprite->name) || ends_in(sprite->path, sprite->name);
    free(stem);
    return is_named;
}

hmk_shape quickest_shape(hmk_shape own, const BakedMask *pixels, hmk_shape other) {
    bool is_as_mask = own.kind == HMK_SHAPE_BOXES && other.kind != HMK_SHAPE_CIRCLE;
    return is_as_mask ? hmk_mask_shape(pixels->mask) : own;
}

Collider sprite_collider(const Sprite *sprite, const char *hitbox) {
    return hitbox ? COLLIDER_PIXELS : sprite->collider;
}

bool role_has_ledge(const Role *role, const char *hitbox) {
    return role->ledges ? names_have(role->ledges, hitbox)
                        : text_equal_ignoring_case(hitbox, "ledge") ||
                              text_equal_ignoring_case(hitbox, "ledges");
}

double look_seconds(const SpriteLook *look) {
    int32_t ms = asset_frame_info(look->asset, look->frame).duration_ms;
    return (ms > 0 ? ms : UNKNOWN_DURATION_MS) / 1000.0;
}

const BakedMask *look_unturned_pixels(const SpriteLook *look, const Sprite *sprite) {
    look = look->turn ? &look->turn->unturned : look;
    const BakedMask *pixels =
        sprite_collider(sprite, sprite->hitbox) == COLLIDER_PIXELS
            ? NULL
            : asset_collider_pixels(look->masks, look->frame, sprite->collider, NULL);
    return pixels ? pixels : look->pixels;
}

hmk_transform look_turn_by(const SpriteLook *look, double degrees) {
    hmk_vecf pivot = asset_frame_info(look->asset, look->frame).turns_about;
    return (hmk_transform){.degrees = degrees,
                           .pivot = asset_place(look->asset, look->frame, pivot)};
}

bool sprite_looks_same(const Sprite *a, const Sprite *b) {
    return a->path == b->path && a->frame == b->frame && a->collider == b->collider &&
           a->hitbox == b->hitbox && (a->tag == b->tag || a->recipe.combine == COMBINE_NONE) &&
           recipe_equal(&a->recipe, &b->recipe);
}

static bool role_equal(const Role *a, const Role *b) {
    return a->ledge == b->ledge && a->travel.x == b->travel.x && a->travel.y == b->travel.y &&
           a->seconds == b->seconds && a->spin == b->spin && a->bounce == b->bounce &&
           a->crate == b->crate && a->ledges == b->ledges;
}

bool sprite_equal_but_for_place(const Sprite *a, const Sprite *b) {
    return a->name == b->name && a->tag == b->tag && a->hidden == b->hidden &&
           a->accepted == b->accepted && a->art_frames == b->art_frames &&
           role_equal(&a->role, &b->role) && sprite_looks_same(a, b);
}

bool sprite_equal(const Sprite *a, const Sprite *b) {
    return a->at.x == b->at.x && a->at.y == b->at.y && sprite_equal_but_for_place(a, b);
}

static bool targets_equal(const ExportTarget *a, const ExportTarget *b) {
    return a->path == b->path && a->is_folder == b->is_folder && a->format == b->format &&
           a->tolerance == b->tolerance && a->max_points == b->max_points;
}

static bool physics_equal(const Physics *a, const Physics *b) {
    return a->speed == b->speed && a->jump_height == b->jump_height && a->gravity == b->gravity;
}

bool settings_equal(const SceneSettings *a, const SceneSettings *b) {
    return a->title == b->title && a->hint == b->hint && a->selected == b->selected &&
           a->tool == b->tool && a->solid == b->solid && a->move_mode == b->move_mode &&
           a->gravity == b->gravity && physics_equal(&a->physics, &b->physics) &&
           memcmp(&a->edges, &b->edges, sizeof a->edges) == 0 && a->swarm == b->swarm &&
           memcmp((const void *)a->folders, (const void *)b->folders, sizeof a->folders) == 0 &&
           a->excludes == b->excludes && a->has_new_recipe == b->has_new_recipe &&
           (!a->has_new_recipe || recipe_equal(&a->new_recipe, &b->new_recipe)) &&
           targets_equal(&a->target, &b->target);
}
