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

size_t asset_hitbox_count(const Asset *asset) {
    Hitboxes own = asset->recipe.hitboxes;
    size_t count = of_file(asset)->count;
    for (size_t i = 0; i < own.count; i++) {
        count += !sheet_hitboxes_find(of_file(asset), own.items[i].name);
    }
    return count;
}

HitboxInfo asset_hitbox_info(const Asset *asset, size_t index) {
    const SheetHitboxes *files = of_file(asset);
    Hitboxes all = asset->recipe.hitboxes;
    HitboxInfo info = {.color = NO_COLOR, .is_in_file = index < files->count};
    if (info.is_in_file) {
        info.name = files->items[index]->name;
        info.color = files->items[index]->color;
    }
    for (size_t i = 0, place = files->count; !info.name && i < all.count; i++) {
        if (!sheet_hitboxes_find(files, all.items[i].name) && place++ == index) {
            info.name = all.items[i].name;
        }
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
    return sheet_hitboxes_find(of_file(asset), name) || hitboxes_find(asset->recipe.hitboxes, name);
}

bool asset_has_hitbox_layer(const Asset *asset, const char *name) {
    const Compositor *compositor = asset->source->compositor;
    const SheetHitbox *slice = sheet_hitboxes_find(&asset->sheet->hitboxes, name);
    if (!compositor || (slice && slice->areas.count > 0)) {
        return false;
    }
    size_t length = strlen(name);
    for (size_t i = 0; i < compositor->layers.count; i++) {
        if (layer_is_called(&compositor->layers, i, name, length)) {
            return true;
        }
    }
    return false;
}

bool asset_knows_hitbox(const Asset *asset, const char *name) {
    return asset_lists_hitbox(asset, name) || asset_has_hitbox_layer(asset, name);
}

bool asset_has_hitbox_in_art(const Asset *asset, const char *name) {
    return sheet_hitboxes_find(of_file(asset), name) || asset_has_hitbox_layer(asset, name);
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

/* What a hitbox is painted from; `drawn` is NULL if it has no layer. Free `drawn`. */
static LayerChoice choose_layer(const Asset *asset, const char *name) {
    LayerChoice choice = {.tiles = asset->recipe.tiles};
    if (asset_has_hitbox_layer(asset, name)) {
        char *names = names_add(NULL, name);
        choice.drawn = layers_choose(&asset->source->compositor->layers, names, NULL);
        free(names);
    }
    return choice;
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
        view->hitbox_layer = choose_layer(asset, name);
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
    bool has_more = hitboxes_find(view->recipe.hitboxes, view->hitbox) ||
                    asset_has_hitbox_layer(view, view->hitbox);
    return in_file && !has_more ? &in_file->areas : NULL;
}

/* Round all that the hitbox's layer has on this frame; empty if that is nothing. */
static hmk_rect layer_extent(const Asset *view, int32_t frame) {
    const Frame *own = &view->sheet->frames[frame];
    if (!view->hitbox_layer.drawn) {
        return (hmk_rect){0, 0, 0, 0};
    }
    const Compositor *compositor = own->compositor;
    if (compositor->bounds) {
        return compositor->bounds(compositor, own->page, &view->hitbox_layer);
    }
    hmk_rect extent = {0, 0, 0, 0};
    compositor->check(compositor, &view->hitbox_layer, &extent, NULL);
    return extent.w > 0 ? extent : own->extent;
}

bool hitbox_extent(const Asset *view, int32_t frame, hmk_rect *out) {
    Parts parts = parts_of(view, frame);
    *out = parts.image.extent;
    widen(out, layer_extent(view, frame));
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

static bool draw_pixels(const Asset *view, const Frame *pixels, int32_t alpha, hmk_mask *mask,
                        Failure *failure) {
    /* The recipe's threshold and key are tuned for the art. */
    Recipe plain = recipe_default();
    plain.alpha = alpha;
    hmk_mask *solid = NULL;
    bool fine = threshold_pixels(view, &plain, pixels, &solid, failure);
    if (fine) {
        hmk_mask_draw(mask, zero, hmk_mask_shape(solid), zero);
    }
    hmk_mask_destroy(solid);
    return fine;
}

/* Adds every pixel that is not wholly transparent, since such layers are often kept faint. */
static bool draw_layer(const Asset *view, int32_t frame, hmk_mask *mask, Failure *failure) {
    Frame pixels = view->sheet->frames[frame];
    pixels.choice = &view->hitbox_layer;
    pixels.extent = layer_extent(view, frame);
    if (!pixels.compositor->check(pixels.compositor, pixels.choice, &(hmk_rect){0}, failure)) {
        failure_name_file(failure, asset_path(view));
        return false;
    }
    return pixels.extent.w == 0 || draw_pixels(view, &pixels, 1, mask, failure);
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
    fine =
        fine && (!parts.own.image || draw_pixels(view, &parts.image, DEFAULT_ALPHA, *out, failure));
    for (size_t i = 0; i < parts.own.shape_count && fine; i++) {
        if (is_on_frame(parts.own.shapes[i].frame, frame)) {
            hmk_mask_draw(*out, zero, hitbox_shape(&parts.own.shapes[i]), zero);
        }
    }
    return fine && threshold_strokes(view, parts.own.strokes, NULL, frame, *out, failure);
}
