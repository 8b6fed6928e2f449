#include "assets/formats/json_slices.h"

#include "support/allocate.h"
#include "support/json/json_read.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Sheet *sheet;
    const SourceFrame *frames;
} Slicer;

static int32_t read_place(JsonReader *json, const json_t *object, const char *key) {
    return read_int(json, object, key, -HMK_MAX_SIDE, HMK_MAX_SIDE, 0);
}

static SliceKey read_key(JsonReader *json, const json_t *object, size_t place) {
    read_require(json, object, KEYS("bounds"));
    const json_t *bounds = read_object(json, object, "bounds");
    const json_t *pivot = read_object(json, object, "pivot");
    SliceKey key = {.frame = (uint32_t)read_int(json, object, "frame", 0, INT32_MAX, 0),
                    .place = place};
    key.bounds.x = read_place(json, bounds, "x");
    key.bounds.y = read_place(json, bounds, "y");
    key.bounds.w = read_place(json, bounds, "w");
    key.bounds.h = read_place(json, bounds, "h");
    key.has_pivot = pivot != NULL;
    key.pivot.x = read_place(json, pivot, "x");
    key.pivot.y = read_place(json, pivot, "y");
    if ((int64_t)key.bounds.w * key.bounds.h > HMK_MAX_PIXELS) {
        read_fail(json, "it is past the limit of %s", size_limits().text);
    }
    return key;
}

/* The first place among the frames whose source is at least this. */
static size_t place_of(const Slicer *slicer, int64_t source) {
    size_t low = 0;
    size_t high = slicer->sheet->frame_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (slicer->frames[middle].source < source) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* It is written as #RRGGBBAA. */
static uint32_t color_of_slice(const json_t *slice) {
    const char *text = json_string_value(member_of(slice, "color"));
    char rgb[sizeof "#RRGGBB"];
    snprintf(rgb, sizeof rgb, "%.7s", text ? text : "");
    uint32_t color = 0;
    return color_parse(rgb, &color) ? color : NO_COLOR;
}

static bool add_key(const Slicer *slicer, const char *name, uint32_t color, const SliceKey *key,
                    size_t end) {
    bool has_room = true;
    bool is_shown = key->bounds.w > 0 && key->bounds.h > 0;
    for (size_t at = place_of(slicer, key->frame); at < end && is_shown && has_room; at++) {
        has_room = sheet_add_slice_key(slicer->sheet, slicer->frames[at].frame, name, color, key);
    }
    return has_room;
}

/* False once the sheet has no more room. */
static bool add_slice(const Slicer *slicer, const json_t *slice) {
    Failure why = {0};
    JsonReader json = {.failure = &why};
    read_require(&json, slice, KEYS("name", "keys"));
    const char *name = read_text(&json, slice, "name");
    const json_t *list = read_array(&json, slice, "keys");
    size_t count = json_array_size(list);
    SliceKey *keys = allocate(count, sizeof *keys);
    for (size_t i = 0; i < count; i++) {
        keys[i] = read_key(&json, json_array_get(list, i), i);
    }
    slice_keys_sort(keys, count);
    bool has_room = true;
    for (size_t i = 0; i < count && has_room && !json.failed; i++) {
        size_t end = place_of(slicer, i + 1 < count ? (int64_t)keys[i + 1].frame : INT64_MAX);
        has_room = add_key(slicer, name, color_of_slice(slice), &keys[i], end);
    }
    if (json.failed) {
        sheet_note(slicer->sheet, "slice \"%.60s\" is left out: %.200s", name ? name : "",
                   why.text);
    }
    free(keys);
    return has_room;
}

void sheet_add_json_slices(Sheet *sheet, const json_t *slices, const SourceTag *tags,
                           size_t count) {
    if (json_array_size(slices) == 0 || sheet->frame_count == 0) {
        return;
    }
    SourceFrame *frames = sheet_source_frames(sheet, tags, count);
    Slicer slicer = {sheet, frames};
    bool has_room = true;
    for (size_t i = 0; i < json_array_size(slices) && has_room; i++) {
        has_room = add_slice(&slicer, json_array_get(slices, i));
    }
    free(frames);
}
