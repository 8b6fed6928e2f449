/* Reading JSON values, with messages that name the key and what it must be. */
#ifndef HITMASK_APP_JSON_READ_H
#define HITMASK_APP_JSON_READ_H

#include "support/failure.h"

#include <hitmask/base.h>
#include <jansson.h>

/** Keeps the first failure. After it, reads give their fallbacks, so check once at the end. */
typedef struct {
    Failure *failure;
    bool failed;
} JsonReader;

/** The top-level object, or NULL. It takes ten or more times the size of the text. */
json_t *json_parse(const char *text, size_t size, const char *file, Failure *failure);

/** The same, but a key may be repeated, and its last value holds. */
json_t *json_parse_with_repeats(const char *text, size_t size);

void read_fail(JsonReader *reader, const char *format, ...) PRINTF_LIKE(2);

/** A member, or NULL. Here and below, null counts as absent, and `object` may be NULL. */
json_t *member_of(const json_t *object, const char *key);

/** Fails unless `object` is an object with all these keys, which NULL ends. */
void read_require(JsonReader *reader, const json_t *object, const char *const *keys);

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/** These give NULL, false or `fallback` for a key that is absent. */
json_t *read_object(JsonReader *reader, const json_t *object, const char *key);
json_t *read_array(JsonReader *reader, const json_t *object, const char *key);
const char *read_text(JsonReader *reader, const json_t *object, const char *key);
bool read_bool(JsonReader *reader, const json_t *object, const char *key);
double read_number(JsonReader *reader, const json_t *object, const char *key, double fallback);
int32_t read_int(JsonReader *reader, const json_t *object, const char *key, int32_t min,
                 int32_t max, int32_t fallback);

/** One of a list of words that NULL ends, as its place there; 0 if it is absent. */
int read_word(JsonReader *reader, const json_t *object, const char *key, const char *const *words);

/** A value [x, y], each within `limit` of 0; `name` is for the message. */
hmk_vecf read_point(JsonReader *reader, const json_t *value, const char *name, int32_t limit);
hmk_vec read_vec(JsonReader *reader, const json_t *value, const char *name, int32_t limit);

#endif
