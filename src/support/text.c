#include "support/text.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t decode(const char *text, uint32_t *out) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        *out = bytes[0];
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return 0;
    }
    size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    *out = code;
    bool surrogate = code >= 0xD800 && code < 0xE000;
    return code >= least[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

size_t utf8_length(const char *text) {
    return decode(text, &(uint32_t){0});
}

uint32_t utf8_code(const char *text) {
    uint32_t code = 0;
    return decode(text, &code) ? code : '?';
}

bool utf8_is_valid(const char *text) {
    size_t length = 1;
    while (*text && length > 0) {
        length = utf8_length(text);
        text += length;
    }
    return length > 0;
}

static bool is_control(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] < 0x20 || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

static void copy_characters(char *out, size_t capacity, const char *text, bool keep_controls) {
    size_t size = 0;
    while (*text) {
        size_t length = utf8_length(text);
        bool kept = length > 0 && (keep_controls || !is_control(text));
        if (size + (kept ? length : 1) >= capacity) {
            break;
        }
        if (kept) {
            memmove(out + size, text, length);
            size += length;
        } else {
            out[size++] = strchr("\t\r\n", *text) ? ' ' : '?';
        }
        text += length ? length : 1;
    }
    out[size] = '\0';
}

void text_to_line(char *line, size_t capacity, const char *text) {
    copy_characters(line, capacity, text, false);
}

char *text_to_name(const char *text, size_t max_bytes) {
    size_t length = strlen(text);
    size_t capacity = (length < max_bytes ? length : max_bytes) + 1;
    char *name = allocate(capacity, 1);
    copy_characters(name, capacity, text, true);
    return name;
}

bool text_equal(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool text_equal_ignoring_case(const char *a, const char *b) {
    return SDL_strcasecmp(a, b) == 0;
}

int word_index(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++) {
        if (text_equal_ignoring_case(words[i], word)) {
            return i;
        }
    }
    return -1;
}

ChoicesText word_choices(const char *const *words) {
    ChoicesText line = {""};
    for (size_t i = 0; words[i]; i++) {
        SDL_strlcat(line.text, i == 0 ? "" : words[i + 1] ? ", " : " or ", sizeof line.text);
        SDL_strlcat(line.text, words[i], sizeof line.text);
    }
    return line;
}

size_t names_length(const char *name) {
    return strcspn(name, "\n");
}

const char *names_next(const char *name) {
    const char *end = name + names_length(name);
    return *end ? end + 1 : end;
}

char *names_copy(const char *name) {
    return allocate_format("%.*s", (int)names_length(name), name);
}

bool names_have(const char *names, const char *name) {
    size_t length = strlen(name);
    for (const char *at = names; at && *at; at = names_next(at)) {
        if (names_length(at) == length && strncmp(at, name, length) == 0) {
            return true;
        }
    }
    return false;
}

char *names_add(char *names, const char *name) {
    char *longer = allocate_format("%s%s\n", names ? names : "", name);
    free(names);
    return longer;
}

bool number_parse(const char *text, size_t length, double *out) {
    char copy[128] = "";
    if (length == 0 || length >= sizeof copy) {
        return false;
    }
    memcpy(copy, text, length);
    char *end = NULL;
    *out = strtod(copy, &end);
    return strspn(copy, "0123456789+-.eE") == length && *end == '\0' && isfinite(*out);
}

bool number_is_whole(double value, double min, double max) {
    return value >= min && value <= max && value == floor(value);
}

NumberText number_text(double value) {
    NumberText number;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value == 0 ? 0.0 : value);
        if (strtod(number.text, NULL) == value) {
            break;
        }
    }
    return number;
}

NumberText number_grouped(int64_t value) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, value);
    NumberText number = {{0}};
    for (int i = 0, size = 0; i < length; i++) {
        if (i > (value < 0 ? 1 : 0) && (length - i) % 3 == 0) {
            number.text[size++] = ',';
        }
        number.text[size++] = digits[i];
    }
    return number;
}
