#include "assets/bake/asset_state.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ROWS_PER_REPORT 64

void share_key(const Asset *asset, const Recipe *recipe, RecipeReach reach, ShareKey *out) {
    out->words[0] = reach;
    out->words[1] = (uintptr_t)asset->source;
    out->words[2] = reach == CHANGES_MASK ? (uintptr_t)asset->mask_source : 0;
    out->words[3] = reach == CHANGES_MASK ? (uintptr_t)asset->combined : 0;
    size_t count = 4 + recipe_key(recipe, reach, out->words + 4);
    for (size_t i = 0; reach == CHANGES_MASK && i < recipe->hitboxes.count; i++) {
        out->words[count++] = (uintptr_t)asset->hitbox_images[i];
    }
    out->size = count * sizeof *out->words;
}

void baked_destroy(void *record) {
    Baked *baked = record;
    hmk_mask_destroy(baked->untransformed);
    hmk_mask_destroy(baked->finished);
    hmk_free((void *)baked->shapes[COLLIDER_BOXES].as.boxes.rects);
    for (int collider = 0; collider < COLLIDER_COUNT; collider++) {
        hmk_mask_destroy((hmk_mask *)baked->shape_pixels[collider].mask);
    }
    free(baked->advice);
    free(baked);
}

const Source *asset_mask_source(const Asset *asset) {
    return asset->mask_source ? asset->mask_source : asset->source;
}

int32_t asset_clamp_frame(const Asset *asset, int32_t frame) {
    return SDL_clamp(frame, 0, (int32_t)asset->sheet->frame_count - 1);
}

Frame asset_frame_in(const Asset *asset, const Source *other, int32_t frame) {
    Frame own = asset->sheet->frames[frame];
    const Sheet *masks = &other->sheet;
    const Picture *picture = masks->frames[0].picture;
    if (other->is_image && own.picture && own.picture->width == picture->width &&
        own.picture->height == picture->height) {
        own.picture = picture;
        return own;
    }
    return masks->frames[SDL_min((size_t)frame, masks->frame_count - 1)];
}

Frame asset_mask_frame(const Asset *asset, int32_t frame) {
    Frame pixels = asset->mask_source ? asset_frame_in(asset, asset->mask_source, frame)
                                      : asset->sheet->frames[frame];
    pixels.choice = &asset->choice;
    if (asset->choice.extent.w > 0) {
        pixels.extent = pixels.kept = asset->choice.extent;
    }
    return pixels;
}

bool key_color(const Recipe *recipe, const Frame *frame, uint32_t *out) {
    if (recipe->key_mode == KEY_NONE || frame->mask) {
        return false;
    }
    /* A transparent corner has no colour to speak of: its bytes are often an outline's black. */
    uint8_t corner[4];
    if (frame->compositor) {
        hmk_rect extent = frame->extent;
        frame_paint(frame, (hmk_rect){extent.x, extent.y + extent.h - 1, 1, 1}, corner);
    } else {
        memcpy(corner, frame->picture->rgba, sizeof corner);
    }
    *out = recipe->key_mode == KEY_CORNER ? color_of(corner) : recipe->key;
    return recipe->key_mode == KEY_COLOR || corner[3] > 0;
}

/* Halves go down, as those of "bottom" and "center" do. */
static int32_t nearest_corner(double value) {
    return (int32_t)SDL_clamp(ceil(value - 0.5), -HMK_MAX_ORIGIN, HMK_MAX_ORIGIN);
}

hmk_vec asset_origin(const Asset *asset, int32_t frame) {
    const Frame *own = &asset->sheet->frames[frame];
    hmk_rect box = frame_box(own);
    switch (asset->recipe.origin_mode) {
    case ORIGIN_NONE:
        return (hmk_vec){0, 0};
    case ORIGIN_POINT:
        return (hmk_vec){box.x + asset->recipe.origin.x, box.y + asset->recipe.origin.y};
    case ORIGIN_BOTTOM:
        return (hmk_vec){box.x + box.w / 2, box.y};
    case ORIGIN_PIVOT:
        if (own->has_pivot) {
            return (hmk_vec){nearest_corner(own->pivot.x), nearest_corner(own->pivot.y)};
        }
        if (own->has_slice_pivot) {
            return own->slice_pivot;
        }
        break;
    case ORIGIN_CENTER:
        break;
    }
    return (hmk_vec){box.x + box.w / 2, box.y + box.h / 2};
}

hmk_transform asset_transform(const Asset *asset, int32_t frame) {
    const Recipe *recipe = &asset->recipe;
    hmk_vecf factors = recipe_factors(recipe);
    hmk_transform transform = {.flip_x = recipe->flip_x,
                               .flip_y = recipe->flip_y,
                               .keep_thin = recipe->keep_thin,
                               .scale = 1,
                               .stretch = factors,
                               .degrees = recipe->degrees};
    hmk_vec origin = asset_origin(asset, frame);
    transform.shift = (hmk_vecf){-origin.x, -origin.y};
    if (recipe->has_pivot) {
        transform.pivot = recipe->pivot;
    } else if (recipe->origin_mode != ORIGIN_NONE) {
        transform.pivot = (hmk_vecf){origin.x, origin.y};
    } else if (recipe->flip_x || recipe->flip_y || recipe->degrees != 0) {
        /* The shift carries the middle to where scaling about the origin would put it. */
        transform.pivot = frame_pivot(&asset->sheet->frames[frame]);
        transform.shift =
            (hmk_vecf){transform.pivot.x * (factors.x - 1), transform.pivot.y * (factors.y - 1)};
    }
    transform.shift.x += recipe->shift.x;
    transform.shift.y += recipe->shift.y;
    return transform;
}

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
    if (!picture_create(area.w, area.h, asset->source->path, out, failure)) {
        return false;
    }
    size_t width = (size_t)area.w;
    hmk_vec *sources = allocate(width, sizeof *sources);
    bool fine = true;
    for (int32_t row = 1; row <= area.h && fine; row++) {
        sample_row(frame, transform, (hmk_vec){area.x, area.y + area.h - row}, width, sources,
                   out->rgba + (size_t)(row - 1) * width * 4);
        fine = row % ROWS_PER_REPORT != 0 ||
               progress_report(store_progress(asset->store), "Sampling art", row, area.h, failure);
    }
    free(sources);
    return fine;
}
