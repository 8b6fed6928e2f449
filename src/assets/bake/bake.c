#include "assets/bake/bake.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/hitboxes.h"
#include "assets/bake/threshold.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

/* The key under which an asset keeps the one mask of its combined frames. */
#define COMBINED (-1)
/* And that of the empty mask which stands for a hitbox on every frame without it. */
#define ABSENT (-2)

static const hmk_vec origin = {0, 0};

static bool is_transformed(const Asset *asset) {
    return recipe_moves_pixels(&asset->recipe) || asset->recipe.origin_mode != ORIGIN_NONE;
}

static int32_t growth(const Asset *asset) {
    return asset->hitbox ? 0 : asset->recipe.grow;
}

/* The extent of a frame's own mask, found without the work, so that a refusal is quick. */
static bool finished_extent(const Asset *asset, int32_t frame, hmk_rect *out, Failure *failure) {
    hmk_rect extent = asset_mask_frame(asset, frame).extent;
    if (asset->hitbox && !hitbox_extent(asset, frame, &extent)) {
        *out = (hmk_rect){0, 0, 1, 1};
        return true;
    }
    if (asset->hitbox && !size_is_within_limits(extent.w, extent.h)) {
        return FAIL(failure, asset_path(asset),
                    "hitbox \"%.200s\" would be %d x %d, past the limit of %s", asset->hitbox,
                    extent.w, extent.h, size_limits().text);
    }
    if (is_transformed(asset)) {
        hmk_transform transform = asset_transform(asset, frame);
        if (!asset_accept(asset, hmk_transform_extent(&transform, extent, &extent), failure)) {
            return false;
        }
    }
    int32_t grow = growth(asset) > 0 ? growth(asset) : 0;
    *out = (hmk_rect){extent.x - grow, extent.y - grow, extent.w + 2 * grow, extent.h + 2 * grow};
    return size_is_within_limits(out->w, out->h) ||
           FAIL(failure, asset_path(asset),
                "the mask would be %d x %d, past the limit of %s; grow it less", out->w, out->h,
                size_limits().text);
}

/* The steps of a tag before it turns back. */
static int32_t steps_out(const Tag *tag) {
    return abs(tag->last - tag->first) + 1;
}

/* `all` receives the extent round the masks of a tag's frames. */
static bool measure_frames(const Asset *asset, const Tag *tag, hmk_rect *all, Failure *failure) {
    int64_t pixels = 0;
    for (int32_t step = 0; step < steps_out(tag) && step < tag->length; step++) {
        hmk_rect extent;
        if (!finished_extent(asset, asset_clamp_frame(asset, tag_frame(tag, step)), &extent,
                             failure)) {
            return false;
        }
        pixels += (int64_t)extent.w * extent.h;
        *all = step == 0 ? extent : rect_union(*all, extent);
    }
    return pixels <= HMK_MAX_PIXELS ||
           FAIL(failure, asset_path(asset),
                "the frames together would be past the limit of %s pixels; %s",
                number_grouped(HMK_MAX_PIXELS).text,
                asset_is_map(asset) ? "take one level at a time, with --frame"
                                    : "scale or grow them less, or take one frame");
}

bool asset_check_frames(Asset *asset, const Tag *tag, Failure *failure) {
    const Tag *known = &asset->fitting;
    bool fits = (known->length == tag->length && known->list == tag->list &&
                 known->first == tag->first && known->last == tag->last) ||
                measure_frames(asset, tag, &(hmk_rect){0}, failure);
    if (fits) {
        asset->fitting = *tag;
    }
    return fits;
}

static hmk_status transform_frame(const Asset *asset, int32_t frame, Baked *baked) {
    hmk_transform transform = asset_transform(asset, frame);
    if (recipe_moves_pixels(&asset->recipe)) {
        return hmk_mask_transform(baked->untransformed, &transform, &baked->finished);
    }
    hmk_vec at = asset_origin(asset, frame);
    hmk_rect extent = hmk_mask_extent(baked->untransformed);
    hmk_status status = hmk_mask_copy(baked->untransformed, &baked->finished);
    return status
               ? status
               : hmk_mask_set_origin(baked->finished, (hmk_vec){at.x - extent.x, at.y - extent.y});
}

static bool is_absent(const Asset *asset, int32_t frame) {
    return asset->hitbox && !hitbox_extent(asset, frame, &(hmk_rect){0});
}

static bool bake_frame(const Asset *asset, int32_t frame, Baked *baked, Failure *failure) {
    hmk_rect extent;
    if (!finished_extent(asset, frame, &extent, failure) ||
        !(asset->hitbox ? hitbox_draw(asset, frame, &baked->untransformed, failure)
                        : threshold_frame(asset, frame, &baked->untransformed, failure))) {
        return false;
    }
    hmk_status status = HMK_OK;
    if (is_transformed(asset) && !is_absent(asset, frame)) {
        status = transform_frame(asset, frame, baked);
    }
    if (status == HMK_OK && growth(asset) != 0) {
        hmk_mask *moved = baked->finished;
        status =
            hmk_mask_grow(moved ? moved : baked->untransformed, growth(asset), &baked->finished);
        hmk_mask_destroy(moved);
    }
    baked->pixels.mask = baked->finished ? baked->finished : baked->untransformed;
    return asset_accept(asset, status, failure);
}

static bool bake_combined(Asset *asset, Baked *baked, Failure *failure) {
    Tag tag = asset_tag(asset, asset->combined);
    hmk_rect all = {0};
    bool fine = measure_frames(asset, &tag, &all, failure) &&
                asset_create_mask(asset, all, &baked->finished, failure);
    int32_t count = steps_out(&tag);
    for (int32_t i = 0; i < count && fine; i++) {
        Baked *one = allocate(1, sizeof *one);
        fine = progress_report(asset_progress(asset), "Combining frames", i, count, failure) &&
               bake_frame(asset, tag_frame(&tag, i), one, failure);
        if (fine && (i == 0 || asset->recipe.combine == COMBINE_UNION)) {
            hmk_mask_draw(baked->finished, origin, hmk_mask_shape(one->pixels.mask), origin);
        } else if (fine) {
            hmk_mask_intersect(baked->finished, origin, hmk_mask_shape(one->pixels.mask), origin);
        }
        baked_destroy(one);
    }
    baked->pixels.mask = baked->finished;
    return fine;
}

Baked *asset_bake(Asset *asset, int32_t frame, Failure *failure) {
    bool combines = asset->recipe.combine != COMBINE_NONE && asset_frame_count(asset) > 1;
    frame = asset_clamp_frame(asset, frame);
    int32_t key = combines ? COMBINED : frame;
    const TableEntry *entry = table_find(&asset->baked, &key, sizeof key);
    if (!entry && !combines && is_absent(asset, frame)) {
        key = ABSENT;
        entry = table_find(&asset->baked, &key, sizeof key);
    }
    if (entry) {
        return entry->value;
    }
    Baked *baked = allocate(1, sizeof *baked);
    if (!(combines ? bake_combined(asset, baked, failure)
                   : bake_frame(asset, frame, baked, failure))) {
        baked_destroy(baked);
        return NULL;
    }
    baked->pixels.serial = store_next_serial(asset->store);
    table_put(&asset->baked, &key, sizeof key)->value = baked;
    return baked;
}

const BakedMask *asset_mask(Asset *asset, int32_t frame, Failure *failure) {
    const Baked *baked = asset_bake(asset, frame, failure);
    return baked ? &baked->pixels : NULL;
}

bool asset_take_mask(Asset *asset, int32_t frame, hmk_mask **out, Failure *failure) {
    size_t kept_before = asset->baked.count;
    Baked *baked = asset_bake(asset, frame, failure);
    if (!baked) {
        return false;
    }
    TableEntry *entry = table_find(&asset->baked, &frame, sizeof frame);
    /* Others may hold a mask that was cached before, or that several frames share. */
    if (!entry || asset->baked.count == kept_before) {
        return asset_accept(asset, hmk_mask_copy(baked->pixels.mask, out), failure);
    }
    hmk_mask **last = baked->finished ? &baked->finished : &baked->untransformed;
    *out = *last;
    *last = NULL;
    table_remove(&asset->baked, entry);
    baked_destroy(baked);
    return true;
}

static hmk_status fit_shape(const hmk_mask *mask, Collider collider, hmk_shape *out) {
    if (collider == COLLIDER_BOXES) {
        hmk_rect *rects = NULL;
        size_t count = 0;
        hmk_status status = hmk_mask_boxes(mask, &rects, &count);
        *out = hmk_boxes_shape(rects, count);
        return status;
    }
    if (collider == COLLIDER_RECTANGLE) {
        *out = (hmk_shape){.kind = HMK_SHAPE_RECT, .as.rect = hmk_mask_bounds(mask)};
    } else if (collider == COLLIDER_CIRCLE) {
        *out = (hmk_shape){.kind = HMK_SHAPE_CIRCLE, .as.circle = hmk_mask_circle(mask)};
    } else {
        *out = hmk_mask_shape(mask);
    }
    return HMK_OK;
}

bool asset_shape(Asset *asset, int32_t frame, Collider collider, hmk_shape *out, Failure *failure) {
    Baked *baked = asset_bake(asset, frame, failure);
    if (!baked) {
        return false;
    }
    if (!baked->has_shape[collider]) {
        hmk_status status = fit_shape(baked->pixels.mask, collider, &baked->shapes[collider]);
        baked->has_shape[collider] = asset_accept(asset, status, failure);
    }
    *out = baked->shapes[collider];
    return baked->has_shape[collider];
}

const BakedMask *asset_collider_pixels(Asset *asset, int32_t frame, Collider collider,
                                       Failure *failure) {
    if (collider == COLLIDER_PIXELS || collider == COLLIDER_BOXES) {
        return asset_mask(asset, frame, failure);
    }
    hmk_shape shape;
    if (!asset_shape(asset, frame, collider, &shape, failure)) {
        return NULL;
    }
    BakedMask *pixels = &asset_bake(asset, frame, failure)->shape_pixels[collider];
    if (!pixels->mask) {
        hmk_mask *mask = NULL;
        if (!asset_accept(asset, hmk_mask_from_shape(shape, NULL, &mask), failure)) {
            return NULL;
        }
        *pixels = (BakedMask){mask, store_next_serial(asset->store)};
    }
    return pixels;
}
