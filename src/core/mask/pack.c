/* The mask file, version 1. Every number is 32 bits, little-endian.
 *
 *   signature   8 bytes: 89 48 4D 4B 0D 0A 1A 0A
 *   version, frame count
 *   each frame  x, y, w, h of its extent, counted from its origin with y up (signed);
 *               art height (signed), duration in milliseconds, length of its name;
 *               the name, in UTF-8, with no terminator and no padding;
 *               packed rows: bottom row first, (w + 31) / 32 words each, spare bits zero
 *   checksum    the CRC-32 of all before it, as zlib and PNG compute it */
#include "core/base/heap.h"
#include "core/bits/summary.h"

#include <hitmask/pack.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    PACK_VERSION = 1,
    SIGNATURE_SIZE = 8,
    PACK_HEADER_SIZE = SIGNATURE_SIZE + 2 * 4,
    FRAME_HEADER_SIZE = 7 * 4,
    CHECKSUM_SIZE = 4
};

static const uint8_t pack_signature[SIGNATURE_SIZE] = {0x89, 'H', 'M', 'K', '\r', '\n', 0x1A, '\n'};

struct hmk_pack {
    hmk_allocator allocator;
    size_t count;
    hmk_frame frames[];
};

static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320 : 0);
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = crc >> 8 ^ table[(crc ^ bytes[i]) & 0xFF];
    }
    return ~crc;
}

static uint32_t take_u32(const uint8_t **cursor) {
    const uint8_t *at = *cursor;
    *cursor += 4;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static int32_t take_i32(const uint8_t **cursor) {
    return (int32_t)take_u32(cursor);
}

static void put_u32(uint8_t **cursor, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        *(*cursor)++ = (uint8_t)(value >> shift);
    }
}

/* The same pixels with y the other way, about the art's top edge. It is its own inverse. */
static wide_box oriented_extent(hmk_rect extent, int32_t art_height, bool y_down) {
    const wide_box box = box_of_rect(extent);
    return y_down ? (wide_box){box.x0, art_height - box.y1, box.x1, art_height - box.y0} : box;
}

/* A frame as the file has it. */
typedef struct {
    hmk_rect extent;
    int32_t art_height, duration_ms;
    uint32_t name_length;
    const uint8_t *name, *rows;
} stored_frame;

/* Checks one frame and moves past it. */
static hmk_status take_frame(const uint8_t **cursor, const uint8_t *end, stored_frame *frame) {
    if (end - *cursor < FRAME_HEADER_SIZE) {
        return HMK_ERROR_DAMAGED;
    }
    frame->extent.x = take_i32(cursor);
    frame->extent.y = take_i32(cursor);
    frame->extent.w = take_i32(cursor);
    frame->extent.h = take_i32(cursor);
    frame->art_height = take_i32(cursor);
    frame->duration_ms = take_i32(cursor);
    frame->name_length = take_u32(cursor);
    /* As in writing, it must be within the limits with y either way. */
    hmk_status status = hmki_check_extent(box_of_rect(frame->extent));
    status = status ? status
                    : hmki_check_extent(oriented_extent(frame->extent, frame->art_height, true));
    if (status != HMK_OK) {
        return status == HMK_ERROR_ARGUMENT ? HMK_ERROR_DAMAGED : status;
    }
    const size_t row_bytes = packed_word_count(frame->extent) * 4;
    if (frame->name_length > HMK_MAX_NAME || frame->duration_ms < 0 ||
        (size_t)(end - *cursor) < frame->name_length + row_bytes ||
        memchr(*cursor, 0, frame->name_length)) {
        return HMK_ERROR_DAMAGED;
    }
    frame->name = *cursor;
    frame->rows = frame->name + frame->name_length;
    *cursor = frame->rows + row_bytes;
    return HMK_OK;
}

static hmk_status check_header(const uint8_t *bytes, size_t size) {
    if (size == 0 ||
        memcmp(bytes, pack_signature, size < SIGNATURE_SIZE ? size : SIGNATURE_SIZE) != 0) {
        return HMK_ERROR_FORMAT;
    }
    if (size < PACK_HEADER_SIZE + CHECKSUM_SIZE) {
        return HMK_ERROR_DAMAGED;
    }
    bytes += SIGNATURE_SIZE;
    const uint32_t version = take_u32(&bytes);
    if (version != PACK_VERSION) {
        return version ? HMK_ERROR_VERSION : HMK_ERROR_DAMAGED;
    }
    return HMK_OK;
}

/* Checks the whole file before anything is allocated. */
static hmk_status measure_pack(const uint8_t *bytes, size_t size, size_t *count,
                               size_t *name_bytes) {
    hmk_status status = check_header(bytes, size);
    if (status != HMK_OK) {
        return status;
    }
    const uint8_t *end = bytes + size - CHECKSUM_SIZE;
    const uint8_t *cursor = end;
    if (take_u32(&cursor) != checksum_of(bytes, size - CHECKSUM_SIZE)) {
        return HMK_ERROR_DAMAGED;
    }
    cursor = bytes + PACK_HEADER_SIZE - 4;
    *count = take_u32(&cursor);
    if (*count > HMK_MAX_FRAMES) {
        return HMK_ERROR_TOO_LARGE;
    }
    int64_t pixels = 0;
    for (size_t i = 0; i < *count; i++) {
        stored_frame frame;
        status = take_frame(&cursor, end, &frame);
        if (status != HMK_OK) {
            return status;
        }
        pixels += (int64_t)frame.extent.w * frame.extent.h;
        *name_bytes += frame.name_length + 1;
    }
    if (pixels > HMK_MAX_PIXELS) {
        return HMK_ERROR_TOO_LARGE;
    }
    return *count > 0 && cursor == end ? HMK_OK : HMK_ERROR_DAMAGED;
}

static hmk_status decode_frame(const stored_frame *stored, const hmk_mask_options *options,
                               char *name, hmk_frame *out) {
    const hmk_rect extent = stored->extent;
    hmk_mask *mask = NULL;
    const hmk_status status = hmki_new_mask(
        oriented_extent(extent, stored->art_height, options->y_down), &options->allocator, &mask);
    if (status != HMK_OK) {
        return status;
    }
    const uint8_t *cursor = stored->rows;
    for (int32_t row = 0; row < extent.h; row++) {
        for (int32_t x = 0; x < extent.w; x += 32) {
            put_packed_word(mask, x, options->y_down ? extent.h - 1 - row : row, take_u32(&cursor));
        }
    }
    hmki_summarise(mask);
    memcpy(name, stored->name, stored->name_length);
    name[stored->name_length] = '\0';
    *out = (hmk_frame){name, mask, stored->art_height, stored->duration_ms};
    return HMK_OK;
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
    size_t count = 0;
    size_t name_bytes = 0;
    hmk_status status = measure_pack(bytes, size, &count, &name_bytes);
    if (status != HMK_OK) {
        return status;
    }
    hmk_pack *pack = hmki_allocate(&settings.allocator, 1,
                                   sizeof *pack + count * sizeof(hmk_frame) + name_bytes);
    if (!pack) {
        return HMK_ERROR_MEMORY;
    }
    pack->allocator = settings.allocator;
    pack->count = count;
    char *names = (char *)(pack->frames + count);
    const uint8_t *cursor = (const uint8_t *)bytes + PACK_HEADER_SIZE;
    for (size_t i = 0; i < count; i++) {
        stored_frame frame;
        status = take_frame(&cursor, (const uint8_t *)bytes + size, &frame);
        status = status ? status : decode_frame(&frame, &settings, names, &pack->frames[i]);
        if (status != HMK_OK) {
            hmk_pack_destroy(pack);
            return status;
        }
        names += frame.name_length + 1;
    }
    *out = pack;
    return HMK_OK;
}

/* Reads without seeking, so pipes work. It stops early on what is no mask file, or too large. */
static hmk_status read_whole_file(FILE *file, const hmk_allocator *allocator, item_list *bytes) {
    const size_t largest = (size_t)HMK_MAX_PIXELS * 4 +
                           (size_t)HMK_MAX_FRAMES * (FRAME_HEADER_SIZE + HMK_MAX_NAME + 1);
    hmk_status status = HMK_OK;
    while (status == HMK_OK && !feof(file)) {
        if (!hmki_reserve(allocator, bytes, bytes->count + 4096, 1)) {
            return HMK_ERROR_MEMORY;
        }
        bytes->count +=
            fread((uint8_t *)bytes->items + bytes->count, 1, bytes->capacity - bytes->count, file);
        if (ferror(file)) {
            return HMK_ERROR_IO;
        }
        status =
            bytes->count > largest ? HMK_ERROR_TOO_LARGE : check_header(bytes->items, bytes->count);
    }
    return status;
}

hmk_status hmk_pack_from_file(const char *path, const hmk_mask_options *options, hmk_pack **out) {
    hmk_mask_options settings;
    if (out) {
        *out = NULL;
    }
    if (!out || !path || !hmki_mask_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    FILE *file = fopen(path, "rb");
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

void hmk_pack_destroy(hmk_pack *pack) {
    if (!pack) {
        return;
    }
    for (size_t i = 0; i < pack->count; i++) {
        hmk_mask_destroy((hmk_mask *)pack->frames[i].mask);
    }
    const hmk_allocator allocator = pack->allocator;
    hmki_release(&allocator, pack);
}

size_t hmk_pack_count(const hmk_pack *pack) {
    return pack ? pack->count : 0;
}

const hmk_frame *hmk_pack_frame(const hmk_pack *pack, size_t index) {
    return index < hmk_pack_count(pack) ? &pack->frames[index] : NULL;
}

const hmk_frame *hmk_pack_find(const hmk_pack *pack, const char *name) {
    for (size_t i = 0; name && i < hmk_pack_count(pack); i++) {
        if (strcmp(pack->frames[i].name, name) == 0) {
            return &pack->frames[i];
        }
    }
    return NULL;
}

static size_t name_length_of(const hmk_frame *frame) {
    return frame->name ? strlen(frame->name) : 0;
}

/* Refuses all that reading would, with y either way. */
static hmk_status measure_frames(const hmk_frame *frames, size_t count, size_t *size) {
    int64_t pixels = 0;
    *size = PACK_HEADER_SIZE + CHECKSUM_SIZE;
    for (size_t i = 0; i < count; i++) {
        if (!frames[i].mask || frames[i].duration_ms < 0) {
            return HMK_ERROR_ARGUMENT;
        }
        const hmk_rect extent = frames[i].mask->extent;
        pixels += (int64_t)extent.w * extent.h;
        if (pixels > HMK_MAX_PIXELS || name_length_of(&frames[i]) > HMK_MAX_NAME ||
            hmki_check_extent(oriented_extent(extent, frames[i].art_height, true)) != HMK_OK) {
            return HMK_ERROR_TOO_LARGE;
        }
        *size += FRAME_HEADER_SIZE + name_length_of(&frames[i]) + packed_word_count(extent) * 4;
    }
    return HMK_OK;
}

static void put_frame(uint8_t **cursor, const hmk_frame *frame, bool y_down) {
    const hmk_rect extent =
        rect_of_box(oriented_extent(frame->mask->extent, frame->art_height, y_down));
    const int32_t name_length = (int32_t)name_length_of(frame);
    const int32_t header[] = {extent.x,          extent.y,           extent.w,   extent.h,
                              frame->art_height, frame->duration_ms, name_length};
    for (size_t i = 0; i < sizeof header / sizeof *header; i++) {
        put_u32(cursor, (uint32_t)header[i]);
    }
    for (int32_t i = 0; i < name_length; i++) {
        *(*cursor)++ = (uint8_t)frame->name[i];
    }
    for (int32_t row = 0; row < extent.h; row++) {
        for (int32_t x = 0; x < extent.w; x += 32) {
            put_u32(cursor,
                    (uint32_t)pixels_from(frame->mask, x, y_down ? extent.h - 1 - row : row));
        }
    }
}

hmk_status hmk_pack_encode(const hmk_frame *frames, size_t count, const hmk_mask_options *options,
                           uint8_t **out, size_t *size) {
    hmk_mask_options settings;
    if (!begin_listing(out, size) || !frames || count == 0 ||
        !hmki_mask_options(options, &settings)) {
        return HMK_ERROR_ARGUMENT;
    }
    size_t needed = 0;
    const hmk_status status =
        count > HMK_MAX_FRAMES ? HMK_ERROR_TOO_LARGE : measure_frames(frames, count, &needed);
    if (status != HMK_OK) {
        return status;
    }
    uint8_t *bytes = hmki_allocate_result(&settings.allocator, needed, 1);
    if (!bytes) {
        return HMK_ERROR_MEMORY;
    }
    memcpy(bytes, pack_signature, SIGNATURE_SIZE);
    uint8_t *cursor = bytes + SIGNATURE_SIZE;
    put_u32(&cursor, PACK_VERSION);
    put_u32(&cursor, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        put_frame(&cursor, &frames[i], settings.y_down);
    }
    put_u32(&cursor, checksum_of(bytes, needed - CHECKSUM_SIZE));
    *out = bytes;
    *size = needed;
    return HMK_OK;
}
