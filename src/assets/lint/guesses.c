#include "assets/lint/guesses.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/bake.h"
#include "assets/bake/threshold.h"

#include <SDL_stdinc.h>

#define SMALLEST_CELL 6
/* Frames that fill their cells can touch, but on no more than one pixel in this many of a cut. */
#define CUT_PIXELS_PER_TOUCH 16
/* No cell has more than this many times the solid pixels of another. */
#define MOST_UNEVEN 4
/* The feet are the lowest of this many parts of a figure. */
#define FIGURE_PARTS 8

static const hmk_vec zero = {0, 0};

/* `way` is 1,0 for cuts between columns and 0,1 for cuts between rows. This gives the part of a
 * mask from `start` on along that way. */
static hmk_rect band_of(hmk_rect all, hmk_vec way, int32_t start, int32_t length) {
    return way.x ? (hmk_rect){all.x + start, all.y, length, all.h}
                 : (hmk_rect){all.x, all.y + start, all.w, length};
}

static int64_t count_within(const hmk_mask *mask, hmk_rect part) {
    return hmk_shape_overlap_count(hmk_mask_shape(mask), zero,
                                   hmk_rect_shape(part.x, part.y, part.w, part.h), zero);
}

/* Whether a cut before this line of pixels would go through a figure. */
static bool cuts_a_figure(const hmk_mask *mask, hmk_rect line, hmk_vec way) {
    int32_t length = line.w * line.h;
    int32_t touches = 0;
    for (int32_t i = 0; i < length; i++) {
        hmk_vec pixel = {line.x + i * way.y, line.y + i * way.x};
        touches += hmk_mask_get(mask, pixel) &&
                   hmk_mask_get(mask, (hmk_vec){pixel.x - way.x, pixel.y - way.y});
    }
    return touches * CUT_PIXELS_PER_TOUCH > length;
}

static bool parts_evenly(const hmk_mask *mask, hmk_vec way, int32_t cell, int32_t cells) {
    hmk_rect all = hmk_mask_extent(mask);
    int64_t least = INT64_MAX;
    int64_t most = 0;
    for (int32_t i = 0; i < cells; i++) {
        int64_t count = count_within(mask, band_of(all, way, i * cell, cell));
        least = SDL_min(least, count);
        most = SDL_max(most, count);
        if (least == 0 || most > least * MOST_UNEVEN ||
            cuts_a_figure(mask, band_of(all, way, i * cell, 1), way)) {
            return false;
        }
    }
    return true;
}

/* The smallest cell that parts a side evenly, which may be the whole side. */
static int32_t cell_along(const hmk_mask *mask, hmk_vec way, int32_t side) {
    int32_t cell = SDL_min(SMALLEST_CELL, side);
    while (cell < side && (side % cell != 0 || !parts_evenly(mask, way, cell, side / cell))) {
        cell++;
    }
    return cell;
}

Grid guess_grid(Asset *asset) {
    const Baked *baked =
        asset_is_image(asset) && asset->recipe.grid.width == 0 ? asset_bake(asset, 0, NULL) : NULL;
    if (!baked || !baked->untransformed) {
        return (Grid){0};
    }
    hmk_rect all = hmk_mask_extent(baked->untransformed);
    Grid grid = {.width = cell_along(baked->untransformed, (hmk_vec){1, 0}, all.w),
                 .height = cell_along(baked->untransformed, (hmk_vec){0, 1}, all.h)};
    /* Two halves are as likely to be a pair of wings, unless they are a wide row. */
    int32_t cells = (all.w / grid.width) * (all.h / grid.height);
    return cells > 2 || (grid.width < all.w && all.w >= 2 * all.h) ? grid : (Grid){0};
}

bool guess_feet(const Asset *asset, int32_t frame, hmk_vec *out) {
    hmk_mask *figure = NULL;
    hmk_mask *feet = NULL;
    if (threshold_frame(asset, asset_clamp_frame(asset, frame), &figure, NULL) &&
        hmk_mask_count(figure) > 0) {
        hmk_rect lowest = hmk_mask_bounds(figure);
        lowest.h = (lowest.h + FIGURE_PARTS - 1) / FIGURE_PARTS;
        hmk_mask_crop(figure, lowest, &feet);
    }
    bool has_feet = feet != NULL;
    if (has_feet) {
        hmk_rect bounds = hmk_mask_bounds(feet);
        hmk_rect box = asset_frame_info(asset, frame).box;
        *out = (hmk_vec){bounds.x + bounds.w / 2 - box.x, bounds.y - box.y};
    }
    hmk_mask_destroy(feet);
    hmk_mask_destroy(figure);
    return has_feet;
}
