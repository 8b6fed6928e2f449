/* Makes a pack from a mask file, which is checked whole before anything is allocated. */
#include "core/base/memory.h"
#include "core/bits/summary.h"
#include "core/pack/pack.h"
#include "core/pack/stored.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A pack that is being filled, and where its next tag's frames, property and text go. */
typedef struct {
    hmk_pack *pack;
    size_t *tag_frames;
    hmk_property *properties;
    char *text;
    bool y_down;
} pack_builder;

static bool allocate_pack(const stored_pack *stored, const hmk_mask_options *options,
                          pack_builder *out) {
    const size_t frames = stored->frame_count;
    const size_t tags = stored->tag_count;
    const size_t hitboxes = stored->hitbox_count;
    const size_t objects = stored->object_count;
    hmk_pack *pack =
        hmki_allocate(&options->allocator, 1,
                      sizeof *pack + frames * sizeof(hmk_frame) + tags * sizeof(hmk_tag) +
                          hitboxes * sizeof(hmk_hitbox) + objects * sizeof(hmk_object) +
                          (frames + tags + hitboxes + 2 * objects) * sizeof(name_entry) +
                          stored->tag_frame_count * sizeof(size_t) +
                          stored->property_count * sizeof(hmk_property) + stored->text_bytes);
    if (!pack) {
        return false;
    }
    pack->allocator = options->allocator;
    pack->frames = (hmk_frame *)(pack + 1);
    pack->tags = (hmk_tag *)(pack->frames + frames);
    pack->hitboxes = (hmk_hitbox *)(pack->tags + tags);
    pack->objects = (hmk_object *)(pack->hitboxes + hitboxes);
    pack->frame_index = (name_entry *)(pack->objects + objects);
    pack->tag_index = pack->frame_index + frames;
    pack->hitbox_index = pack->tag_index + tags;
    pack->object_index = pack->hitbox_index + hitboxes;
    pack->kind_index = pack->object_index + objects;
    *out = (pack_builder){.pack = pack, .y_down = options->y_down};
    out->tag_frames = (size_t *)(pack->kind_index + objects);
    out->properties = (hmk_property *)(out->tag_frames + stored->tag_frame_count);
    out->text = (char *)(out->properties + stored->property_count);
    return true;
}

static const char *keep_text(pack_builder *builder, byte_range text) {
    char *kept = memcpy(builder->text, text.at, text.size);
    kept[text.size] = '\0';
    builder->text += text.size + 1;
    return kept;
}

static hmk_status decode_rows(const pack_builder *builder, hmk_rect extent, int32_t art_height,
                              byte_range rows, hmk_mask **out) {
    const bool y_down = builder->y_down;
    const hmk_status status =
        hmki_new_mask(oriented_extent(extent, art_height, y_down), &builder->pack->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    for (int32_t row = 0; row < extent.h; row++) {
        for (int32_t x = 0; x < extent.w; x += 32) {
            put_packed_word(*out, x, y_down ? extent.h - 1 - row : row, take_u32(&rows));
        }
    }
    hmki_summarise(*out);
    return HMK_OK;
}

static hmk_status decode_frame(pack_builder *builder, byte_range *bytes) {
    hmk_pack *pack = builder->pack;
    stored_frame frame;
    hmk_mask *mask = NULL;
    hmk_status status = hmki_take_frame(bytes, &frame);
    status =
        status ? status : decode_rows(builder, frame.extent, frame.art_height, frame.rows, &mask);
    if (status == HMK_OK) {
        const char *name = keep_text(builder, frame.name);
        const size_t place = pack->frame_count++;
        pack->frames[place] = (hmk_frame){name, mask, frame.art_height, frame.duration_ms};
        pack->frame_index[place] = hmki_name_entry(name, 0, place);
    }
    return status;
}

static hmk_status decode_tag(pack_builder *builder, byte_range *bytes) {
    hmk_pack *pack = builder->pack;
    stored_tag tag;
    const hmk_status status = hmki_take_tag(bytes, &tag);
    if (status == HMK_OK) {
        const char *name = keep_text(builder, tag.name);
        const size_t place = pack->tag_count++;
        pack->tags[place] = (hmk_tag){name, builder->tag_frames, tag.frames.size / 4};
        pack->tag_index[place] = hmki_name_entry(name, 0, place);
        while (tag.frames.size > 0) {
            *builder->tag_frames++ = take_u32(&tag.frames);
        }
    }
    return status;
}

static hmk_status decode_hitbox(pack_builder *builder, byte_range *bytes) {
    hmk_pack *pack = builder->pack;
    stored_hitbox hitbox;
    hmk_mask *mask = NULL;
    hmk_status status = hmki_take_hitbox(bytes, &hitbox);
    status = status ? status
                    : decode_rows(builder, hitbox.extent, pack->frames[hitbox.frame].art_height,
                                  hitbox.rows, &mask);
    if (status == HMK_OK) {
        const char *name = keep_text(builder, hitbox.name);
        const size_t place = pack->hitbox_count++;
        pack->hitboxes[place] = (hmk_hitbox){name, hitbox.frame, mask};
        pack->hitbox_index[place] = hmki_name_entry(name, hitbox.frame, place);
    }
    return status;
}

static hmk_status decode_property(pack_builder *builder, byte_range *bytes) {
    stored_property property;
    const hmk_status status = hmki_take_property(bytes, &property);
    if (status == HMK_OK) {
        builder->properties->key = keep_text(builder, property.key);
        builder->properties->value = keep_text(builder, property.value);
        builder->properties++;
    }
    return status;
}

static hmk_status decode_object(pack_builder *builder, byte_range *bytes) {
    hmk_pack *pack = builder->pack;
    stored_object stored;
    hmk_status status = hmki_take_object(bytes, &stored);
    if (status != HMK_OK) {
        return status;
    }
    const size_t place = pack->object_count++;
    hmk_object *object = &pack->objects[place];
    object->name = keep_text(builder, stored.name);
    object->kind = keep_text(builder, stored.kind);
    object->layer = keep_text(builder, stored.layer);
    object->id = keep_text(builder, stored.id);
    object->frame = stored.frame;
    object->bounds =
        oriented_rect(stored.bounds, pack->frames[stored.frame].art_height, builder->y_down);
    object->properties = builder->properties;
    object->property_count = stored.property_count;
    pack->object_index[place] = hmki_name_entry(object->name, stored.frame, place);
    pack->kind_index[place] = hmki_name_entry(object->kind, stored.frame, place);
    for (size_t i = 0; status == HMK_OK && i < stored.property_count; i++) {
        status = decode_property(builder, bytes);
    }
    return status;
}

static hmk_status decode_pack(pack_builder *builder, stored_pack stored) {
    hmk_pack *pack = builder->pack;
    hmk_status status = HMK_OK;
    while (status == HMK_OK && pack->frame_count < stored.frame_count) {
        status = decode_frame(builder, &stored.frames);
    }
    while (status == HMK_OK && pack->tag_count < stored.tag_count) {
        status = decode_tag(builder, &stored.tags);
    }
    while (status == HMK_OK && pack->hitbox_count < stored.hitbox_count) {
        status = decode_hitbox(builder, &stored.hitboxes);
    }
    while (status == HMK_OK && pack->object_count < stored.object_count) {
        status = decode_object(builder, &stored.objects);
    }
    hmki_sort_names(pack->frame_index, pack->frame_count);
    hmki_sort_names(pack->tag_index, pack->tag_count);
    hmki_sort_names(pack->hitbox_index, pack->hitbox_count);
    hmki_sort_names(pack->object_index, pack->object_count);
    hmki_sort_names(pack->kind_index, pack->object_count);
    return status;
}

hmk_status hmk_pack_from_memory(const void *bytes, size_t size, const hmk_mask_options *options,
                                hmk_pack **out) {
    hmk_mask_options settings;
    if (out) {
        *out = NULL;
    }
    if (!out || !bytes || !hmki_mask_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    stored_pack stored;
    hmk_status status = hmki_check_pack(bytes, size, &stored);
    if (status != HMK_OK) {
        return status;
    }
    pack_builder builder;
    if (!allocate_pack(&stored, &settings, &builder)) {
        return HMK_ERROR_MEMORY;
    }
    status = decode_pack(&builder, stored);
    if (status != HMK_OK) {
        hmk_pack_destroy(builder.pack);
        return status;
    }
    *out = builder.pack;
    return HMK_OK;
}

/* Reads without seeking, so pipes work. It stops early on what is no mask file, or too large. */
static hmk_status read_whole_file(FILE *file, const hmk_allocator *allocator, item_list *bytes) {
    hmk_status status = HMK_OK;
    while (status == HMK_OK && !feof(file)) {
        if (!hmki_reserve(allocator, bytes, bytes->count + 4096, 1)) {
            return HMK_ERROR_MEMORY;
        }
        bytes->count +=
            fread((uint8_t *)bytes->items + bytes->count, 1, bytes->capacity - bytes->count, file);
        status = ferror(file) ? HMK_ERROR_IO : hmki_check_pack_header(bytes->items, bytes->count);
    }
    return status;
}

#ifdef _WIN32
/* Declared here, to keep the macros of windows.h out of the single-file build. */
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, unsigned long, const char *, int,
                                                        wchar_t *, int);
#endif

static FILE *open_to_read(const char *path) {
#ifdef _WIN32
    enum {
        UTF8_CODE_PAGE = 65001,
        REFUSE_INVALID = 8,
        MOST_UNITS = 4096
    };
    wchar_t wide[MOST_UNITS];
    if (MultiByteToWideChar(UTF8_CODE_PAGE, REFUSE_INVALID, path, -1, wide, MOST_UNITS)) {
        FILE *file = _wfopen(wide, L"rb");
        if (file || errno != ENOENT) {
            return file;
        }
    }
#endif
    return fopen(path, "rb");
}

hmk_status hmk_pack_from_file(const char *path, const hmk_mask_options *options, hmk_pack **out) {
    hmk_mask_options settings;
    if (out) {
        *out = NULL;
    }
    if (!out || !path || !hmki_mask_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    FILE *file = open_to_read(path);
    if (!file) {
        return HMK_ERROR_IO;
    }
    item_list bytes = {0};
    hmk_status status = read_whole_file(file, &settings.allocator, &bytes);
    const int cause = errno;
    fclose(file);
    status = status ? status : hmk_pack_from_memory(bytes.items, bytes.count, &settings, out);
    hmki_release(&settings.allocator, bytes.items);
    errno = cause;
    return status;
}
