/* An Aseprite file is refused in one line, or its frames, layers and hitboxes can be used. */
#include "fuzzing.h"

#include "assets/bake/art.h"
#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/lint/advice.h"

/* More is sound but slow, and would starve the search. */
#define MAX_PIXELS_TO_BAKE 16384
#define MAX_TO_TRY 4

static void use_frame(Asset *asset, int32_t frame) {
    const BakedMask *pixels = asset_mask(asset, frame, NULL);
    const Art *art = asset_art(asset, frame, NULL);
    MUST(pixels && art);
    int64_t opaque = 0;
    for (size_t i = 0; i < (size_t)art->extent.w * (size_t)art->extent.h; i++) {
        opaque += art->rgba[i * 4 + 3] >= 128;
    }
    MUST(opaque == hmk_mask_count(pixels->mask));
    MUST(asset_pixel(asset, frame, (hmk_vec){0, art->extent.h - 1}).alpha == art->rgba[3]);
    MUST(utf8_is_valid(asset_advice(asset, frame).text));
    const LayerList *layers = asset_layers(asset);
    for (size_t i = 0; i < layers->count && i < MAX_TO_TRY; i++) {
        Asset *view = asset_for_hitbox(asset, layers->layers[i].name);
        hmk_rect extent;
        hitbox_extent(view, frame, &extent);
        Failure failure = {0};
        if ((int64_t)extent.w * extent.h <= MAX_PIXELS_TO_BAKE &&
            !asset_mask(view, frame, &failure)) {
            must_be_one_line(&failure);
        }
    }
}

static void use_sprite(Asset *asset) {
    hmk_rect canvas = asset_frame_info(asset, 0).extent;
    for (int32_t i = 0; i < asset_frame_count(asset) && i < MAX_TO_TRY; i++) {
        if (canvas.w * canvas.h <= MAX_PIXELS_TO_BAKE) {
            use_frame(asset, i);
        }
    }
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    for (size_t i = 0; i < count; i++) {
        for (int32_t step = 0; step <= tags[i].length; step++) {
            int32_t frame = tag_frame(&tags[i], step);
            MUST(frame >= 0 && frame < asset_frame_count(asset));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (file_kind(data, size) != KIND_ASEPRITE) {
        return 0;
    }
    /* By this name, a file can take an external tileset from itself. */
    BuiltinFile file = {"a.ase", data, size};
    builtin_register(&file, 1);
    Store *store = store_create(NULL);
    Recipe recipe = recipe_default();
    Failure failure = {0};
    Asset *asset = asset_acquire(store, "builtin:a.ase", &recipe, &failure);
    if (asset) {
        use_sprite(asset);
    } else {
        must_be_one_line(&failure);
    }
    asset_release(asset);
    store_destroy(store);
    return 0;
}
