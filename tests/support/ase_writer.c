#include "ase_writer.h"

#include <zlib.h>

void ase_number(AseFile *file, int64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = i < 8 ? (uint8_t)((uint64_t)value >> (8 * i)) : 0;
        buffer_add(&file->bytes, &byte, 1);
    }
}

static void add_to_field(AseFile *file, size_t at, size_t size, size_t more) {
    uint8_t *field = (uint8_t *)file->bytes.bytes + at;
    for (size_t i = 0; i < size; i++) {
        more += field[i];
        field[i] = (uint8_t)more;
        more >>= 8;
    }
}

static void end_part(AseFile *file, size_t *start) {
    if (*start) {
        add_to_field(file, *start, 4, file->bytes.size - *start);
    }
    *start = 0;
}

static size_t pixel_size(const AseFile *file) {
    return file->bits ? (size_t)file->bits / 8 : 4;
}

static void start_file(AseFile *file) {
    ase_number(file, 0, 4);
    ase_number(file, 0xA5E0, 4);
    ase_number(file, file->width, 2);
    ase_number(file, file->height, 2);
    ase_number(file, (int64_t)pixel_size(file) * 8, 2);
    ase_number(file, file->flags, 4);
    ase_number(file, 70, 10);
    ase_number(file, file->transparent, 100);
}

void ase_frame(AseFile *file, int duration_ms) {
    if (file->bytes.size == 0) {
        start_file(file);
    }
    end_part(file, &file->chunk_at);
    end_part(file, &file->frame_at);
    add_to_field(file, 6, 2, 1);
    file->frame_at = file->bytes.size;
    ase_number(file, 0, 4);
    ase_number(file, 0xF1FA, 4);
    ase_number(file, duration_ms, 8);
}

void ase_chunk(AseFile *file, int type) {
    if (file->bytes.size == 0) {
        ase_frame(file, 0);
    }
    end_part(file, &file->chunk_at);
    add_to_field(file, file->frame_at + 6, 2, 1);
    add_to_field(file, file->frame_at + 12, 4, 1);
    file->chunk_at = file->bytes.size;
    ase_number(file, 0, 4);
    ase_number(file, type, 2);
}

void ase_text(AseFile *file, const char *text) {
    ase_number(file, (int64_t)strlen(text), 2);
    buffer_add_text(&file->bytes, text);
}

void ase_deflated(AseFile *file, const void *bytes, size_t size) {
    uLongf packed_size = compressBound((uLong)size);
    Bytef *packed = malloc(packed_size);
    assert_int_equal(compress(packed, &packed_size, bytes, (uLong)size), Z_OK);
    buffer_add(&file->bytes, packed, packed_size);
    free(packed);
}

void ase_layer(AseFile *file, const char *name, AseLayerFields fields) {
    ase_chunk(file, 0x2004);
    ase_number(file, fields.flags, 2);
    ase_number(file, fields.type, 2);
    ase_number(file, fields.depth, 8);
    ase_number(file, 255 - fields.fading, 4);
    ase_text(file, name);
    ase_number(file, fields.tileset, fields.type == 2 ? 4 : 0);
    ase_number(file, -1, file->flags & 4 ? 16 : 0);
}

void ase_cel_start(AseFile *file, AseCelFields fields, int type) {
    ase_chunk(file, 0x2005);
    ase_number(file, fields.layer, 2);
    ase_number(file, fields.x, 2);
    ase_number(file, fields.y, 2);
    ase_number(file, 255 - fields.fading, 1);
    ase_number(file, type, 2);
    ase_number(file, fields.z_index, 2);
    ase_number(file, 0, 5);
}

void ase_cel(AseFile *file, AseCelFields fields, int32_t width, int32_t height,
             const void *pixels) {
    size_t size = (size_t)width * (size_t)height * pixel_size(file);
    ase_cel_start(file, fields, fields.is_raw ? 0 : 2);
    ase_number(file, width, 2);
    ase_number(file, height, 2);
    if (fields.is_raw) {
        buffer_add(&file->bytes, pixels, size);
    } else {
        ase_deflated(file, pixels, size);
    }
}

void ase_link(AseFile *file, AseCelFields fields, int frame) {
    ase_cel_start(file, fields, 1);
    ase_number(file, frame, 2);
}

void ase_cells(AseFile *file, AseCelFields fields, int32_t width, int32_t height,
               const uint32_t *cells) {
    ase_cel_start(file, fields, 3);
    ase_number(file, width, 2);
    ase_number(file, height, 2);
    ase_number(file, 32, 2);
    ase_number(file, ASE_SWAP - 1, 4);
    ase_number(file, ASE_FLIP_X, 4);
    ase_number(file, ASE_FLIP_Y, 4);
    ase_number(file, ASE_SWAP, 14);
    AseFile plain = {0};
    for (int32_t i = 0; i < width * height; i++) {
        ase_number(&plain, cells[i], 4);
    }
    ase_deflated(file, plain.bytes.bytes, plain.bytes.size);
    buffer_free(&plain.bytes);
}

static Buffer pixels_of(const AseFile *file, const char *rows, hmk_vec *size) {
    Buffer pixels = {0};
    *size = (hmk_vec){(int32_t)strcspn(rows, "/"), 1};
    for (const char *at = rows; *at; at++) {
        int alpha = *at == '#' ? 255 : *at == '.' ? 0 : (*at - '0') * 20;
        uint8_t rgba[4] = {10, 20, 30, (uint8_t)(file->bits == 8 ? *at - '0' : alpha)};
        if (*at == '/') {
            size->y++;
        } else {
            buffer_add(&pixels, rgba + 4 - pixel_size(file), pixel_size(file));
        }
    }
    return pixels;
}

void ase_art(AseFile *file, AseCelFields fields, const char *rows) {
    hmk_vec size;
    Buffer pixels = pixels_of(file, rows, &size);
    ase_cel(file, fields, size.x, size.y, pixels.bytes);
    buffer_free(&pixels);
}

static void start_tileset(AseFile *file, uint32_t id, int flags, int32_t count, hmk_vec size) {
    ase_chunk(file, 0x2023);
    ase_number(file, id, 4);
    ase_number(file, flags | 4, 4);
    ase_number(file, count, 4);
    ase_number(file, size.x, 2);
    ase_number(file, size.y, 18);
    ase_text(file, "rocks");
}

void ase_tiles(AseFile *file, uint32_t id, int32_t tile_height, const char *rows) {
    hmk_vec size;
    Buffer pixels = pixels_of(file, rows, &size);
    start_tileset(file, id, 2, size.y / tile_height, (hmk_vec){size.x, tile_height});
    size_t length_at = file->bytes.size;
    ase_number(file, 0, 4);
    ase_deflated(file, pixels.bytes, pixels.size);
    add_to_field(file, length_at, 4, file->bytes.size - length_at - 4);
    buffer_free(&pixels);
}

void ase_linked_tiles(AseFile *file, uint32_t id, const char *path, uint32_t id_there) {
    ase_chunk(file, 0x2008);
    ase_number(file, 1, 12);
    ase_number(file, id + 1, 4);
    ase_number(file, 1, 8);
    ase_text(file, path);
    start_tileset(file, id, 1, 1, (hmk_vec){1, 1});
    ase_number(file, id + 1, 4);
    ase_number(file, id_there, 4);
}

Buffer ase_finish(AseFile *file) {
    end_part(file, &file->chunk_at);
    end_part(file, &file->frame_at);
    add_to_field(file, 0, 4, file->bytes.size);
    Buffer bytes = file->bytes;
    file->bytes = (Buffer){0};
    return bytes;
}

void ase_save(AseFile *file, const char *path) {
    Buffer bytes = ase_finish(file);
    write_buffer(path, &bytes);
}

void write_aseprite(const char *path, const char *layer, const char *rows) {
    size_t width = strcspn(rows, "/");
    AseFile file = {.width = (int32_t)width, .height = (int32_t)((strlen(rows) + 1) / (width + 1))};
    ase_layer(&file, layer, (AseLayerFields){.flags = ASE_VISIBLE});
    ase_art(&file, (AseCelFields){0}, rows);
    ase_save(&file, path);
}
