/* Keys of a scene's file that hitmask does not know. They are saved again where they were. */
#ifndef HITMASK_APP_UNKNOWN_KEYS_H
#define HITMASK_APP_UNKNOWN_KEYS_H

#include "support/json/json_read.h"
#include "support/json/json_write.h"

/** The newest version of the file. */
#define SCENE_VERSION 3

/** Unknown keys are filed under a place, which is a name for the object that held them. An object
 *  of which a sprite or a scene has only one goes by a plain word, such as "recipe". */
typedef struct {
    char text[48];
} Place;

/** The place of an item of a list. `owner` is something that identifies the item while the list is
 *  edited, such as the store's copy of its name. `index` tells apart items that share an owner. */
Place place_of(const char *kind, const void *owner, size_t index);

/** json_parse, but a whole number with more digits than a double holds keeps them all. */
json_t *parse_keeping_digits(const char *text, size_t size, const char *file, Failure *failure);

/** Files every member of `object` under a place in `kept`, which is made when first needed. */
void keep_unknown_keys(json_t **kept, const char *place, json_t *object);

/** Writes the keys that were filed under a place. `kept` may be NULL. */
void put_unknown_keys(JsonWriter *json, const json_t *kept, const char *place);

/* A file may use a key for its own ends that a later version has since given a meaning. Such an
 * early key is not read. It is filed apart from the unknown keys, because it has to be renamed if
 * the scene is saved as that version. */

/** Files this member of `object`, if it has one. It has a meaning from version `since` on. */
void keep_early_key(json_t **kept, const char *place, const json_t *object, const char *key,
                    int since);

bool has_early_keys(const json_t *kept, const char *place, int since);

void put_early_keys(JsonWriter *json, const json_t *kept, const char *place, int version);

#endif
