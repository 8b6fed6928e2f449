#include "assets/sheet/traits.h"

#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* `name` is interned, so its address tells it from the others. */
static void offer_class(TraitsList *list, const char *name) {
    if (*name && !strchr(name, '\n') &&
        table_add(&list->listed, (const void *)&name, sizeof name)) {
        APPEND(list->classes, list->class_count, list->class_capacity, name);
    }
}

uint32_t traits_list_add(TraitsList *list, Traits traits) {
    traits.kind = intern_text(&list->kept, traits.kind);
    traits.number = intern_text(&list->kept, traits.number);
    traits.properties = intern_properties(&list->kept, traits.properties, traits.property_count);
    TableEntry *entry = table_put(&list->places, &traits, sizeof traits);
    if (!entry->value) {
        uint32_t *place = entry->value = allocate(1, sizeof *place);
        *place = (uint32_t)list->count;
        APPEND(list->items, list->count, list->capacity, traits);
        offer_class(list, *traits.kind ? traits.kind : traits.number);
        for (size_t i = 0; i < traits.property_count; i++) {
            if (text_equal(traits.properties[i].value, "true")) {
                offer_class(list, traits.properties[i].key);
            }
        }
    }
    return *(const uint32_t *)entry->value;
}

void traits_list_free(TraitsList *list) {
    free(list->items);
    free((void *)list->classes);
    table_free(&list->kept);
    table_free_with(&list->places, free);
    table_free(&list->listed);
    *list = (TraitsList){0};
}

/* Editors write 2.0 as 2, so numbers are compared as numbers. */
static bool values_equal(const char *a, const char *b) {
    double first = 0;
    double second = 0;
    return text_equal(a, b) || (number_parse(a, strlen(a), &first) &&
                                number_parse(b, strlen(b), &second) && first == second);
}

static bool property_has_class(const hmk_property *property, const char *name) {
    size_t length = strlen(property->key);
    if (strncmp(name, property->key, length) != 0) {
        return false;
    }
    return name[length] == '=' ? values_equal(name + length + 1, property->value)
                               : !name[length] && text_equal(property->value, "true");
}

bool traits_have_class(const Traits *traits, const char *name) {
    bool has_it = text_equal(traits->kind, name) || text_equal(traits->number, name);
    for (size_t i = 0; i < traits->property_count && !has_it; i++) {
        has_it = property_has_class(&traits->properties[i], name);
    }
    return has_it && *name;
}

bool traits_list_has_class(const TraitsList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (traits_have_class(&list->items[i], name)) {
            return true;
        }
    }
    return false;
}
