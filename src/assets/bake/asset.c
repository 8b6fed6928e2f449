#include "assets/bake/asset_private.h"

#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PLACEHOLDER_SIDE 32

/* Every member is eight bytes, so there is no padding to spoil the key. */
typedef struct {
    uint64_t source, mask_source, strokes;
    RecipeKey recipe;
} AssetKey;

static AssetKey key_of(const Source *source, const Source *mask_source, const Recipe *recipe) {
    return (AssetKey){(uintptr_t)source, (uintptr_t)mask_source, (uintptr_t)recipe->strokes,
                      recipe_key(recipe)};
}

Asset *asset_with_strokes(const Asset *asset, const Stroke *strokes) {
    AssetKey key = key_of(asset->source, asset->mask_source, &asset->recipe);
    key.strokes = (uintptr_t)strokes;
    const TableEntry *entry = table_find(&asset->store->assets, &key, sizeof key);
    return entry ? entry->value : NULL;
}

static bool cut_by_grid(Asset *asset, Failure *failure) {
    Recipe grid_alone = {.grid = asset->recipe.grid};
    AssetKey key = key_of(asset->source, NULL, &grid_alone);
    asset->cut = shared_acquire(&asset->store->cuts, &key, sizeof key, sizeof(Cut));
    asset->sheet = &asset->cut->sheet;
    if (asset->sheet->frame_count == 0 &&
        !sheet_from_grid(asset->source->sheet.frames[0].picture, asset->recipe.grid,
                         &asset->cut->sheet, failure)) {
        failure_name_file(failure, asset->source->path);
        return false;
    }
    return true;
}

static Gallery *acquire_gallery(const Asset *asset) {
    Recipe looks = asset->recipe;
    looks.alpha = looks.specks = looks.holes = looks.grow = 0;
    looks.strokes = NULL;
    looks.keep_thin = false;
    looks.combine = COMBINE_NONE;
    looks.key_mode = asset->mask_source ? KEY_NONE : looks.key_mode;
    AssetKey key = key_of(asset->source, NULL, &looks);
    return shared_acquire(&asset->store->galleries, &key, sizeof key, sizeof(Gallery));
}

/* Takes over the caller's holds on the sources. */
static Asset *asset_of_sources(Store *store, Source *source, Source *mask_source,
                               const Recipe *recipe, Failure *failure) {
    AssetKey key = key_of(source, mask_source, recipe);
    Asset *asset = shared_acquire(&store->assets, &key, sizeof key, sizeof(Asset));
    if (asset->source) {
        store_close(store, source);
        store_close(store, mask_source);
        return asset;
    }
    asset->store = store;
    asset->recipe = *recipe;
    asset->recipe.mask_image = mask_source ? mask_source->path : NULL;
    asset->source = source;
    asset->mask_source = mask_source;
    asset->sheet = &source->sheet;
    asset->gallery = acquire_gallery(asset);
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
    return asset_of_sources(store, source, mask_source, recipe, failure);
}

/* Its alpha is below the default threshold, so its mask is empty. */
static Source *make_placeholder(void) {
    static const uint8_t line[4] = {255, 190, 70, 127};
    static const uint8_t fill[4] = {255, 190, 70, 40};
    static uint8_t rgba[PLACEHOLDER_SIDE * PLACEHOLDER_SIDE * 4];
    static const Picture picture = {rgba, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, false};
    const size_t last = PLACEHOLDER_SIDE - 1;
    for (size_t i = 0; i < sizeof rgba / 4; i++) {
        size_t x = i % PLACEHOLDER_SIDE;
        size_t y = i / PLACEHOLDER_SIDE;
        bool on_line = x % last == 0 || y % last == 0 || x == y || x + y == last;
        memcpy(rgba + i * 4, on_line ? line : fill, 4);
    }
    Source *source = allocate(1, sizeof *source);
    source->path = allocate_text("");
    sheet_add_frame(&source->sheet,
                    frame_of_cell(&picture, (hmk_vec){0, 0}, picture.width, picture.height), NULL);
    return source;
}

Asset *asset_placeholder(Store *store) {
    if (!store->placeholder) {
        store->placeholder = make_placeholder();
    }
    store->placeholder->users++;
    Recipe recipe = recipe_default();
    return asset_of_sources(store, store->placeholder, NULL, &recipe, NULL);
}

void asset_release(Asset *asset) {
    if (!asset || !shared_release(&asset->store->assets, &asset->shared)) {
        return;
    }
    Store *store = asset->store;
    for (TableEntry *at = table_next(&asset->baked, NULL); at; at = table_next(&asset->baked, at)) {
        baked_destroy(at->value);
    }
    table_free(&asset->baked);
    if (shared_release(&store->galleries, &asset->gallery->shared)) {
        gallery_destroy(asset->gallery);
    }
    if (asset->cut && shared_release(&store->cuts, &asset->cut->shared)) {
        sheet_free(&asset->cut->sheet);
        free(asset->cut);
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
    size_t pages = source->is_image ? 0 : source->page_count;
    if (index <= pages) {
        return index == 0 ? source->path : source->pages[index - 1]->path;
    }
    return index == pages + 1 ? asset->recipe.mask_image : NULL;
}

bool asset_is_image(const Asset *asset) {
    return asset->source->is_image;
}

const char *asset_note(const Asset *asset) {
    if (asset->recipe.grid.width && !asset->cut) {
        return "it has its own frames, so the grid is not used";
    }
    return asset->sheet->note ? asset->sheet->note : asset->source->sheet.note;
}

int32_t asset_frame_count(const Asset *asset) {
    return (int32_t)asset->sheet->frame_count;
}

int32_t asset_clamp_frame(const Asset *asset, int32_t frame) {
    int32_t last = asset_frame_count(asset) - 1;
    return frame < 0 ? 0 : frame > last ? last : frame;
}

FrameInfo asset_frame_info(const Asset *asset, int32_t frame) {
    const Frame *own = &asset->sheet->frames[asset_clamp_frame(asset, frame)];
    hmk_rect extent = own->extent;
    hmk_vecf middle = {extent.x + extent.w / 2.0, extent.y + extent.h / 2.0};
    double top = own->art_height * (asset->recipe.has_pivot ? 1 : asset->recipe.scale);
    return (FrameInfo){.name = own->name,
                       .duration_ms = own->duration_ms,
                       .extent = extent,
                       .pivot = own->has_pivot ? own->pivot : middle,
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

Frame asset_mask_frame(const Asset *asset, int32_t frame) {
    Frame own = asset->sheet->frames[frame];
    if (!asset->mask_source) {
        return own;
    }
    const Sheet *masks = &asset->mask_source->sheet;
    const Picture *picture = masks->frames[0].picture;
    if (asset->mask_source->is_image && own.picture && own.picture->width == picture->width &&
        own.picture->height == picture->height) {
        own.picture = picture;
        return own;
    }
    return masks
        ->frames[(size_t)frame < masks->frame_count ? (size_t)frame : masks->frame_count - 1];
}

bool key_color(const Recipe *recipe, const Frame *frame, uint32_t *out) {
    if (recipe->key_mode == KEY_NONE || !frame->picture) {
        return false;
    }
    /* A transparent corner has no colour to speak of: its bytes are often an outline's black. */
    const uint8_t *corner = frame->picture->rgba;
    *out = recipe->key_mode == KEY_CORNER ? color_of(corner) : recipe->key;
    return recipe->key_mode == KEY_COLOR || corner[3] > 0;
}

hmk_transform asset_transform(const Asset *asset, int32_t frame) {
    const Recipe *recipe = &asset->recipe;
    hmk_transform transform = {.flip_x = recipe->flip_x,
                               .flip_y = recipe->flip_y,
                               .keep_thin = recipe->keep_thin,
                               .scale = recipe->scale,
                               .degrees = recipe->degrees};
    if (recipe->has_pivot) {
        transform.pivot = recipe->pivot;
    } else if (recipe_flip(recipe) != 0 || recipe->degrees != 0) {
        /* The shift carries the middle to where scaling about the origin would put it. */
        transform.pivot = asset_frame_info(asset, frame).pivot;
        transform.shift = (hmk_vecf){transform.pivot.x * (recipe->scale - 1),
                                     transform.pivot.y * (recipe->scale - 1)};
    }
    return transform;
}

bool asset_accept(const Asset *asset, hmk_status status, Failure *failure) {
    if (status == HMK_ERROR_MEMORY) {
        failure_no_memory(failure, asset_path(asset));
    } else if (status != HMK_OK) {
        failure_set(failure, asset_path(asset),
                    "the mask would be past the limit of " SIZE_LIMITS
                    ", or 1,048,576 from its origin; scale or grow it less");
    }
    return status == HMK_OK;
}
