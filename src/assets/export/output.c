#include "assets/export/output.h"

#include "assets/formats/readers.h"
#include "assets/image/picture_png.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

/* Places in a PNG file: of its depth and colour type, and of the chunk that follows its header. */
#define PNG_DEPTH_AT 24
#define PNG_CHUNKS_AT 33

/* A whole text chunk, with its length and its checksum. */
#define RENDER_MARK "\0\0\0\x17tEXtSoftware\0hitmask render\x18\x93\x77\x62"

/* The colours of the view's background, as release 1.0.0 drew it. */
#define OLD_CANVAS 0x1B1C20
#define OLD_CHECKER 0x202126

typedef enum {
    HOLDS_NOTHING, /* or an earlier export or render */
    HOLDS_ART,     /* or a sheet or a scene */
    HOLDS_OTHER
} Holding;

/* The start of a file, with zeros after it. */
typedef struct {
    char bytes[INPUT_BLOCK_SIZE + 1];
    size_t size;
} Start;

#define HAS_AT(start, at, literal)                                                                 \
    (memcmp((start)->bytes + (at), literal, sizeof(literal) - 1) == 0)

/* Those of 1.0.0 have no mark. They have no other chunks, are opaque, and show the background. */
static bool is_unmarked_render(const Start *start, const char *path) {
    Picture picture = {0};
    if (!HAS_AT(start, PNG_DEPTH_AT, "\x08\x06") || !HAS_AT(start, PNG_CHUNKS_AT + 4, "IDAT") ||
        !picture_load(path, (Progress){0}, &picture, NULL)) {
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

/* An exported mask has one bit a pixel, which is transparent black or white, and nothing else. */
static bool is_known_png(const Start *start) {
    bool is_mask = HAS_AT(start, PNG_DEPTH_AT, "\x01\x03") &&
                   HAS_AT(start, PNG_CHUNKS_AT, "\0\0\0\x06PLTE\0\0\0\xFF\xFF\xFF") &&
                   HAS_AT(start, PNG_CHUNKS_AT + 18, "\0\0\0\x01tRNS\0") &&
                   HAS_AT(start, PNG_CHUNKS_AT + 35, "IDAT");
    return is_mask || HAS_AT(start, PNG_CHUNKS_AT, RENDER_MARK);
}

bool output_is_own_picture(const char *path) {
    Start start = {0};
    start.size = input_peek(path, start.bytes);
    FileKind kind = file_kind(start.bytes, start.size);
    return kind == KIND_PACK || (kind == KIND_PNG && is_known_png(&start));
}

/* A list with no keys but those of boxes and outlines, however a formatter has laid it out. */
static bool is_own_json(const Start *start) {
    static const char *const words[] = {"\"x\"",      "\"y\"", "\"w\"", "\"h\"", "\"hole\"",
                                        "\"points\"", "true",  "false", NULL};
    const char *at = start->bytes + strspn(start->bytes, " \t\r\n");
    if (*at != '[' || !strchr("{]", at[1 + strspn(at + 1, " \t\r\n")])) {
        return false;
    }
    for (const char *const *word = words; *word;) {
        at += strspn(at, "[]{}:,-0123456789 \t\r\n");
        bool found = strncmp(at, *word, strlen(*word)) == 0;
        at += found ? strlen(*word) : 0;
        word = found ? words : word + 1;
    }
    /* The block of a longer file may end within a word. */
    size_t left = start->size - (size_t)(at - start->bytes);
    return left == 0 || (start->size == INPUT_BLOCK_SIZE && left < sizeof "\"points\"");
}

static Holding holding_of(const char *path) {
    Start start = {0};
    start.size = input_peek(path, start.bytes);
    FileKind kind = file_kind(start.bytes, start.size);
    bool is_own =
        strspn(start.bytes, "#.\r\n") == start.size ||
        (!kind_is_text(kind) && strstr(start.bytes, HEADER_MARK)) || kind == KIND_PACK ||
        (kind == KIND_PNG && (is_known_png(&start) || is_unmarked_render(&start, path))) ||
        is_own_json(&start);
    /* One that cannot be read gives no bytes, as an empty one does. */
    FileStamp stamp = input_stamp(path);
    bool is_unread = start.size == 0 && stamp.kind == ENTRY_FILE && stamp.size > 0;
    if (is_own && !is_unread) {
        return HOLDS_NOTHING;
    }
    return file_role(path) == ROLE_OTHER ? HOLDS_OTHER : HOLDS_ART;
}

static bool refuse_art(const char *path, Failure *failure) {
    FileRole role = file_role(path);
    return FAIL(failure, path, "this would replace %s; choose another name, or delete it first",
                role == ROLE_SCENE   ? "a scene"
                : role == ROLE_SHEET ? "a sheet"
                                     : "an image that hitmask did not make");
}

bool output_write(const char *path, const void *bytes, size_t size, Failure *failure) {
    return (holding_of(path) != HOLDS_ART || refuse_art(path, failure)) &&
           system_write(path, bytes, size, failure);
}

bool output_write_render(const char *path, const Picture *picture, Failure *failure) {
    Buffer plain = {0};
    Buffer file = {0};
    bool done = picture_encode_png(picture, &plain, failure);
    if (done) {
        buffer_add(&file, plain.bytes, PNG_CHUNKS_AT);
        buffer_add(&file, RENDER_MARK, sizeof RENDER_MARK - 1);
        buffer_add(&file, plain.bytes + PNG_CHUNKS_AT, plain.size - PNG_CHUNKS_AT);
        done = buffer_is_whole(&file, path, failure) &&
               output_write(path, file.bytes, file.size, failure);
    }
    buffer_free(&plain);
    buffer_free(&file);
    return done;
}

bool output_keep_copy(const char *path, char **backup, Failure *failure) {
    char *name = allocate_format("%s.bak", path);
    for (int number = 2; input_exists(name); number++) {
        free(name);
        name = allocate_format("%s.%d.bak", path, number);
    }
    Buffer file = {0};
    bool done =
        input_read_any(path, &file, failure) && system_write(name, file.bytes, file.size, failure);
    buffer_free(&file);
    if (!done) {
        free(name);
        return false;
    }
    *backup = name;
    return true;
}

bool output_back_up(const char *path, char **backup, Failure *failure) {
    *backup = NULL;
    return holding_of(path) != HOLDS_OTHER || output_keep_copy(path, backup, failure);
}

static bool has_these_bytes(const char *path, const void *bytes, size_t size) {
    Buffer old = {0};
    bool is_same =
        input_read_any(path, &old, NULL) && old.size == size && memcmp(old.bytes, bytes, size) == 0;
    buffer_free(&old);
    return is_same;
}

Update output_update(const char *path, const Buffer *file, char **backup, Failure *failure) {
    *backup = NULL;
    FileStamp stamp = system_stamp(path);
    if (stamp.kind == ENTRY_FILE && stamp.size == (int64_t)file->size &&
        has_these_bytes(path, file->bytes, file->size)) {
        return UPDATE_UNCHANGED;
    }
    Holding holding = stamp.kind == ENTRY_FILE ? holding_of(path) : HOLDS_NOTHING;
    if ((holding != HOLDS_ART || refuse_art(path, failure)) &&
        (holding != HOLDS_OTHER || output_keep_copy(path, backup, failure)) &&
        system_write_unsynced(path, file->bytes, file->size, failure)) {
        return UPDATE_WRITTEN;
    }
    if (*backup) {
        system_remove(*backup);
        free(*backup);
        *backup = NULL;
    }
    return UPDATE_FAILED;
}
