/* Makes the bytes of a mask file. It refuses whatever reading would refuse. */
#include "core/base/memory.h"
#include "core/pack/format.h"
#include "core/pack/name_index.h"

#include <hitmask/pack.h>

#include <string.h>

static size_t text_length(const char *text) {
    return text ? strlen(text) : 0;
}

static hmk_status check_named_mask(const char *name, const hmk_mask *mask, int32_t art_height,
                                   int64_t *pixels) {
    if (!mask) {
        return HMK_ERROR_ARGUMENT;
    }
    *pixels += (int64_t)mask->extent.w * mask->extent.h;
    const bool fits = *pixels <= HMK_MAX_PIXELS && text_length(name) <= HMK_MAX_NAME &&
                      check_stored_extent(mask->extent, art_height) == HMK_OK;
    return fits ? HMK_OK : HMK_ERROR_TOO_LARGE;
}

static hmk_status check_given_tag(const hmk_tag *tag, size_t frame_count, size_t *tag_frames) {
    if (!tag->frames || tag->count == 0) {
        return HMK_ERROR_ARGUMENT;
    }
    if (tag->count > HMK_MAX_PACK_ITEMS - *tag_frames || text_length(tag->name) > HMK_MAX_NAME) {
        return HMK_ERROR_TOO_LARGE;
    }
    *tag_frames += tag->count;
    for (size_t i = 0; i < tag->count; i++) {
        if (tag->frames[i] >= frame_count) {
            return HMK_ERROR_ARGUMENT;
        }
    }
    return HMK_OK;
}

static hmk_status check_given_object(const hmk_pack_contents *contents, const hmk_object *object,
                                     bool y_down, uint64_t *bytes) {
    if (object->frame >= contents->frame_count || (object->property_count && !object->properties)) {
        return HMK_ERROR_ARGUMENT;
    }
    *bytes += (uint64_t)EMPTY_OBJECT_SIZE + text_length(object->name) + text_length(object->kind) +
              text_length(object->layer) + text_length(object->id);
    for (size_t i = 0; i < object->property_count && *bytes <= HMK_MAX_OBJECT_BYTES; i++) {
        const hmk_property *property = &object->properties[i];
        *bytes += (uint64_t)EMPTY_PROPERTY_SIZE + text_length(property->key) +
                  text_length(property->value);
    }
    const int32_t art_height = contents->frames[object->frame].art_height;
    return *bytes > HMK_MAX_OBJECT_BYTES
               ? HMK_ERROR_TOO_LARGE
               : check_stored_bounds(oriented_extent(object->bounds, art_height, y_down));
}

static uint32_t version_for(const hmk_pack_contents *contents) {
    const bool has_sections =
        contents->tag_count || contents->hitbox_count || contents->object_count;
    const uint32_t lowest = has_sections ? FIRST_VERSION_WITH_SECTIONS : 1;
    return contents->version > lowest ? contents->version : lowest;
}

static hmk_status check_contents(const hmk_pack_contents *contents, bool y_down) {
    if (!contents->frames || contents->frame_count == 0 ||
        (contents->tag_count && !contents->tags) ||
        (contents->hitbox_count && !contents->hitboxes) ||
        (contents->object_count && !contents->objects) || !RESERVED_IS_ZERO(*contents) ||
        contents->version > NEWEST_PACK_VERSION ||
        (contents->version && contents->version != version_for(contents))) {
        return HMK_ERROR_ARGUMENT;
    }
    if (contents->frame_count > HMK_MAX_FRAMES || contents->hitbox_count > HMK_MAX_PACK_ITEMS ||
        contents->object_count > HMK_MAX_PACK_ITEMS) {
        return HMK_ERROR_TOO_LARGE;
    }
    hmk_status status = HMK_OK;
    int64_t pixels = 0;
    for (size_t i = 0; status == HMK_OK && i < contents->frame_count; i++) {
        const hmk_frame *frame = &contents->frames[i];
        status = frame->duration_ms < 0
                     ? HMK_ERROR_ARGUMENT
                     : check_named_mask(frame->name, frame->mask, frame->art_height, &pixels);
    }
    size_t tag_frames = 0;
    for (size_t i = 0; status == HMK_OK && i < contents->tag_count; i++) {
        status = check_given_tag(&contents->tags[i], contents->frame_count, &tag_frames);
    }
    for (size_t i = 0; status == HMK_OK && i < contents->hitbox_count; i++) {
        const hmk_hitbox *hitbox = &contents->hitboxes[i];
        status = hitbox->frame >= contents->frame_count
                     ? HMK_ERROR_ARGUMENT
                     : check_named_mask(hitbox->name, hitbox->mask,
                                        contents->frames[hitbox->frame].art_height, &pixels);
    }
    uint64_t object_bytes = 0;
    for (size_t i = 0; status == HMK_OK && i < contents->object_count; i++) {
        status = check_given_object(contents, &contents->objects[i], y_down, &object_bytes);
    }
    return status;
}

/* While `bytes` is NULL it only counts, so the same code first measures a file and then writes
 * it. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    bool y_down;
} pack_writer;

static void put_bytes(pack_writer *writer, const void *bytes, size_t size) {
    if (writer->bytes && size > 0) {
        memcpy(writer->bytes + writer->size, bytes, size);
    }
    writer->size += size;
}

static void put_u32(pack_writer *writer, uint32_t value) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    put_bytes(writer, bytes, sizeof bytes);
}

static void put_text(pack_writer *writer, const char *text) {
    put_u32(writer, (uint32_t)text_length(text));
    put_bytes(writer, text, text_length(text));
}

static void put_extent(pack_writer *writer, hmk_rect given, int32_t art_height) {
    const hmk_rect extent = oriented_rect(given, art_height, writer->y_down);
    put_u32(writer, (uint32_t)extent.x);
    put_u32(writer, (uint32_t)extent.y);
    put_u32(writer, (uint32_t)extent.w);
    put_u32(writer, (uint32_t)extent.h);
}

static void put_rows(pack_writer *writer, const hmk_mask *mask) {
    const hmk_rect extent = mask->extent;
    if (!writer->bytes) {
        writer->size += packed_word_count(extent) * 4;
        return;
    }
    for (int32_t row = 0; row < extent.h; row++) {
        const int32_t y = writer->y_down ? extent.h - 1 - row : row;
        for (int32_t x = 0; x < extent.w; x += 32) {
            put_u32(writer, (uint32_t)pixels_from(mask, x, y));
        }
    }
}

/* Returns the writer as it stood at the section's length, for end_section. */
static pack_writer begin_section(pack_writer *writer, const char *name) {
    put_bytes(writer, name, SECTION_NAME_SIZE);
    const pack_writer at_length = *writer;
    put_u32(writer, 0);
    return at_length;
}

static void end_section(const pack_writer *writer, pack_writer at_length) {
    put_u32(&at_length, (uint32_t)(writer->size - at_length.size - 4));
}

static void put_tags(pack_writer *writer, const hmk_tag *tags, size_t count) {
    const pack_writer at_length = begin_section(writer, TAG_SECTION);
    for (const hmk_tag *tag = tags; tag < tags + count; tag++) {
        put_text(writer, tag->name);
        put_u32(writer, (uint32_t)tag->count);
        for (size_t i = 0; i < tag->count; i++) {
            put_u32(writer, (uint32_t)tag->frames[i]);
        }
    }
    end_section(writer, at_length);
}

static void put_hitboxes(pack_writer *writer, const hmk_pack_contents *contents,
                         const name_entry *order) {
    const pack_writer at_length = begin_section(writer, HITBOX_SECTION);
    for (size_t i = 0; i < contents->hitbox_count; i++) {
        const hmk_hitbox *hitbox = &contents->hitboxes[order[i].place];
        put_u32(writer, (uint32_t)hitbox->frame);
        put_extent(writer, hitbox->mask->extent, contents->frames[hitbox->frame].art_height);
        put_text(writer, hitbox->name);
        put_rows(writer, hitbox->mask);
    }
    end_section(writer, at_length);
}

static void put_objects(pack_writer *writer, const hmk_pack_contents *contents,
                        const name_entry *order) {
    const pack_writer at_length = begin_section(writer, OBJECT_SECTION);
    for (size_t i = 0; i < contents->object_count; i++) {
        const hmk_object *object = &contents->objects[order[i].place];
        put_u32(writer, (uint32_t)object->frame);
        put_extent(writer, object->bounds, contents->frames[object->frame].art_height);
        put_text(writer, object->name);
        put_text(writer, object->kind);
        put_text(writer, object->layer);
        put_text(writer, object->id);
        put_u32(writer, (uint32_t)object->property_count);
        for (size_t j = 0; j < object->property_count; j++) {
            put_text(writer, object->properties[j].key);
            put_text(writer, object->properties[j].value);
        }
    }
    end_section(writer, at_length);
}

static void put_contents(pack_writer *writer, const hmk_pack_contents *contents,
                         const name_entry *order) {
    put_bytes(writer, PACK_SIGNATURE, SIGNATURE_SIZE);
    put_u32(writer, version_for(contents));
    put_u32(writer, (uint32_t)contents->frame_count);
    for (size_t i = 0; i < contents->frame_count; i++) {
        const hmk_frame *frame = &contents->frames[i];
        put_extent(writer, frame->mask->extent, frame->art_height);
        put_u32(writer, (uint32_t)frame->art_height);
        put_u32(writer, (uint32_t)frame->duration_ms);
        put_text(writer, frame->name);
        put_rows(writer, frame->mask);
    }
    if (contents->tag_count > 0) {
        put_tags(writer, contents->tags, contents->tag_count);
    }
    if (contents->hitbox_count > 0) {
        put_hitboxes(writer, contents, order);
    }
    if (contents->object_count > 0) {
        put_objects(writer, contents, order + contents->hitbox_count);
    }
}

/* The hitboxes and then the objects, each by frame, and as they were given within a frame. NULL if
 * memory ran out. */
static name_entry *order_by_frame(const hmk_pack_contents *contents,
                                  const hmk_allocator *allocator) {
    name_entry *hitboxes =
        hmki_allocate(allocator, contents->hitbox_count + contents->object_count, sizeof *hitboxes);
    if (!hitboxes) {
        return NULL;
    }
    name_entry *objects = hitboxes + contents->hitbox_count;
    for (size_t i = 0; i < contents->hitbox_count; i++) {
        hitboxes[i] = hmki_name_entry("", (uint32_t)contents->hitboxes[i].frame, i);
    }
    for (size_t i = 0; i < contents->object_count; i++) {
        objects[i] = hmki_name_entry("", (uint32_t)contents->objects[i].frame, i);
    }
    hmki_sort_names(hitboxes, contents->hitbox_count);
    hmki_sort_names(objects, contents->object_count);
    return hitboxes;
}

hmk_status hmk_pack_encode_contents(const hmk_pack_contents *contents,
                                    const hmk_mask_options *options, uint8_t **out, size_t *size) {
    hmk_mask_options settings;
    if (!begin_listing(out, size) || !contents || !hmki_mask_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    const hmk_status status = check_contents(contents, settings.y_down);
    if (status != HMK_OK) {
        return status;
    }
    name_entry *order = order_by_frame(contents, &settings.allocator);
    if (!order) {
        return HMK_ERROR_MEMORY;
    }
    pack_writer measure = {.y_down = settings.y_down};
    put_contents(&measure, contents, order);
    *out = hmki_allocate_result(&settings.allocator, measure.size + CHECKSUM_SIZE, 1);
    if (*out) {
        pack_writer writer = {.bytes = *out, .y_down = settings.y_down};
        put_contents(&writer, contents, order);
        put_u32(&writer, hmki_checksum(writer.bytes, writer.size));
        HMKI_ASSERT(writer.size == measure.size + CHECKSUM_SIZE);
        *size = writer.size;
    }
    hmki_release(&settings.allocator, order);
    return *out ? HMK_OK : HMK_ERROR_MEMORY;
}

hmk_status hmk_pack_encode(const hmk_frame *frames, size_t count, const hmk_mask_options *options,
                           uint8_t **out, size_t *size) {
    const hmk_pack_contents contents = {.frames = frames, .frame_count = count};
    return hmk_pack_encode_contents(&contents, options, out, size);
}
