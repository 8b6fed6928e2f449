#include "core/pack/stored.h"

#include <hitmask/pack.h>

#include <string.h>

static bool take_range(byte_range *bytes, uint64_t size, byte_range *out) {
    if (size > bytes->size) {
        return false;
    }
    *out = (byte_range){bytes->at, (size_t)size};
    *bytes = (byte_range){bytes->at + size, bytes->size - (size_t)size};
    return true;
}

/* A count, then that many items. */
static bool take_counted(byte_range *bytes, size_t item_size, byte_range *out) {
    return bytes->size >= 4 && take_range(bytes, (uint64_t)take_u32(bytes) * item_size, out);
}

static bool take_text(byte_range *bytes, byte_range *text) {
    return take_counted(bytes, 1, text) && !memchr(text->at, 0, text->size);
}

static bool take_name(byte_range *bytes, byte_range *name) {
    return take_text(bytes, name) && name->size <= HMK_MAX_NAME;
}

static hmk_rect take_extent(byte_range *bytes) {
    hmk_rect extent;
    extent.x = (int32_t)take_u32(bytes);
    extent.y = (int32_t)take_u32(bytes);
    extent.w = (int32_t)take_u32(bytes);
    extent.h = (int32_t)take_u32(bytes);
    return extent;
}

/* What would be a bad argument from a caller, such as an empty extent, is damage in a file. */
static hmk_status as_damage(hmk_status status) {
    return status == HMK_ERROR_ARGUMENT ? HMK_ERROR_DAMAGED : status;
}

static hmk_status take_named_rows(byte_range *bytes, hmk_rect extent, byte_range *name,
                                  byte_range *rows) {
    return take_name(bytes, name) && take_range(bytes, packed_word_count(extent) * 4, rows)
               ? HMK_OK
               : HMK_ERROR_DAMAGED;
}

hmk_status hmki_take_frame(byte_range *bytes, stored_frame *out) {
    if (bytes->size / 4 < 6) {
        return HMK_ERROR_DAMAGED;
    }
    out->extent = take_extent(bytes);
    out->art_height = (int32_t)take_u32(bytes);
    out->duration_ms = (int32_t)take_u32(bytes);
    const hmk_status status = as_damage(check_stored_extent(out->extent, out->art_height));
    if (status != HMK_OK) {
        return status;
    }
    return out->duration_ms < 0 ? HMK_ERROR_DAMAGED
                                : take_named_rows(bytes, out->extent, &out->name, &out->rows);
}

hmk_status hmki_take_tag(byte_range *bytes, stored_tag *out) {
    return take_name(bytes, &out->name) && take_counted(bytes, 4, &out->frames) &&
                   out->frames.size > 0
               ? HMK_OK
               : HMK_ERROR_DAMAGED;
}

hmk_status hmki_take_hitbox(byte_range *bytes, stored_hitbox *out) {
    if (bytes->size / 4 < 5) {
        return HMK_ERROR_DAMAGED;
    }
    out->frame = take_u32(bytes);
    out->extent = take_extent(bytes);
    const hmk_status status = as_damage(hmki_check_extent(box_of_rect(out->extent)));
    return status ? status : take_named_rows(bytes, out->extent, &out->name, &out->rows);
}

hmk_status hmki_take_object(byte_range *bytes, stored_object *out) {
    if (bytes->size / 4 < 5) {
        return HMK_ERROR_DAMAGED;
    }
    out->frame = take_u32(bytes);
    out->bounds = take_extent(bytes);
    if (!take_text(bytes, &out->name) || !take_text(bytes, &out->kind) ||
        !take_text(bytes, &out->layer) || !take_text(bytes, &out->id) || bytes->size < 4) {
        return HMK_ERROR_DAMAGED;
    }
    out->property_count = take_u32(bytes);
    return as_damage(check_stored_bounds(box_of_rect(out->bounds)));
}

hmk_status hmki_take_property(byte_range *bytes, stored_property *out) {
    return take_text(bytes, &out->key) && take_text(bytes, &out->value) ? HMK_OK
                                                                        : HMK_ERROR_DAMAGED;
}

static hmk_status check_frames(byte_range *bytes, stored_pack *pack) {
    pack->frame_count = take_u32(bytes);
    pack->frames = *bytes;
    if (pack->frame_count > HMK_MAX_FRAMES) {
        return HMK_ERROR_TOO_LARGE;
    }
    for (size_t i = 0; i < pack->frame_count; i++) {
        stored_frame frame;
        const hmk_status status = hmki_take_frame(bytes, &frame);
        if (status != HMK_OK) {
            return status;
        }
        pack->pixels += (int64_t)frame.extent.w * frame.extent.h;
        pack->text_bytes += frame.name.size + 1;
    }
    return pack->frame_count > 0 ? HMK_OK : HMK_ERROR_DAMAGED;
}

static hmk_status find_sections(byte_range bytes, stored_pack *pack) {
    while (bytes.size > 0) {
        byte_range name;
        byte_range contents;
        if (!take_range(&bytes, SECTION_NAME_SIZE, &name) || !take_counted(&bytes, 1, &contents)) {
            return HMK_ERROR_DAMAGED;
        }
        byte_range *known = NULL;
        if (memcmp(name.at, TAG_SECTION, name.size) == 0) {
            known = &pack->tags;
        } else if (memcmp(name.at, HITBOX_SECTION, name.size) == 0) {
            known = &pack->hitboxes;
        } else if (memcmp(name.at, OBJECT_SECTION, name.size) == 0) {
            known = &pack->objects;
        } else {
            continue;
        }
        if (known->at) {
            return HMK_ERROR_DAMAGED;
        }
        *known = contents;
    }
    return HMK_OK;
}

static hmk_status check_tags(stored_pack *pack) {
    for (byte_range bytes = pack->tags; bytes.size > 0; pack->tag_count++) {
        stored_tag tag;
        const hmk_status status = hmki_take_tag(&bytes, &tag);
        if (status != HMK_OK) {
            return status;
        }
        pack->text_bytes += tag.name.size + 1;
        pack->tag_frame_count += tag.frames.size / 4;
        if (pack->tag_frame_count > HMK_MAX_PACK_ITEMS) {
            return HMK_ERROR_TOO_LARGE;
        }
        while (tag.frames.size > 0) {
            if (take_u32(&tag.frames) >= pack->frame_count) {
                return HMK_ERROR_DAMAGED;
            }
        }
    }
    return HMK_OK;
}

/* Hitboxes lie in the order of their frames, so one walk finds the art height of each. */
static hmk_status check_hitboxes(stored_pack *pack) {
    byte_range frames = pack->frames;
    stored_frame frame = {0};
    size_t frames_taken = 0;
    for (byte_range bytes = pack->hitboxes; bytes.size > 0; pack->hitbox_count++) {
        stored_hitbox hitbox;
        hmk_status status = pack->hitbox_count < HMK_MAX_PACK_ITEMS
                                ? hmki_take_hitbox(&bytes, &hitbox)
                                : HMK_ERROR_TOO_LARGE;
        if (status != HMK_OK) {
            return status;
        }
        if (hitbox.frame >= pack->frame_count || hitbox.frame + 1 < frames_taken) {
            return HMK_ERROR_DAMAGED;
        }
        for (; frames_taken <= hitbox.frame; frames_taken++) {
            hmki_take_frame(&frames, &frame);
        }
        status = check_stored_extent(hitbox.extent, frame.art_height);
        if (status != HMK_OK) {
            return status;
        }
        pack->pixels += (int64_t)hitbox.extent.w * hitbox.extent.h;
        pack->text_bytes += hitbox.name.size + 1;
    }
    return HMK_OK;
}

static hmk_status check_objects(stored_pack *pack) {
    if (pack->objects.size > HMK_MAX_OBJECT_BYTES) {
        return HMK_ERROR_TOO_LARGE;
    }
    uint32_t earliest_frame = 0;
    for (byte_range bytes = pack->objects; bytes.size > 0; pack->object_count++) {
        stored_object object;
        hmk_status status = pack->object_count < HMK_MAX_PACK_ITEMS
                                ? hmki_take_object(&bytes, &object)
                                : HMK_ERROR_TOO_LARGE;
        for (size_t i = 0; status == HMK_OK && i < object.property_count; i++) {
            status = hmki_take_property(&bytes, &(stored_property){0});
        }
        if (status != HMK_OK) {
            return status;
        }
        if (object.frame >= pack->frame_count || object.frame < earliest_frame) {
            return HMK_ERROR_DAMAGED;
        }
        earliest_frame = object.frame;
        pack->property_count += object.property_count;
    }
    /* A text's terminator takes less room than its length does in the file. */
    pack->text_bytes += pack->objects.size;
    return HMK_OK;
}

static uint32_t version_of(const uint8_t *bytes) {
    return take_u32(&(byte_range){bytes + SIGNATURE_SIZE, 4});
}

hmk_status hmki_check_pack_header(const uint8_t *bytes, size_t size) {
    if (size == 0 ||
        memcmp(bytes, PACK_SIGNATURE, size < SIGNATURE_SIZE ? size : SIGNATURE_SIZE) != 0) {
        return HMK_ERROR_FORMAT;
    }
    if (size < PACK_HEADER_SIZE + CHECKSUM_SIZE || version_of(bytes) == 0) {
        return HMK_ERROR_DAMAGED;
    }
    if (version_of(bytes) > NEWEST_PACK_VERSION) {
        return HMK_ERROR_VERSION;
    }
    return size > LARGEST_PACK_FILE ? HMK_ERROR_TOO_LARGE : HMK_OK;
}

hmk_status hmki_check_pack(const uint8_t *bytes, size_t size, stored_pack *out) {
    *out = (stored_pack){0};
    hmk_status status = hmki_check_pack_header(bytes, size);
    if (status != HMK_OK) {
        return status;
    }
    size -= CHECKSUM_SIZE;
    if (take_u32(&(byte_range){bytes + size, CHECKSUM_SIZE}) != hmki_checksum(bytes, size)) {
        return HMK_ERROR_DAMAGED;
    }
    const size_t count_at = PACK_HEADER_SIZE - 4;
    byte_range rest = {bytes + count_at, size - count_at};
    status = check_frames(&rest, out);
    if (status == HMK_OK && rest.size > 0 && version_of(bytes) < FIRST_VERSION_WITH_SECTIONS) {
        return HMK_ERROR_DAMAGED;
    }
    status = status ? status : find_sections(rest, out);
    status = status ? status : check_tags(out);
    status = status ? status : check_hitboxes(out);
    status = status ? status : check_objects(out);
    return status == HMK_OK && out->pixels > HMK_MAX_PIXELS ? HMK_ERROR_TOO_LARGE : status;
}
