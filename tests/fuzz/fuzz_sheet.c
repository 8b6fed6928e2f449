/* A sheet is refused in one line, or all its frames and tags can be used. */
#include "fuzzing.h"

#include "assets/bake/art.h"
#include "assets/bake/bake.h"
#include "assets/export/export.h"
#include "assets/formats/readers.h"
#include "assets/lint/advice.h"

/* Larger frames are sound but slow, and would starve the search. */
#define MAX_PIXELS_TO_BAKE 65536

static int64_t use_frame(Asset *asset, int32_t frame) {
    FrameInfo info = asset_frame_info(asset, frame);
    MUST(utf8_is_valid(info.name) && asset_find_frame(asset, info.name) <= frame);
    int64_t pixels = (int64_t)info.extent.w * info.extent.h;
    if (pixels <= MAX_PIXELS_TO_BAKE) {
        const BakedMask *baked = asset_mask(asset, frame, NULL);
        const Art *art = asset_art(asset, frame, NULL);
        MUST(baked && art);
        int64_t opaque = 0;
        for (size_t y = 0; y < (size_t)art->extent.h; y++) {
            for (size_t x = 0; x < (size_t)art->extent.w; x++) {
                opaque += art->rgba[y * art->pitch + x * 4 + 3] >= 128;
            }
        }
        MUST(opaque == hmk_mask_count(baked->mask));
        asset_advice(asset, frame);
    }
    return pixels;
}

static void use_sheet(Asset *asset) {
    int64_t pixels = 0;
    for (int32_t i = 0; i < asset_frame_count(asset); i++) {
        pixels += use_frame(asset, i);
    }
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    for (size_t i = 0; i < count; i++) {
        for (int32_t step = 0; step <= tags[i].length; step++) {
            int32_t frame = tag_frame(&tags[i], step);
            MUST(frame >= 0 && frame < asset_frame_count(asset));
        }
    }
    static const ExportFormat formats[] = {EXPORT_C, EXPORT_GODOT, EXPORT_PHYSICSEDITOR};
    for (size_t i = 0; i < 3 && pixels <= MAX_PIXELS_TO_BAKE; i++) {
        Buffer file = {0};
        ExportOptions options = {.format = formats[i], .all_frames = true, .tolerance = 1};
        /* A Godot scene has a limit of its own. */
        MUST(export_to_buffer(asset, &options, &file, NULL, NULL) || formats[i] == EXPORT_GODOT);
        buffer_free(&file);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!kind_is_text(file_kind(data, size))) {
        return 0;
    }
    static Buffer image;
    BuiltinFile files[] = {{"sheet.json", data, size},
                           fixture_as("sheet.png", "knight.png", &image)};
    builtin_register(files, 2);
    file_purpose("builtin:sheet.json");
    Store *store = store_create(NULL);
    Recipe recipe = recipe_default();
    Failure failure = {0};
    Asset *asset = asset_acquire(store, "builtin:sheet.json", &recipe, &failure);
    if (asset) {
        use_sheet(asset);
    } else {
        must_be_one_line(&failure);
    }
    asset_release(asset);
    store_destroy(store);
    return 0;
}
