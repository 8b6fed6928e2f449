/* Checking a mask file, and finding its frames, tags, hitboxes and objects among its bytes. Nothing
 * here allocates, so a damaged file is refused before it costs any memory. */
#ifndef HMKI_PACK_STORED_H
#define HMKI_PACK_STORED_H

#include "core/pack/format.h"

/* The bytes that are left to read. */
typedef struct {
    const uint8_t *at;
    size_t size;
} byte_range;

typedef struct {
    hmk_rect extent;
    int32_t art_height, duration_ms;
    byte_range name, rows;
} stored_frame;

typedef struct {
    byte_range name, frames;
} stored_tag;

typedef struct {
    uint32_t frame;
    hmk_rect extent;
    byte_range name, rows;
} stored_hitbox;

typedef struct {
    uint32_t frame;
    hmk_rect bounds;
    byte_range name, kind, layer, id;
    size_t property_count; /* they follow it */
} stored_object;

typedef struct {
    byte_range key, value;
} stored_property;

/* A file that has been checked. */
typedef struct {
    byte_range frames, tags, hitboxes, objects;
    size_t frame_count, tag_count, hitbox_count, object_count;
    size_t tag_frame_count; /* in all tags together */
    size_t property_count;  /* in all objects together */
    size_t text_bytes;      /* with a terminator for each text */
    int64_t pixels;
} stored_pack;

/* Reads a little-endian number and moves past it. */
static inline uint32_t take_u32(byte_range *bytes) {
    HMKI_ASSERT(bytes->size >= 4);
    const uint8_t *at = bytes->at;
    *bytes = (byte_range){at + 4, bytes->size - 4};
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Whether these can be the first bytes of a mask file. */
hmk_status hmki_check_pack_header(const uint8_t *bytes, size_t size);

hmk_status hmki_check_pack(const uint8_t *bytes, size_t size, stored_pack *out);

/* Each checks one part, as far as it can be checked alone, and moves past it. */
hmk_status hmki_take_frame(byte_range *bytes, stored_frame *out);
hmk_status hmki_take_tag(byte_range *bytes, stored_tag *out);
hmk_status hmki_take_hitbox(byte_range *bytes, stored_hitbox *out);
hmk_status hmki_take_object(byte_range *bytes, stored_object *out);
hmk_status hmki_take_property(byte_range *bytes, stored_property *out);

#endif
