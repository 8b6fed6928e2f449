/* The JSON that Aseprite, TexturePacker, Phaser 3, PixiJS and Adobe Animate write. */
#include "assets/formats/text_sheet.h"

#include "assets/formats/json_outline.h"
#include "assets/formats/json_slices.h"
#include "support/allocate.h"
#include "support/json/json_read.h"
#include "support/os/absolute_path.h"
#include "support/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The reading of one file. */
typedef struct {
    JsonReader json;
    Sheet *sheet;
    json_t *root;
    bool is_mended; /* by json_mend */
    bool is_aseprite;
    const char *path; /* NULL unless it is a related pack */
} Pack;

static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                         NULL};

static const char *name_at(const Pack *pack, void *member) {
    const char *key = json_object_iter_key(member);
    const char *space = pack->is_mended ? strchr(key, ' ') : NULL;
    return space ? space + 1 : key;
}

static int32_t read_length(JsonReader *reader, const json_t *object, const char *key) {
    return read_int(reader, object, key, 0, HMK_MAX_SIDE, 0);
}

/* Animate measures the original in fractions of a pixel. */
static int32_t read_rounded(Pack *pack, const json_t *object, const char *key, int32_t min,
                            int32_t fallback) {
    double length = read_number(&pack->json, object, key, fallback);
    if (length < min || length > HMK_MAX_SIDE) {
        return read_int(&pack->json, object, key, min, HMK_MAX_SIDE, fallback);
    }
    return whole_pixels(length, pack->sheet);
}

/* Aseprite's frame includes its inner padding, alike on every side. Adobe's "kept" size is the
 * original's, so it is never the smaller. */
static void strip_padding(Pack *pack, const json_t *kept, hmk_rect *region) {
    int32_t across = region->w - read_rounded(pack, kept, "w", 0, region->w);
    int32_t down = region->h - read_rounded(pack, kept, "h", 0, region->h);
    if (across > 0 && across == down && across % 2 == 0) {
        *region = (hmk_rect){region->x + across / 2, region->y + down / 2, region->w - across,
                             region->h - down};
    }
}

static void read_trim(Pack *pack, const json_t *frame, AtlasEntry *entry) {
    const json_t *kept = read_object(&pack->json, frame, "spriteSourceSize");
    const json_t *size = read_object(&pack->json, frame, "sourceSize");
    entry->offset.x = read_rounded(pack, kept, "x", -HMK_MAX_SIDE, 0);
    entry->offset.y = read_rounded(pack, kept, "y", -HMK_MAX_SIDE, 0);
    entry->size.x = read_rounded(pack, size, "w", 0, 0);
    entry->size.y = read_rounded(pack, size, "h", 0, 0);
    strip_padding(pack, kept, &entry->region);
    /* Aseprite's split grid gives a cell's own size, but its place in the whole sprite. */
    bool is_whole = entry->region.w == entry->size.x && entry->region.h == entry->size.y;
    bool is_outside = entry->offset.x >= entry->size.x || entry->offset.y >= entry->size.y;
    if (is_whole &&
        (pack->is_aseprite || is_outside || json_is_false(member_of(frame, "trimmed")))) {
        entry->offset = (hmk_vec){0, 0};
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

static void read_frame(Pack *pack, const json_t *frame, const char *name) {
    JsonReader *reader = &pack->json;
    Sheet *sheet = pack->sheet;
    if (!member_of(frame, "frame")) {
        read_fail(reader, "\"frame\" is missing; export the sheet as a JSON hash or array");
    }
    const json_t *region = read_object(reader, frame, "frame");
    read_require(reader, region, KEYS("x", "y", "w", "h"));
    AtlasEntry entry = {.name = name};
    entry.region.x = read_length(reader, region, "x");
    entry.region.y = read_length(reader, region, "y");
    entry.region.w = read_length(reader, region, "w");
    entry.region.h = read_length(reader, region, "h");
    entry.rotated = read_bool(reader, frame, "rotated");
    double duration = read_number(reader, frame, "duration", 0);
    entry.duration_ms = (int32_t)fmin(fmax(round(duration), 0), INT32_MAX);
    read_trim(pack, frame, &entry);
    read_pivot(reader, frame, &entry);
    if (member_of(frame, "vertices")) {
        note_polygons(sheet);
    }
    reader->failed = reader->failed || !sheet_add_entry(sheet, &entry, reader->failure);
    if (reader->failed && name) {
        failure_explain(reader->failure, NULL, "frame \"%.200s\"", name);
    } else if (reader->failed) {
        failure_explain(reader->failure, NULL, "frame %zu", sheet->frame_count);
    }
}

/* `about` has its "image" and "scale". */
static void add_page(Pack *pack, const json_t *about) {
    const char *image = read_text(&pack->json, about, "image");
    char *path = pack->path ? path_resolve(pack->path, image ? image : "") : NULL;
    path_list_add(&pack->sheet->pages, path ? path : image);
    free(path);
    JsonReader lenient = {0};
    double scale = read_number(&lenient, about, "scale", 1);
    if (scale > 0 && scale != 1) {
        sheet_note(pack->sheet,
                   "it was packed at scale %g, and masks have the packed size; --scale %g gives "
                   "the original's",
                   scale, 1 / scale);
    }
}

static void read_page(Pack *pack, const json_t *owner, const json_t *about) {
    json_t *frames = member_of(owner, "frames");
    add_page(pack, about);
    if (!json_is_object(frames) && !json_is_array(frames)) {
        read_fail(&pack->json, "\"frames\" must be an object or a list");
    }
    for (void *at = json_object_iter(frames); at && !pack->json.failed;
         at = json_object_iter_next(frames, at)) {
        read_frame(pack, json_object_iter_value(at), name_at(pack, at));
    }
    for (size_t i = 0; i < json_array_size(frames) && !pack->json.failed; i++) {
        const json_t *frame = json_array_get(frames, i);
        const json_t *name = member_of(frame, member_of(frame, "filename") ? "filename" : "name");
        read_frame(pack, frame, json_string_value(name));
    }
}

static void read_frames(Pack *pack) {
    JsonReader *reader = &pack->json;
    const json_t *meta = read_object(reader, pack->root, "meta");
    const char *app = json_string_value(member_of(meta, "app"));
    pack->is_aseprite = app && (strstr(app, "aseprite") || strstr(app, "ibresprite"));
    if (member_of(pack->root, "frames")) {
        read_page(pack, pack->root, meta);
    } else if (member_of(pack->root, "textures")) {
        const json_t *textures = read_array(reader, pack->root, "textures");
        for (size_t i = 0; i < json_array_size(textures) && !reader->failed; i++) {
            read_page(pack, json_array_get(textures, i), json_array_get(textures, i));
        }
    } else {
        read_fail(reader, "not a sheet, which has \"frames\", nor a scene, which has \"format\": "
                          "\"" SCENE_FORMAT "\"; give one of those");
    }
}

static void read_tags_and_slices(Pack *pack) {
    JsonReader *reader = &pack->json;
    const json_t *list = read_array(reader, member_of(pack->root, "meta"), "frameTags");
    SourceTag *tags = allocate(json_array_size(list), sizeof *tags);
    for (size_t i = 0; i < json_array_size(list) && !reader->failed; i++) {
        const json_t *tag = json_array_get(list, i);
        read_require(reader, tag, KEYS("name", "from", "to"));
        tags[i].name = read_text(reader, tag, "name");
        tags[i].from = read_int(reader, tag, "from", INT32_MIN, INT32_MAX, 0);
        tags[i].to = read_int(reader, tag, "to", INT32_MIN, INT32_MAX, 0);
        int direction = read_word(reader, tag, "direction", directions);
        tags[i].is_backwards = direction % 2 == 1;
        tags[i].returns = direction >= 2;
        if (reader->failed) {
            failure_explain(reader->failure, NULL, "in \"frameTags\"");
        }
    }
    if (!reader->failed) {
        sheet_add_source_tags(pack->sheet, tags, json_array_size(list));
        sheet_add_json_slices(pack->sheet, member_of(member_of(pack->root, "meta"), "slices"), tags,
                              json_array_size(list));
    }
    free(tags);
}

static void read_animation(const char *name, const json_t *names, const Table *frames,
                           Sheet *sheet) {
    int32_t *list = sheet_add_list(sheet, json_array_size(names));
    int32_t length = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *item = json_array_get(names, i);
        const char *frame = json_is_string(item) ? json_string_value(item) : "";
        const TableEntry *entry = table_find(frames, frame, strlen(frame));
        if (entry) {
            list[length++] = (int32_t)((const Frame *)entry->value - sheet->frames);
        } else {
            sheet_note(sheet,
                       "animation \"%.100s\" names the frame \"%.100s\", which the sheet lacks",
                       name, frame);
        }
    }
    if (length > 0) {
        sheet_add_tag(sheet, (Tag){name, length, list, 0, length - 1});
    } else if (!json_is_array(names)) {
        sheet_note(sheet, "animation \"%.200s\" is not a list of frames, and is left out", name);
    }
}

/* The packs of one atlas may each list the same animation. */
static void read_animations(const Pack *packs, size_t count) {
    Sheet *sheet = packs->sheet;
    Table frames = {0};
    for (size_t i = sheet->frame_count; i-- > 0;) {
        Frame *frame = &sheet->frames[i];
        table_put(&frames, frame->name, frame_name_length(frame->name))->value = frame;
        table_put(&frames, frame->name, strlen(frame->name))->value = frame;
    }
    Table seen = {0};
    for (const Pack *pack = packs; pack < packs + count; pack++) {
        json_t *all = member_of(pack->root, "animations");
        for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
            const char *name = name_at(pack, at);
            TableEntry *earlier = table_put(&seen, name, strlen(name));
            if (!json_equal(earlier->value, json_object_iter_value(at))) {
                earlier->value = json_object_iter_value(at);
                read_animation(name, earlier->value, &frames, sheet);
            }
        }
    }
    table_free(&seen);
    table_free(&frames);
}

/* A file that is wrong even once mended is refused for its first fault, at its own line. */
static void parse_text(Pack *pack, const TextFile *text) {
    pack->root = json_parse(text->bytes, text->size, NULL, pack->json.failure);
    if (!pack->root) {
        Buffer mended = {0};
        json_mend(text, &mended);
        pack->root = mended.failed ? NULL : json_parse_with_repeats(mended.bytes, mended.size);
        pack->is_mended = true;
        buffer_free(&mended);
    }
}

static bool read_pack(Pack *pack, const TextFile *text) {
    Failure *failure = pack->json.failure;
    JsonOutline outline = json_outline(text);
    if (outline.too_deep) {
        return refuse_depth(NULL, failure);
    }
    if (outline.is_scene) {
        return FAIL(failure, NULL, "a scene, which cannot be a sprite; open it by itself");
    }
    if (sheet_check_size(pack->sheet->frame_count + outline.frames,
                         pack->sheet->pixels + outline.pixels, failure)) {
        parse_text(pack, text);
    }
    if (pack->root) {
        read_frames(pack);
    }
    return pack->root && !pack->json.failed;
}

static bool read_related(const Load *load, Pack *pack) {
    Buffer file = {0};
    TextFile text = {0};
    watch_add(load->watch, pack->path);
    bool is_read = input_read(pack->path, &file, load->failure);
    bool done = is_read && text_file_open(file.bytes, file.size, NULL, &text, load->failure) &&
                read_pack(pack, &text);
    if (is_read && !done) {
        failure_name_file(load->failure, pack->path);
    }
    buffer_free(&text.converted);
    buffer_free(&file);
    return done;
}

/* Adds to the source's files the other packs that this one names, each once. */
static void list_related(const Pack *pack, Source *source) {
    const json_t *names = member_of(member_of(pack->root, "meta"), "related_multi_packs");
    Table seen = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        char *path = name ? path_resolve(source->path, name) : NULL;
        if (path && !table_find(&seen, path, strlen(path)) &&
            !system_is_same_file(path, source->path)) {
            table_put(&seen, path, strlen(path));
            path_list_add(&source->pages, path);
        }
        free(path);
    }
    table_free(&seen);
}

static bool parse_packs(const Load *load, const TextFile *text, bool with_related) {
    Source *source = load->source;
    Pack first = {.json.failure = load->failure, .sheet = &source->sheet};
    bool fine = read_pack(&first, text);
    if (fine) {
        read_tags_and_slices(&first);
        fine = !first.json.failed;
    }
    if (fine && with_related) {
        list_related(&first, source);
    }
    size_t count = 1 + source->pages.count;
    Pack *packs = allocate(count, sizeof *packs);
    packs[0] = first;
    for (size_t i = 1; i < count && fine; i++) {
        packs[i] = (Pack){.json.failure = load->failure,
                          .sheet = first.sheet,
                          .path = source->pages.paths[i - 1]};
        fine = read_related(load, &packs[i]);
    }
    if (fine) {
        read_animations(packs, count);
    }
    for (size_t i = 0; i < count; i++) {
        json_decref(packs[i].root);
    }
    free(packs);
    return fine;
}

static bool parse_all(const Load *load, const TextFile *text) {
    return parse_packs(load, text, true);
}

static bool parse_alone(const Load *load, const TextFile *text) {
    return parse_packs(load, text, false);
}

/* A pack whose fellows are missing, or too large together, is still of use by itself. */
static bool read_file(const Load *load, const Buffer *file) {
    Source *source = load->source;
    if (text_sheet_read(load, file, parse_all)) {
        return true;
    }
    /* Its images are listed too, but they have pictures. */
    bool has_related = source->pages.count > source->pictures.count;
    if (!has_related || load->failure->cancelled) {
        return false;
    }
    Failure why = *load->failure;
    source_clear(source);
    for (size_t i = 0; i < load->watch->count; i++) {
        load->watch->files[i].stands_alone = true;
    }
    if (!text_sheet_read(load, file, parse_alone)) {
        return false;
    }
    sheet_note(&source->sheet, "its related packs are left out: %s",
               failure_cause(why.text, source->path));
    return true;
}

static Purpose purpose_of(const TextFile *text) {
    JsonOutline outline = json_outline(text);
    return outline.is_scene ? PURPOSE_SCENE : outline.is_sheet ? PURPOSE_SHEET : PURPOSE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_JSON;
}

const Reader sheet_json_reader = {{"json"}, recognises, PURPOSE_SHEET, purpose_of, read_file};
