#include "samples.h"

#include "assets/image/picture.h"
#include "assets/image/picture_png.h"

#include <iconv.h>
#include <zlib.h>

void write_art(const char *path, const char *rows) {
    size_t width = strcspn(rows, "/");
    size_t height = (strlen(rows) + 1) / (width + 1);
    Picture picture;
    assert_true(picture_create((int64_t)width, (int64_t)height, path, &picture, NULL));
    for (size_t i = 0; i < width * height; i++) {
        char sign = rows[i + i / width];
        int alpha = sign == '.' ? 0 : sign == '#' || sign == 'm' ? 255 : (sign - '0') * 20;
        const uint8_t rgba[] = {sign == 'm' ? 255 : 0, 0, 255, (uint8_t)alpha};
        memcpy(picture.rgba + i * 4, rgba, 4);
    }
    Buffer file = {0};
    assert_true(picture_encode_png(&picture, &file, NULL));
    write_buffer(path, &file);
    picture_free(&picture);
}

void write_block(const char *path, int32_t width, int32_t height, hmk_rect solid) {
    hmk_mask *mask = NULL;
    assert_int_equal(hmk_mask_create(width, height, NULL, &mask), HMK_OK);
    hmk_mask_draw(mask, (hmk_vec){0, 0}, hmk_rect_shape(solid.x, solid.y, solid.w, solid.h),
                  (hmk_vec){0, 0});
    Buffer file = {0};
    assert_true(picture_encode_mask(mask, &file, NULL));
    write_buffer(path, &file);
    hmk_mask_destroy(mask);
}

static void add_big_endian(Buffer *out, uLong value) {
    const uint8_t bytes[] = {(uint8_t)(value >> 24), (uint8_t)(value >> 16), (uint8_t)(value >> 8),
                             (uint8_t)value};
    buffer_add(out, bytes, 4);
}

void png_chunk(Buffer *png, const char *type, const void *data, size_t size) {
    add_big_endian(png, size);
    buffer_add_text(png, type);
    buffer_add(png, data, size);
    add_big_endian(png, crc32(0, (const Bytef *)png->bytes + png->size - size - 4, (uInt)size + 4));
}

Buffer png_start(uint32_t width, uint32_t height, uint8_t color_type) {
    Buffer header = {0};
    add_big_endian(&header, width);
    add_big_endian(&header, height);
    buffer_add(&header, (const uint8_t[]){8, color_type, 0, 0, 0}, 5);
    Buffer png = {0};
    buffer_add_text(&png, "\x89PNG\r\n\x1A\n");
    png_chunk(&png, "IHDR", header.bytes, header.size);
    buffer_free(&header);
    return png;
}

void png_finish(Buffer *png, const void *rows, size_t size, const char *path) {
    uLongf packed_size = compressBound(size);
    Bytef *packed = malloc(packed_size);
    assert_int_equal(compress(packed, &packed_size, rows, size), Z_OK);
    png_chunk(png, "IDAT", packed, packed_size);
    png_chunk(png, "IEND", "", 0);
    write_buffer(path, png);
    free(packed);
}

void convert_to_utf16(const char *from, const char *to, bool big_endian, bool with_mark) {
    Buffer text = read_file(from);
    Buffer out = {0};
    buffer_add(&out, big_endian ? "\xFE\xFF" : "\xFF\xFE", with_mark ? 2 : 0);
    char *source = text.bytes;
    size_t left = text.size;
    size_t room = 2 * text.size;
    char *target = buffer_extend(&out, room);
    iconv_t converter = iconv_open(big_endian ? "UTF-16BE" : "UTF-16LE", "UTF-8");
    assert_int_equal(iconv(converter, &source, &left, &target, &room), 0);
    iconv_close(converter);
    out.size -= room;
    write_buffer(to, &out);
    buffer_free(&text);
}
