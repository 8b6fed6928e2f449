#include "assets/bake/mirror.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"

static Asset *with_recipe(const Asset *asset, const Recipe *recipe) {
    return asset_within_tag(asset_acquire(asset->store, asset_path(asset), recipe, NULL),
                            asset->combined);
}

/* A flip is about the frame's pivot, which can be far from its pixels, so a shift follows it. */
Asset *asset_mirrored(Asset *asset, int32_t frame, const char *hitbox, Collider collider) {
    Recipe recipe = asset->recipe;
    recipe.flip_x = !recipe.flip_x;
    recipe.degrees = -recipe.degrees;
    Asset *flipped = with_recipe(asset, &recipe);
    Asset *mirrored = NULL;
    hmk_shape from;
    hmk_shape to;
    if (flipped && asset_shape(asset_for_hitbox(flipped, hitbox), frame, collider, &from, NULL) &&
        asset_shape(asset_for_hitbox(asset, hitbox), frame, collider, &to, NULL)) {
        recipe.shift.x += hmk_shape_bounds(to).x - hmk_shape_bounds(from).x;
        recipe.shift.y += hmk_shape_bounds(to).y - hmk_shape_bounds(from).y;
        mirrored = with_recipe(asset, &recipe);
    }
    asset_release(flipped);
    return mirrored;
}
