#include "editor/document/transform.h"

#include "editor/viewport/camera.h"

#include <math.h>

hmk_vecf transform_pivot(const Sprite *sprite, const SpriteLook *look) {
    const Recipe *recipe = &sprite->recipe;
    return recipe->has_pivot ? recipe->pivot : asset_frame_info(look->asset, look->frame).pivot;
}

void transform_set_pivot(Sprite *sprite, hmk_vecf pivot) {
    sprite->recipe.has_pivot = true;
    sprite->recipe.pivot = pivot;
}

/* From the sprite's position. A recipe without a pivot scales about the frame's corner, which
 * carries the frame's own pivot along. */
static UiPoint pivot_offset(const Sprite *sprite, const SpriteLook *look) {
    hmk_vecf pivot = transform_pivot(sprite, look);
    hmk_vecf factors =
        sprite->recipe.has_pivot ? (hmk_vecf){1, 1} : recipe_factors(&sprite->recipe);
    return (UiPoint){pivot.x * factors.x, pivot.y * factors.y};
}

UiPoint transform_anchor(const Sprite *sprite, const SpriteLook *look) {
    UiPoint offset = pivot_offset(sprite, look);
    return (UiPoint){sprite->at.x + offset.x, sprite->at.y + offset.y};
}

UiPoint point_turned(UiPoint point, double degrees) {
    double cosine = cos(degrees * RADIANS_A_DEGREE);
    double sine = sin(degrees * RADIANS_A_DEGREE);
    return (UiPoint){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

UiPoint transform_point(const Sprite *sprite, const SpriteLook *look, hmk_vecf point) {
    const Recipe *recipe = &sprite->recipe;
    hmk_vecf pivot = transform_pivot(sprite, look);
    hmk_vecf factors = recipe_factors(recipe);
    UiPoint arm = {(point.x - pivot.x) * (recipe->flip_x ? -factors.x : factors.x),
                   (point.y - pivot.y) * (recipe->flip_y ? -factors.y : factors.y)};
    UiPoint anchor = transform_anchor(sprite, look);
    arm = point_turned(arm, recipe->degrees);
    return (UiPoint){anchor.x + arm.x, anchor.y + arm.y};
}

void transform_turn(Sprite *sprite, const SpriteLook *look, double degrees) {
    (void)look;
    sprite->recipe.degrees = degrees;
}

/* Each offset is rounded by itself, so that many small steps end where one large one would. */
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors) {
    UiPoint before = pivot_offset(sprite, look);
    sprite->recipe.scale = factors.x;
    sprite->recipe.scale_y = factors.y == factors.x ? 0 : factors.y;
    UiPoint after = pivot_offset(sprite, look);
    sprite->at = world_position(sprite->at.x + round(before.x) - round(after.x),
                                sprite->at.y + round(before.y) - round(after.y));
}
