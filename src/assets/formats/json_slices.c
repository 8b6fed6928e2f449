#include "assets/formats/json_slices.h"

#include "support/allocate.h"
#include "support/json/json_read.h"

#include <stdio.h>
#include <stdlib.h>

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

/* It is written as #RRGGBBAA. */
static uint32_t color_of_slice(const json_t *slice) {
    const char *text = json_string_value(member_of(slice, "color"));
    char rgb[sizeof "#RRGGBB"];
    snprintf(rgb, sizeof rgb, "%.7s", text ? text : "");
    uint32_t color = 0;
    return color_parse(rgb, &color) ? color : NO_COLOR;
}

/* False once the sheet has no more room. */
static bool add_slice(Sheet *sheet, const SourceFrame *frames, const json_t *slice) {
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
    bool has_room =
        json.failed ||
        sheet_add_slice(sheet, frames, (Slice){name, color_of_slice(slice), keys, count});
    if (json.failed) {
        sheet_note(sheet, "slice \"%.60s\" is left out: %.200s", name ? name : "", why.text);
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
    bool has_room = true;
    for (size_t i = 0; i < json_array_size(slices) && has_room; i++) {
        has_room = add_slice(sheet, frames, json_array_get(slices, i));
    }
    free(frames);
}
