#include "assets/formats/ldtk/entities.h"

#include "assets/formats/map/measure.h"
#include "assets/formats/map/properties.h"
#include "support/allocate.h"

#define FARTHEST_ENTITY (1 << 28)

/* A reference to an entity becomes that entity's id, as one to an object is in Tiled. */
static json_t *value_of(json_t *value) {
    json_t *id = member_of(value, "entityIid");
    return id ? id : value;
}

void read_fields(JsonReader *json, const json_t *owner, json_t *properties) {
    const json_t *fields = read_array(json, owner, "fieldInstances");
    for (size_t i = 0; i < json_array_size(fields); i++) {
        const json_t *field = json_array_get(fields, i);
        read_require(json, field, KEYS("__identifier"));
        const char *key = read_text(json, field, "__identifier");
        json_t *value = member_of(field, "__value");
        for (size_t j = 0; j < json_array_size(value); j++) {
            json_array_set(value, j, value_of(json_array_get(value, j)));
        }
        if (key) {
            properties_put(properties, key, value_of(value));
        }
    }
}

/* An entity's place is that of its pivot. */
static Box read_box(JsonReader *json, const json_t *entity) {
    hmk_vecf at = read_point(json, member_of(entity, "px"), "px", FARTHEST_ENTITY);
    hmk_vecf pivot = read_point(json, member_of(entity, "__pivot"), "__pivot", HMK_MAX_SIDE);
    double width = read_int(json, entity, "width", 0, FARTHEST_ENTITY, 0);
    double height = read_int(json, entity, "height", 0, FARTHEST_ENTITY, 0);
    return box_moved((Box){0, 0, width, height},
                     (hmk_vecf){at.x - pivot.x * width, at.y - pivot.y * height});
}

static void add_entity(MapReading *reading, const json_t *entity, MapLayer *layer) {
    JsonReader *json = &reading->json;
    read_require(json, entity, KEYS("__identifier", "px"));
    json_t *properties = properties_create();
    read_fields(json, entity, properties);
    MapObject object = {
        .traits = map_add_traits(reading, (Traits){.kind = read_text(json, entity, "__identifier")},
                                 properties)};
    Box box = read_box(json, entity);
    hmk_object listed = {.layer = map_listed(reading->map, layer)->name,
                         .id = read_text(json, entity, "iid")};
    map_list_object(reading, listed, object.traits, box_moved(box, layer->offset));
    object.figure = figure_of_box(reading, box, affine_of((hmk_vecf){0, 0}, (hmk_vecf){1, 1}));
    measure_object(reading->map, layer, &object);
    layer->objects[layer->object_count++] = object;
}

void read_entities(Project *project, const json_t *instance, MapLayer *layer) {
    JsonReader *json = &project->base.json;
    const json_t *entities = read_array(json, instance, "entityInstances");
    layer->objects = allocate(json_array_size(entities) + 1, sizeof *layer->objects);
    for (size_t i = 0; i < json_array_size(entities) && !json->failed; i++) {
        add_entity(&project->base, json_array_get(entities, i), layer);
        if (json->failed) {
            failure_explain(json->failure, NULL, "entity %zu", i + 1);
        }
    }
}
