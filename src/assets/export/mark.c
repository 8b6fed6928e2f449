/* A PNG's mark is a text chunk right after its header, which holds a checksum of the rest of the
 * file. Paint programs may keep such a chunk, but once someone has painted on an exported mask the
 * checksum is wrong, and the file is theirs. The mark of a file of shapes works the same way. */
#include "assets/export/mark.h"

#include "assets/image/input_file.h"
#include "assets/image/picture.h"
#include "assets/sheet/frame.h"

#include <string.h>
#include <zlib.h>

#define CHECKSUM_LENGTH (sizeof(Checksum) - 1)

/* Places in a PNG file: of its depth and colour type, and of the chunk that follows its header. */
#define PNG_DEPTH_AT 24
#define PNG_CHUNKS_AT 33

/* The chunk's length, type and text, up to the checksum. Its own CRC follows that. */
#define MARK_START "\0\0\0\x21tEXtSoftware\0hitmask "
#define MARK_CHECKSUM_AT (sizeof MARK_START - 1)
#define MARK_CRC_AT (MARK_CHECKSUM_AT + CHECKSUM_LENGTH)
#define MARK_SIZE (MARK_CRC_AT + 4)

/* Text has its mark within this many bytes of its start. */
#define TEXT_MARK_REACH 64

/* The whole chunk that release 1.1.0 gave a render, which its pixels follow at once. */
#define OLD_RENDER_MARK "\0\0\0\x17tEXtSoftware\0hitmask render\x18\x93\x77\x62"

/* The colours of the view's background, as release 1.0.0 drew it. */
#define OLD_CANVAS 0x1B1C20
#define OLD_CHECKER 0x202126

#define HAS_AT(file, at, literal) has_bytes_at(file, at, literal, sizeof(literal) - 1)

static bool has_bytes_at(const Buffer *file, size_t at, const char *bytes, size_t size) {
    return file->size >= at + size && memcmp(file->bytes + at, bytes, size) == 0;
}

void mark_png(Buffer *buffer, size_t start) {
    size_t rest = buffer->size - start - PNG_CHUNKS_AT;
    if (!buffer_extend(buffer, MARK_SIZE)) {
        return;
    }
    char *mark = buffer->bytes + start + PNG_CHUNKS_AT;
    memmove(mark + MARK_SIZE, mark, rest);
    memcpy(mark, MARK_START, MARK_CHECKSUM_AT);
    memcpy(mark + MARK_CHECKSUM_AT, checksum_of(mark + MARK_SIZE, rest).text, sizeof(Checksum));
    uLong crc = crc32(0, (const Bytef *)mark + 4, MARK_CRC_AT - 4);
    for (size_t i = 0; i < 4; i++) {
        mark[MARK_CRC_AT + i] = (char)(crc >> (24 - 8 * i));
    }
}

static bool png_has_mark(const Buffer *file) {
    size_t rest = PNG_CHUNKS_AT + MARK_SIZE;
    if (file->size > rest && HAS_AT(file, PNG_CHUNKS_AT, MARK_START)) {
        return has_bytes_at(file, PNG_CHUNKS_AT + MARK_CHECKSUM_AT,
                            checksum_of(file->bytes + rest, file->size - rest).text,
                            CHECKSUM_LENGTH);
    }
    return HAS_AT(file, PNG_CHUNKS_AT, OLD_RENDER_MARK) &&
           HAS_AT(file, PNG_CHUNKS_AT + sizeof OLD_RENDER_MARK - 1 + 4, "IDAT");
}

/* Where the checksum of a text's mark ends; or 0 if it has no mark. */
static size_t text_mark_end(const Buffer *file, size_t start) {
    for (size_t at = start; at < start + TEXT_MARK_REACH; at++) {
        size_t end = at + strlen(BLANK_TEXT_MARK);
        if (end < file->size && HAS_AT(file, at, TEXT_MARK " ")) {
            return end;
        }
    }
    return 0;
}

void mark_text(Buffer *buffer, size_t start) {
    size_t end = text_mark_end(buffer, start);
    if (end > 0) {
        Checksum sum = checksum_of_text(buffer->bytes + end, buffer->size - end);
        memcpy(buffer->bytes + end - CHECKSUM_LENGTH, sum.text, CHECKSUM_LENGTH);
    }
}

static bool text_has_mark(const Buffer *file) {
    size_t end = text_mark_end(file, 0);
    return end > 0 && has_bytes_at(file, end - CHECKSUM_LENGTH,
                                   checksum_of_text(file->bytes + end, file->size - end).text,
                                   CHECKSUM_LENGTH);
}

bool has_mark(const Buffer *file) {
    FileKind kind = file_kind(file->bytes, file->size);
    return kind == KIND_PNG
               ? png_has_mark(file)
               : kind == KIND_PACK || HAS_AT(file, 0, HEADER_MARK) || text_has_mark(file);
}

bool is_users_godot_scene(const Buffer *file) {
    return HAS_AT(file, 0, "[gd_scene") && !strstr(file->bytes, TEXT_MARK);
}

bool file_has_mark(const char *path) {
    char block[INPUT_BLOCK_SIZE];
    const Buffer start = {.bytes = block, .size = input_peek(path, block)};
    if (!HAS_AT(&start, PNG_CHUNKS_AT, MARK_START)) {
        return has_mark(&start);
    }
    Buffer file = {0};
    bool is_marked = input_read(path, &file, NULL) && has_mark(&file);
    buffer_free(&file);
    return is_marked;
}

/* It has one bit a pixel, which is transparent black or white, and nothing else. */
static bool is_like_old_mask(const Buffer *file) {
    return HAS_AT(file, PNG_DEPTH_AT, "\x01\x03") &&
           HAS_AT(file, PNG_CHUNKS_AT, "\0\0\0\x06PLTE\0\0\0\xFF\xFF\xFF") &&
           HAS_AT(file, PNG_CHUNKS_AT + 18, "\0\0\0\x01tRNS\0") &&
           HAS_AT(file, PNG_CHUNKS_AT + 35, "IDAT");
}

/* It has no other chunks than its pixels, is opaque, and shows the view's background. */
static bool is_like_old_render(const Buffer *file) {
    Picture picture = {0};
    if (!HAS_AT(file, PNG_DEPTH_AT, "\x08\x06") || !HAS_AT(file, PNG_CHUNKS_AT + 4, "IDAT") ||
        !picture_decode(file->bytes, file->size, "", (Progress){0}, &picture, NULL)) {
        return false;
    }
    bool is_opaque = true;
    bool has_background = false;
    for (size_t i = 0; i < (size_t)picture.width * (size_t)picture.height && is_opaque; i++) {
        uint32_t color = color_of(picture.rgba + 4 * i);
        is_opaque = picture.rgba[4 * i + 3] == 255;
        has_background |= color == OLD_CANVAS || color == OLD_CHECKER;
    }
    picture_free(&picture);
    return is_opaque && has_background;
}

bool may_be_older_output(const Buffer *file) {
    return file_kind(file->bytes, file->size) == KIND_PNG &&
           (is_like_old_mask(file) || is_like_old_render(file));
}

bool is_same_but_for_mark(const Buffer *marked, const Buffer *plain) {
    return marked->size == plain->size + MARK_SIZE && plain->size > PNG_CHUNKS_AT &&
           HAS_AT(marked, PNG_CHUNKS_AT, MARK_START) &&
           has_bytes_at(marked, 0, plain->bytes, PNG_CHUNKS_AT) &&
           has_bytes_at(marked, PNG_CHUNKS_AT + MARK_SIZE, plain->bytes + PNG_CHUNKS_AT,
                        plain->size - PNG_CHUNKS_AT);
}
