#include "assets/export/pack_draft.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/export/pieces.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* The adding of one asset. */
typedef struct {
    PackDraft *draft;
    Asset *asset;
    const ExportOptions *options;
    const char *prefix;
    Tag steps;    /* its frames that go in */
    size_t first; /* and the place of the first */
    Failure *failure;
} Adding;

bool pack_takes_many(const Asset *asset, const ExportOptions *options) {
    return options->all_frames && asset_recipe(asset)->combine == COMBINE_NONE;
}

Tag export_frames(const Asset *asset, const ExportOptions *options) {
    Tag one = {.length = 1, .first = options->frame, .last = options->frame};
    return export_holds_many(options->format) && pack_takes_many(asset, options)
               ? asset_tag(asset, options->tag)
               : one;
}

/* Release 1.0.0 could not read a file with layers, or a mask file of format 2. */
static bool is_readable_by_1_0(const Source *source) {
    return !source || (!source->compositor && source->pack_version <= 1);
}

/* A game carries its own copy of the library, which may be release 1.0.0. So unless a format is
 * asked for, any export which that release could have made stays as it made it. Any other export
 * takes the lowest format that holds all of it. */
bool pack_is_format_1(const Asset *asset, const ExportOptions *options) {
    if (!export_is_pack(options->format)) {
        return false;
    }
    if (options->pack_version != 0) {
        return options->pack_version == 1;
    }
    return is_readable_by_1_0(asset->source) && is_readable_by_1_0(asset->mask_source) &&
           recipe_version(&asset->recipe) == 1 && options->scene_version <= 1 && !options->hitbox &&
           !options->is_among_many;
}

ExportRoom export_room(const Asset *asset, const ExportOptions *options) {
    ExportFormat format = options->format;
    bool has_room = export_holds_many(format) && !pack_is_format_1(asset, options);
    return (ExportRoom){.tags = has_room && format != EXPORT_PHYSICSEDITOR,
                        .hitboxes = has_room,
                        .objects = has_room && !export_is_bodies(format)};
}

const char *export_leaves_out(const Asset *asset, const ExportOptions *options) {
    ExportRoom room = export_room(asset, options);
    size_t tag_count = 0;
    asset_tags(asset, &tag_count);
    bool tags = !room.tags && tag_count > 0 && pack_takes_many(asset, options) && !options->tag;
    bool hitboxes = !room.hitboxes && asset_hitbox_count(asset) > 0 && !options->hitbox;
    bool objects = !room.objects && asset->sheet->objects.count > 0;
    static const char *const words[] = {NULL,
                                        "tags",
                                        "hitboxes",
                                        "tags and hitboxes",
                                        "objects",
                                        "objects and tags",
                                        "objects and hitboxes",
                                        "objects, tags and hitboxes"};
    return export_holds_many(options->format) ? words[tags + 2 * hitboxes + 4 * objects] : NULL;
}

static const char *file_noun(const Adding *adding) {
    return export_is_shapes(adding->options->format) ? "shapes" : "mask file";
}

static bool refuse_past(const Adding *adding, int64_t limit, const char *what) {
    return FAIL(adding->failure, asset_path(adding->asset),
                "the %s would be past the limit of %s %s; export less at a time", file_noun(adding),
                number_grouped(limit).text, what);
}

/* NULL if it is too long. Without `own`, the prefix alone. */
static char *name_of(const Adding *adding, const char *own) {
    char *name = adding->prefix && own ? allocate_format("%s/%s", adding->prefix, own)
                                       : allocate_text(own ? own : adding->prefix);
    if (strlen(name) > HMK_MAX_NAME) {
        refuse_past(adding, HMK_MAX_NAME, "bytes in a name");
        free(name);
        return NULL;
    }
    return name;
}

/* Takes over a mask, and gives what the draft keeps of it. */
static bool keep_mask(const Adding *adding, hmk_mask *mask, const hmk_mask **out) {
    PackDraft *draft = adding->draft;
    hmk_rect extent = hmk_mask_extent(mask);
    draft->pixels += (int64_t)extent.w * extent.h;
    draft->corners += export_is_shapes(adding->options->format) ? count_corners(mask) : 0;
    *out = draft->only_measures ? NULL : mask;
    if (!*out) {
        hmk_mask_destroy(mask);
    }
    return (draft->pixels <= HMK_MAX_PIXELS || refuse_past(adding, HMK_MAX_PIXELS, "pixels")) &&
           (draft->corners <= MAX_SHAPE_CORNERS ||
            refuse_past(adding, MAX_SHAPE_CORNERS, "corners in their outlines"));
}

static bool take_collider(const Adding *adding, Asset *masks, int32_t frame, hmk_mask **out) {
    Collider collider = adding->options->collider;
    if (collider == COLLIDER_PIXELS) {
        return asset_take_mask(masks, frame, out, adding->failure);
    }
    const BakedMask *pixels = asset_collider_pixels(masks, frame, collider, adding->failure);
    return pixels && asset_accept(masks, hmk_mask_copy(pixels->mask, out), adding->failure);
}

static bool add_frame(const Adding *adding, Asset *masks, int32_t frame) {
    PackDraft *draft = adding->draft;
    hmk_mask *mask = NULL;
    if (!take_collider(adding, masks, frame, &mask)) {
        return false;
    }
    FrameInfo info = asset_frame_info(masks, frame);
    bool is_lone = asset_frame_count(masks) == 1 || asset_recipe(masks)->combine != COMBINE_NONE;
    hmk_frame added = {name_of(adding, adding->prefix && is_lone ? NULL : info.name), NULL,
                       info.art_height, info.duration_ms};
    bool fine = keep_mask(adding, mask, &added.mask) && added.name;
    APPEND(draft->frames, draft->frame_count, draft->frame_capacity, added);
    hmk_rect picture = asset_place_rect(masks, frame, info.extent);
    picture.y = info.art_height - picture.y - picture.h;
    APPEND(draft->details, draft->detail_count, draft->detail_capacity,
           (FrameDetails){picture, frame});
    return fine;
}

static bool add_frames(const Adding *adding) {
    const Tag *steps = &adding->steps;
    Asset *masks = asset_for_hitbox(adding->asset, adding->options->hitbox);
    if (adding->first + (size_t)steps->length > HMK_MAX_FRAMES) {
        return refuse_past(adding, HMK_MAX_FRAMES, "frames");
    }
    bool fine = steps->length == 1 || asset_check_frames(masks, steps, adding->failure);
    for (int32_t step = 0; step < steps->length && fine; step++) {
        fine = progress_report(asset_progress(masks), "Exporting", step, steps->length,
                               adding->failure) &&
               add_frame(adding, masks, tag_frame(steps, step));
    }
    return fine;
}

static bool add_tag(const Adding *adding, const Tag *tag) {
    PackDraft *draft = adding->draft;
    size_t count = (size_t)tag->length;
    draft->steps += count;
    if (draft->steps > HMK_MAX_PACK_ITEMS) {
        return refuse_past(adding, HMK_MAX_PACK_ITEMS, "frames in all its tags");
    }
    size_t *places = allocate(count, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        places[i] = adding->first + (size_t)tag_frame(tag, (int64_t)i);
    }
    hmk_tag added = {name_of(adding, tag->name), places, count};
    APPEND(draft->tags, draft->tag_count, draft->tag_capacity, added);
    return added.name != NULL;
}

static bool add_tags(const Adding *adding) {
    const Tag *steps = &adding->steps;
    if (steps->name) {
        return add_tag(adding, &(Tag){steps->name, steps->length, NULL, 0, steps->length - 1});
    }
    size_t count = 0;
    const Tag *tags = asset_tags(adding->asset, &count);
    bool fine = true;
    for (size_t i = 0; i < count && fine; i++) {
        fine = add_tag(adding, &tags[i]);
    }
    return fine;
}

static bool add_hitbox_at(const Adding *adding, Asset *view, const char *name, int32_t step) {
    PackDraft *draft = adding->draft;
    hmk_mask *mask = NULL;
    if (!asset_take_mask(view, tag_frame(&adding->steps, step), &mask, adding->failure)) {
        return false;
    }
    bool is_empty = hmk_mask_count(mask) == 0;
    if (is_empty || draft->hitbox_count == HMK_MAX_PACK_ITEMS) {
        hmk_mask_destroy(mask);
        return is_empty || refuse_past(adding, HMK_MAX_PACK_ITEMS, "hitboxes");
    }
    hmk_hitbox added = {allocate_text(name), adding->first + (size_t)step, NULL};
    bool fine = keep_mask(adding, mask, &added.mask);
    APPEND(draft->hitboxes, draft->hitbox_count, draft->hitbox_capacity, added);
    return fine;
}

/* A file can have thousands of names, each on a frame or two, so not every frame is asked. */
static bool add_hitbox(const Adding *adding, const char *name) {
    Asset *view = asset_for_hitbox(adding->asset, name);
    bool takes_all = !adding->steps.name && pack_takes_many(view, adding->options);
    const Table *frames = takes_all ? hitbox_frames(view) : NULL;
    bool fine = true;
    for (int32_t step = 0; !frames && step < adding->steps.length && fine; step++) {
        fine = add_hitbox_at(adding, view, name, step);
    }
    for (const TableEntry *entry = frames ? table_next(frames, NULL) : NULL; entry && fine;
         entry = table_next(frames, entry)) {
        size_t frame = 0;
        memcpy(&frame, entry->key, sizeof frame);
        fine = add_hitbox_at(adding, view, name, (int32_t)frame);
    }
    return fine;
}

static bool add_hitboxes(const Adding *adding) {
    size_t count = asset_hitbox_count(adding->asset);
    bool fine = true;
    for (size_t i = 0; i < count && fine; i++) {
        fine = progress_report(asset_progress(adding->asset), "Exporting hitboxes", (int64_t)i,
                               (int64_t)count, adding->failure) &&
               add_hitbox(adding, asset_hitbox_info(adding->asset, i).name);
    }
    return fine;
}

static bool add_objects(const Adding *adding) {
    for (int32_t step = 0; step < adding->steps.length; step++) {
        size_t count = 0;
        const hmk_object *objects =
            asset_objects(adding->asset, tag_frame(&adding->steps, step), &count);
        for (size_t i = 0; i < count; i++) {
            hmk_object added = objects[i];
            added.frame = adding->first + (size_t)step;
            added.bounds = asset_object_bounds(adding->asset, &objects[i]);
            if (!object_list_add(&adding->draft->objects, added, adding->failure)) {
                failure_explain(adding->failure, asset_path(adding->asset), "the %s",
                                file_noun(adding));
                return false;
            }
        }
    }
    return true;
}

/* Drops all that was added since it was as `earlier`. */
static void cut_back(PackDraft *draft, const PackDraft *earlier) {
    while (draft->frame_count > earlier->frame_count) {
        const hmk_frame *frame = &draft->frames[--draft->frame_count];
        free((void *)frame->name);
        hmk_mask_destroy((hmk_mask *)frame->mask);
    }
    while (draft->tag_count > earlier->tag_count) {
        const hmk_tag *tag = &draft->tags[--draft->tag_count];
        free((void *)tag->name);
        free((void *)tag->frames);
    }
    while (draft->hitbox_count > earlier->hitbox_count) {
        const hmk_hitbox *hitbox = &draft->hitboxes[--draft->hitbox_count];
        free((void *)hitbox->name);
        hmk_mask_destroy((hmk_mask *)hitbox->mask);
    }
    while (draft->sprite_count > earlier->sprite_count) {
        free(draft->sprites[--draft->sprite_count].name);
    }
    draft->detail_count = earlier->detail_count;
    draft->objects.count = earlier->objects.count;
    draft->objects.bytes = earlier->objects.bytes;
    draft->steps = earlier->steps;
    draft->pixels = earlier->pixels;
    draft->corners = earlier->corners;
}

bool pack_draft_add(PackDraft *draft, Asset *asset, const ExportOptions *options,
                    const char *prefix, Failure *failure) {
    PackDraft earlier = *draft;
    ExportRoom room = export_room(asset, options);
    Adding adding = {.draft = draft,
                     .asset = asset,
                     .options = options,
                     .prefix = prefix,
                     .steps = export_frames(asset, options),
                     .first = draft->frame_count,
                     .failure = failure};
    draft->progress = asset_progress(asset);
    bool fine = add_frames(&adding) &&
                (!room.tags || !pack_takes_many(asset, options) || add_tags(&adding)) &&
                (!room.hitboxes || options->hitbox || add_hitboxes(&adding)) &&
                (!room.objects || add_objects(&adding));
    if (!fine) {
        cut_back(draft, &earlier);
        return false;
    }
    APPEND(draft->sprites, draft->sprite_count, draft->sprite_capacity,
           (DraftSprite){allocate_text(prefix), asset_is_map(asset),
                         asset_is_map(asset) || options->is_static, earlier.frame_count,
                         draft->frame_count - earlier.frame_count, earlier.tag_count,
                         draft->tag_count - earlier.tag_count});
    return true;
}

static void drop_masks(PackDraft *draft) {
    for (size_t i = 0; i < draft->frame_count; i++) {
        hmk_mask_destroy((hmk_mask *)draft->frames[i].mask);
        draft->frames[i].mask = NULL;
    }
    for (size_t i = 0; i < draft->hitbox_count; i++) {
        hmk_mask_destroy((hmk_mask *)draft->hitboxes[i].mask);
        draft->hitboxes[i].mask = NULL;
    }
}

hmk_pack_contents pack_draft_contents(const PackDraft *draft) {
    return (hmk_pack_contents){.frames = draft->frames,
                               .frame_count = draft->frame_count,
                               .tags = draft->tags,
                               .tag_count = draft->tag_count,
                               .hitboxes = draft->hitboxes,
                               .hitbox_count = draft->hitbox_count,
                               .objects = draft->objects.items,
                               .object_count = draft->objects.count};
}

bool pack_draft_encode(PackDraft *draft, int32_t version, uint8_t **bytes, size_t *size,
                       Failure *failure) {
    hmk_pack_contents contents = pack_draft_contents(draft);
    contents.version = (uint32_t)version;
    hmk_status status = hmk_pack_encode_contents(&contents, NULL, bytes, size);
    drop_masks(draft);
    if (status == HMK_ERROR_MEMORY) {
        failure_no_memory(failure, NULL);
        return false;
    }
    return status == HMK_OK ||
           FAIL(failure, NULL,
                "a mask would be past the limit of %s pixels from its origin; scale it less",
                number_grouped(HMK_MAX_ORIGIN).text);
}

void pack_draft_free(PackDraft *draft) {
    cut_back(draft, &(PackDraft){0});
    free(draft->frames);
    free(draft->tags);
    free(draft->hitboxes);
    free(draft->details);
    free(draft->sprites);
    object_list_free(&draft->objects);
    *draft = (PackDraft){0};
}
