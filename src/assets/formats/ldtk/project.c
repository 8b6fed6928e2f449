#include "assets/formats/ldtk/project.h"

#include "assets/formats/map/properties.h"
#include "assets/formats/map/raster.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define OPAQUE 0xFF000000U

/* Uids and tile ids are parsed as doubles, and are their own keys. */
static TableEntry *put_number_key(Table *table, const json_t *number) {
    double key = json_number_value(number);
    return table_put(table, &key, sizeof key);
}

static void *find_by_number(const Table *table, const json_t *number) {
    double key = json_number_value(number);
    const TableEntry *entry = json_is_number(number) ? table_find(table, &key, sizeof key) : NULL;
    return entry ? entry->value : NULL;
}

static void *find_by_name(const Table *table, const char *name) {
    const TableEntry *entry = name ? table_find(table, name, strlen(name)) : NULL;
    return entry ? entry->value : NULL;
}

/* An enum's value marks tiles as a true property does in Tiled. */
static void read_tag(Project *project, const json_t *tag, ProjectTileset *tileset) {
    JsonReader *json = &project->base.json;
    const char *name = read_text(json, tag, "enumValueId");
    const json_t *ids = read_array(json, tag, "tileIds");
    json_t *alone = properties_create();
    properties_put_text(alone, name ? name : "", "true");
    for (size_t i = 0; name && i < json_array_size(ids); i++) {
        TableEntry *entry = put_number_key(&tileset->tags, json_array_get(ids, i));
        if (!entry->value) {
            entry->value = properties_create();
        }
        properties_put_text(entry->value, name, "true");
    }
    /* So that the class is known even where no tile of it is used. */
    map_add_traits(&project->base, (Traits){0}, alone);
}

static void read_tileset(Project *project, const json_t *definition) {
    TableEntry *entry = put_number_key(&project->tilesets, member_of(definition, "uid"));
    if (entry->value) {
        return;
    }
    ProjectTileset *tileset = entry->value = allocate(1, sizeof *tileset);
    tileset->definition = definition;
    const json_t *tags = read_array(&project->base.json, definition, "enumTags");
    for (size_t i = 0; i < json_array_size(tags); i++) {
        read_tag(project, json_array_get(tags, i), tileset);
    }
}

void project_read_definitions(Project *project, const json_t *root) {
    JsonReader *json = &project->base.json;
    const json_t *definitions = read_object(json, root, "defs");
    const json_t *layers = read_array(json, definitions, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        json_t *layer = json_array_get(layers, i);
        const char *name = read_text(json, layer, "identifier");
        if (name) {
            table_put(&project->definitions, name, strlen(name))->value = layer;
            put_number_key(&project->layer_names, member_of(layer, "uid"))->value = (void *)name;
        }
    }
    const json_t *tilesets = read_array(json, definitions, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        read_tileset(project, json_array_get(tilesets, i));
    }
    if (json->failed) {
        failure_explain(json->failure, NULL, "its definitions");
    }
}

static void release_json(void *value) {
    json_decref(value);
}

static void release_tileset(void *tileset) {
    table_free_with(&((ProjectTileset *)tileset)->tags, release_json);
    free(tileset);
}

static void release_layer(void *layer) {
    table_free_with(&((ProjectLayer *)layer)->values, free);
    table_free_with(&((ProjectLayer *)layer)->cells, free);
    free(layer);
}

void project_forget(Project *project) {
    table_free(&project->definitions);
    table_free(&project->layer_names);
    table_free(&project->level_names);
    table_free_with(&project->layers, release_layer);
    table_free_with(&project->tilesets, release_tileset);
}

/* `group` is NULL, or the name of the value's group, which is a class of all its members. */
static uint32_t traits_of_value(Project *project, uint32_t number, const char *name,
                                const char *group) {
    json_t *properties = properties_create();
    if (group) {
        properties_put_text(properties, group, "true");
    }
    NumberText digits = number_text(number);
    return map_add_traits(&project->base, (Traits){.kind = name, .number = digits.text},
                          properties);
}

static void read_values(Project *project, ProjectLayer *layer) {
    JsonReader *json = &project->base.json;
    Table group_names = {0};
    const json_t *groups = read_array(json, layer->definition, "intGridValuesGroups");
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *group = json_array_get(groups, i);
        put_number_key(&group_names, member_of(group, "uid"))->value =
            (void *)read_text(json, group, "identifier");
    }
    const json_t *values = read_array(json, layer->definition, "intGridValues");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *given = json_array_get(values, i);
        uint32_t number = (uint32_t)read_int(json, given, "value", 0, INT32_MAX, (int32_t)i + 1);
        GridValue *value = allocate(1, sizeof *value);
        value->traits = traits_of_value(project, number, read_text(json, given, "identifier"),
                                        find_by_number(&group_names, member_of(given, "groupUid")));
        value->color = FIGURE_COLOR;
        read_color(json, given, "color", &value->color);
        value->color |= OPAQUE;
        TableEntry *entry = table_put(&layer->values, &number, sizeof number);
        free(entry->value);
        entry->value = value;
    }
    table_free(&group_names);
}

ProjectLayer *project_layer(Project *project, const char *name, LayerKind kind) {
    LayerList *list = &project->base.map->compositor.layers;
    ProjectLayer *layer = find_by_name(&project->layers, name);
    if (!layer && map_accept(&project->base, layer_list_add(list, name, NO_LAYER, kind, false,
                                                            project->base.json.failure))) {
        layer = allocate(1, sizeof *layer);
        layer->index = list->count - 1;
        layer->definition = find_by_name(&project->definitions, name);
        table_put(&project->layers, name, strlen(name))->value = layer;
        read_values(project, layer);
    }
    return project->base.json.failed ? NULL : layer;
}

size_t project_source_of(const Project *project, const char *name) {
    const ProjectLayer *layer = find_by_name(&project->layers, name);
    if (layer && !layer->latest_grid) {
        const json_t *uid = member_of(layer->definition, "autoSourceLayerDefUid");
        layer = find_by_name(&project->layers, find_by_number(&project->layer_names, uid));
    }
    return layer ? layer->latest_grid : 0;
}

ProjectTileset project_tileset(const Project *project, const json_t *uid) {
    const ProjectTileset *tileset = find_by_number(&project->tilesets, uid);
    return tileset ? *tileset : (ProjectTileset){0};
}

GridValue project_grid_value(Project *project, const ProjectLayer *layer, uint32_t number) {
    const TableEntry *entry = table_find(&layer->values, &number, sizeof number);
    return entry ? *(const GridValue *)entry->value
                 : (GridValue){traits_of_value(project, number, NULL, NULL), OPAQUE | FIGURE_COLOR};
}
