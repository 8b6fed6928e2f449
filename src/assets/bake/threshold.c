#include "assets/bake/threshold.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/painted.h"

#include <stdlib.h>
#include <string.h>

/* How many strokes back to look for a mask to carry on from. */
#define MAX_CATCH_UP 64
#define STROKES_PER_REPORT 256

/* A mask with the frame's extent, from an image of the part `area` of it. */
static hmk_status mask_of_part(const hmk_image *image, const hmk_mask_options *options,
                               hmk_rect area, hmk_rect extent, hmk_mask **out) {
    hmk_mask *part = NULL;
    hmk_status status = hmk_mask_from_image(image, options, &part);
    if (status == HMK_OK) {
        status = hmk_mask_set_origin(part, (hmk_vec){-area.x, -area.y});
    }
    if (status == HMK_OK && memcmp(&area, &extent, sizeof area) == 0) {
        *out = part;
        return HMK_OK;
    }
    if (status == HMK_OK) {
        status = hmk_mask_crop(part, extent, out);
    }
    hmk_mask_destroy(part);
    return status;
}

bool threshold_pixels(const Asset *asset, const Recipe *recipe, const Frame *frame, hmk_mask **out,
                      Failure *failure) {
    if (frame->mask) {
        return asset_accept(asset, hmk_mask_copy(frame->mask, out), failure);
    }
    if (frame->compositor) {
        return painted_mask(asset, recipe, frame, out, failure);
    }
    hmk_mask_options options = {.min_alpha = (uint8_t)recipe->alpha};
    options.use_key = key_color(recipe, frame, &options.key);
    /* To the library a threshold of 0 means the default, so for that the copy is made opaque. */
    bool any_alpha = recipe->alpha == 0;
    bool use_kept = !any_alpha && frame->kept.w > 0 && frame->kept.h > 0;
    hmk_rect area = use_kept ? frame->kept : frame->extent;
    Picture copy = {0};
    hmk_image image;
    if (!use_kept || !frame_view(frame, &image)) {
        if (!sample_frame(asset, frame, NULL, area, &copy, failure)) {
            picture_free(&copy);
            return false;
        }
        image = (hmk_image){.pixels = copy.rgba, .width = area.w, .height = area.h};
    }
    for (size_t i = 0; any_alpha && i < (size_t)copy.width * (size_t)copy.height; i++) {
        copy.rgba[i * 4 + 3] = 255;
    }
    hmk_status status = mask_of_part(&image, &options, area, frame->extent, out);
    picture_free(&copy);
    return asset_accept(asset, status, failure);
}

static bool clean_mask(const Asset *asset, int32_t frame, hmk_mask **out, Failure *failure) {
    const Recipe *recipe = &asset->recipe;
    Frame pixels = asset_mask_frame(asset, frame);
    return threshold_pixels(asset, recipe, &pixels, out, failure) &&
           (recipe->specks == 0 ||
            asset_accept(asset, hmk_mask_remove_specks(*out, recipe->specks), failure)) &&
           (recipe->holes == 0 ||
            asset_accept(asset, hmk_mask_fill_holes(*out, recipe->holes), failure));
}

/* While the brush moves, the asset from a moment ago is still open, and has most of the work. */
static const hmk_mask *earlier_mask(const Asset *asset, int32_t frame, const Stroke **done) {
    Recipe recipe = asset->recipe;
    for (int back = 0; recipe.strokes && back < MAX_CATCH_UP; back++) {
        recipe.strokes = recipe.strokes->previous;
        ShareKey key;
        share_key(asset, &recipe, CHANGES_MASK, &key);
        const TableEntry *entry = table_find(store_shared(asset->store), key.words, key.size);
        entry = entry ? table_find(&((Asset *)entry->value)->baked, &frame, sizeof frame) : NULL;
        if (entry && ((const Baked *)entry->value)->untransformed) {
            *done = recipe.strokes;
            return ((const Baked *)entry->value)->untransformed;
        }
    }
    return NULL;
}

bool threshold_strokes(const Asset *asset, const Stroke *latest, const Stroke *done, int32_t frame,
                       hmk_mask *mask, Failure *failure) {
    size_t count = 0;
    const Stroke **list = strokes_in_order(latest, done, &count);
    bool fine = true;
    for (size_t i = 0, drawn = 0; i < count && fine; i++) {
        if (is_on_frame(list[i]->frame, frame)) {
            stroke_draw(list[i], mask);
            fine = ++drawn % STROKES_PER_REPORT != 0 ||
                   progress_report(asset_progress(asset), "Painting", (int64_t)i + 1,
                                   (int64_t)count, failure);
        }
    }
    free((void *)list);
    return fine;
}

bool threshold_frame(const Asset *asset, int32_t frame, hmk_mask **out, Failure *failure) {
    const Stroke *done = NULL;
    const hmk_mask *earlier = earlier_mask(asset, frame, &done);
    bool started = earlier ? asset_accept(asset, hmk_mask_copy(earlier, out), failure)
                           : clean_mask(asset, frame, out, failure);
    return started && threshold_strokes(asset, asset->recipe.strokes, done, frame, *out, failure);
}
