#include "editor/document/transform.h"

#include "editor/viewport/camera.h"

#include <math.h>

UiPoint point_turned(UiPoint point, double degrees) {
    double cosine = cos(degrees * RADIANS_A_DEGREE);
    double sine = sin(degrees * RADIANS_A_DEGREE);
    return (UiPoint){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

UiPoint transform_point(const Sprite *sprite, const SpriteLook *look, hmk_vecf point) {
    hmk_vecf placed = asset_place(look->asset, look->frame, point);
    return (UiPoint){sprite->at.x + placed.x, sprite->at.y + placed.y};
}

UiPoint transform_anchor(const Sprite *sprite, const SpriteLook *look) {
    return transform_point(sprite, look, asset_frame_info(look->asset, look->frame).turns_about);
}

/* A recipe with neither a pivot nor an origin scales about the frame's corner, so the sprite moves
 * to make up for that. Each end is rounded by itself, so that many small steps equal one large. */
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors) {
    Recipe *recipe = &sprite->recipe;
    if (!recipe->has_pivot && recipe->origin_mode == ORIGIN_NONE) {
        hmk_vecf pivot = asset_frame_info(look->asset, look->frame).turns_about;
        hmk_vecf before = recipe_factors(recipe);
        sprite->at =
            world_position(sprite->at.x + round(pivot.x * before.x) - round(pivot.x * factors.x),
                           sprite->at.y + round(pivot.y * before.y) - round(pivot.y * factors.y));
    }
    recipe->scale = factors.x;
    recipe->scale_y = factors.y == factors.x ? 0 : factors.y;
}

hmk_vec origin_point(const SpriteLook *look) {
    FrameInfo info = asset_frame_info(look->asset, look->frame);
    return (hmk_vec){info.origin.x - info.box.x, info.origin.y - info.box.y};
}

hmk_vec origin_point_at(const SpriteLook *look, hmk_vecf place) {
    FrameInfo info = asset_frame_info(look->asset, look->frame);
    /* With a pivot of its own, the art turns and the origin does not. */
    hmk_vecf own = asset_recipe(look->asset)->has_pivot
                       ? (hmk_vecf){info.origin.x + place.x, info.origin.y + place.y}
                       : asset_unplace(look->asset, look->frame, place);
    return (hmk_vec){(int32_t)ui_clamp(round(own.x) - info.box.x, -HMK_MAX_SIDE, HMK_MAX_SIDE),
                     (int32_t)ui_clamp(round(own.y) - info.box.y, -HMK_MAX_SIDE, HMK_MAX_SIDE)};
}

/* Each place is rounded by itself, so that a long drag of turned art does not drift. */
void origin_change(Sprite *sprite, const SpriteLook *look, const void *origin) {
    const Origin *wanted = origin;
    hmk_vecf corner = {0, 0};
    hmk_vecf before = asset_place(look->asset, look->frame, corner);
    sprite->recipe.origin_mode = wanted->mode;
    sprite->recipe.origin = wanted->mode == ORIGIN_POINT ? wanted->point : (hmk_vec){0, 0};
    hmk_vecf after = asset_place_with(look->asset, &sprite->recipe, look->frame, corner);
    sprite->at = world_position(sprite->at.x + round(before.x) - round(after.x),
                                sprite->at.y + round(before.y) - round(after.y));
}

UiLine transform_in_words(const Recipe *recipe) {
    hmk_vecf factors = recipe_factors(recipe);
    UiLine line = ui_line("%s", recipe->flip_x || recipe->flip_y ? "flipped" : "");
    if (recipe->degrees != 0) {
        line = ui_line("%s%sturned %.4g°", line.text, *line.text ? ", " : "", recipe->degrees);
    }
    if (factors.x != 1 || factors.y != 1) {
        line = ui_line("%s%sscaled × %.3g", line.text, *line.text ? ", " : "", factors.x);
    }
    return factors.x == factors.y ? line : ui_line("%s by %.3g", line.text, factors.y);
}

void transform_reset(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)unused;
    transform_scale(sprite, look, (hmk_vecf){1, 1});
    sprite->recipe.degrees = 0;
    sprite->recipe.flip_x = sprite->recipe.flip_y = false;
}
