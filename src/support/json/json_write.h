/* Writing JSON for people and diffs. jansson's writer would give each coordinate a line. */
#ifndef HITMASK_APP_JSON_WRITE_H
#define HITMASK_APP_JSON_WRITE_H

#include "support/buffer.h"

#include <hitmask/base.h>
#include <jansson.h>

/** Start from zero with `out` set. A newline follows the outermost value. */
typedef struct {
    Buffer *out;
    int depth;
    int one_line_from; /* the depth from which entries share a line; 0 for none */
    bool has_entries;
    size_t value_count; /* how many values have been written, at any depth */
} JsonWriter;

typedef enum {
    ON_MANY_LINES,
    ON_ONE_LINE
} JsonLayout;

/** `bracket` is '{' or '['. Every `key` is NULL within a list. */
void put_open(JsonWriter *writer, const char *key, char bracket, JsonLayout layout);
void put_close(JsonWriter *writer, char bracket);

void put_null(JsonWriter *writer, const char *key);
void put_bool(JsonWriter *writer, const char *key, bool value);
void put_int(JsonWriter *writer, const char *key, int64_t value);
void put_number(JsonWriter *writer, const char *key, double value);

/** Text that is a JSON value already. */
void put_literal(JsonWriter *writer, const char *key, const char *text);

/** Bytes that are not UTF-8 become U+FFFD, and NULL gives null. */
void put_text(JsonWriter *writer, const char *key, const char *text);

void put_vec(JsonWriter *writer, const char *key, hmk_vec value);
void put_point(JsonWriter *writer, const char *key, hmk_vecf value);

/** Writes a string within a parsed value, as put_text does. */
typedef void StringWriter(JsonWriter *writer, const char *key, const char *text);

/** A value that was parsed, on one line; and the members of such an object, without its braces. */
void put_parsed(JsonWriter *writer, const char *key, json_t *value, StringWriter *put_string);
void put_parsed_members(JsonWriter *writer, json_t *object, StringWriter *put_string);

/** A rectangle, even one with no size. */
void put_bounds(JsonWriter *writer, const char *key, hmk_rect value);

/** The same, but an empty one gives null. */
void put_rect(JsonWriter *writer, const char *key, hmk_rect value);

#endif
