#include "assets/lint/advice.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/bake/painted.h"
#include "support/allocate.h"
#include "support/buffer.h"
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int lowest, highest;
} AlphaRange;

static void widen(AlphaRange *range, int alpha) {
    range->lowest = alpha < range->lowest ? alpha : range->lowest;
    range->highest = alpha > range->highest ? alpha : range->highest;
}

static bool widen_by_band(hmk_rect band, const uint8_t *rgba, void *user, Failure *failure) {
    (void)failure;
    for (size_t i = 0; i < (size_t)band.w * (size_t)band.h; i++) {
        widen(user, rgba[i * 4 + 3]);
    }
    return true;
}

static AlphaRange alpha_range(const Asset *asset, const Frame *frame) {
    hmk_rect area = frame->mask ? frame->extent : frame->kept;
    bool trimmed = area.w < frame->extent.w || area.h < frame->extent.h;
    AlphaRange range = {trimmed ? 0 : 255, 0};
    if (frame->compositor) {
        paint_in_bands(asset, frame, area, widen_by_band, &range, NULL);
        return range;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            widen(&range, frame_pixel(frame, (hmk_vec){x, y})[3]);
        }
    }
    return range;
}

static bool picture_has_gaps(const Recipe *recipe, const Frame *frame) {
    uint32_t key = 0;
    bool has_key = key_color(recipe, frame, &key);
    const Picture *picture = frame->picture;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++) {
        const uint8_t *pixel = picture->rgba + i * 4;
        if (pixel[3] < recipe->alpha || (has_key && color_of(pixel) == key)) {
            return true;
        }
    }
    return false;
}

static bool any_frame_has_gaps(const Asset *asset) {
    for (int32_t i = 0; i < asset_frame_count(asset); i++) {
        Frame frame = asset_mask_frame(asset, i);
        if (alpha_range(asset, &frame).lowest < asset->recipe.alpha) {
            return true;
        }
    }
    return false;
}

/* Whether the image that a solid frame is from has no transparency in its other frames either. A
 * tileset asks this for each of its cells, so the answer is kept. */
static bool is_opaque_all_over(Asset *asset, const Frame *frame) {
    uintptr_t key = (uintptr_t)frame->picture;
    TableEntry *entry = table_find(&asset->opaque, &key, sizeof key);
    if (!entry) {
        bool has_gaps =
            frame->picture ? picture_has_gaps(&asset->recipe, frame) : any_frame_has_gaps(asset);
        entry = table_put(&asset->opaque, &key, sizeof key);
        entry->value = has_gaps ? NULL : asset;
    }
    return entry->value != NULL;
}

static void give_cause(Advice *advice, const char *cause) {
    snprintf(advice->text, sizeof advice->text, "the mask is %s%s%s",
             advice->kind == ADVICE_EMPTY ? "empty" : "fully solid", *cause ? ": " : "", cause);
}

static void offer(Advice *advice, const char *cause, const char *label, const char *flag) {
    give_cause(advice, cause);
    snprintf(advice->fix_label, sizeof advice->fix_label, "%s", label);
    snprintf(advice->fix_flag, sizeof advice->fix_flag, "%s", flag);
}

static void offer_alpha(Advice *advice, const char *which, int found, int wanted) {
    char cause[48];
    snprintf(cause, sizeof cause, "the %s alpha is %d", which, found);
    give_cause(advice, cause);
    snprintf(advice->fix_label, sizeof advice->fix_label, "Use alpha %d", wanted);
    snprintf(advice->fix_flag, sizeof advice->fix_flag, "--alpha %d", wanted);
    advice->fixed.alpha = wanted;
}

static void advise_on_empty(Advice *advice, const Frame *frame, AlphaRange range,
                            const Baked *baked) {
    Recipe *fixed = &advice->fixed;
    int highest = range.highest;
    advice->highest_alpha = highest;
    bool lost_later = !baked->untransformed || hmk_mask_count(baked->untransformed) > 0;
    if (highest == 0 && baked->untransformed && !lost_later) {
        give_cause(advice,
                   frame->mask ? "" : "the highest alpha is 0, so all of it is transparent");
    } else if (highest > 0 && highest < fixed->alpha) {
        offer_alpha(advice, "highest", highest, (highest + 1) / 2);
    } else if (lost_later && fixed->grow < 0) {
        offer(advice, "shrinking removes all of it", "Do not shrink", "--grow 0");
        fixed->grow = 0;
    } else if (!baked->untransformed && fixed->combine == COMBINE_INTERSECTION) {
        offer(advice, "no pixel is solid in every frame", "Use the union", "--combine union");
        fixed->combine = COMBINE_UNION;
    } else if (lost_later && !fixed->keep_thin && recipe_moves_pixels(fixed)) {
        offer(advice, "it is too thin to be sampled", "Keep thin parts", "--keep-thin");
        fixed->keep_thin = true;
    } else if (fixed->specks > 0) {
        offer(advice, "all of it counts as specks", "Keep the specks", "--specks 0");
        fixed->specks = 0;
    } else if (fixed->strokes) {
        offer(advice, "all of it is erased", "Clear the brushwork", "");
        fixed->strokes = NULL;
    } else if (fixed->key_mode != KEY_NONE) {
        offer(advice, "all of it has the key's colour", "Remove the key", "--key none");
        fixed->key_mode = KEY_NONE;
    } else {
        give_cause(advice, "");
    }
}

static bool fills_picture(const Frame *frame) {
    const Picture *picture = frame->picture;
    return picture && frame->kept.w == picture->width && frame->kept.h == picture->height;
}

static void advise_on_solid(Advice *advice, Asset *asset, const Frame *frame) {
    AlphaRange range = alpha_range(asset, frame);
    bool is_made_solid = frame->mask || range.lowest < advice->fixed.alpha;
    bool is_map = frame->compositor && frame->compositor->layers.is_map;
    bool is_alone = asset_frame_count(asset) == 1 && (frame->compositor || fills_picture(frame));
    advice->is_opaque_art =
        !is_made_solid && !is_map && (is_alone || is_opaque_all_over(asset, frame));
    if (is_made_solid) {
        give_cause(advice, "");
    } else if (range.lowest < range.highest) {
        offer_alpha(advice, "lowest", range.lowest, (range.lowest + range.highest + 1) / 2);
    } else if (is_map) {
        give_cause(advice, "its tiles cover the map, so choose only the layers that collide");
    } else if (!advice->is_opaque_art) {
        give_cause(advice, frame->compositor   ? "the frame fills the canvas"
                           : asset->grid_sheet ? "the frame fills its cell"
                                               : "the frame fills its rectangle");
    } else if (advice->fixed.key_mode == KEY_NONE) {
        offer(advice, "the image has no transparency, so it may need a colour key",
              "Key out the corner", "--key corner");
        advice->fixed.key_mode = KEY_CORNER;
    } else {
        give_cause(advice, "no pixel has the key's colour");
    }
}

/* The background layer that goes into the mask; or NULL. */
static const Layer *drawn_background(const Asset *asset) {
    const LayerList *list = asset_layers(asset);
    for (size_t i = 0; list && i < list->count; i++) {
        if (list->layers[i].is_background && asset_draws_layer(asset, i)) {
            return &list->layers[i];
        }
    }
    return NULL;
}

static bool stays(const Asset *asset, size_t index) {
    return asset_draws_layer(asset, index) && !asset_layers(asset)->layers[index].is_background;
}

/* Groups stand for their members where they can, so that a layer added to one later counts too. */
static char *other_names(const Asset *asset) {
    const LayerList *list = asset_layers(asset);
    char *names = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const Layer *layer = &list->layers[i];
        bool is_named =
            asset->recipe.layers ? layer->kind != LAYER_GROUP : layer->parent == NO_LAYER;
        if (is_named && stays(asset, i)) {
            char *path = layer_path(list, i);
            names = names_add(names, path);
            free(path);
        }
    }
    return names;
}

static bool takes_only_the_others(const Asset *asset, const char *names) {
    const LayerList *list = asset_layers(asset);
    bool *drawn = layers_choose(list, names, NULL);
    bool agrees = drawn != NULL;
    for (size_t i = 0; i < list->count && agrees; i++) {
        agrees = list->layers[i].kind == LAYER_GROUP || drawn[i] == stays(asset, i);
    }
    free(drawn);
    return agrees;
}

/* Writes the options that choose these layers or, if they do not fit, what they would be. */
static void write_layer_flags(const char *names, char *flags, size_t capacity) {
    Buffer all = {0};
    for (const char *name = names; *name; name = names_next(name)) {
        size_t length = names_length(name);
        size_t plain = 0;
        while (isalnum((unsigned char)name[plain]) || name[plain] == '_') {
            plain++;
        }
        const char *quote = plain == length && length > 0 ? "" : "'";
        buffer_printf(&all, "%s--layer %s%.*s%s", all.size ? " " : "", quote, (int)length, name,
                      quote);
    }
    bool fits = all.bytes && all.size < capacity && !strchr(names, '\'');
    snprintf(flags, capacity, "%s", fits ? all.bytes : "--layer for each of the other layers");
    buffer_free(&all);
}

/* A recipe's `layers` for the rest of the mask's layers, which the store keeps. NULL if there are
 * none, or if their names would take hidden layers too. */
static const char *layers_but_background(const Asset *asset) {
    char *names = other_names(asset);
    bool is_exact = names && takes_only_the_others(asset, names);
    const char *kept = is_exact ? store_text(asset->store, names) : NULL;
    free(names);
    return kept;
}

static void advise_on_background(Advice *advice, const Asset *asset, const Layer *background) {
    char name[48];
    char cause[96];
    text_to_line(name, sizeof name, background->name);
    snprintf(cause, sizeof cause, "the background layer \"%s\" covers the canvas", name);
    advice->is_opaque_art = true;
    const char *others = layers_but_background(asset);
    if (others) {
        offer(advice, cause, "Leave out the background", "");
        write_layer_flags(others, advice->fix_flag, sizeof advice->fix_flag);
        advice->fixed.layers = others;
    } else if (advice->fixed.key_mode != KEY_NONE) {
        give_cause(advice, cause);
    } else {
        offer(advice, cause, "Key out the corner", "--key corner");
        advice->fixed.key_mode = KEY_CORNER;
    }
}

static bool is_solid(const Baked *baked) {
    const hmk_mask *mask = baked->untransformed ? baked->untransformed : baked->pixels.mask;
    hmk_rect extent = hmk_mask_extent(mask);
    return hmk_mask_count(mask) == (int64_t)extent.w * extent.h;
}

/* Tries the fix. It helps if it leaves something solid, and for a solid mask something clear too.
 */
static bool fix_helps(const Asset *asset, int32_t frame, const Advice *advice) {
    Asset *tried = asset_within_tag(
        asset_acquire(asset->store, asset_path(asset), &advice->fixed, NULL), asset->combined);
    const Baked *baked =
        tried ? asset_bake(asset_for_hitbox(tried, asset->hitbox), frame, NULL) : NULL;
    bool helps = baked && hmk_mask_count(baked->pixels.mask) > 0 &&
                 (advice->kind == ADVICE_EMPTY || !is_solid(baked));
    asset_release(tried);
    return helps;
}

static void withdraw_fix(Advice *advice, const Recipe *recipe) {
    if (advice->fixed.key_mode == KEY_CORNER && recipe->key_mode == KEY_NONE) {
        give_cause(advice, "the image has no transparency, and no background to key out");
    }
    advice->fix_label[0] = advice->fix_flag[0] = '\0';
}

Advice asset_advice(Asset *asset, int32_t frame) {
    Advice advice = {.fixed = asset->recipe};
    Baked *baked = asset_bake(asset, frame, NULL);
    if (!baked || asset_is_placeholder(asset)) {
        return advice;
    }
    if (baked->advice) {
        return *baked->advice;
    }
    Frame pixels = asset_mask_frame(asset, asset_clamp_frame(asset, frame));
    if (hmk_mask_count(baked->pixels.mask) == 0) {
        advice.kind = ADVICE_EMPTY;
        advise_on_empty(&advice, &pixels, alpha_range(asset, &pixels), baked);
    } else if (is_solid(baked)) {
        advice.kind = ADVICE_SOLID;
        const Layer *background = drawn_background(asset);
        if (background) {
            advise_on_background(&advice, asset, background);
        } else {
            advise_on_solid(&advice, asset, &pixels);
        }
    } else {
        return advice;
    }
    if (advice.fix_label[0] && !fix_helps(asset, frame, &advice)) {
        withdraw_fix(&advice, &asset->recipe);
    }
    baked->advice = allocate(1, sizeof advice);
    *baked->advice = advice;
    return advice;
}

void advice_to_line(const Advice *advice, char *line, size_t capacity) {
    snprintf(line, capacity, "%s%s%s", advice->text, *advice->fix_flag ? "; try " : "",
             advice->fix_flag);
}
