#include "assets/bake/art.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/painted.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static void clear_color(Picture *picture, uint32_t color) {
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++) {
        if (color_of(picture->rgba + i * 4) == color) {
            picture->rgba[i * 4 + 3] = 0;
        }
    }
}

static bool sample_art(const Asset *asset, const Frame *frame, const hmk_transform *transform,
                       hmk_rect area, Picture *out, Failure *failure) {
    if (!frame->compositor) {
        return sample_frame(asset, frame, transform, area, out, failure);
    }
    if (!transform) {
        return painted_picture(asset, frame, area, out, failure);
    }
    Picture whole = {0};
    Frame stored = {.extent = frame->extent, .picture = &whole, .kept = frame->extent};
    bool fine = painted_picture(asset, frame, frame->extent, &whole, failure) &&
                sample_frame(asset, &stored, transform, area, out, failure);
    picture_free(&whole);
    return fine;
}

static bool make_art(const Asset *asset, int32_t index, BakedArt *out, Failure *failure) {
    const Frame *frame = &asset->sheet->frames[index];
    uint32_t key = 0;
    /* With a mask image, the key is for that image. */
    bool has_key = !asset->mask_source && key_color(&asset->recipe, frame, &key);
    bool moves = recipe_moves_pixels(&asset->recipe);
    hmk_rect extent = frame->extent;
    hmk_vec origin = asset_origin(asset, index);
    hmk_rect shifted = {extent.x - origin.x, extent.y - origin.y, extent.w, extent.h};
    hmk_image view;
    if (!has_key && !moves && frame_view(frame, &view) && view.width == extent.w &&
        view.height == extent.h) {
        out->art = (Art){view.pixels, view.pitch, shifted, store_next_serial(asset->store)};
        return true;
    }
    hmk_transform transform = asset_transform(asset, index);
    transform.keep_thin = false;
    if ((moves &&
         !asset_accept(asset, hmk_transform_extent(&transform, extent, &extent), failure)) ||
        !sample_art(asset, frame, moves ? &transform : NULL, extent, &out->copy, failure)) {
        return false;
    }
    if (has_key) {
        clear_color(&out->copy, key);
    }
    out->art = (Art){out->copy.rgba, (size_t)extent.w * 4, moves ? extent : shifted,
                     store_next_serial(asset->store)};
    return true;
}

static const Art *find_or_make_art(Asset *asset, int32_t frame, Failure *failure) {
    Table *pictures = &asset->art->by_frame;
    frame = asset_clamp_frame(asset, frame);
    const TableEntry *entry = table_find(pictures, &frame, sizeof frame);
    if (entry) {
        return &((const BakedArt *)entry->value)->art;
    }
    BakedArt *made = allocate(1, sizeof *made);
    if (!make_art(asset, frame, made, failure)) {
        picture_free(&made->copy);
        free(made);
        return NULL;
    }
    table_put(pictures, &frame, sizeof frame)->value = made;
    return &made->art;
}

const Art *asset_art(Asset *asset, int32_t frame, Failure *failure) {
    ArtCache *cache = asset->art;
    if (!cache->latest || cache->latest_frame != frame) {
        cache->latest = find_or_make_art(asset, frame, failure);
        cache->latest_frame = frame;
    }
    return cache->latest;
}

Art asset_uncut_art(Asset *asset, int32_t frame) {
    frame = asset_clamp_frame(asset, frame);
    const Frame *cell = &asset->sheet->frames[frame];
    const Picture *picture = cell->picture;
    hmk_vec origin = asset_origin(asset, frame);
    hmk_rect extent = {-origin.x - cell->corner.x,
                       -origin.y + cell->corner.y + cell->extent.h - picture->height,
                       picture->width, picture->height};
    if (asset->art->uncut_serial == 0) {
        asset->art->uncut_serial = store_next_serial(asset->store);
    }
    return (Art){picture->rgba, (size_t)picture->width * 4, extent, asset->art->uncut_serial};
}

ArtPixel asset_pixel(const Asset *asset, int32_t frame, hmk_vec pixel) {
    frame = asset_clamp_frame(asset, frame);
    hmk_vec source = pixel;
    if (recipe_moves_pixels(&asset->recipe) || asset->recipe.origin_mode != ORIGIN_NONE) {
        hmk_transform transform = asset_transform(asset, frame);
        hmk_transform_sources(&transform, pixel, 1, &source);
    }
    const Frame *own = &asset->sheet->frames[frame];
    uint8_t rgba[4];
    if (own->compositor) {
        frame_paint(own, (hmk_rect){source.x, source.y, 1, 1}, rgba);
    } else {
        memcpy(rgba, frame_pixel(own, source), sizeof rgba);
    }
    return (ArtPixel){.at = source, .color = color_of(rgba), .alpha = rgba[3]};
}
