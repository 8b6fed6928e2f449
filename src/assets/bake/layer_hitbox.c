#include "assets/bake/layer_hitbox.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/painted.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool asset_has_hitbox_layer(const Asset *asset, const char *name) {
    const Compositor *compositor = asset->source->compositor;
    const SheetHitbox *slice = sheet_hitboxes_find(&asset->sheet->hitboxes, name);
    if (!compositor || (slice && slice->areas.count > 0)) {
        return false;
    }
    size_t length = strlen(name);
    for (size_t i = 0; i < compositor->layers.count; i++) {
        if (layer_is_called(&compositor->layers, i, name, length)) {
            return true;
        }
    }
    return false;
}

LayerChoice layer_hitbox_choose(const Asset *asset, const char *name) {
    LayerChoice choice = {.tiles = asset->recipe.tiles};
    if (asset_has_hitbox_layer(asset, name)) {
        char *names = names_add(NULL, name);
        choice.drawn = layers_choose(&asset->source->compositor->layers, names, NULL);
        free(names);
    }
    return choice;
}

hmk_rect layer_hitbox_extent(const Asset *view, int32_t frame) {
    const Frame *own = &view->sheet->frames[frame];
    if (!view->hitbox_layer.drawn) {
        return (hmk_rect){0, 0, 0, 0};
    }
    const Compositor *compositor = own->compositor;
    if (compositor->bounds) {
        return compositor->bounds(compositor, own->page, &view->hitbox_layer);
    }
    hmk_rect extent = {0, 0, 0, 0};
    compositor->check(compositor, &view->hitbox_layer, &extent, NULL);
    return extent.w > 0 ? extent : own->extent;
}

bool layer_hitbox_draw(const Asset *view, int32_t frame, hmk_mask *mask, Failure *failure) {
    if (!view->hitbox_layer.drawn) {
        return true;
    }
    Frame pixels = view->sheet->frames[frame];
    pixels.choice = &view->hitbox_layer;
    pixels.extent = layer_hitbox_extent(view, frame);
    const Compositor *compositor = pixels.compositor;
    if (!compositor->check(compositor, pixels.choice, &(hmk_rect){0}, failure)) {
        failure_name_file(failure, asset_path(view));
        return false;
    }
    Recipe faint = recipe_default();
    faint.alpha = 1;
    hmk_mask *solid = NULL;
    bool fine = pixels.extent.w == 0 || painted_mask(view, &faint, &pixels, &solid, failure);
    if (fine && solid) {
        hmk_mask_draw(mask, (hmk_vec){0, 0}, hmk_mask_shape(solid), (hmk_vec){0, 0});
    }
    hmk_mask_destroy(solid);
    return fine;
}
