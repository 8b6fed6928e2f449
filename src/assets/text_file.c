#include "text_file.h"

#include "input_file.h"

#include <stdint.h>
#include <string.h>

static size_t put_utf8(char *out, uint32_t code) {
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(length == 1 ? code : code | 0xF00U >> length);
    return length;
}

static bool convert_utf16(const uint8_t *bytes, size_t size, size_t high, const char *file,
                          Buffer *out, Failure *failure) {
    if (size % 2 != 0) {
        return refuse_truncated(file, failure);
    }
    char *text = buffer_extend(out, size / 2 * 3);
    if (!text) {
        return buffer_is_whole(out, file, failure);
    }
    size_t length = 0;
    uint32_t lead = 0;
    for (size_t at = 0; at < size; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + high] << 8 | bytes[at + 1 - high];
        if ((unit >> 10 == 0x37) != (lead != 0)) {
            return FAIL(failure, file, "damaged UTF-16 text; save it again as UTF-8");
        }
        if (unit >> 10 == 0x36) {
            lead = unit;
            continue;
        }
        length += put_utf8(text + length,
                           lead ? 0x10000 + ((lead & 0x3FF) << 10) + (unit & 0x3FF) : unit);
        lead = 0;
    }
    out->size = length;
    text[length] = '\0';
    return true;
}

bool text_file_open(const void *bytes, size_t size, const char *file, TextFile *out,
                    Failure *failure) {
    size_t mark = 0;
    Encoding encoding = text_encoding(bytes, size, &mark);
    *out = (TextFile){.bytes = (const char *)bytes + mark, .size = size - mark};
    if (encoding == ENCODING_UTF8) {
        return true;
    }
    bool done = convert_utf16((const uint8_t *)out->bytes, out->size,
                              encoding == ENCODING_UTF16_LITTLE, file, &out->converted, failure);
    out->bytes = out->converted.bytes;
    out->size = out->converted.size;
    return done;
}

typedef struct {
    const char *start;
    size_t size;
} Word;

static bool word_is(Word word, const char *text) {
    return word.size == strlen(text) && memcmp(word.start, text, word.size) == 0;
}

/* The string whose opening quote is at `*at`, which moves to its closing one. */
static Word take_string(const TextFile *text, size_t *at) {
    size_t first = ++*at;
    while (*at < text->size && text->bytes[*at] != '"') {
        *at += text->bytes[*at] == '\\' && *at + 1 < text->size ? 2 : 1;
    }
    return (Word){text->bytes + first, *at - first};
}

/* Where to count the entries of the list that opens under `key`; NULL if nowhere. */
static size_t *counter_for(JsonOutline *outline, Word key, Word top_key, size_t depth) {
    if (word_is(key, "frames") && (depth == 1 || (depth == 3 && word_is(top_key, "textures")))) {
        outline->is_sheet = true;
        return &outline->frames;
    }
    return depth == 1 && word_is(key, "sprites") ? &outline->sprites : NULL;
}

JsonOutline json_outline(const TextFile *text) {
    JsonOutline outline = {0};
    size_t *counters[MAX_DEPTH + 1] = {0};
    size_t depth = 0;
    Word string = {"", 0};
    Word key = string;
    Word top_key = string;
    for (size_t at = 0; at < text->size; at++) {
        char letter = text->bytes[at];
        if (letter == '"') {
            string = take_string(text, &at);
            outline.is_scene |=
                depth == 1 && word_is(key, "format") && word_is(string, SCENE_FORMAT);
        } else if (letter == ':') {
            key = string;
            top_key = depth == 1 ? key : top_key;
        } else if (letter == '}' || letter == ']') {
            depth -= depth > 0;
        } else if (letter == '{' || letter == '[' || letter == ',') {
            if (letter != ',' && depth == MAX_DEPTH) {
                outline.too_deep = true;
                break;
            }
            if (letter != ',') {
                counters[depth + 1] = counter_for(&outline, key, top_key, depth);
                depth++;
            }
            if (counters[depth]) {
                ++*counters[depth];
            }
            key.size = 0;
        }
    }
    return outline;
}

TextRole text_file_role(const char *path) {
    FileKind kind = input_kind(path);
    Buffer file = {0};
    TextFile text = {0};
    TextRole role = ROLE_OTHER;
    if (kind_is_text(kind) && input_read(path, &file, NULL) &&
        text_file_open(file.bytes, file.size, path, &text, NULL)) {
        JsonOutline outline = kind == KIND_JSON
                                  ? json_outline(&text)
                                  : (JsonOutline){.is_sheet = strstr(text.bytes, "<SubTexture")};
        role = outline.is_scene ? ROLE_SCENE : outline.is_sheet ? ROLE_SHEET : ROLE_OTHER;
    }
    buffer_free(&text.converted);
    buffer_free(&file);
    return role;
}

bool refuse_depth(const char *file, Failure *failure) {
    return FAIL(failure, file, "nested past the limit of %d levels deep; export it again",
                MAX_DEPTH);
}
