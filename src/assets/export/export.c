#include "assets/export/export.h"

#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/export/export_c.h"
#include "assets/export/mark.h"
#include "assets/export/output.h"
#include "assets/export/shapes.h"
#include "assets/image/input_file.h"
#include "assets/image/picture_png.h"
#include "support/json/json_write.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

const char *const export_names[] = {"hmk",     "c",        "png",   "text",          "boxes",
                                    "outline", "polygons", "godot", "physicseditor", NULL};
const char *const export_extensions[] = {"hmk",
                                         "h",
                                         "png",
                                         "txt",
                                         "boxes.json",
                                         "outline.json",
                                         "polygons.json",
                                         "tscn",
                                         "physicseditor.json",
                                         NULL};

/* By the extension that hitmask itself gives the format. */
static bool format_by_extension(const char *path, ExportFormat *out) {
    for (ExportFormat format = 0; format < EXPORT_COUNT; format++) {
        if (path_has_extension(path, export_extensions[format])) {
            *out = format;
            return true;
        }
    }
    return false;
}

bool export_format_of(const char *path, ExportFormat *out) {
    /* Scripts for 1.1.0 get boxes from every .json but .outline.json, .polygons.json included. */
    if (path_has_extension(path, "json")) {
        *out = path_has_extension(path, export_extensions[EXPORT_OUTLINE]) ? EXPORT_OUTLINE
                                                                           : EXPORT_BOXES;
        return true;
    }
    /* A format's name is an extension too, but project.godot is not a scene. */
    for (ExportFormat format = 0; format < EXPORT_COUNT; format++) {
        if (!export_is_shapes(format) && path_has_extension(path, export_names[format])) {
            *out = format;
            return true;
        }
    }
    return format_by_extension(path, out);
}

ExportFormat export_format_for(const char *path, ExportFormat chosen) {
    ExportFormat named = chosen;
    if (format_by_extension(path, &named)) {
        return named;
    }
    bool both_are_json =
        path_has_extension(path, "json") && strstr(export_extensions[chosen], ".json");
    return !both_are_json && export_format_of(path, &named) ? named : chosen;
}

static void write_text(const hmk_mask *mask, Buffer *out) {
    hmk_rect extent = hmk_mask_extent(mask);
    char *at = buffer_extend(out, ((size_t)extent.w + 1) * (size_t)extent.h);
    for (int32_t y = extent.y + extent.h - 1; at && y >= extent.y; y--) {
        uint64_t word = 0;
        for (int32_t x = 0; x < extent.w; x++) {
            word = x % 64 ? word >> 1 : hmk_mask_get_word(mask, (hmk_vec){extent.x + x, y});
            *at++ = word & 1 ? '#' : '.';
        }
        *at++ = '\n';
    }
}

static hmk_status write_boxes(const hmk_mask *mask, Buffer *out) {
    hmk_rect *boxes = NULL;
    size_t count = 0;
    hmk_status status = hmk_mask_boxes(mask, &boxes, &count);
    JsonWriter writer = {.out = out};
    put_open(&writer, NULL, '[', ON_MANY_LINES);
    for (size_t i = 0; i < count; i++) {
        put_rect(&writer, NULL, boxes[i]);
    }
    put_close(&writer, ']');
    hmk_free(boxes);
    return status;
}

static hmk_status write_outlines(const hmk_mask *mask, double tolerance, Buffer *out) {
    hmk_outline *outlines = NULL;
    size_t count = 0;
    hmk_status status = hmk_mask_outlines(mask, tolerance, &outlines, &count);
    JsonWriter writer = {.out = out};
    put_open(&writer, NULL, '[', ON_MANY_LINES);
    for (size_t i = 0; i < count; i++) {
        put_open(&writer, NULL, '{', ON_ONE_LINE);
        put_bool(&writer, "hole", outlines[i].is_hole);
        put_open(&writer, "points", '[', ON_ONE_LINE);
        for (size_t j = 0; j < outlines[i].count; j++) {
            put_vec(&writer, NULL, outlines[i].points[j]);
        }
        put_close(&writer, ']');
        put_close(&writer, '}');
    }
    put_close(&writer, ']');
    hmk_free(outlines);
    return status;
}

/* Images and text have no origin, so a hitbox is shown within its frame. */
static bool write_rows(Asset *asset, const hmk_mask *mask, const ExportOptions *options,
                       Buffer *out, Failure *failure) {
    hmk_mask *framed = NULL;
    if (options->hitbox) {
        const BakedMask *whole = asset_mask(asset, options->frame, failure);
        if (!whole) {
            return false;
        }
        hmk_rect extent = hmk_mask_extent(whole->mask);
        extent = hmk_mask_count(mask) > 0 ? rect_union(extent, hmk_mask_bounds(mask)) : extent;
        if (!asset_accept(asset, hmk_mask_crop(mask, extent, &framed), failure)) {
            return false;
        }
        mask = framed;
    }
    bool done = true;
    if (options->format == EXPORT_PNG) {
        size_t start = out->size;
        done = picture_encode_mask(mask, out, failure);
        if (done) {
            mark_png(out, start);
        }
    } else {
        write_text(mask, out);
    }
    hmk_mask_destroy(framed);
    return done;
}

static bool write_one_frame(Asset *asset, const ExportOptions *options, Buffer *out,
                            Failure *failure) {
    const BakedMask *pixels = asset_collider_pixels(asset_for_hitbox(asset, options->hitbox),
                                                    options->frame, options->collider, failure);
    if (!pixels) {
        return false;
    }
    switch (options->format) {
    case EXPORT_BOXES:
        return asset_accept(asset, write_boxes(pixels->mask, out), failure);
    case EXPORT_OUTLINE:
        return asset_accept(asset, write_outlines(pixels->mask, options->tolerance, out), failure);
    default:
        return write_rows(asset, pixels->mask, options, out, failure);
    }
}

static bool write_mask_file(PackDraft *draft, const ExportOptions *options, const char *name,
                            Buffer *out, Failure *failure) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    if (!pack_draft_encode(draft, options->pack_version, &bytes, &size, failure)) {
        return false;
    }
    if (options->format == EXPORT_C) {
        hmk_pack_contents contents = pack_draft_contents(draft);
        write_c_header(name, &contents, bytes, size, out);
    } else {
        buffer_add(out, bytes, size);
    }
    hmk_free(bytes);
    return true;
}

static bool write_shapes(const Shapes *shapes, ExportFormat format, const char *name, Buffer *out,
                         NameList *renamed, Failure *failure) {
    size_t start = out->size;
    bool done = true;
    if (format == EXPORT_GODOT) {
        done = write_godot(shapes, name, out, renamed, failure);
    } else if (format == EXPORT_PHYSICSEDITOR) {
        write_physicseditor(shapes, out, renamed);
    } else {
        write_polygons(shapes, out);
    }
    mark_text(out, start);
    return done;
}

bool export_draft(PackDraft *draft, const ExportOptions *options, Buffer *out, NameList *renamed,
                  Failure *failure) {
    const char *name = options->name ? options->name : "masks";
    if (export_is_pack(options->format)) {
        return write_mask_file(draft, options, name, out, failure);
    }
    Shapes shapes;
    bool done = shapes_cut(draft, options, &shapes, failure) &&
                write_shapes(&shapes, options->format, name, out,
                             renamed ? renamed : &(NameList){0}, failure);
    shapes_free(&shapes);
    return done;
}

void note_renamed(Notes *notes, const char *path, const NameList *renamed) {
    if (renamed->count > 0) {
        notes_add(notes, path,
                  "a name that is taken, or that the engine bars, is changed: it has %s",
                  renamed->text);
    }
}

static bool write_many_frames(Asset *asset, const ExportOptions *options, Buffer *out,
                              NameList *renamed, Failure *failure) {
    char *stem = path_stem(asset_path(asset));
    ExportOptions named = *options;
    named.name = options->name ? options->name : stem;
    PackDraft draft = {0};
    bool done = pack_draft_add(&draft, asset, &named, NULL, failure);
    if (done && !export_draft(&draft, &named, out, renamed, failure)) {
        failure_name_file(failure, asset_path(asset));
        done = false;
    }
    pack_draft_free(&draft);
    free(stem);
    return done;
}

bool export_to_buffer(Asset *asset, const ExportOptions *options, Buffer *out, NameList *renamed,
                      Failure *failure) {
    bool done = export_holds_many(options->format)
                    ? write_many_frames(asset, options, out, renamed, failure)
                    : write_one_frame(asset, options, out, failure);
    return done && buffer_is_whole(out, asset_path(asset), failure);
}

bool export_can_harm(ExportFormat format, const char *path) {
    return input_stamp(path).kind == ENTRY_FILE &&
           !(format == EXPORT_HMK && input_kind(path) == KIND_PACK);
}

bool export_spares(const Asset *asset, ExportFormat format, const char *path) {
    for (size_t i = 0; asset_file(asset, i); i++) {
        if (system_is_same_file(asset_file(asset, i), path)) {
            return !export_can_harm(format, path);
        }
    }
    return true;
}

bool export_to_file(Asset *asset, const ExportOptions *options, const char *path, Notes *notes,
                    Failure *failure) {
    if (!export_spares(asset, options->format, path)) {
        return FAIL(failure, path, "the export would replace its own art; choose another name");
    }
    /* Two headers from one atlas must not share their identifiers. */
    char *stem = path_stem(path);
    ExportOptions named = *options;
    named.name = options->name ? options->name : stem;
    Buffer file = {0};
    NameList renamed = {0};
    bool done = export_to_buffer(asset, &named, &file, &renamed, failure) &&
                output_write(path, &file, notes, failure);
    if (done) {
        note_renamed(notes, path, &renamed);
    }
    buffer_free(&file);
    free(stem);
    return done;
}
