#include "assets/formats/tiled/tile_layer.h"

#include "assets/formats/tiled/measure.h"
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
    const char *at, *end;
} Span;

typedef struct {
    bool is_base64;
    int compression; /* one more than a Compression; 0 for none */
} CellEncoding;

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static void pass_blanks(Span *text) {
    while (text->at < text->end && is_blank(*text->at)) {
        text->at++;
    }
}

static void check_count(JsonReader *json, size_t found, size_t wanted) {
    if (found != wanted) {
        read_fail(json, "its data %s %s cells, not the %s of its size; save it again",
                  found < wanted ? "is cut short: it has" : "has",
                  number_grouped((int64_t)found).text, number_grouped((int64_t)wanted).text);
    }
}

/* Some exporters write a flipped gid as a negative number. */
static bool take_gid(Span *text, uint32_t *out) {
    bool is_negative = *text->at == '-';
    text->at += is_negative;
    const char *start = text->at;
    uint64_t gid = 0;
    while (text->at < text->end && *text->at >= '0' && *text->at <= '9' && gid <= UINT32_MAX) {
        gid = gid * 10 + (uint64_t)(*text->at++ - '0');
    }
    *out = (uint32_t)(is_negative ? 0 - gid : gid);
    return text->at > start && gid <= UINT32_MAX;
}

static void decode_csv(JsonReader *json, Span text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (pass_blanks(&text); text.at < text.end; found++) {
        uint32_t gid = 0;
        if (!take_gid(&text, &gid)) {
            read_fail(json, "cell %zu of its data is not a gid, a whole number below 2^32; mend it",
                      found + 1);
            return;
        }
        if (found < count) {
            gids[found] = gid;
        }
        pass_blanks(&text);
        text.at += text.at < text.end && *text.at == ',';
        pass_blanks(&text);
    }
    check_count(json, found, count);
}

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
static size_t decode_base64(JsonReader *json, Span text, uint8_t *out, size_t capacity) {
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (; text.at < text.end; text.at++) {
        int digit = base64_digit(*text.at);
        if (digit < 0 && !is_blank(*text.at) && *text.at != '=') {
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

static void decode_binary(Reading *reading, Span text, int compression, uint32_t *gids,
                          size_t count) {
    JsonReader *json = &reading->json;
    if (compression == 0) {
        check_count(json, decode_base64(json, text, (uint8_t *)gids, count * 4) / 4, count);
    } else {
        size_t capacity = (size_t)(text.end - text.at) + 1;
        uint8_t *packed = allocate(capacity, 1);
        size_t size = decode_base64(json, text, packed, capacity);
        reading_accept(reading,
                       !json->failed && inflate_exactly((Compression)(compression - 1), packed,
                                                        size, gids, count * 4, json->failure));
        free(packed);
    }
    for (size_t i = 0; i < count && !json->failed; i++) {
        gids[i] = SDL_SwapLE32(gids[i]);
    }
}

static Span text_of_data(Reading *reading, const json_t *object) {
    const json_t *data = member_of(object, "data");
    const Buffer *cells = &reading->document->cells;
    if (json_is_string(data)) {
        return (Span){json_string_value(data), json_string_value(data) + json_string_length(data)};
    }
    const json_t *size = json_array_get(data, 1);
    double start = json_number_value(json_array_get(data, 0));
    double end = start + json_number_value(size);
    if (json_array_size(data) != 2 || !json_is_number(size) || start < 0 || end < start ||
        end > (double)cells->size) {
        read_fail(&reading->json, "its \"data\" must be a list of gids, or base64");
        return (Span){NULL, NULL};
    }
    const char *bytes = cells->bytes ? cells->bytes : "";
    return (Span){bytes + (size_t)start, bytes + (size_t)end};
}

static double block_start(int32_t cell) {
    return floor((double)cell / BLOCK) * BLOCK;
}

static void add_tiles(const Map *map, MapLayer *layer, uint32_t cell, int32_t count) {
    const Tile *tile = map_tile(map, cell);
    burden_add(&layer->burden, &tile->burden, count);
    layer->reach = SDL_max(layer->reach, tile->reach);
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
        if (reading->json.failed) {
            failure_explain(reading->json.failure, NULL, "cell %d,%d", area.x + x, area.y + y);
            return;
        }
        while (x < area.w && row[x] == gid) {
            row[x++] = cell;
        }
        if (cell) {
            add_tiles(reading->map, layer, cell, x - start);
            first = SDL_min(first, start);
            last = x - 1;
        }
    }
    if (first <= last) {
        hmk_vec size = reading->map->cell_size;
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
    JsonReader *json = &reading->json;
    Span text = text_of_data(reading, object);
    pass_blanks(&text);
    int64_t count = (int64_t)area.w * area.h;
    /* An infinite map's empty layer has a size, but nothing in it. */
    if (json->failed || count == 0 || (text.at == text.end && reading->map->is_infinite)) {
        return;
    }
    if (count > MAX_MAP_CELLS - (int64_t)reading->cells) {
        read_fail(json, "past the limit of %s cells in a map's layers together; split it",
                  number_grouped(MAX_MAP_CELLS).text);
        return;
    }
    reading->cells += (size_t)count;
    Chunk chunk = {area, calloc((size_t)count, sizeof *chunk.cells)};
    if (!chunk.cells) {
        json->failed = true;
        failure_no_memory(json->failure, NULL);
        return;
    }
    APPEND(layer->chunks, layer->chunk_count, layer->chunk_capacity, chunk);
    if (encoding.is_base64) {
        decode_binary(reading, text, encoding.compression, chunk.cells, (size_t)count);
    } else {
        decode_csv(json, text, chunk.cells, (size_t)count);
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
    JsonReader *json = &reading->json;
    const Map *map = reading->map;
    CellEncoding encoding = read_encoding(json, object);
    hmk_vec size = {0, 0};
    if (!map->is_infinite) {
        size = (hmk_vec){(int32_t)map->grid.right / map->cell_size.x,
                         (int32_t)map->grid.bottom / map->cell_size.y};
    }
    hmk_rect whole = read_area(json, object, size);
    const json_t *chunks = read_array(json, object, "chunks");
    if (!chunks && (member_of(object, "data") || !map->is_infinite)) {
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
