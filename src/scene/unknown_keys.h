/* Keys of a scene's file that hitmask does not know. They are saved again where they were. */
#ifndef HITMASK_APP_UNKNOWN_KEYS_H
#define HITMASK_APP_UNKNOWN_KEYS_H

#include "support/json/json_read.h"
#include "support/json/json_write.h"

/** Names an object within a sprite, or within the rest of a scene: "recipe", "settings". */
typedef struct {
    char text[48];
} Place;

/** By the first of the strokes that an entry of the file makes. */
Place place_of_stroke(const void *stroke);

/** By its name, which is the store's; and one of its shapes, by that and its place there. */
Place place_of_hitbox(const char *name);
Place place_of_shape(const char *name, size_t index);

/** By its name, which is the store's. */
Place place_of_tag(const char *name);

Place place_of_expectation(uint32_t id);

/** json_parse, but a whole number with more digits than a double holds keeps them all. */
json_t *parse_keeping_digits(const char *text, size_t size, const char *file, Failure *failure);

/** Files one key in `kept`, which is made with the first. */
void keep_unknown_key(json_t **kept, const char *place, const char *key, json_t *value);

/** Files the members of `object` that are not `known`. */
void keep_unknown_keys(json_t **kept, const char *place, const json_t *object,
                       const char *const *known);

void put_unknown_value(JsonWriter *json, const char *key, json_t *value);

/** Writes those of a place. `kept` may be NULL. */
void put_unknown_keys(JsonWriter *json, const json_t *kept, const char *place);

/** In version 1, the keys that came later were anyone's to use. This files those of `object`. */
void keep_early_keys(json_t **kept, const char *place, const json_t *object,
                     const char *const *later);

bool has_early_keys(const json_t *kept, const char *place);

/** Writes those of a place: in a later version, renamed so that they are not taken for its own. */
void put_early_keys(JsonWriter *json, const json_t *kept, const char *place, int version);

#endif
