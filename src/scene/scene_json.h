/* What the files that read and write a scene's JSON share. */
#ifndef HITMASK_APP_SCENE_JSON_H
#define HITMASK_APP_SCENE_JSON_H

#include "scene/scene_state.h"
#include "scene/unknown_keys.h"

typedef struct {
    JsonReader json;
    Scene *scene;
    const char *path;
    int32_t version;
    Table resolved;      /* references to paths, since resolving one asks the system */
    json_t *sprite_keys; /* the unknown ones of the sprite that is being read */
} SceneReader;

typedef struct {
    JsonWriter json;
    const char *path;
    int version;
    Table references;          /* by path, since making one asks the system */
    const char *not_utf8;      /* a path that JSON cannot hold */
    const json_t *sprite_keys; /* the unknown ones of the sprite that is being written */
} SceneWriter;

/** The absolute path that the file means, which is the store's; NULL for NULL. */
const char *resolve_reference(SceneReader *reader, const char *reference);

/** How the file refers to a path. It lasts as long as the writer. */
const char *reference_to(SceneWriter *writer, const char *path);

Recipe read_recipe(SceneReader *reader, const json_t *object);

/** As the member "recipe", unless it is the default. */
void write_recipe(SceneWriter *writer, const Recipe *recipe);

/** The latest of an object's "strokes", or NULL. */
const Stroke *read_strokes(SceneReader *reader, const json_t *object);
void write_strokes(SceneWriter *writer, const char *key, const Stroke *latest);

void put_color(JsonWriter *json, const char *key, uint32_t color);

/* hitbox_json.c. The lists that are read are the store's. */

Hitboxes read_hitboxes(SceneReader *reader, const json_t *list);
OwnTags read_tags(SceneReader *reader, const json_t *list);
void write_hitboxes(SceneWriter *writer, const char *key, Hitboxes all);
void write_tags(SceneWriter *writer, const char *key, OwnTags all);

/* The keys for a whole game's art, all of version 2. */

#define WORKBENCH_KEYS "folders", "without", "recipe", "export"

bool has_workbench_keys(const Scene *scene);
void read_workbench(SceneReader *reader, const json_t *root);
void write_workbench(SceneWriter *writer, const Scene *scene);

/** A sprite's "accept". */
unsigned read_accepted(SceneReader *reader, const json_t *sprite);
void write_accepted(SceneWriter *writer, unsigned accepted);

#endif
