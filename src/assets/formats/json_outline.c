#include "assets/formats/json_outline.h"

#include "assets/image/picture_pixels.h"

#include <ctype.h>
#include <hitmask/mask.h>
#include <string.h>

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

typedef struct {
    JsonOutline outline;
    size_t depth;
    size_t *counters[MAX_DEPTH + 1]; /* where the entries at each depth are counted, if at all */
    Word key, top_key;
    bool in_size; /* within a frame's "sourceSize" */
    int64_t width, height;
} Scan;

static size_t *counter_for(Scan *scan) {
    bool in_texture = scan->depth == 3 && word_is(scan->top_key, "textures");
    if (word_is(scan->key, "frames") && (scan->depth == 1 || in_texture)) {
        scan->outline.is_sheet = true;
        return &scan->outline.frames;
    }
    return scan->depth == 1 && word_is(scan->key, "sprites") ? &scan->outline.sprites : NULL;
}

static void start_entry(Scan *scan) {
    if (scan->counters[scan->depth]) {
        ++*scan->counters[scan->depth];
    }
    scan->key.size = 0;
}

static void open_bracket(Scan *scan) {
    if (scan->depth == MAX_DEPTH) {
        scan->outline.too_deep = true;
        return;
    }
    scan->in_size = scan->depth > 1 && scan->counters[scan->depth - 1] == &scan->outline.frames &&
                    word_is(scan->key, "sourceSize");
    scan->width = scan->height = 0;
    scan->counters[scan->depth + 1] = counter_for(scan);
    scan->depth++;
    start_entry(scan);
}

static void close_bracket(Scan *scan) {
    /* A frame that is too large by itself is left to the parser, which can name it. */
    if (scan->in_size && size_is_within_limits(scan->width, scan->height)) {
        scan->outline.pixels += scan->width * scan->height;
    }
    scan->in_size = false;
    scan->depth -= scan->depth > 0;
}

/* The plain whole number after the colon at `at`; 0 for anything else. */
static int64_t number_after(const TextFile *text, size_t at) {
    int64_t number = 0;
    at += at + 1 < text->size && text->bytes[at + 1] == ' ' ? 2 : 1;
    for (; at < text->size && number <= HMK_MAX_SIDE && isdigit((unsigned char)text->bytes[at]);
         at++) {
        number = number * 10 + text->bytes[at] - '0';
    }
    return at < text->size && (text->bytes[at] | 0x20) == 'e' ? 0 : number;
}

static void take_key(Scan *scan, Word key, const TextFile *text, size_t at) {
    scan->key = key;
    if (scan->depth == 1) {
        scan->top_key = key;
    } else if (scan->in_size && word_is(key, "w")) {
        scan->width = number_after(text, at);
    } else if (scan->in_size && word_is(key, "h")) {
        scan->height = number_after(text, at);
    }
}

JsonOutline json_outline(const TextFile *text) {
    Word string = {"", 0};
    Scan scan = {.key = string, .top_key = string};
    for (size_t at = 0; at < text->size && !scan.outline.too_deep; at++) {
        char letter = text->bytes[at];
        if (letter == '"') {
            string = take_string(text, &at);
            scan.outline.is_scene |=
                scan.depth == 1 && word_is(scan.key, "format") && word_is(string, SCENE_FORMAT);
        } else if (letter == ':') {
            take_key(&scan, string, text, at);
        } else if (letter == ',') {
            start_entry(&scan);
        } else if (letter == '{' || letter == '[') {
            open_bracket(&scan);
        } else if (letter == '}' || letter == ']') {
            close_bracket(&scan);
        }
    }
    return scan.outline;
}

static void add_escaped(Buffer *out, Word word) {
    for (const char *at = word.start; at < word.start + word.size; at++) {
        if ((unsigned char)*at < ' ') {
            buffer_printf(out, "\\u%04x", (unsigned)*at);
        } else {
            buffer_add(out, at, 1);
        }
    }
}

void json_mend(const TextFile *text, Buffer *out) {
    bool has_names[MAX_DEPTH + 1] = {false};
    size_t depth = 0;
    Word string = {"", 0};
    char before = 0; /* the last mark outside a string */
    for (size_t at = 0; at < text->size; at++) {
        char letter = text->bytes[at];
        buffer_add(out, &letter, 1);
        if (letter == '"') {
            if (has_names[depth] && before != ':') {
                buffer_printf(out, "%zu ", at);
            }
            string = take_string(text, &at);
            add_escaped(out, string);
            buffer_add_text(out, "\"");
        } else if ((letter == '{' || letter == '[') && depth < MAX_DEPTH) {
            has_names[depth + 1] = letter == '{' && before == ':' && !has_names[depth] &&
                                   (word_is(string, "frames") || word_is(string, "animations"));
            depth++;
        } else if (letter == '}' || letter == ']') {
            depth -= depth > 0;
        }
        if (strchr("{[:,", letter)) {
            before = letter;
        }
    }
}
