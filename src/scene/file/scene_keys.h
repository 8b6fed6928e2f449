/* Reading and writing the objects of a scene's file.
 *
 * Each kind of object, such as a sprite, has a table with one row for each of its keys. The row is
 * the only place where the key is listed: it says how the value is read and written, and which
 * version of the file the key needs. A key that has no row is kept, and saved again as it was. */
#ifndef HITMASK_APP_SCENE_KEYS_H
#define HITMASK_APP_SCENE_KEYS_H

#include "scene/file/unknown_keys.h"
#include "scene/scene.h"

typedef struct {
    JsonReader json;
    Scene *scene;
    const char *path;
    int32_t version;
    Table resolved;   /* from references to paths, since resolving one asks the system */
    json_t **unknown; /* where unknown keys go: to the sprite being read, or else to the scene */
} SceneReader;

typedef struct {
    JsonWriter json;
    const Scene *scene;
    const char *path;
    int version;           /* that the file says it has */
    int needed_version;    /* the oldest that can hold what has been written so far */
    Table references;      /* by path, since making one asks the system */
    const char *not_utf8;  /* a path that JSON cannot hold; or NULL */
    const json_t *unknown; /* the unknown keys of the sprite being written, or else the scene's */
} SceneWriter;

/** The type of the member that holds a key's value. */
typedef enum {
    AS_CUSTOM, /* any type; the row gives both `read` and `write` */
    AS_SWITCH, /* a bool */
    AS_WORD,   /* an enum, as a place in `words` from `min` on */
    AS_WHOLE,  /* an int32_t from `min` to `max` */
    AS_NUMBER, /* a double from `min` to `max` */
    AS_VEC,    /* an hmk_vec within `max` of 0 */
    AS_TEXT,   /* a string or NULL */
    AS_PATH,   /* an absolute path or NULL, which the file gives from its own folder */
    AS_SPRITE, /* a SpriteId, which the file gives as the sprite's name */
    AS_OBJECT  /* a struct that has the table `keys`; it is left out if it would be empty */
} KeyForm;

/** A key of this turn is read before the object is checked for missing keys, because the message
 *  about those depends on it: it is the object's name, or says what kind of file this is. */
#define TURN_FIRST (-1)
#define TURN_LAST 3

/** A table lists its keys in the order of the file, and ends with a row without a name. */
typedef struct SceneKey {
    const char *name;
    KeyForm form;
    size_t at; /* where the member lies in the object's struct */
    double min, max;
    int32_t initial; /* of a whole number whose key is absent; other values are then zero */
    const char *const *words;
    const struct SceneKey *keys;
    JsonLayout layout; /* of an object */
    bool is_required;
    bool is_always_written; /* other keys that are not required are left out at their defaults */
    int version;            /* of the first files that have the key; 0 means 1 */
    /* Keys are read turn by turn, so that one can rely on another that the file has later, and the
     * first fault that is met is the one reported. */
    int turn;
    /* These take the place of the form's own. Both are called whether or not there is a value. */
    void (*read)(SceneReader *reader, json_t *object, const char *name, void *member);
    void (*write)(SceneWriter *writer, const char *name, const void *member);
} SceneKey;

/** Reads an object's keys into a struct that starts from zero. Strings are the store's. */
void read_keys(SceneReader *reader, json_t *object, const SceneKey *keys, void *out);

/** Takes the table's keys out of an object that has been read, and files the rest under `place`. */
void keep_other_keys(SceneReader *reader, json_t *object, const SceneKey *keys, const char *place);

/** The absolute path that the file means, which is the store's; NULL for NULL. */
const char *resolve_reference(SceneReader *reader, const char *reference);

/** Writes a struct's members into the JSON object that is open. */
void write_keys(SceneWriter *writer, const SceneKey *keys, const void *object);

/** Writes a struct as a whole JSON object, with the keys that were filed under `place`. */
void write_object(SceneWriter *writer, const char *name, JsonLayout layout, const SceneKey *keys,
                  const void *object, const char *place);

/** Writes a list of names, as support/text.h has them, as an array. */
void put_names(JsonWriter *json, const char *key, JsonLayout layout, const char *names);

/** The same as a SceneKey's `write`, with a line for each, so that they merge. NULL is left out. */
void write_names(SceneWriter *writer, const char *name, const void *member);

/** Records that something has been written which files before this version cannot hold. */
void need_version(SceneWriter *writer, int version);

/** How the file refers to a path. It lasts as long as the writer. */
const char *reference_to(SceneWriter *writer, const char *path);

#endif
