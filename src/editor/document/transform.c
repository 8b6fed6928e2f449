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
