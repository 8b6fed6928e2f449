/* The chunks of tags and slices. */
#include "assets/formats/aseprite/chunks.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>

#define SLICE_HAS_CENTER 1
#define SLICE_HAS_PIVOT 2

#define DATA_HAS_TEXT 1
#define DATA_HAS_COLOR 2

enum {
    FORWARD,
    REVERSE,
    PING_PONG,
    PING_PONG_REVERSE
};

bool ase_read_tags(AseParser *parser, Cursor *chunk) {
    AseDocument *document = parser->document;
    size_t count = take_word(chunk);
    if (document->tag_count + count > ASE_MAX_TAGS) {
        return ase_refuse_count(ASE_MAX_TAGS, "tags", parser->failure);
    }
    take_part(chunk, 8);
    for (size_t i = 0; i < count && !chunk->is_short; i++) {
        SourceTag tag = {.from = take_word(chunk)};
        tag.to = take_word(chunk);
        uint8_t direction = take_byte(chunk);
        tag.is_backwards = direction == REVERSE || direction == PING_PONG_REVERSE;
        tag.returns = direction == PING_PONG || direction == PING_PONG_REVERSE;
        take_part(chunk, 12); /* how often it repeats, and its colour */
        tag.name = take_name(chunk);
        APPEND(document->tags, document->tag_count, document->tag_capacity, tag);
    }
    return true;
}

static int32_t take_length(Cursor *chunk) {
    uint32_t length = take_dword(chunk);
    return (int32_t)SDL_min(length, INT32_MAX);
}

static SliceKey take_key(Cursor *chunk, uint32_t flags, size_t place) {
    SliceKey key = {
        .frame = take_dword(chunk), .place = place, .has_pivot = flags & SLICE_HAS_PIVOT};
    key.bounds.x = take_long(chunk);
    key.bounds.y = take_long(chunk);
    key.bounds.w = take_length(chunk);
    key.bounds.h = take_length(chunk);
    if (flags & SLICE_HAS_CENTER) {
        take_part(chunk, 16);
    }
    if (key.has_pivot) {
        key.pivot.x = take_long(chunk);
        key.pivot.y = take_long(chunk);
    }
    return key;
}

bool ase_read_slice(AseParser *parser, Cursor *chunk) {
    AseDocument *document = parser->document;
    size_t count = take_dword(chunk);
    if (count > ASE_MAX_SLICE_KEYS - document->key_count ||
        document->slice_count == ASE_MAX_SLICE_KEYS) {
        return ase_refuse_count(ASE_MAX_SLICE_KEYS, "slices and their keys", parser->failure);
    }
    uint32_t flags = take_dword(chunk);
    take_part(chunk, 4);
    Slice slice = {take_name(chunk), NO_COLOR, allocate(count, sizeof(SliceKey)), count};
    for (size_t i = 0; i < count && !chunk->is_short; i++) {
        slice.keys[i] = take_key(chunk, flags, i);
    }
    document->key_count += count;
    APPEND(document->slices, document->slice_count, document->slice_capacity, slice);
    return true;
}

bool ase_read_user_data(AseParser *parser, Cursor *chunk) {
    if (!parser->follows_slice) {
        return true;
    }
    uint32_t flags = take_dword(chunk);
    if (flags & DATA_HAS_TEXT) {
        take_part(chunk, take_word(chunk));
    }
    Cursor rgba = take_part(chunk, flags & DATA_HAS_COLOR ? 4 : 0);
    if (rgba.left == 4 && rgba.at[3] > 0) {
        parser->document->slices[parser->document->slice_count - 1].color = color_of(rgba.at);
    }
    return true;
}
