#include "assets/bake/asset.h"

#include "assets/bake/asset_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Counts one more user of the value for a recipe, which is `size` zero bytes for the first. */
static void *share(const Asset *asset, const Recipe *recipe, RecipeReach reach, size_t size) {
    ShareKey key;
    share_key(asset, recipe, reach, &key);
    TableEntry *entry = table_put(store_shared(asset->store), key.words, key.size);
    if (!entry->value) {
        entry->value = allocate(1, size);
    }
    Shared *shared = entry->value;
    shared->entry = entry;
    shared->users++;
    return shared;
}

/* Counts one less. True for the last, who must then free it. */
static bool unshare(Store *store, Shared *shared) {
    if (--shared->users > 0) {
        return false;
    }
    table_remove(store_shared(store), shared->entry);
    return true;
}

static bool cut_by_grid(Asset *asset, Failure *failure) {
    asset->grid_sheet = share(asset, &asset->recipe, CHANGES_FRAMES, sizeof(GridSheet));
    asset->sheet = &asset->grid_sheet->sheet;
    if (asset->sheet->frame_count == 0 &&
        !sheet_from_grid(asset->source->sheet.frames[0].picture, asset->recipe.grid,
                         &asset->grid_sheet->sheet, failure)) {
        failure_name_file(failure, asset->source->path);
        return false;
    }
    return true;
}

static Recipe with_stored_text(Store *store, Recipe recipe) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->form == FORM_PATH) {
            const char *text = store_text(store, recipe_get(&recipe, field).pointer);
            recipe_set(&recipe, field, (RecipeValue){.pointer = text});
        }
    }
    return recipe;
}

/* Takes over the caller's holds on the sources. */
static Asset *asset_of_sources(Store *store, Source *source, Source *mask_source,
                               const Recipe *recipe, const Tag *combined, Failure *failure) {
    Asset wanted = {.store = store,
                    .recipe = with_stored_text(store, *recipe),
                    .source = source,
                    .mask_source = mask_source,
                    .sheet = &source->sheet,
                    .combined = combined};
    Asset *asset = share(&wanted, &wanted.recipe, CHANGES_MASK, sizeof(Asset));
    if (asset->source) {
        store_close(store, source);
        store_close(store, mask_source);
        return asset;
    }
    wanted.shared = asset->shared;
    *asset = wanted;
    /* With a mask image, the key is for that image. */
    wanted.recipe.key_mode = mask_source ? KEY_NONE : recipe->key_mode;
    asset->art = share(asset, &wanted.recipe, CHANGES_ART, sizeof(ArtCache));
    if (recipe->grid.width && source->is_image && !cut_by_grid(asset, failure)) {
        asset_release(asset);
        return NULL;
    }
    return asset;
}

Asset *asset_acquire(Store *store, const char *path, const Recipe *recipe, Failure *failure) {
    Source *source = recipe_check(recipe, path, failure) ? store_open(store, path, failure) : NULL;
    if (!source) {
        return NULL;
    }
    Source *mask_source = NULL;
    if (recipe->mask_image && !(mask_source = store_open(store, recipe->mask_image, failure))) {
        failure_explain(failure, path, "its mask image");
        store_close(store, source);
        return NULL;
    }
    return asset_of_sources(store, source, mask_source, recipe, NULL, failure);
}

Asset *asset_within_tag(Asset *asset, const char *name) {
    if (!asset || asset->recipe.combine == COMBINE_NONE) {
        return asset;
    }
    const Tag *tag = name ? sheet_find_tag(asset->sheet, name) : NULL;
    asset->source->users++;
    if (asset->mask_source) {
        asset->mask_source->users++;
    }
    Asset *within = asset_of_sources(asset->store, asset->source, asset->mask_source,
                                     &asset->recipe, tag, NULL);
    asset_release(asset);
    return within;
}

Asset *asset_placeholder(Store *store) {
    Recipe recipe = recipe_default();
    return asset_of_sources(store, store_open(store, NULL, NULL), NULL, &recipe, NULL, NULL);
}

static void release_art(void *art) {
    picture_free(&((BakedArt *)art)->copy);
    free(art);
}

void asset_release(Asset *asset) {
    if (!asset || !unshare(asset->store, &asset->shared)) {
        return;
    }
    Store *store = asset->store;
    table_free_with(&asset->baked, baked_destroy);
    if (unshare(store, &asset->art->shared)) {
        table_free_with(&asset->art->by_frame, release_art);
        free(asset->art);
    }
    if (asset->grid_sheet && unshare(store, &asset->grid_sheet->shared)) {
        sheet_free(&asset->grid_sheet->sheet);
        free(asset->grid_sheet);
    }
    store_close(store, asset->source);
    store_close(store, asset->mask_source);
    free(asset);
}

bool asset_is_stale(const Asset *asset) {
    return asset->source->is_stale || (asset->mask_source && asset->mask_source->is_stale);
}

const Recipe *asset_recipe(const Asset *asset) {
    return &asset->recipe;
}

const char *asset_path(const Asset *asset) {
    return asset->source->path;
}

Progress asset_progress(const Asset *asset) {
    return store_progress(asset->store);
}

const char *asset_file(const Asset *asset, size_t index) {
    const Source *source = asset->source;
    size_t pages = source->is_image ? 0 : source->pages.count;
    if (index <= pages) {
        return index == 0 ? source->path : source->pages.paths[index - 1];
    }
    return index == pages + 1 ? asset->recipe.mask_image : NULL;
}

bool asset_is_placeholder(const Asset *asset) {
    return !*asset->source->path;
}

bool asset_is_image(const Asset *asset) {
    return asset->source->is_image;
}

const char *asset_note(const Asset *asset) {
    if (asset->recipe.grid.width && !asset->grid_sheet) {
        return "it has its own frames, so the grid is not used";
    }
    return asset->sheet->note ? asset->sheet->note : asset->source->sheet.note;
}

int32_t asset_frame_count(const Asset *asset) {
    return (int32_t)asset->sheet->frame_count;
}

FrameInfo asset_frame_info(const Asset *asset, int32_t frame) {
    const Frame *own = &asset->sheet->frames[asset_clamp_frame(asset, frame)];
    double top = own->art_height * (asset->recipe.has_pivot ? 1 : recipe_factors(&asset->recipe).y);
    return (FrameInfo){.name = own->name,
                       .duration_ms = own->duration_ms,
                       .extent = own->extent,
                       .pivot = frame_pivot(own),
                       .art_height = (int32_t)fmin(fmax(round(top), 0), HMK_MAX_ORIGIN)};
}

FrameLabel asset_frame_label(const Asset *asset, int32_t frame) {
    char name[128];
    text_to_line(name, sizeof name, asset_frame_info(asset, frame).name);
    FrameLabel label;
    snprintf(label.text, sizeof label.text, "frame %d", frame);
    if (strcmp(label.text + strlen("frame "), name) != 0) {
        snprintf(label.text, sizeof label.text, "frame %d (%s)", frame, name);
    }
    return label;
}

int32_t asset_find_frame(const Asset *asset, const char *name) {
    int32_t without_extension = -1;
    size_t length = strlen(name);
    for (int32_t i = 0; i < asset_frame_count(asset); i++) {
        const char *own = asset->sheet->frames[i].name;
        if (strncmp(own, name, length) != 0) {
            continue;
        }
        if (own[length] == '\0') {
            return i;
        }
        if (without_extension < 0 && frame_name_length(own) == length) {
            without_extension = i;
        }
    }
    return without_extension;
}

const Tag *asset_tags(const Asset *asset, size_t *count) {
    *count = asset->sheet->tag_count;
    return asset->sheet->tags;
}

Tag asset_tag(const Asset *asset, const char *name) {
    const Tag *tag = name ? sheet_find_tag(asset->sheet, name) : NULL;
    if (tag) {
        return *tag;
    }
    return (Tag){.length = asset_frame_count(asset), .last = asset_frame_count(asset) - 1};
}

bool asset_accept(const Asset *asset, hmk_status status, Failure *failure) {
    if (status == HMK_ERROR_MEMORY) {
        failure_no_memory(failure, asset_path(asset));
    } else if (status != HMK_OK) {
        failure_set(
            failure, asset_path(asset),
            "the mask would be past the limit of %s, or %s from its origin; scale or grow it less",
            size_limits().text, number_grouped(HMK_MAX_ORIGIN).text);
    }
    return status == HMK_OK;
}
