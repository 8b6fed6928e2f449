#include "assets/formats/tiled/tile_layer.h"

#include "assets/formats/map/measure.h"
#include "assets/formats/tiled/tilesets.h"
#include "support/allocate.h"
#include "support/inflate.h"
#include "support/text.h"

#include <SDL_endian.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Tiled keeps an infinite map in blocks of this many cells a side, whatever chunks it saves. */
#define BLOCK 16

#define MAX_COORDINATE (1 << 28)

typedef struct {
    bool is_base64;
    int compression; /* one more than a Compression; 0 for none */
} CellEncoding;

static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A';
    }
    if (letter >= 'a' && letter <= 'z') {
        return letter - 'a' + 26;
    }
    if (letter >= '0' && letter <= '9') {
        return letter - '0' + 52;
    }
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

/* Gives the number of bytes in all, of which only those that fit are written. */
static size_t decode_base64(JsonReader *json, JsonSpan text, uint8_t *out, size_t capacity) {
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (const char *at = text.start; at < text.start + text.size; at++) {
        int digit = base64_digit(*at);
        if (digit < 0 && !strchr(" \t\r\n=", *at)) {
            read_fail(json, "its base64 data is damaged; save it again");
            break;
        }
        if (digit < 0) {
            continue;
        }
        bits = (bits & 0xFF) << 6 | (uint32_t)digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            if (size++ < capacity) {
                out[size - 1] = (uint8_t)(bits >> held);
            }
        }
    }
    return size;
}

static void decode_binary(Reading *reading, JsonSpan text, int compression, uint32_t *gids,
                          size_t count) {
    JsonReader *json = &reading->base.json;
    if (compression == 0) {
        check_cell_count(json, decode_base64(json, text, (uint8_t *)gids, count * 4) / 4, count);
    } else {
        size_t capacity = text.size + 1;
        uint8_t *packed = allocate(capacity, 1);
        size_t size = decode_base64(json, text, packed, capacity);
        map_accept(&reading->base,
                   !json->failed && inflate_exactly((Compression)(compression - 1), packed, size,
                                                    gids, count * 4, json->failure));
        free(packed);
    }
    for (size_t i = 0; i < count && !json->failed; i++) {
        gids[i] = SDL_SwapLE32(gids[i]);
    }
}

static JsonSpan text_of_data(Reading *reading, const json_t *object) {
    const json_t *data = member_of(object, "data");
    JsonSpan text = {json_string_value(data), json_string_length(data)};
    if (!json_is_string(data) && !document_list(reading->document, data, &text)) {
        read_fail(&reading->base.json, "its \"data\" must be a list of gids, or base64");
    }
    return span_trimmed(text);
}

static double block_start(int32_t cell) {
    return floor((double)cell / BLOCK) * BLOCK;
}

/* Turns one row's gids into cells, a run of equal ones at a time. */
static void resolve_row(Reading *reading, MapLayer *layer, const Chunk *chunk, int32_t y) {
    hmk_rect area = chunk->area;
    uint32_t *row = chunk->cells + (size_t)y * (size_t)area.w;
    int32_t first = area.w;
    int32_t last = -1;
    for (int32_t x = 0; x < area.w;) {
        int32_t start = x;
        uint32_t gid = row[x];
        uint32_t cell = cell_of_gid(reading, gid);
        if (reading->base.json.failed) {
            failure_explain(reading->base.json.failure, NULL, "cell %d,%d", area.x + x, area.y + y);
            return;
        }
        while (x < area.w && row[x] == gid) {
            row[x++] = cell;
        }
        if (cell) {
            measure_cells(reading->base.map, layer, cell, x - start);
            first = SDL_min(first, start);
            last = x - 1;
        }
    }
    if (first <= last) {
        hmk_vec size = layer->cell_size;
        double top = block_start(area.y + y);
        Box blocks = {block_start(area.x + first) * size.x, top * size.y,
                      (block_start(area.x + last) + BLOCK) * size.x, (top + BLOCK) * size.y};
        layer->bounds = box_join(layer->bounds, blocks);
    }
}

static hmk_rect read_area(JsonReader *json, const json_t *object, hmk_vec size) {
    hmk_rect area = {.x = read_int(json, object, "x", -MAX_COORDINATE, MAX_COORDINATE, 0)};
    area.y = read_int(json, object, "y", -MAX_COORDINATE, MAX_COORDINATE, 0);
    area.w = read_int(json, object, "width", 0, MAX_COORDINATE, size.x);
    area.h = read_int(json, object, "height", 0, MAX_COORDINATE, size.y);
    return area;
}

static void read_chunk(Reading *reading, const json_t *object, hmk_rect area, CellEncoding encoding,
                       MapLayer *layer) {
    JsonReader *json = &reading->base.json;
    JsonSpan text = text_of_data(reading, object);
    int64_t count = (int64_t)area.w * area.h;
    /* An infinite map's empty layer has a size, but nothing in it. */
    if (json->failed || count == 0 ||
        (text.size == 0 && map_level(&reading->base)->kind == LEVEL_INFINITE)) {
        return;
    }
    Chunk chunk = {area, map_add_chunk(&reading->base, layer, area)};
    if (!chunk.cells) {
        return;
    }
    if (encoding.is_base64) {
        decode_binary(reading, text, encoding.compression, chunk.cells, (size_t)count);
    } else {
        read_cell_list(json, text, "a gid", chunk.cells, (size_t)count);
    }
    for (int32_t y = 0; y < area.h && !json->failed; y++) {
        resolve_row(reading, layer, &chunk, y);
    }
}

static CellEncoding read_encoding(JsonReader *json, const json_t *object) {
    CellEncoding encoding = {.is_base64 =
                                 read_word(json, object, "encoding", KEYS("csv", "base64"))};
    const char *compression = read_text(json, object, "compression");
    if (compression && *compression) {
        encoding.compression =
            1 + read_word(json, object, "compression", KEYS("zlib", "gzip", "zstd"));
    }
    return encoding;
}

void read_tile_layer(Reading *reading, const json_t *object, MapLayer *layer) {
    JsonReader *json = &reading->base.json;
    const MapLevel *level = map_level(&reading->base);
    bool is_finite = level->kind == LEVEL_FINITE;
    CellEncoding encoding = read_encoding(json, object);
    hmk_vec size = {0, 0};
    if (is_finite) {
        size = (hmk_vec){(int32_t)level->grid.right / layer->cell_size.x,
                         (int32_t)level->grid.bottom / layer->cell_size.y};
    }
    hmk_rect whole = read_area(json, object, size);
    const json_t *chunks = read_array(json, object, "chunks");
    if (!chunks && (member_of(object, "data") || is_finite)) {
        read_chunk(reading, object, whole, encoding, layer);
    }
    for (size_t i = 0; i < json_array_size(chunks) && !json->failed; i++) {
        const json_t *chunk = json_array_get(chunks, i);
        read_require(json, chunk, KEYS("width", "height"));
        hmk_rect area = read_area(json, chunk, size);
        area.x += whole.x;
        area.y += whole.y;
        read_chunk(reading, chunk, area, encoding, layer);
        if (json->failed) {
            failure_explain(json->failure, NULL, "chunk %d,%d", area.x, area.y);
        }
    }
}
