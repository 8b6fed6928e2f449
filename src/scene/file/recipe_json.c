#include "scene/file/recipe_json.h"

#include "assets/sheet/layers.h"
#include "scene/file/hitbox_json.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stddef.h>
#include <stdlib.h>

/* A grid's other keys have flags of their own, and so are rows of recipe_fields. */
static const SceneKey cell_keys[] = {
    {"w", AS_WHOLE, offsetof(Grid, width), 1, HMK_MAX_SIDE, .is_required = true},
    {"h", AS_WHOLE, offsetof(Grid, height), 1, HMK_MAX_SIDE, .is_required = true},
    {0},
};

static RecipeValue read_origin(JsonReader *json, const json_t *object, const RecipeField *field) {
    const json_t *value = member_of(object, field->key);
    if (json_is_string(value)) {
        return (RecipeValue){.choice = read_word(json, object, field->key, origin_names)};
    }
    hmk_vec point = read_vec(json, value, field->key, (int32_t)field->max);
    return (RecipeValue){.choice = ORIGIN_POINT, .x = point.x, .y = point.y};
}

static RecipeValue read_factors(JsonReader *json, const json_t *object, const RecipeField *field) {
    const json_t *value = member_of(object, field->key);
    if (!json_is_array(value)) {
        return (RecipeValue){.x = read_number(json, object, field->key, 0)};
    }
    hmk_vecf factors = read_point(json, value, field->key, (int32_t)field->max);
    /* A recipe would take a y of 0 to mean x. An x of 0 gets it refused with the limits. */
    return (RecipeValue){.x = factors.y != 0 ? factors.x : 0, .y = factors.y};
}

static const char *read_names(SceneReader *reader, const json_t *object, const char *key) {
    const json_t *list = read_array(&reader->json, object, key);
    Buffer names = {0};
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (name && i < MAX_LAYERS) {
            buffer_printf(&names, "%s\n", name);
        } else {
            read_fail(&reader->json, "\"%s\" must be a list of at most %s names", key,
                      number_grouped(MAX_LAYERS).text);
        }
    }
    reader->json.failed |= !buffer_is_whole(&names, NULL, reader->json.failure);
    const char *kept = store_text(scene_store(reader->scene), names.bytes);
    buffer_free(&names);
    return kept;
}

static RecipeValue read_field(SceneReader *reader, json_t *object, const RecipeField *field) {
    JsonReader *json = &reader->json;
    const char *key = field->key;
    int32_t min = (int32_t)field->min;
    int32_t max = (int32_t)field->max;
    Recipe scratch = {0};
    switch (field->form) {
    case FORM_SWITCH:
        return (RecipeValue){.choice = read_bool(json, object, key)};
    case FORM_WORD:
    case FORM_FLIP:
        return (RecipeValue){.choice = read_word(json, object, key, field->words)};
    case FORM_WHOLE:
        return (RecipeValue){.x = read_int(json, object, key, min, max, 0)};
    case FORM_NUMBER:
        return (RecipeValue){.x = read_number(json, object, key, 0)};
    case FORM_FACTORS:
        return read_factors(json, object, field);
    case FORM_POINT: {
        hmk_vecf point = read_point(json, member_of(object, key), key, max);
        return (RecipeValue){.choice = 1, .x = point.x, .y = point.y};
    }
    case FORM_GRID:
        read_keys(reader, read_object(json, object, key), cell_keys, &scratch.grid);
        break;
    case FORM_COLOR: {
        const char *color = read_text(json, object, key);
        if (color && !recipe_parse_key(&scratch, color)) {
            read_fail(json, "\"%s\" must be a colour such as \"ff00ff\", or \"corner\"", key);
        }
        break;
    }
    case FORM_PATH:
        return (RecipeValue){.pointer = resolve_reference(reader, read_text(json, object, key))};
    case FORM_NAMES:
        return (RecipeValue){.pointer = read_names(reader, object, key)};
    case FORM_ORIGIN:
        return read_origin(json, object, field);
    case FORM_HITBOXES:
        scratch.hitboxes = read_hitboxes(reader, read_array(json, object, key));
        break;
    case FORM_TAGS:
        scratch.tags = read_tags(reader, read_array(json, object, key));
        break;
    case FORM_STROKES:
        read_strokes(reader, object, key, (void *)&scratch.strokes);
        break;
    }
    return recipe_get(&scratch, field);
}

void read_recipe(SceneReader *reader, json_t *owner, const char *name, void *member) {
    JsonReader *json = &reader->json;
    json_t *object = read_object(json, owner, name);
    json_t *grid = json_incref(member_of(object, "grid"));
    Recipe *recipe = member;
    *recipe = recipe_default();
    /* Each known key is taken out once it is read, which leaves the unknown ones. */
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        json_t *holder = field->is_in_grid ? grid : object;
        if (field->version > reader->version) {
            keep_early_key(reader->unknown, name, holder, field->key, field->version);
        } else if (member_of(holder, field->key)) {
            recipe_set(recipe, field, read_field(reader, holder, field));
        }
        json_object_del(holder, field->key);
    }
    keep_unknown_keys(reader->unknown, name, object);
    keep_other_keys(reader, grid, cell_keys, "grid");
    json_decref(grid);
    json->failed = json->failed || !recipe_check(recipe, NULL, json->failure);
}

/* The fields that lie within the grid follow it in the table. */
static void write_grid(SceneWriter *writer, const Recipe *recipe, const RecipeField *field) {
    JsonWriter *json = &writer->json;
    put_open(json, field->key, '{', ON_ONE_LINE);
    write_keys(writer, cell_keys, &recipe->grid);
    while ((++field)->is_in_grid) {
        if (!recipe_has_default(recipe, field)) {
            put_number(json, field->key, recipe_get(recipe, field).x);
        }
    }
    put_unknown_keys(json, writer->unknown, "grid");
    put_close(json, '}');
}

static void write_field(SceneWriter *writer, const Recipe *recipe, const RecipeField *field) {
    JsonWriter *json = &writer->json;
    RecipeValue value = recipe_get(recipe, field);
    switch (field->form) {
    case FORM_SWITCH:
        put_bool(json, field->key, value.choice);
        break;
    case FORM_WORD:
    case FORM_FLIP:
        put_text(json, field->key, field->words[value.choice]);
        break;
    case FORM_WHOLE:
    case FORM_NUMBER:
        put_number(json, field->key, value.x);
        break;
    case FORM_FACTORS:
        if (value.y != 0) {
            put_point(json, field->key, (hmk_vecf){value.x, value.y});
        } else {
            put_number(json, field->key, value.x);
        }
        break;
    case FORM_POINT:
        put_point(json, field->key, (hmk_vecf){value.x, value.y});
        break;
    case FORM_GRID:
        write_grid(writer, recipe, field);
        break;
    case FORM_COLOR:
        if (value.choice == KEY_CORNER) {
            put_text(json, field->key, "corner");
        } else {
            write_color(writer, field->key, &recipe->key);
        }
        break;
    case FORM_PATH:
        put_text(json, field->key, reference_to(writer, value.pointer));
        break;
    case FORM_NAMES:
        put_names(json, field->key, ON_ONE_LINE, value.pointer);
        break;
    case FORM_ORIGIN:
        if (value.choice == ORIGIN_POINT) {
            put_vec(json, field->key, recipe->origin);
        } else {
            put_text(json, field->key, origin_names[value.choice]);
        }
        break;
    case FORM_HITBOXES:
        write_hitboxes(writer, field->key, recipe->hitboxes);
        break;
    case FORM_TAGS:
        write_tags(writer, field->key, recipe->tags);
        break;
    case FORM_STROKES:
        write_strokes(writer, field->key, (const void *)&recipe->strokes);
        break;
    }
}

void write_recipe(SceneWriter *writer, const char *name, const void *member) {
    const Recipe *recipe = member;
    Recipe plain = recipe_default();
    if (recipe_equal(recipe, &plain) && !json_object_get(writer->unknown, name) &&
        !has_early_keys(writer->unknown, name, 2)) {
        return;
    }
    need_version(writer, recipe_version(recipe));
    put_open(&writer->json, name, '{', ON_MANY_LINES);
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (!field->is_in_grid && !recipe_has_default(recipe, field)) {
            write_field(writer, recipe, field);
        }
    }
    put_unknown_keys(&writer->json, writer->unknown, name);
    put_early_keys(&writer->json, writer->unknown, name, writer->version);
    put_close(&writer->json, '}');
}
