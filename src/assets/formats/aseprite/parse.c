#include "assets/formats/aseprite/parse.h"

#include "assets/formats/aseprite/chunks.h"
#include "support/allocate.h"

#define HEADER_SIZE 128
#define FRAME_HEADER_SIZE 16
#define CHUNK_HEADER_SIZE 6
#define FRAME_MAGIC 0xF1FA

#define HAS_LAYER_OPACITY 1
#define COMPOSES_GROUPS 2

typedef struct {
    uint16_t type;
    const char *name;
    bool (*read)(AseParser *parser, Cursor *chunk);
} ChunkKind;

static const ChunkKind chunk_kinds[] = {
    {0x0004, "palette", ase_read_old_palette},
    {0x0011, "palette", ase_read_six_bit_palette},
    {0x2004, "layer", ase_read_layer},
    {0x2005, "cel", ase_read_cel},
    {0x2008, "external files", ase_read_file_names},
    {0x2018, "tags", ase_read_tags},
    {0x2019, "palette", ase_read_palette},
    {0x2020, "user data", ase_read_user_data},
    {0x2022, "slice", ase_read_slice},
    {0x2023, "tileset", ase_read_tileset},
    {0, NULL, NULL}, /* any other is passed over */
};

static const ChunkKind *kind_of_chunk(uint16_t type) {
    const ChunkKind *kind = chunk_kinds;
    while (kind->read && kind->type != type) {
        kind++;
    }
    return kind;
}

static bool refuse_short(bool is_end_of_file, Failure *failure) {
    if (is_end_of_file) {
        return FAIL(failure, NULL, "truncated: the file is cut short; copy or save it again");
    }
    return FAIL(failure, NULL, "it is cut short, or its size is wrong; save it again");
}

static bool blame_chunk(const AseParser *parser, uint16_t type, Cursor chunk) {
    const ChunkKind *kind = kind_of_chunk(type);
    uint16_t layer = take_word(&chunk);
    if (kind->read == ase_read_cel && !chunk.is_short &&
        layer < parser->document->compositor.layers.count) {
        return ase_blame_cel(parser->document, parser->frame, layer, parser->failure);
    }
    if (kind->name) {
        failure_explain(parser->failure, NULL, "frame %d, %s chunk", parser->frame, kind->name);
    } else if (type != 0) {
        failure_explain(parser->failure, NULL, "frame %d, chunk 0x%04X", parser->frame, type);
    } else {
        failure_explain(parser->failure, NULL, "frame %d, a chunk's header", parser->frame);
    }
    return false;
}

static bool read_chunk(AseParser *parser, Cursor *frame, bool is_file_short) {
    uint32_t size = take_dword(frame);
    uint16_t type = take_word(frame);
    Cursor whole = take_part(frame, size < CHUNK_HEADER_SIZE ? 0 : size - CHUNK_HEADER_SIZE);
    if (frame->is_short || size < CHUNK_HEADER_SIZE) {
        refuse_short(frame->is_short && is_file_short, parser->failure);
        return blame_chunk(parser, type, whole);
    }
    const ChunkKind *kind = kind_of_chunk(type);
    Cursor chunk = whole;
    bool fine = !kind->read || kind->read(parser, &chunk);
    /* Whatever else was found wrong, it was found in fields that are not there. */
    if (chunk.is_short) {
        fine = refuse_short(false, parser->failure);
    }
    parser->follows_slice = kind->read == ase_read_slice;
    return fine || blame_chunk(parser, type, whole);
}

static bool blame_frame(const AseParser *parser) {
    failure_explain(parser->failure, NULL, "frame %d", parser->frame);
    return false;
}

static bool read_frame(AseParser *parser, Cursor *file, int32_t usual_duration) {
    AseDocument *document = parser->document;
    Cursor header = take_part(file, FRAME_HEADER_SIZE);
    uint32_t size = take_dword(&header);
    if (file->is_short) {
        refuse_short(true, parser->failure);
        return blame_frame(parser);
    }
    if (take_word(&header) != FRAME_MAGIC || size < FRAME_HEADER_SIZE) {
        failure_set(parser->failure, NULL, "its header is damaged; save it again");
        return blame_frame(parser);
    }
    uint32_t old_count = take_word(&header);
    int32_t duration = take_word(&header);
    take_part(&header, 2);
    uint32_t count = take_dword(&header);
    document->frames[parser->frame] =
        (AseFrame){.first_cel = document->cel_count,
                   .colors = document->colors_count - 1,
                   .duration_ms = duration ? duration : usual_duration};
    Cursor chunks = take_part(file, size - FRAME_HEADER_SIZE);
    for (count = count ? count : old_count; count > 0; count--) {
        if (!read_chunk(parser, &chunks, file->is_short)) {
            return false;
        }
    }
    return !file->is_short || refuse_short(true, parser->failure) || blame_frame(parser);
}

static bool check_canvas(const AseDocument *document, int bits, Failure *failure) {
    if (bits != 8 && bits != 16 && bits != 32) {
        return FAIL(failure, NULL,
                    "it has %d bits a pixel, which hitmask does not draw; save it as RGB, "
                    "greyscale or indexed",
                    bits);
    }
    if (document->width == 0 || document->height == 0 || document->frame_count == 0) {
        return FAIL(failure, NULL, "its header gives %zu frames of %d x %d; save it again",
                    document->frame_count, document->width, document->height);
    }
    int64_t pixels = (int64_t)document->width * document->height * (int64_t)document->frame_count;
    return check_image_size(document->width, document->height, NULL, failure) &&
           sheet_check_size(document->frame_count, pixels, failure);
}

/* Until a palette says otherwise, the colours that the header counts are black. */
static void start_colors(AseDocument *document, int bits, Cursor *header) {
    AseColors colors = {.mode = (AseMode)(bits / 8), .transparent = take_byte(header)};
    take_part(header, 3);
    size_t count = take_word(header);
    for (size_t i = 0; i < ASE_PALETTE_SIZE && (i < count || count == 0); i++) {
        colors.palette[i][3] = 255;
    }
    APPEND(document->colors, document->colors_count, document->colors_capacity, colors);
}

bool ase_parse(const Buffer *file, AseDocument *document, Failure *failure) {
    Cursor rest = {(const uint8_t *)file->bytes, file->size, false};
    Cursor header = take_part(&rest, HEADER_SIZE);
    if (rest.is_short) {
        refuse_short(true, failure);
        failure_explain(failure, NULL, "its header");
        return false;
    }
    take_part(&header, 6); /* the file's size, which its frames give too, and its signature */
    document->frame_count = take_word(&header);
    document->width = take_word(&header);
    document->height = take_word(&header);
    int bits = take_word(&header);
    uint32_t flags = take_dword(&header);
    int32_t usual_duration = take_word(&header);
    take_part(&header, 8);
    if (!check_canvas(document, bits, failure)) {
        return false;
    }
    start_colors(document, bits, &header);
    document->pixel_ratio.x = take_byte(&header);
    document->pixel_ratio.y = take_byte(&header);
    document->has_layer_opacity = flags & HAS_LAYER_OPACITY;
    document->composes_groups = flags & COMPOSES_GROUPS;
    document->frames = allocate(document->frame_count, sizeof(AseFrame));
    AseParser parser = {.document = document, .failure = failure};
    for (; (size_t)parser.frame < document->frame_count; parser.frame++) {
        if (!read_frame(&parser, &rest, usual_duration)) {
            return false;
        }
    }
    return true;
}
