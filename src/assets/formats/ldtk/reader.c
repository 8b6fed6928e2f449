/* An LDtk project, as a sheet whose frames are its levels. */
#include "assets/formats/ldtk/entities.h"
#include "assets/formats/ldtk/outline.h"
#include "assets/formats/ldtk/tiles.h"
#include "assets/formats/map/loading.h"
#include "assets/formats/map/properties.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    TYPE_TILES,
    TYPE_AUTO_LAYER,
    TYPE_INT_GRID,
    TYPE_ENTITIES
} LayerType;

/* Where the levels that are being read lie. */
typedef struct {
    const char *name; /* NULL unless the project has several worlds */
    bool has_places;  /* a game can use their worldX and worldY */
} World;

static MapLayer read_look(JsonReader *json, const json_t *instance) {
    read_require(json, instance, KEYS("__gridSize"));
    int32_t grid = read_int(json, instance, "__gridSize", 1, HMK_MAX_SIDE, 1);
    MapLayer look = {.cell_size = {grid, grid}, .tint = {1, 1, 1, 1}};
    look.is_hidden = member_of(instance, "visible") && !read_bool(json, instance, "visible");
    look.opacity = read_fraction(json, instance, "__opacity", 1);
    look.offset.x = read_length(json, instance, "__pxTotalOffsetX");
    look.offset.y = read_length(json, instance, "__pxTotalOffsetY");
    return look;
}

static void read_contents(Project *project, ProjectLayer *shared, LayerType type,
                          const json_t *instance, MapLayer look) {
    MapReading *reading = &project->base;
    if (type == TYPE_ENTITIES) {
        read_entities(project, instance, map_add_layer(reading, look));
        return;
    }
    mention_tileset(project, instance);
    bool shows_tiles = has_tiles(project, instance);
    if (type == TYPE_INT_GRID) {
        /* LDtk's built-in icons cannot be drawn, so the cells stand for them. */
        shows_tiles = shows_tiles && member_of(instance, "__tilesetRelPath");
        look.part = shows_tiles ? PART_COVERED_CELLS : PART_WHOLE;
        read_int_grid(project, shared, instance, map_add_layer(reading, look));
        look.part = PART_COVERING_TILES;
    }
    if (shows_tiles && !reading->json.failed) {
        read_tiles(project, shared, instance, map_add_layer(reading, look));
    }
}

static void read_layer(Project *project, const json_t *instance) {
    JsonReader *json = &project->base.json;
    read_require(json, instance, KEYS("__identifier"));
    const char *name = read_text(json, instance, "__identifier");
    if (!name) {
        failure_explain(json->failure, NULL, "a layer");
        return;
    }
    read_require(json, instance, KEYS("__type"));
    LayerType type = (LayerType)read_word(json, instance, "__type",
                                          KEYS("Tiles", "AutoLayer", "IntGrid", "Entities"));
    MapLayer look = read_look(json, instance);
    ProjectLayer *shared =
        json->failed
            ? NULL
            : project_layer(project, name, type == TYPE_ENTITIES ? LAYER_OBJECTS : LAYER_TILES);
    if (shared) {
        Layer *listed = &project->base.map->compositor.layers.layers[shared->index];
        /* The project lists a layer as visible if any level shows it. */
        listed->is_visible |= !look.is_hidden;
        listed->is_shown = listed->is_visible;
        look.index = shared->index;
        read_contents(project, shared, type, instance, look);
    }
    if (json->failed) {
        failure_explain(json->failure, NULL, "layer \"%.200s\"", name);
    }
}

/* Rules can look at an IntGrid above their own layer, so this waits for the whole level. */
static void find_sources(Project *project) {
    Map *map = project->base.map;
    const MapLevel *level = map_level(&project->base);
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        MapLayer *layer = &map->layers[i];
        size_t source = project_source_of(project, map_listed(map, layer)->name);
        layer->source = source > level->first_layer ? source : 0;
    }
}

static void list_level(Project *project, const json_t *level, World world) {
    JsonReader *json = &project->base.json;
    json_t *properties = properties_create();
    for (const char *const *key = KEYS("worldX", "worldY", "worldDepth"); *key && world.has_places;
         key++) {
        properties_put(properties, *key, member_of(level, *key));
    }
    read_fields(json, level, properties);
    map_list_level(&project->base, read_text(json, level, "iid"), properties);
}

/* LDtk lists its layers from the top down. */
static void read_layers(Project *project, const json_t *level, World world) {
    JsonReader *json = &project->base.json;
    read_require(json, level, KEYS("layerInstances"));
    const json_t *instances = read_array(json, level, "layerInstances");
    for (size_t i = json_array_size(instances); i-- > 0 && !json->failed;) {
        read_layer(project, json_array_get(instances, i));
    }
    if (!json->failed) {
        find_sources(project);
        list_level(project, level, world);
    }
}

static void read_level_file(Project *project, const char *reference, World world) {
    MapReading *reading = &project->base;
    const MapDocument *own = project->document;
    char *path = path_resolve(own->path, reference);
    Buffer file = {0};
    MapDocument *document = NULL;
    if (map_list_file(reading, path, false) &&
        map_accept(reading, input_read(path, &file, reading->json.failure))) {
        document = map_parse(reading, path, &file, ldtk_parse);
        if (!document && check_no_conflict(&file, path, reading->json.failure)) {
            failure_name_file(reading->json.failure, path);
        }
    }
    if (document) {
        project->document = document;
        read_layers(project, document->root, world);
        project->document = own;
    }
    document_destroy(document);
    buffer_free(&file);
    free(path);
}

/* Two worlds can each have a Level_0. Free it. */
static char *name_level(Project *project, const char *identifier, World world) {
    bool is_new = table_add(&project->level_names, identifier, strlen(identifier));
    return is_new || !world.name ? allocate_text(identifier)
                                 : allocate_format("%.400s/%.400s", world.name, identifier);
}

static void read_level(Project *project, const json_t *level, World world) {
    MapReading *reading = &project->base;
    JsonReader *json = &reading->json;
    read_require(json, level, KEYS("identifier"));
    const char *identifier = read_text(json, level, "identifier");
    if (!identifier ||
        !map_accept(reading, sheet_check_size(reading->map->level_count + 1, 0, json->failure))) {
        failure_explain(json->failure, NULL, "level %zu", reading->map->level_count);
        return;
    }
    char *name = name_level(project, identifier, world);
    read_require(json, level, KEYS("pxWid", "pxHei"));
    hmk_vecf size = {.x = read_int(json, level, "pxWid", 1, INT32_MAX, 1)};
    size.y = read_int(json, level, "pxHei", 1, INT32_MAX, 1);
    map_add_level(reading, name, LEVEL_CLIPPED, size);
    const char *reference = read_text(json, level, "externalRelPath");
    if (reference && !member_of(level, "layerInstances")) {
        read_level_file(project, reference, world);
    } else {
        read_layers(project, level, world);
    }
    if (json->failed) {
        failure_explain(json->failure, NULL, "level \"%.100s\"", name);
    }
    free(name);
}

/* In a linear layout the levels have only an order, and a lone one at 0,0 needs no place. */
static bool has_places(const json_t *world, const json_t *levels) {
    const char *layout = json_string_value(member_of(world, "worldLayout"));
    const json_t *first = json_array_get(levels, 0);
    return !text_equal(layout, "LinearHorizontal") && !text_equal(layout, "LinearVertical") &&
           (json_array_size(levels) > 1 || json_number_value(member_of(first, "worldX")) != 0 ||
            json_number_value(member_of(first, "worldY")) != 0);
}

static void read_world(Project *project, const json_t *object) {
    JsonReader *json = &project->base.json;
    const json_t *levels = read_array(json, object, "levels");
    World world = {read_text(json, object, "identifier"), has_places(object, levels)};
    for (size_t i = 0; i < json_array_size(levels) && !json->failed; i++) {
        read_level(project, json_array_get(levels, i), world);
    }
}

/* A project with one world is that world too. */
static void read_project(Project *project, const json_t *root) {
    JsonReader *json = &project->base.json;
    project_read_definitions(project, root);
    read_world(project, root);
    const json_t *worlds = read_array(json, root, "worlds");
    for (size_t i = 0; i < json_array_size(worlds) && !json->failed; i++) {
        read_world(project, json_array_get(worlds, i));
    }
    if (project->base.map->level_count == 0) {
        read_fail(json, "the project has no levels; add one in LDtk");
    }
}

static bool read_file(const Load *load, const Buffer *file) {
    if (ldtk_kind(file->bytes, file->size) == LDTK_LEVEL) {
        return FAIL(load->failure, load->source->path,
                    "one level of an LDtk project; open the project, and choose it with --frame");
    }
    Project project = {.base = map_begin(load)};
    MapDocument *document = map_parse(&project.base, load->source->path, file, ldtk_parse);
    if (document) {
        project.document = document;
        read_project(&project, document->root);
    }
    project_forget(&project);
    document_destroy(document);
    return map_finish(&project.base);
}

static Purpose purpose_of(const TextFile *text) {
    return ldtk_kind(text->bytes, text->size) == LDTK_PROJECT ? PURPOSE_LDTK : PURPOSE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return ldtk_kind(bytes, size) != LDTK_OTHER;
}

const Reader ldtk_reader = {{"ldtk"}, recognises, PURPOSE_LDTK, purpose_of, read_file};
