#include "editor/document/transform.h"

hmk_vecf transform_pivot(const Sprite *sprite, const SpriteLook *look) {
    const Recipe *recipe = &sprite->recipe;
    return recipe->has_pivot ? recipe->pivot : asset_frame_info(look->asset, look->frame).pivot;
}

void transform_set_pivot(Sprite *sprite, hmk_vecf pivot) {
    sprite->recipe.has_pivot = true;
    sprite->recipe.pivot = pivot;
}

void transform_turn(Sprite *sprite, const SpriteLook *look, double degrees) {
    (void)look;
    sprite->recipe.degrees = degrees;
}

void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors) {
    (void)look;
    sprite->recipe.scale = factors.x;
    sprite->recipe.scale_y = factors.y == factors.x ? 0 : factors.y;
}
