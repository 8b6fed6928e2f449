#include "assets/image/image_header.h"

#include "assets/image/file_kind.h"

#include <stdlib.h>
#include <string.h>

/* Reading past the end gives zeros. */
typedef struct {
    const uint8_t *bytes;
    uint64_t size;
} Bytes;

static uint32_t byte_at(Bytes file, uint64_t at) {
    return at < file.size ? file.bytes[at] : 0;
}

static uint32_t big_at(Bytes file, uint64_t at, unsigned count) {
    uint32_t value = 0;
    for (unsigned i = 0; i < count && at + count <= file.size; i++) {
        value = value << 8 | file.bytes[at + i];
    }
    return value;
}

static uint32_t little_at(Bytes file, uint64_t at, unsigned count) {
    uint32_t value = 0;
    for (unsigned i = 0; i < count && at + count <= file.size; i++) {
        value |= (uint32_t)file.bytes[at + i] << 8 * i;
    }
    return value;
}

static bool has_tag(Bytes file, uint64_t at, const char *tag) {
    return at + 4 <= file.size && memcmp(file.bytes + at, tag, 4) == 0;
}

static void take_larger(ImageHeader *header, int64_t width, int64_t height) {
    header->width = width > header->width ? width : header->width;
    header->height = height > header->height ? height : header->height;
}

#define EXIF_ORIENTATION 0x112

static uint32_t exif_at(Bytes exif, uint64_t at, unsigned count) {
    return byte_at(exif, 0) == 'M' ? big_at(exif, at, count) : little_at(exif, at, count);
}

/* Exif data is a TIFF header and a list of fields, of 12 bytes each. */
static bool exif_turns(Bytes file, uint64_t at, uint64_t size) {
    uint64_t end = at + size < file.size ? at + size : file.size;
    at += has_tag(file, at, "Exif") ? 6 : 0;
    if (at >= end) {
        return false;
    }
    Bytes exif = {file.bytes + at, end - at};
    uint64_t field = (uint64_t)exif_at(exif, 4, 4) + 2;
    for (uint32_t left = exif_at(exif, field - 2, 2); left > 0 && field < exif.size;
         left--, field += 12) {
        if (exif_at(exif, field, 2) == EXIF_ORIENTATION) {
            return exif_at(exif, field + 8, 2) > 1;
        }
    }
    return false;
}

static ImageHeader png_header(Bytes file) {
    ImageHeader header = {0};
    for (uint64_t at = 8; at + 12 <= file.size && !header.is_whole;
         at += 12 + (uint64_t)big_at(file, at, 4)) {
        if (has_tag(file, at + 4, "IHDR")) {
            take_larger(&header, big_at(file, at + 8, 4), big_at(file, at + 12, 4));
        }
        header.animated |= has_tag(file, at + 4, "acTL");
        header.is_turned |=
            has_tag(file, at + 4, "eXIf") && exif_turns(file, at + 8, big_at(file, at, 4));
        header.is_whole = has_tag(file, at + 4, "IEND");
    }
    return header;
}

static ImageHeader jpeg_header(Bytes file) {
    ImageHeader header = {0};
    uint64_t at = 2;
    while (at + 1 < file.size && !header.is_whole) {
        uint32_t marker = file.bytes[at] == 0xFF ? file.bytes[at + 1] : 0;
        header.is_whole = marker == 0xD9;
        bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        bool starts_frame =
            marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) {
            take_larger(&header, big_at(file, at + 7, 2), big_at(file, at + 5, 2));
        }
        header.is_turned |= marker == 0xE1 && has_tag(file, at + 4, "Exif") &&
                            exif_turns(file, at + 4, big_at(file, at + 2, 2));
        at += has_length ? 2 + big_at(file, at + 2, 2) : 1;
    }
    return header;
}

static ImageHeader bmp_header(Bytes file) {
    bool is_old = little_at(file, 14, 4) == 12;
    ImageHeader header = {
        .width = is_old ? little_at(file, 18, 2) : llabs((int32_t)little_at(file, 18, 4)),
        .height = is_old ? little_at(file, 20, 2) : llabs((int32_t)little_at(file, 22, 4))};
    uint32_t compression = is_old ? 0 : little_at(file, 30, 4);
    uint64_t row = ((uint64_t)header.width * little_at(file, is_old ? 24 : 28, 2) + 31) / 32 * 4;
    bool has_runs = compression == 1 || compression == 2;
    uint64_t pixels = has_runs ? little_at(file, 34, 4) : row * (uint64_t)header.height;
    header.is_whole =
        file.size >= (is_old ? 26 : 54) && file.size >= little_at(file, 10, 4) + pixels;
    return header;
}

static uint64_t gif_palette_size(uint32_t flags) {
    return flags & 0x80 ? 6U << (flags & 7) : 0;
}

static ImageHeader gif_header(Bytes file) {
    ImageHeader header = {.width = little_at(file, 6, 2), .height = little_at(file, 8, 2)};
    uint64_t at = 13 + gif_palette_size(byte_at(file, 10));
    while (byte_at(file, at) == '!' || byte_at(file, at) == ',') {
        bool is_image = byte_at(file, at) == ',';
        if (is_image && header.is_whole) {
            header.animated = true;
            break;
        }
        if (is_image) {
            take_larger(&header, little_at(file, at + 1, 2) + little_at(file, at + 5, 2),
                        little_at(file, at + 3, 2) + little_at(file, at + 7, 2));
        }
        at += is_image ? 11 + gif_palette_size(byte_at(file, at + 9)) : 2;
        while (byte_at(file, at) > 0) {
            at += 1 + byte_at(file, at);
        }
        header.is_whole |= is_image && at < file.size;
        at++;
    }
    return header;
}

static ImageHeader webp_header(Bytes file) {
    ImageHeader header = {.is_whole = file.size >= 8 + (uint64_t)little_at(file, 4, 4)};
    if (has_tag(file, 12, "VP8X")) {
        take_larger(&header, little_at(file, 24, 3) + 1, little_at(file, 27, 3) + 1);
        header.animated = byte_at(file, 20) & 2;
        for (uint64_t at = 12, size = 0; at + 8 <= file.size; at += 8 + size + size % 2) {
            size = little_at(file, at + 4, 4);
            header.is_turned |= has_tag(file, at, "EXIF") && exif_turns(file, at + 8, size);
        }
    } else if (has_tag(file, 12, "VP8L")) {
        uint32_t sides = little_at(file, 21, 4);
        take_larger(&header, (sides & 0x3FFF) + 1, (sides >> 14 & 0x3FFF) + 1);
    } else {
        take_larger(&header, little_at(file, 26, 2) & 0x3FFF, little_at(file, 28, 2) & 0x3FFF);
    }
    return header;
}

ImageHeader image_header(const void *bytes, size_t size) {
    Bytes file = {bytes, size};
    switch (file_kind(bytes, size)) {
    case KIND_PNG:
        return png_header(file);
    case KIND_JPEG:
        return jpeg_header(file);
    case KIND_BMP:
        return bmp_header(file);
    case KIND_GIF:
        return gif_header(file);
    case KIND_WEBP:
        return webp_header(file);
    default:
        return (ImageHeader){0};
    }
}
