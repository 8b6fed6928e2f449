#include "assets/bake/painted.h"

#include "assets/bake/asset_state.h"

#include <SDL_stdinc.h>
#include <string.h>

#define BAND_ROWS 64

bool paint_in_bands(const Asset *asset, const Frame *frame, hmk_rect area, BandTaker take,
                    void *user, Failure *failure) {
    Picture room = {0};
    bool is_opaque = frame->choice == &asset->choice && asset->recipe.alpha == 0;
    bool fine =
        picture_create(area.w, SDL_min(area.h, BAND_ROWS), asset_path(asset), &room, failure);
    for (int32_t done = 0; done < area.h && fine; done += BAND_ROWS) {
        int32_t rows = SDL_min(area.h - done, BAND_ROWS);
        hmk_rect band = {area.x, area.y + area.h - done - rows, area.w, rows};
        frame_paint(frame, band, room.rgba);
        /* To the library a threshold of 0 means the default, so for that the band is made opaque.
         */
        for (size_t i = 0; is_opaque && i < (size_t)band.w * (size_t)rows; i++) {
            room.rgba[i * 4 + 3] = 255;
        }
        fine = take(band, room.rgba, user, failure) &&
               (done == 0 ||
                progress_report(asset_progress(asset), "Drawing layers", done, area.h, failure));
    }
    picture_free(&room);
    return fine;
}

typedef struct {
    const Asset *asset;
    hmk_mask_options options;
    hmk_mask *mask;
} MaskWork;

static bool add_to_mask(hmk_rect band, const uint8_t *rgba, void *user, Failure *failure) {
    const MaskWork *work = user;
    hmk_image image = {.pixels = rgba, .width = band.w, .height = band.h};
    hmk_mask *part = NULL;
    if (!asset_accept(work->asset, hmk_mask_from_image(&image, &work->options, &part), failure)) {
        return false;
    }
    hmk_mask_draw(work->mask, (hmk_vec){0, 0}, hmk_mask_shape(part), (hmk_vec){band.x, band.y});
    hmk_mask_destroy(part);
    return true;
}

bool painted_mask(const Asset *asset, const Recipe *recipe, const Frame *frame, hmk_mask **out,
                  Failure *failure) {
    if (!asset_create_mask(asset, frame->extent, out, failure)) {
        return false;
    }
    MaskWork work = {asset, {.min_alpha = (uint8_t)recipe->alpha}, *out};
    work.options.use_key = key_color(recipe, frame, &work.options.key);
    return paint_in_bands(asset, frame, frame->extent, add_to_mask, &work, failure);
}

static bool add_to_picture(hmk_rect band, const uint8_t *rgba, void *user, Failure *failure) {
    (void)failure;
    uint8_t **end = user;
    size_t size = (size_t)band.w * (size_t)band.h * 4;
    memcpy(*end, rgba, size);
    *end += size;
    return true;
}

bool painted_picture(const Asset *asset, const Frame *frame, hmk_rect area, Picture *out,
                     Failure *failure) {
    if (!picture_create(area.w, area.h, asset_path(asset), out, failure)) {
        return false;
    }
    uint8_t *end = out->rgba;
    return paint_in_bands(asset, frame, area, add_to_picture, &end, failure);
}
