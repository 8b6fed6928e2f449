#include "support/json/json_read.h"

#include "support/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *advice_for(const json_error_t *error) {
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return "save the file as UTF-8";
    case json_error_premature_end_of_input:
        return "the file is truncated; copy or export it again";
    case json_error_duplicate_key:
        return "give each its own name";
    default:
        return strstr(error->text, "escape") ? "write a backslash twice, or use / in paths"
                                             : "correct the JSON there";
    }
}

/* When an allocation fails, jansson may blame the syntax, or drop a letter and go on. Its
 * allocator takes no argument through which to say so. */
static _Thread_local bool ran_out;

static void *allocate_for_parser(size_t size) {
    void *memory = malloc(size);
    ran_out = ran_out || !memory;
    return memory;
}

static json_t *parse(const char *text, size_t size, size_t flags, const char *file,
                     Failure *failure) {
    json_error_t error;
    json_set_alloc_funcs(allocate_for_parser, free);
    ran_out = false;
    json_t *root = json_loadb(text, size, JSON_DECODE_INT_AS_REAL | flags, &error);
    if (!ran_out && json_is_object(root)) {
        return root;
    }
    if (ran_out) {
        failure_no_memory(failure, file);
    } else if (!root) {
        failure_set(failure, file, "line %d, column %d: %s; %s", error.line, error.column,
                    error.text, advice_for(&error));
    } else {
        failure_set(failure, file, "a JSON list, not a sheet or a scene; give one of those");
    }
    json_decref(root);
    return NULL;
}

json_t *json_parse(const char *text, size_t size, const char *file, Failure *failure) {
    return parse(text, size, JSON_REJECT_DUPLICATES, file, failure);
}

json_t *json_parse_with_repeats(const char *text, size_t size) {
    return parse(text, size, 0, NULL, NULL);
}

void read_fail(JsonReader *reader, const char *format, ...) {
    if (reader->failed) {
        return;
    }
    char text[sizeof reader->failure->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    failure_set(reader->failure, NULL, "%s", text);
    reader->failed = true;
}

json_t *member_of(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

void read_require(JsonReader *reader, const json_t *object, const char *const *keys) {
    for (; *keys; keys++) {
        if (!member_of(object, *keys)) {
            read_fail(reader, "\"%s\" is missing", *keys);
        }
    }
}

/* The value if it is absent or `fits`; otherwise it fails, and gives NULL. */
static json_t *checked(JsonReader *reader, json_t *value, bool fits, const char *key,
                       const char *wanted) {
    if (value && !fits) {
        read_fail(reader, "\"%s\" must be %s", key, wanted);
    }
    return reader->failed ? NULL : value;
}

json_t *read_object(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = member_of(object, key);
    return checked(reader, value, json_is_object(value), key, "an object, {...}");
}

json_t *read_array(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = member_of(object, key);
    return checked(reader, value, json_is_array(value), key, "a list, [...]");
}

const char *read_text(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = member_of(object, key);
    return json_string_value(checked(reader, value, json_is_string(value), key, "text in quotes"));
}

bool read_bool(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = member_of(object, key);
    value = checked(reader, value, json_is_boolean(value), key, "true or false");
    return json_is_true(value);
}

/* Some exporters put numbers in quotes. Anything else gives NaN, which no range holds. */
static double number_of(const json_t *value) {
    double number = json_number_value(value);
    bool is_number = json_is_string(value) ? number_parse(json_string_value(value),
                                                          json_string_length(value), &number)
                                           : json_is_number(value);
    return is_number ? number : (double)NAN;
}

double read_number(JsonReader *reader, const json_t *object, const char *key, double fallback) {
    json_t *value = member_of(object, key);
    double number = number_of(value);
    return checked(reader, value, !isnan(number), key, "a number, such as 1.5") ? number : fallback;
}

int32_t read_int(JsonReader *reader, const json_t *object, const char *key, int32_t min,
                 int32_t max, int32_t fallback) {
    json_t *value = member_of(object, key);
    double number = number_of(value);
    if (value && !number_is_whole(number, min, max)) {
        read_fail(reader, "\"%s\" must be a whole number within the limits of %s and %s", key,
                  number_grouped(min).text, number_grouped(max).text);
    }
    return value && !reader->failed ? (int32_t)number : fallback;
}

int read_word(JsonReader *reader, const json_t *object, const char *key, const char *const *words) {
    const char *word = read_text(reader, object, key);
    int index = word ? word_index(words, word) : 0;
    if (index < 0) {
        read_fail(reader, "\"%s\" must be %s, not \"%.40s\"", key, word_choices(words).text, word);
        return 0;
    }
    return index;
}

hmk_vecf read_point(JsonReader *reader, const json_t *value, const char *name, int32_t limit) {
    hmk_vecf point = {number_of(json_array_get(value, 0)), number_of(json_array_get(value, 1))};
    if (value &&
        !(json_array_size(value) == 2 && fabs(point.x) <= limit && fabs(point.y) <= limit)) {
        read_fail(reader, "\"%s\" must be [x, y], each within the limit of %s from 0", name,
                  number_grouped(limit).text);
    }
    return value && !reader->failed ? point : (hmk_vecf){0, 0};
}

hmk_vec read_vec(JsonReader *reader, const json_t *value, const char *name, int32_t limit) {
    hmk_vecf point = read_point(reader, value, name, limit);
    if (point.x != floor(point.x) || point.y != floor(point.y)) {
        read_fail(reader, "\"%s\" must be in whole pixels", name);
    }
    return (hmk_vec){(int32_t)point.x, (int32_t)point.y};
}
