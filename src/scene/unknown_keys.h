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

/** Files every member of `object` under a place in `kept`, which is made when first needed. */
void keep_unknown_keys(json_t **kept, const char *place, json_t *object);

/** Writes the keys that were filed under a place. `kept` may be NULL. */
void put_unknown_keys(JsonWriter *json, const json_t *kept, const char *place);

/* A file of version 1 may use a key for its own ends that version 2 has since given a meaning. Such
 * an early key is not read. It is filed apart from the unknown keys, because it has to be renamed
 * if the scene is saved as version 2. */

/** Files this member of `object`, if it has one. */
void keep_early_key(json_t **kept, const char *place, const json_t *object, const char *key);

bool has_early_keys(const json_t *kept, const char *place);

void put_early_keys(JsonWriter *json, const json_t *kept, const char *place, int version);

#endif
