#include "assets/bake/asset.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/chosen_layers.h"
#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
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

/* The recipe's tags are cut to the frames that there are. */
static void merge_tags(Asset *asset) {
    OwnTags own = asset->recipe.tags;
    const Sheet *sheet = asset->sheet;
    int32_t last = (int32_t)sheet->frame_count - 1;
    asset->tags = allocate(own.count + sheet->tag_count, sizeof(Tag));
    Table names = {0};
    for (const OwnTag *tag = own.items; tag < own.items + own.count; tag++) {
        int32_t from = SDL_min(tag->from, last);
        int32_t to = SDL_min(tag->to, last);
        if (SDL_min(tag->from, tag->to) <= last) {
            asset->tags[asset->tag_count++] = (Tag){tag->name, abs(to - from) + 1, NULL, from, to};
            table_put(&names, tag->name, strlen(tag->name));
        }
    }
    for (size_t i = 0; i < sheet->tag_count; i++) {
        if (!table_find(&names, sheet->tags[i].name, strlen(sheet->tags[i].name))) {
            asset->tags[asset->tag_count++] = sheet->tags[i];
        }
    }
    table_free(&names);
}

/* Its own file, its mask image, and then its hitboxes' images. Any of them may be NULL. */
#define SOURCE_COUNT (2 + MAX_HITBOXES)

static Source *source_at(const Asset *asset, size_t index) {
    if (index < 2) {
        return index == 0 ? asset->source : asset->mask_source;
    }
    return asset->hitbox_images[index - 2];
}

static void close_sources(const Asset *asset) {
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        store_close(asset->store, source_at(asset, i));
    }
}

/* `wanted` has its store, recipe, sources and `combined`. This takes over its holds on sources. */
static Asset *asset_of_sources(Asset wanted, Failure *failure) {
    const Source *source = wanted.source;
    wanted.sheet = &source->sheet;
    Asset *asset = share(&wanted, &wanted.recipe, CHANGES_MASK, sizeof(Asset));
    if (asset->source) {
        close_sources(&wanted);
        return asset;
    }
    wanted.shared = asset->shared;
    *asset = wanted;
    /* With a mask image, the key is for that image. */
    wanted.recipe.key_mode = wanted.mask_source ? KEY_NONE : wanted.recipe.key_mode;
    asset->art = share(asset, &wanted.recipe, CHANGES_ART, sizeof(ArtCache));
    if ((asset->recipe.grid.width && source->is_image && !cut_by_grid(asset, failure)) ||
        !asset_choose_layers(asset, failure)) {
        asset_release(asset);
        return NULL;
    }
    if (asset->recipe.tags.count > 0) {
        merge_tags(asset);
    }
    return asset;
}

static bool open_images(Asset *wanted, const char *path, Failure *failure) {
    const Recipe *recipe = &wanted->recipe;
    if (recipe->mask_image &&
        !(wanted->mask_source = store_open(wanted->store, recipe->mask_image, failure))) {
        failure_explain(failure, path, "its mask image");
        return false;
    }
    for (size_t i = 0; i < recipe->hitboxes.count; i++) {
        const Hitbox *hitbox = &recipe->hitboxes.items[i];
        if (hitbox->image &&
            !(wanted->hitbox_images[i] = store_open(wanted->store, hitbox->image, failure))) {
            failure_explain(failure, path, "the image of its hitbox \"%.200s\"", hitbox->name);
            return false;
        }
    }
    return true;
}

Asset *asset_acquire(Store *store, const char *path, const Recipe *recipe, Failure *failure) {
    if (!recipe_check(recipe, path, failure)) {
        return NULL;
    }
    Asset wanted = {.store = store, .recipe = store_recipe(store, *recipe)};
    wanted.source = store_open(store, path, failure);
    if (!wanted.source || !open_images(&wanted, path, failure)) {
        close_sources(&wanted);
        return NULL;
    }
    return asset_of_sources(wanted, failure);
}

Asset *asset_within_tag(Asset *asset, const char *name) {
    if (!asset || asset->recipe.combine == COMBINE_NONE) {
        return asset;
    }
    Asset wanted = {.store = asset->store,
                    .recipe = asset->recipe,
                    .source = asset->source,
                    .mask_source = asset->mask_source,
                    .combined = store_text(asset->store, asset_tag(asset, name).name)};
    memcpy((void *)wanted.hitbox_images, (void *)asset->hitbox_images, sizeof wanted.hitbox_images);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        if (source_at(asset, i)) {
            source_at(asset, i)->users++;
        }
    }
    Asset *within = asset_of_sources(wanted, NULL);
    asset_release(asset);
    return within;
}

Asset *asset_placeholder(Store *store) {
    Asset wanted = {
        .store = store, .recipe = recipe_default(), .source = store_open(store, NULL, NULL)};
    return asset_of_sources(wanted, NULL);
}

Asset *asset_hold(Asset *asset) {
    asset->shared.users++;
    return asset;
}

static void release_view(void *view) {
    table_free_with(&((Asset *)view)->baked, baked_destroy);
    table_free(&((Asset *)view)->opaque);
    choice_free(&((Asset *)view)->hitbox_layer);
    free(((Asset *)view)->hitbox_fault);
    free(view);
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
    table_free(&asset->opaque);
    table_free_with(&asset->views, release_view);
    if (unshare(store, &asset->art->shared)) {
        table_free_with(&asset->art->by_frame, release_art);
        free(asset->art);
    }
    if (asset->grid_sheet && unshare(store, &asset->grid_sheet->shared)) {
        sheet_free(&asset->grid_sheet->sheet);
        free(asset->grid_sheet);
    }
    close_sources(asset);
    free(asset->tags);
    choice_free(&asset->choice);
    free(asset->choice_note);
    free(asset);
}

bool asset_is_stale(const Asset *asset) {
    bool is_stale = false;
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        is_stale |= source_at(asset, i) && source_at(asset, i)->is_stale;
    }
    return is_stale;
}

const char *asset_problem(const Asset *asset) {
    const char *problem = NULL;
    for (size_t i = 0; i < SOURCE_COUNT && !problem; i++) {
        problem =
            source_at(asset, i) ? store_problem(asset->store, source_at(asset, i)->path) : NULL;
    }
    return problem;
}

Checksum asset_checksum(const Asset *asset) {
    return asset->source->checksum;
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
    for (size_t i = 1, place = pages; i < SOURCE_COUNT; i++) {
        if (source_at(asset, i) && ++place == index) {
            return source_at(asset, i)->path;
        }
    }
    return NULL;
}

bool asset_is_placeholder(const Asset *asset) {
    return !*asset->source->path;
}

bool asset_is_image(const Asset *asset) {
    return asset->source->is_image;
}

const LayerList *asset_layers(const Asset *asset) {
    const Compositor *compositor = asset_mask_source(asset)->compositor;
    return compositor ? &compositor->layers : NULL;
}

bool asset_is_map(const Asset *asset) {
    return asset_layers(asset) && asset_layers(asset)->is_map;
}

bool asset_draws_layer(const Asset *asset, size_t index) {
    return asset->choice.drawn[index];
}

const char *asset_note(const Asset *asset) {
    if (asset->recipe.grid.width && !asset->grid_sheet) {
        return "it has its own frames, so the grid is not used";
    }
    if (asset->choice_note) {
        return asset->choice_note;
    }
    for (size_t i = 0; i < asset->recipe.tags.count && !asset->sheet->note; i++) {
        const OwnTag *tag = &asset->recipe.tags.items[i];
        if (SDL_max(tag->from, tag->to) >= asset_frame_count(asset)) {
            return "a tag of its recipe runs past the last frame, and is cut short or left out";
        }
    }
    return asset->sheet->note ? asset->sheet->note : asset->source->sheet.note;
}

int32_t asset_frame_count(const Asset *asset) {
    return (int32_t)asset->sheet->frame_count;
}

FrameInfo asset_frame_info(const Asset *asset, int32_t frame) {
    const Recipe *recipe = &asset->recipe;
    frame = asset_clamp_frame(asset, frame);
    const Frame *own = &asset->sheet->frames[frame];
    double top = own->art_height * (recipe->has_pivot ? 1 : recipe_factors(recipe).y);
    FrameInfo info = {.name = own->name,
                      .duration_ms = recipe->duration_ms ? recipe->duration_ms : own->duration_ms,
                      .extent = own->extent,
                      .box = frame_box(own),
                      .pivot = frame_pivot(own),
                      .has_pivot = own->has_pivot || own->has_slice_pivot,
                      .origin = asset_origin(asset, frame),
                      .turns_about = frame_pivot(own),
                      .art_height = (int32_t)fmin(fmax(round(top), 0), HMK_MAX_ORIGIN)};
    if (recipe->origin_mode != ORIGIN_NONE) {
        info.turns_about = (hmk_vecf){info.origin.x, info.origin.y};
        info.art_height = 0;
    }
    if (recipe->has_pivot) {
        info.turns_about = recipe->pivot;
    }
    return info;
}

static hmk_vecf turned(hmk_vecf point, double degrees) {
    double radians = fmod(degrees, 360) * acos(-1) / 180;
    return (hmk_vecf){point.x * cos(radians) - point.y * sin(radians),
                      point.x * sin(radians) + point.y * cos(radians)};
}

static hmk_vecf signed_factors(const hmk_transform *transform) {
    return (hmk_vecf){transform->flip_x ? -transform->stretch.x : transform->stretch.x,
                      transform->flip_y ? -transform->stretch.y : transform->stretch.y};
}

hmk_vecf asset_place(const Asset *asset, int32_t frame, hmk_vecf point) {
    hmk_transform by = asset_transform(asset, asset_clamp_frame(asset, frame));
    hmk_vecf factors = signed_factors(&by);
    hmk_vecf arm = {(point.x - by.pivot.x) * factors.x, (point.y - by.pivot.y) * factors.y};
    arm = turned(arm, by.degrees);
    return (hmk_vecf){arm.x + by.pivot.x + by.shift.x, arm.y + by.pivot.y + by.shift.y};
}

hmk_vecf asset_place_with(const Asset *asset, const Recipe *recipe, int32_t frame, hmk_vecf point) {
    Asset other = *asset;
    other.recipe = *recipe;
    return asset_place(&other, frame, point);
}

hmk_vecf asset_unplace(const Asset *asset, int32_t frame, hmk_vecf point) {
    hmk_transform by = asset_transform(asset, asset_clamp_frame(asset, frame));
    hmk_vecf factors = signed_factors(&by);
    hmk_vecf arm = {point.x - by.pivot.x - by.shift.x, point.y - by.pivot.y - by.shift.y};
    arm = turned(arm, -by.degrees);
    return (hmk_vecf){arm.x / factors.x + by.pivot.x, arm.y / factors.y + by.pivot.y};
}

const hmk_object *asset_objects(const Asset *asset, int32_t frame, size_t *count) {
    return object_list_on_frame(&asset->sheet->objects, (size_t)asset_clamp_frame(asset, frame),
                                count);
}

hmk_rect asset_place_rect(const Asset *asset, int32_t frame, hmk_rect own) {
    if (!recipe_moves_pixels(&asset->recipe) && asset->recipe.origin_mode == ORIGIN_NONE) {
        return own;
    }
    /* A pixel whose centre is on the left or bottom edge is inside, wherever the recipe takes that
     * edge. Moving the rectangle a hair that way settles such ties as they are in a mask. */
    hmk_vecf factors = recipe_factors(&asset->recipe);
    hmk_vecf from = {own.x - 1e-5 / factors.x, own.y - 1e-5 / factors.y};
    hmk_vecf low = {INFINITY, INFINITY};
    hmk_vecf high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        hmk_vecf point = {corner & 1 ? from.x + own.w : from.x,
                          corner & 2 ? from.y + own.h : from.y};
        point = asset_place(asset, frame, point);
        low = (hmk_vecf){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (hmk_vecf){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    return object_bounds(low, high);
}

hmk_rect asset_object_bounds(const Asset *asset, const hmk_object *object) {
    return asset_place_rect(asset, (int32_t)object->frame, object->bounds);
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
    *count = asset->tags ? asset->tag_count : asset->sheet->tag_count;
    return asset->tags ? asset->tags : asset->sheet->tags;
}

bool asset_is_pack_without_tags(const Asset *asset) {
    return asset->source->pack && !hmk_pack_tag_at(asset->source->pack, 0);
}

Tag asset_tag(const Asset *asset, const char *name) {
    /* The recipe's come first, and are few. */
    for (size_t i = 0; i < SDL_min(asset->tag_count, asset->recipe.tags.count); i++) {
        if (text_equal(asset->tags[i].name, name)) {
            return asset->tags[i];
        }
    }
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

bool asset_create_mask(const Asset *asset, hmk_rect extent, hmk_mask **out, Failure *failure) {
    return asset_accept(asset, hmk_mask_create(extent.w, extent.h, NULL, out), failure) &&
           asset_accept(asset, hmk_mask_set_origin(*out, (hmk_vec){-extent.x, -extent.y}), failure);
}
