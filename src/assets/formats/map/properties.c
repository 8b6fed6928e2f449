#include "assets/formats/map/properties.h"

#include "support/allocate.h"
#include "support/json/json_write.h"
#include "support/text.h"

#include <stdlib.h>

json_t *properties_create(void) {
    return allocate_or_exit(json_object());
}

void properties_put_text(json_t *properties, const char *key, const char *text) {
    int status = json_object_set_new_nocheck(properties, key, json_string_nocheck(text));
    allocate_or_exit(status == 0 ? properties : NULL);
}

void properties_put(json_t *properties, const char *key, json_t *value) {
    if (json_is_string(value)) {
        properties_put_text(properties, key, json_string_value(value));
    } else if (value && !json_is_null(value)) {
        Buffer text = {0};
        put_parsed(&(JsonWriter){.out = &text}, NULL, value, put_text);
        char *line = names_copy(allocate_or_exit(text.failed ? NULL : text.bytes));
        properties_put_text(properties, key, line);
        free(line);
        buffer_free(&text);
    }
}

/* Lends them to the traits. Free the list that it gives. */
static hmk_property *list_properties(json_t *properties, Traits *traits) {
    hmk_property *list = allocate(json_object_size(properties) + 1, sizeof *list);
    traits->properties = list;
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        list[traits->property_count++] =
            (hmk_property){json_object_iter_key(at), json_string_value(json_object_iter_value(at))};
    }
    return list;
}

uint32_t map_add_traits(MapReading *reading, Traits traits, json_t *properties) {
    hmk_property *list = list_properties(properties, &traits);
    uint32_t place = traits_list_add(&reading->map->compositor.layers.traits, traits);
    free(list);
    json_decref(properties);
    return place;
}

const Traits *map_traits(const MapReading *reading, uint32_t place) {
    return &reading->map->compositor.layers.traits.items[place];
}

static void add_object(MapReading *reading, hmk_object object, const Traits *traits, Box bounds) {
    object.kind = traits->kind;
    object.properties = traits->properties;
    object.property_count = traits->property_count;
    object.frame = reading->map->level_count - 1;
    object.bounds =
        object_bounds((hmk_vecf){bounds.left, bounds.top}, (hmk_vecf){bounds.right, bounds.bottom});
    object.bounds.y = map_level(reading)->base - object.bounds.y - object.bounds.h;
    ObjectList *list = &reading->load->source->sheet.objects;
    if (!reading->json.failed &&
        !map_accept(reading, object_list_add(list, object, reading->json.failure))) {
        reading->is_past_limit = true;
    }
}

void map_list_object(MapReading *reading, hmk_object object, uint32_t traits, Box bounds) {
    add_object(reading, object, map_traits(reading, traits), bounds);
}

void map_list_level(MapReading *reading, const char *id, json_t *properties) {
    /* They stay out of the map's traits, since no class can take a level. */
    Traits traits = {.kind = "level"};
    hmk_property *list = list_properties(properties, &traits);
    const MapLevel *level = map_level(reading);
    if (traits.property_count > 0) {
        add_object(reading, (hmk_object){.id = id}, &traits,
                   level->kind == LEVEL_INFINITE ? (Box){0, 0, 0, 0} : level->grid);
    }
    free(list);
    json_decref(properties);
}
