/* The three chunks that set a palette, from their frame on. */
#include "assets/formats/aseprite/chunks.h"

#include "support/allocate.h"

#include <string.h>

#define ENTRY_HAS_NAME 1

/* The frame's own colours, which start as those before it. NULL if pixels do not use a palette. */
static AseColors *colors_to_change(AseParser *parser) {
    AseDocument *document = parser->document;
    AseFrame *frame = &document->frames[parser->frame];
    if (document->colors->mode != ASE_INDEXED) {
        return NULL;
    }
    if (parser->frame > 0 && frame->colors == frame[-1].colors) {
        AseColors earlier = document->colors[frame->colors];
        frame->colors = document->colors_count;
        APPEND(document->colors, document->colors_count, document->colors_capacity, earlier);
    }
    return &document->colors[frame->colors];
}

bool ase_read_palette(AseParser *parser, Cursor *chunk) {
    AseColors *colors = colors_to_change(parser);
    if (!colors) {
        return true;
    }
    parser->has_new_palette = true;
    uint32_t size = take_dword(chunk);
    uint32_t first = take_dword(chunk);
    uint32_t last = take_dword(chunk);
    take_part(chunk, 8);
    for (uint32_t i = first; i <= last && i < ASE_PALETTE_SIZE; i++) {
        uint16_t flags = take_word(chunk);
        for (size_t channel = 0; channel < 4; channel++) {
            colors->palette[i][channel] = take_byte(chunk);
        }
        if (flags & ENTRY_HAS_NAME) {
            take_part(chunk, take_word(chunk));
        }
    }
    if (size < ASE_PALETTE_SIZE) {
        memset(colors->palette + size, 0, (ASE_PALETTE_SIZE - size) * sizeof *colors->palette);
    }
    return true;
}

static bool read_packets(AseParser *parser, Cursor *chunk, int brightest) {
    AseColors *colors = parser->has_new_palette ? NULL : colors_to_change(parser);
    size_t index = 0;
    for (int packets = take_word(chunk); colors && packets > 0 && !chunk->is_short; packets--) {
        index += take_byte(chunk);
        size_t count = take_byte(chunk);
        size_t end = index + (count ? count : ASE_PALETTE_SIZE);
        for (; index < end && index < ASE_PALETTE_SIZE; index++) {
            for (size_t channel = 0; channel < 3; channel++) {
                colors->palette[index][channel] = (uint8_t)(take_byte(chunk) * 255 / brightest);
            }
            colors->palette[index][3] = 255;
        }
    }
    return true;
}

bool ase_read_old_palette(AseParser *parser, Cursor *chunk) {
    return read_packets(parser, chunk, 255);
}

bool ase_read_six_bit_palette(AseParser *parser, Cursor *chunk) {
    return read_packets(parser, chunk, 63);
}
