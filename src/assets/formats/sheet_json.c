/* The JSON that Aseprite, TexturePacker, Phaser 3 and Adobe Animate write. */
#include "assets/formats/text_sheet.h"

#include "assets/formats/json_outline.h"
#include "support/allocate.h"
#include "support/json/json_read.h"
#include "support/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A pivot farther out than this many frames is a mistake, and could not be transformed about. */
#define MAX_PIVOT_FRACTION 30

static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                         NULL};

static int32_t read_length(JsonReader *reader, const json_t *object, const char *key,
                           int32_t fallback) {
    return read_int(reader, object, key, 0, HMK_MAX_SIDE, fallback);
}

/* Aseprite's frame includes its inner padding, alike on every side. Adobe's "kept" size is the
 * original's, so it is never the smaller. */
static void strip_padding(JsonReader *reader, const json_t *kept, hmk_rect *region) {
    int32_t across = region->w - read_length(reader, kept, "w", region->w);
    int32_t down = region->h - read_length(reader, kept, "h", region->h);
    if (across > 0 && across == down && across % 2 == 0) {
        *region = (hmk_rect){region->x + across / 2, region->y + down / 2, region->w - across,
                             region->h - down};
    }
}

static void read_pivot(JsonReader *reader, const json_t *frame, AtlasEntry *entry) {
    const json_t *pivot =
        read_object(reader, frame, member_of(frame, "pivot") ? "pivot" : "anchor");
    entry->has_pivot = pivot != NULL;
    entry->pivot =
        (hmk_vecf){read_number(reader, pivot, "x", 0.5), read_number(reader, pivot, "y", 0.5)};
    if (fabs(entry->pivot.x) > MAX_PIVOT_FRACTION || fabs(entry->pivot.y) > MAX_PIVOT_FRACTION) {
        read_fail(reader, "its pivot must be in fractions of the frame, such as 0.5");
    }
}

static void read_frame(JsonReader *reader, const json_t *frame, const char *name, Sheet *sheet) {
    read_require(reader, frame, KEYS("frame"));
    const json_t *region = read_object(reader, frame, "frame");
    const json_t *kept = read_object(reader, frame, "spriteSourceSize");
    const json_t *size = read_object(reader, frame, "sourceSize");
    read_require(reader, region, KEYS("x", "y", "w", "h"));
    AtlasEntry entry = {.name = name};
    entry.region.x = read_length(reader, region, "x", 0);
    entry.region.y = read_length(reader, region, "y", 0);
    entry.region.w = read_length(reader, region, "w", 0);
    entry.region.h = read_length(reader, region, "h", 0);
    entry.rotated = read_bool(reader, frame, "rotated");
    entry.offset.x = read_int(reader, kept, "x", -HMK_MAX_SIDE, HMK_MAX_SIDE, 0);
    entry.offset.y = read_int(reader, kept, "y", -HMK_MAX_SIDE, HMK_MAX_SIDE, 0);
    entry.size.x = read_length(reader, size, "w", 0);
    entry.size.y = read_length(reader, size, "h", 0);
    double duration = read_number(reader, frame, "duration", 0);
    entry.duration_ms = (int32_t)fmin(fmax(round(duration), 0), INT32_MAX);
    strip_padding(reader, kept, &entry.region);
    read_pivot(reader, frame, &entry);
    reader->failed = reader->failed || !sheet_add_entry(sheet, &entry, reader->failure);
    if (reader->failed && name) {
        failure_explain(reader->failure, NULL, "frame \"%.200s\"", name);
    } else if (reader->failed) {
        failure_explain(reader->failure, NULL, "frame %zu", sheet->frame_count);
    }
}

static void read_page(JsonReader *reader, const json_t *owner, const char *image, Sheet *sheet) {
    json_t *frames = member_of(owner, "frames");
    path_list_add(&sheet->pages, image);
    if (!json_is_object(frames) && !json_is_array(frames)) {
        read_fail(reader, "\"frames\" must be an object or a list");
    }
    for (void *at = json_object_iter(frames); at && !reader->failed;
         at = json_object_iter_next(frames, at)) {
        read_frame(reader, json_object_iter_value(at), json_object_iter_key(at), sheet);
    }
    for (size_t i = 0; i < json_array_size(frames) && !reader->failed; i++) {
        const json_t *frame = json_array_get(frames, i);
        read_frame(reader, frame, json_string_value(member_of(frame, "filename")), sheet);
    }
}

static void read_tag(JsonReader *reader, const json_t *tag, Sheet *sheet) {
    read_require(reader, tag, KEYS("name", "from", "to"));
    const char *name = read_text(reader, tag, "name");
    int32_t from = read_int(reader, tag, "from", INT32_MIN, INT32_MAX, 0);
    int32_t to = read_int(reader, tag, "to", INT32_MIN, INT32_MAX, 0);
    int direction = read_word(reader, tag, "direction", directions);
    if (reader->failed) {
        failure_explain(reader->failure, NULL, "in \"frameTags\"");
        return;
    }
    int32_t last = (int32_t)sheet->frame_count - 1;
    if (from < 0 || to > last || from > to) {
        sheet_note(sheet, allocate_format("tag \"%.200s\" names frames %d to %d, but the sheet has "
                                          "only 0 to %d",
                                          name, from, to, last));
        from = from < 0 ? 0 : from;
        to = to > last ? last : to;
    }
    if (from <= to) {
        bool backwards = direction % 2 == 1;
        bool returns = direction >= 2 && to > from;
        sheet_add_tag(sheet, (Tag){.name = name,
                                   .length = returns ? 2 * (to - from) : to - from + 1,
                                   .first = backwards ? to : from,
                                   .last = backwards ? from : to});
    }
}

static void read_animation(const char *name, const json_t *names, const Table *frames,
                           Sheet *sheet) {
    int32_t *list = allocate(json_array_size(names), sizeof *list);
    int32_t length = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *item = json_array_get(names, i);
        const char *frame = json_is_string(item) ? json_string_value(item) : "";
        const TableEntry *entry = table_find(frames, frame, strlen(frame));
        if (entry) {
            list[length++] = (int32_t)((const Frame *)entry->value - sheet->frames);
        } else if (!sheet->note) {
            sheet_note(sheet, allocate_format("animation \"%.200s\" names the frame \"%.200s\", "
                                              "which the sheet lacks",
                                              name, frame));
        }
    }
    if (length > 0) {
        sheet_add_tag(sheet, (Tag){.name = name, .length = length, .list = list});
    } else {
        free(list);
    }
}

static void read_animations(json_t *animations, Sheet *sheet) {
    Table frames = {0};
    for (size_t i = sheet->frame_count; i-- > 0;) {
        Frame *frame = &sheet->frames[i];
        table_put(&frames, frame->name, frame_name_length(frame->name))->value = frame;
        table_put(&frames, frame->name, strlen(frame->name))->value = frame;
    }
    for (void *at = json_object_iter(animations); at; at = json_object_iter_next(animations, at)) {
        read_animation(json_object_iter_key(at), json_object_iter_value(at), &frames, sheet);
    }
    table_free(&frames);
}

static void read_sheet(JsonReader *reader, const json_t *root, Sheet *sheet) {
    const json_t *meta = read_object(reader, root, "meta");
    if (member_of(root, "frames")) {
        read_page(reader, root, read_text(reader, meta, "image"), sheet);
    } else if (member_of(root, "textures")) {
        const json_t *textures = read_array(reader, root, "textures");
        for (size_t i = 0; i < json_array_size(textures) && !reader->failed; i++) {
            const json_t *texture = json_array_get(textures, i);
            read_page(reader, texture, read_text(reader, texture, "image"), sheet);
        }
    } else {
        read_fail(reader, "not a sheet, which has \"frames\", nor a scene, which has \"format\": "
                          "\"" SCENE_FORMAT "\"; give one of those");
    }
    const json_t *tags = read_array(reader, meta, "frameTags");
    for (size_t i = 0; i < json_array_size(tags) && !reader->failed; i++) {
        read_tag(reader, json_array_get(tags, i), sheet);
    }
    if (json_is_object(member_of(root, "animations")) && !reader->failed) {
        read_animations(member_of(root, "animations"), sheet);
    }
}

static bool parse(const TextFile *text, Sheet *out, Failure *failure) {
    JsonOutline outline = json_outline(text);
    if (outline.too_deep) {
        return refuse_depth(NULL, failure);
    }
    if (outline.is_scene) {
        return FAIL(failure, NULL, "a scene, which cannot be a sprite; open it by itself");
    }
    json_t *root = sheet_check_size(outline.frames, outline.pixels, failure)
                       ? json_parse(text->bytes, text->size, NULL, failure)
                       : NULL;
    if (!root) {
        return false;
    }
    JsonReader reader = {.failure = failure};
    read_sheet(&reader, root, out);
    json_decref(root);
    return !reader.failed;
}

static bool read_file(const Load *load, const Buffer *file) {
    return text_sheet_read(load, file, parse);
}

static FileRole role_of(const TextFile *text) {
    JsonOutline outline = json_outline(text);
    return outline.is_scene ? ROLE_SCENE : outline.is_sheet ? ROLE_SHEET : ROLE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_JSON;
}

const Reader sheet_json_reader = {{"json"}, recognises, role_of, read_file};
