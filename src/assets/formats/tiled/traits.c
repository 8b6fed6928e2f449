#include "assets/formats/tiled/traits.h"

#include "assets/formats/map/properties.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

static void gather_members(json_t *properties, const char *outer, json_t *members);

static void gather_value(json_t *properties, const char *outer, const char *key, json_t *value) {
    char *path = outer ? allocate_format("%.1024s.%s", outer, key) : allocate_text(key);
    if (json_is_object(value)) {
        gather_members(properties, path, value);
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            gather_value(properties, path, number_text((double)i).text,
                         member_of(json_array_get(value, i), "value"));
        }
    } else {
        properties_put(properties, path, value);
    }
    free(path);
}

/* It goes no deeper than MAX_DEPTH. */
static void gather_members(json_t *properties, const char *outer, json_t *members) {
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at)) {
        gather_value(properties, outer, json_object_iter_key(at), json_object_iter_value(at));
    }
}

/* They are a list in JSON, but an object when they come from XML, or from before Tiled 1.2. */
void gather_properties(json_t *properties, const json_t *owner) {
    json_t *given = member_of(owner, "properties");
    gather_members(properties, NULL, given);
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_t *property = json_array_get(given, i);
        const char *key = json_string_value(member_of(property, "name"));
        gather_value(properties, NULL, key ? key : "", member_of(property, "value"));
    }
}

/* Tiled 1.9 alone calls it "class". */
static const char *class_of(const json_t *owner, const char *fallback) {
    for (const char *const *key = KEYS("type", "class"); *key; key++) {
        if (json_string_length(member_of(owner, *key)) > 0) {
            return json_string_value(member_of(owner, *key));
        }
    }
    return fallback;
}

uint32_t read_traits(Reading *reading, uint32_t inherited, const json_t *template,
                     const json_t *own) {
    const char *kind = class_of(own, class_of(template, NULL));
    if (!kind && !member_of(own, "properties") && !member_of(template, "properties")) {
        return inherited;
    }
    const Traits *first = map_traits(&reading->base, inherited);
    json_t *properties = properties_create();
    for (size_t i = 0; i < first->property_count; i++) {
        properties_put_text(properties, first->properties[i].key, first->properties[i].value);
    }
    gather_properties(properties, template);
    gather_properties(properties, own);
    return map_add_traits(&reading->base, (Traits){.kind = kind ? kind : first->kind}, properties);
}
