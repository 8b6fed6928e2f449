#include "assets/bake/hitboxes.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/threshold.h"
#include "support/allocate.h"
#include "support/buffer.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define NAMES_TO_LIST 8

static const hmk_vec zero = {0, 0};

static const SheetHitboxes *of_file(const Asset *asset) {
    return &asset->sheet->hitboxes;
}

bool asset_splits_off(const Asset *asset, const char *name) {
    return asset->split_count > 0 && names_have(asset->recipe.split, name);
}

/* The names of those that only its recipe gives it: its splits, and then its own. */
static size_t list_added(const Asset *asset, const char **names) {
    size_t count = 0;
    for (size_t i = 0; i < asset->split_count; i++) {
        names[count] = asset->splits[i];
        count += !sheet_hitboxes_find(of_file(asset), names[count]);
    }
    for (size_t i = 0; i < asset->recipe.hitboxes.count; i++) {
        names[count] = asset->recipe.hitboxes.items[i].name;
        count += !sheet_hitboxes_find(of_file(asset), names[count]) &&
                 !asset_splits_off(asset, names[count]);
    }
    return count;
}

size_t asset_hitbox_count(const Asset *asset) {
    const char *added[MAX_CLASSES + MAX_HITBOXES];
    return of_file(asset)->count + list_added(asset, added);
}

HitboxInfo asset_hitbox_info(const Asset *asset, size_t index) {
    const SheetHitboxes *files = of_file(asset);
    Hitboxes all = asset->recipe.hitboxes;
    const char *added[MAX_CLASSES + MAX_HITBOXES];
    HitboxInfo info = {.color = NO_COLOR, .is_in_file = index < files->count};
    if (info.is_in_file) {
        info.name = files->items[index]->name;
        info.color = files->items[index]->color;
    } else if (index - files->count < list_added(asset, added)) {
        info.name = added[index - files->count];
    }
    const Hitbox *own = hitboxes_find(all, info.name);
    if (own && own->color != NO_COLOR) {
        info.color = own->color;
    }
    if (info.name && info.color == NO_COLOR) {
        info.color = hitbox_usual_color(info.name);
    }
    return info;
}

bool asset_lists_hitbox(const Asset *asset, const char *name) {
    return sheet_hitboxes_find(of_file(asset), name) || asset_splits_off(asset, name) ||
           hitboxes_find(asset->recipe.hitboxes, name);
}

bool asset_has_hitbox_layer(const Asset *asset, const char *name) {
    const Compositor *compositor = asset->source->compositor;
    const SheetHitbox *slice = sheet_hitboxes_find(&asset->sheet->hitboxes, name);
    return compositor && !(slice && slice->areas.count > 0) &&
           layers_have(&compositor->layers, name);
}

bool asset_knows_hitbox(const Asset *asset, const char *name) {
    return asset_lists_hitbox(asset, name) || asset_has_hitbox_layer(asset, name);
}

bool asset_has_hitbox_in_art(const Asset *asset, const char *name) {
    return sheet_hitboxes_find(of_file(asset), name) || asset_splits_off(asset, name) ||
           asset_has_hitbox_layer(asset, name);
}

bool asset_refuse_hitbox(const Asset *asset, const char *name, Failure *failure) {
    Buffer names = {0};
    for (size_t i = 0; i < asset_hitbox_count(asset) && i <= NAMES_TO_LIST; i++) {
        buffer_printf(&names, "%s%.60s", i ? ", " : "choose from ",
                      i < NAMES_TO_LIST ? asset_hitbox_info(asset, i).name : "...");
    }
    if (asset->source->compositor) {
        buffer_printf(&names, "%s a layer that 'hitmask info' lists", names.size ? ", or" : "name");
    }
    failure_set(failure, asset_path(asset), "no hitbox is named \"%.200s\"; %s", name,
                names.bytes ? names.bytes : "it has none");
    buffer_free(&names);
    return false;
}

static bool is_split(const Asset *view) {
    return asset_splits_off(view, view->hitbox);
}

static const Source *source_of_layer(const Asset *view) {
    return is_split(view) ? asset_mask_source(view) : view->source;
}

/* It leaves `drawn` as NULL if the hitbox is not painted from layers. */
static void choose_layer(Asset *view) {
    const Compositor *compositor = source_of_layer(view)->compositor;
    if (is_split(view)) {
        view->hitbox_layer = choice_of_split(&compositor->layers, &view->recipe, view->hitbox);
    } else if (asset_has_hitbox_layer(view, view->hitbox)) {
        view->hitbox_layer = choice_of_layer(&compositor->layers, view->hitbox, view->recipe.tiles);
    }
    Failure failure;
    if (view->hitbox_layer.drawn &&
        !compositor->prepare(compositor, &view->hitbox_layer, &failure)) {
        view->hitbox_fault = allocate_text(failure.text);
    }
}

Asset *asset_for_hitbox(Asset *asset, const char *name) {
    asset = asset->whole ? asset->whole : asset;
    if (!name) {
        return asset;
    }
    TableEntry *entry = table_put(&asset->views, name, strlen(name) + 1);
    if (!entry->value) {
        Asset *view = allocate(1, sizeof *view);
        *view = *asset;
        view->baked = view->opaque = view->views = (Table){0};
        view->fitting = (Tag){0};
        view->whole = asset;
        view->hitbox = (const char *)entry->key;
        choose_layer(view);
        entry->value = view;
    }
    return entry->value;
}

bool asset_is_hitbox(const Asset *asset) {
    return asset->hitbox != NULL;
}

/* All that can make a hitbox on one frame. */
typedef struct {
    const HitboxArea *areas; /* the file's */
    Hitbox own;              /* the recipe's; all zero if it has none */
    Frame image;             /* if `own` has one */
} Parts;

static Parts parts_of(const Asset *view, int32_t frame) {
    Parts parts = {.areas = sheet_hitbox_area(sheet_hitboxes_find(of_file(view), view->hitbox),
                                              (size_t)frame)};
    const Hitbox *own = hitboxes_find(view->recipe.hitboxes, view->hitbox);
    if (own) {
        parts.own = *own;
        const Source *image = view->hitbox_images[own - view->recipe.hitboxes.items];
        parts.image = image ? asset_frame_in(view, image, frame) : parts.image;
    }
    return parts;
}

static void widen(hmk_rect *all, hmk_rect part) {
    if (part.w > 0 && part.h > 0) {
        *all = all->w > 0 ? rect_union(*all, part) : part;
    }
}

const Table *hitbox_frames(const Asset *view) {
    const SheetHitbox *in_file = sheet_hitboxes_find(of_file(view), view->hitbox);
    bool has_more = hitboxes_find(view->recipe.hitboxes, view->hitbox) || view->hitbox_layer.drawn;
    return in_file && !has_more ? &in_file->areas : NULL;
}

/* The frame as the hitbox's layer has it. Its extent is empty if that is nothing. */
static Frame layer_frame(const Asset *view, int32_t frame) {
    const LayerChoice *choice = &view->hitbox_layer;
    if (!choice->drawn) {
        return (Frame){0};
    }
    Frame pixels = asset_frame_in(view, source_of_layer(view), frame);
    pixels.choice = choice;
    if (pixels.compositor->bounds) {
        pixels.extent = pixels.compositor->bounds(pixels.compositor, pixels.page, choice);
    } else if (choice->extent.w > 0) {
        pixels.extent = choice->extent;
    }
    return pixels;
}

bool hitbox_extent(const Asset *view, int32_t frame, hmk_rect *out) {
    Parts parts = parts_of(view, frame);
    *out = parts.image.extent;
    widen(out, layer_frame(view, frame).extent);
    for (const HitboxArea *area = parts.areas; area; area = area->next) {
        widen(out, area->extent);
    }
    for (size_t i = 0; i < parts.own.shape_count; i++) {
        if (is_on_frame(parts.own.shapes[i].frame, frame)) {
            widen(out, hmk_shape_bounds(hitbox_shape(&parts.own.shapes[i])));
        }
    }
    for (const Stroke *stroke = parts.own.strokes; stroke; stroke = stroke->previous) {
        if (is_on_frame(stroke->frame, frame) && !stroke->erase) {
            widen(out, stroke_bounds(stroke));
        }
    }
    return out->w > 0;
}

static bool draw_pixels(const Asset *view, const Recipe *threshold, const Frame *pixels,
                        hmk_mask *mask, Failure *failure) {
    hmk_mask *solid = NULL;
    bool fine = threshold_pixels(view, threshold, pixels, &solid, failure);
    if (fine) {
        hmk_mask_draw(mask, zero, hmk_mask_shape(solid), zero);
    }
    hmk_mask_destroy(solid);
    return fine;
}

/* What is split off from a map is solid where it would have been in the mask, so that a ledge meets
 * the ground flush. Any other layer is solid wherever it is painted, as it is often faint. */
static Recipe layer_threshold(const Asset *view, int32_t frame) {
    Recipe threshold = recipe_default();
    threshold.alpha = 1;
    if (is_split(view) && asset_is_map(view)) {
        Frame whole = asset_mask_frame(view, frame);
        threshold.alpha = view->recipe.alpha > 0 ? view->recipe.alpha : 1;
        threshold.key_mode =
            key_color(&view->recipe, &whole, &threshold.key) ? KEY_COLOR : KEY_NONE;
    }
    return threshold;
}

static bool draw_layer(const Asset *view, int32_t frame, hmk_mask *mask, Failure *failure) {
    if (view->hitbox_fault) {
        return FAIL(failure, source_of_layer(view)->path, "%s", view->hitbox_fault);
    }
    Frame pixels = layer_frame(view, frame);
    Recipe threshold = layer_threshold(view, frame);
    return pixels.extent.w == 0 || draw_pixels(view, &threshold, &pixels, mask, failure);
}

/* A few ladders should not take as much of a pack as their whole level does. */
static bool trim(const Asset *view, hmk_mask **mask, Failure *failure) {
    hmk_rect bounds = hmk_mask_count(*mask) > 0 ? hmk_mask_bounds(*mask) : (hmk_rect){0, 0, 1, 1};
    hmk_mask *whole = *mask;
    hmk_status status = hmk_mask_crop(whole, bounds, mask);
    hmk_mask_destroy(whole);
    return asset_accept(view, status, failure);
}

bool hitbox_draw(const Asset *view, int32_t frame, hmk_mask **out, Failure *failure) {
    hmk_rect extent;
    if (!hitbox_extent(view, frame, &extent)) {
        extent = (hmk_rect){0, 0, 1, 1};
    }
    bool fine = asset_create_mask(view, extent, out, failure) &&
                (!view->hitbox_layer.drawn || draw_layer(view, frame, *out, failure));
    Parts parts = parts_of(view, frame);
    for (const HitboxArea *area = parts.areas; area && fine; area = area->next) {
        hmk_mask_draw(*out, zero, area->shape, zero);
    }
    /* The recipe's threshold and key are tuned for the art. */
    Recipe plain = recipe_default();
    fine = fine && (!parts.own.image || draw_pixels(view, &plain, &parts.image, *out, failure));
    for (size_t i = 0; i < parts.own.shape_count && fine; i++) {
        if (is_on_frame(parts.own.shapes[i].frame, frame)) {
            hmk_mask_draw(*out, zero, hitbox_shape(&parts.own.shapes[i]), zero);
        }
    }
    return fine && threshold_strokes(view, parts.own.strokes, NULL, frame, *out, failure) &&
           (!is_split(view) || trim(view, out, failure));
}
