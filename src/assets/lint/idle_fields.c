#include "assets/lint/idle_fields.h"

#include "assets/bake/asset.h"
#include "assets/bake/asset_state.h"
#include "support/json/json_read.h"
#include "support/text.h"

static const char *why_color_is_idle(const Asset *asset, bool is_key) {
    Frame frame = asset_mask_frame(asset, 0);
    uint32_t color = 0;
    if (frame.mask) {
        return "a mask file has no colour or alpha";
    }
    bool has_one_image = asset->source->pages.count <= 1;
    return is_key && asset->recipe.key_mode == KEY_CORNER && has_one_image &&
                   !key_color(&asset->recipe, &frame, &color)
               ? "the top-left pixel is transparent"
               : NULL;
}

const char *why_field_is_idle(const Asset *asset, const RecipeField *field) {
    const Recipe *recipe = &asset->recipe;
    const char *key = field->key;
    if (field->reach == CHANGES_FRAMES && !recipe->grid.width) {
        return "there is no --grid";
    }
    if (field->reach == CHANGES_FRAMES && !asset_is_image(asset)) {
        return "a sheet or a mask file has its own frames";
    }
    const LayerList *layers = asset_layers(asset);
    if (word_index(KEYS("layers", "classes", "split", "tiles"), key) >= 0 && !layers &&
        asset->mask_source) {
        return "the mask is made from its mask image";
    }
    if ((text_equal(key, "layers") || text_equal(key, "split")) && !layers) {
        return "only an Aseprite file or a map has layers";
    }
    if ((text_equal(key, "tiles") || text_equal(key, "classes")) && !asset_is_map(asset)) {
        return "it is not a Tiled map or an LDtk project";
    }
    if (text_equal(key, "key") || text_equal(key, "alpha")) {
        return why_color_is_idle(asset, text_equal(key, "key"));
    }
    if (text_equal(key, "pivot") && !recipe_moves_pixels(recipe)) {
        return "nothing is flipped, scaled or turned";
    }
    Recipe unflipped = *recipe;
    unflipped.flip_x = unflipped.flip_y = false;
    if (text_equal(key, "keep_thin") && !recipe_moves_pixels(&unflipped)) {
        return "nothing is scaled or turned";
    }
    if (text_equal(key, "combine") && recipe->combine != COMBINE_NONE &&
        asset_frame_count(asset) == 1) {
        return "there is only one frame";
    }
    return NULL;
}
