/* A frame's picture, sampled as its mask is. */
#include "assets/bake/asset_private.h"

#include "support/allocate.h"
#include "support/progress.h"

#include <stdlib.h>
#include <string.h>

#define ROWS_PER_REPORT 64

typedef struct {
    Art art;
    Picture copy; /* empty if the art is a view of the source */
} FrameArt;

static void sample_row(const Frame *frame, const hmk_transform *transform, hmk_vec first,
                       size_t width, hmk_vec *sources, uint8_t *out) {
    if (transform) {
        hmk_transform_sources(transform, first, width, sources);
    }
    for (size_t x = 0; x < width; x++) {
        hmk_vec pixel = transform ? sources[x] : (hmk_vec){first.x + (int32_t)x, first.y};
        memcpy(out + x * 4, frame_pixel(frame, pixel), 4);
    }
}

bool sample_frame(const Asset *asset, const Frame *frame, const hmk_transform *transform,
                  hmk_rect area, Picture *out, Failure *failure) {
    if (!picture_create(area.w, area.h, asset_path(asset), out, failure)) {
        return false;
    }
    size_t width = (size_t)area.w;
    hmk_vec *sources = allocate(width, sizeof *sources);
    bool fine = true;
    for (int32_t row = 1; row <= area.h && fine; row++) {
        sample_row(frame, transform, (hmk_vec){area.x, area.y + area.h - row}, width, sources,
                   out->rgba + (size_t)(row - 1) * width * 4);
        fine = row % ROWS_PER_REPORT != 0 ||
               progress_report(asset_progress(asset), "Sampling art", row, area.h, failure);
    }
    free(sources);
    if (!fine) {
        picture_free(out);
    }
    return fine;
}

static void clear_color(Picture *picture, uint32_t color) {
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++) {
        if (color_of(picture->rgba + i * 4) == color) {
            picture->rgba[i * 4 + 3] = 0;
        }
    }
}

static bool make_art(const Asset *asset, int32_t index, FrameArt *out, Failure *failure) {
    const Frame *frame = &asset->sheet->frames[index];
    uint32_t key = 0;
    /* With a mask image, the key is for that image. */
    bool has_key = !asset->mask_source && key_color(&asset->recipe, frame, &key);
    bool moves = recipe_moves_pixels(&asset->recipe);
    hmk_rect extent = frame->extent;
    hmk_image view;
    if (!has_key && !moves && frame_view(frame, &view) && view.width == extent.w &&
        view.height == extent.h) {
        out->art = (Art){view.pixels, view.pitch, extent, store_next_serial(asset->store)};
        return true;
    }
    hmk_transform transform = asset_transform(asset, index);
    transform.keep_thin = false;
    if ((moves &&
         !asset_accept(asset, hmk_transform_extent(&transform, extent, &extent), failure)) ||
        !sample_frame(asset, frame, moves ? &transform : NULL, extent, &out->copy, failure)) {
        return false;
    }
    if (has_key) {
        clear_color(&out->copy, key);
    }
    out->art = (Art){out->copy.rgba, (size_t)extent.w * 4, extent, store_next_serial(asset->store)};
    return true;
}

const Art *asset_art(Asset *asset, int32_t frame, Failure *failure) {
    Table *pictures = &asset->gallery->pictures;
    frame = asset_clamp_frame(asset, frame);
    const TableEntry *entry = table_find(pictures, &frame, sizeof frame);
    if (entry) {
        return &((const FrameArt *)entry->value)->art;
    }
    FrameArt *made = allocate(1, sizeof *made);
    if (!make_art(asset, frame, made, failure)) {
        free(made);
        return NULL;
    }
    table_put(pictures, &frame, sizeof frame)->value = made;
    return &made->art;
}

void gallery_destroy(Gallery *gallery) {
    Table *pictures = &gallery->pictures;
    for (TableEntry *at = table_next(pictures, NULL); at; at = table_next(pictures, at)) {
        picture_free(&((FrameArt *)at->value)->copy);
        free(at->value);
    }
    table_free(pictures);
    free(gallery);
}

ArtPixel asset_pixel(const Asset *asset, int32_t frame, hmk_vec pixel) {
    frame = asset_clamp_frame(asset, frame);
    hmk_vec source = pixel;
    if (recipe_moves_pixels(&asset->recipe)) {
        hmk_transform transform = asset_transform(asset, frame);
        hmk_transform_sources(&transform, pixel, 1, &source);
    }
    const uint8_t *rgba = frame_pixel(&asset->sheet->frames[frame], source);
    return (ArtPixel){.at = source, .color = color_of(rgba), .alpha = rgba[3]};
}
