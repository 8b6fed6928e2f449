#include "opened.h"

#include "assets/export/export.h"

Store *store;
StoreHost host;

#define MAX_OPENED 512

static Asset *opened[MAX_OPENED];
static size_t opened_count;

int store_enter(void **state) {
    store = store_create(&host);
    return scratch_enter(state);
}

int store_leave(void **state) {
    while (opened_count > 0) {
        asset_release(opened[--opened_count]);
    }
    store_destroy(store);
    host.progress = (Progress){NULL, NULL};
    return scratch_leave(state);
}

Asset *open_with(const char *path, Recipe recipe) {
    Failure failure = {0};
    Asset *asset = asset_acquire(store, path, &recipe, &failure);
    assert_string_equal(failure.text, "");
    assert_true(opened_count < MAX_OPENED);
    opened[opened_count++] = asset;
    return asset;
}

Asset *open_plain(const char *path) {
    return open_with(path, recipe_default());
}

const hmk_mask *mask_of(Asset *asset, int32_t frame) {
    Failure failure = {0};
    const BakedMask *pixels = asset_mask(asset, frame, &failure);
    assert_string_equal(failure.text, "");
    return pixels->mask;
}

void assert_refused(const char *path, Recipe recipe, const char *words) {
    Failure failure = {0};
    Asset *asset = asset_acquire(store, path, &recipe, &failure);
    assert_true(!asset || !asset_mask(asset, 0, &failure));
    assert_says(failure.text, words);
    asset_release(asset);
}

void assert_tag(const Asset *asset, const char *name, const char *frames) {
    Tag tag = asset_tag(asset, name);
    assert_non_null(tag.name);
    assert_int_equal(tag.length, strlen(frames));
    for (int32_t step = -tag.length; step < 2 * tag.length; step++) {
        assert_int_equal(tag_frame(&tag, step), frames[(step + tag.length) % tag.length] - '0');
    }
}

hmk_pack *pack_of(Asset *asset) {
    Buffer bytes = {0};
    Failure failure = {0};
    ExportOptions options = {.format = EXPORT_HMK, .all_frames = true, .pack_version = 2};
    export_to_buffer(asset, &options, &bytes, NULL, &failure);
    assert_string_equal(failure.text, "");
    hmk_pack *pack = NULL;
    assert_int_equal(
        hmk_pack_from_memory(bytes.bytes, bytes.size, &(hmk_mask_options){.y_down = true}, &pack),
        HMK_OK);
    buffer_free(&bytes);
    return pack;
}

void assert_object_is(const hmk_object *object, const char *wanted) {
    assert_non_null(object);
    hmk_rect bounds = object->bounds;
    Buffer text = {0};
    buffer_printf(&text, "%s|%s|%s|%s|%d,%d,%d,%d|", object->name, object->kind, object->layer,
                  object->id, bounds.x, bounds.y, bounds.w, bounds.h);
    for (size_t i = 0; i < object->property_count; i++) {
        buffer_printf(&text, "%s=%s;", object->properties[i].key, object->properties[i].value);
    }
    assert_string_equal(text.bytes, wanted);
    buffer_free(&text);
}
