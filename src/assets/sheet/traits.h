/* What a map says that its tiles and objects are, by which a recipe's classes choose them. */
#ifndef HITMASK_APP_TRAITS_H
#define HITMASK_APP_TRAITS_H

#include "assets/sheet/objects.h"

typedef struct {
    const char *kind;   /* Tiled's class, or LDtk's identifier */
    const char *number; /* an IntGrid value's, by which it can be chosen too */
    const hmk_property *properties;
    size_t property_count;
} Traits;

/** Each different one, once. Start from zero. */
typedef struct {
    Traits *items;
    size_t count, capacity;
    const char **classes; /* the kinds, and the properties that are true, to offer as choices */
    size_t class_count, class_capacity;
    Table kept;   /* one copy of each text and each list of properties */
    Table places; /* of the items, by their bytes */
    Table listed; /* the addresses of the classes, as a set */
} TraitsList;

/** Copies them if they are new, and gives their place. Their texts may be NULL. */
uint32_t traits_list_add(TraitsList *list, Traits traits);

void traits_list_free(TraitsList *list);

/** Whether they are of this kind, have this property true, or have the property KEY=VALUE. */
bool traits_have_class(const Traits *traits, const char *name);

/** Whether any of them does. */
bool traits_list_has_class(const TraitsList *list, const char *name);

#endif
