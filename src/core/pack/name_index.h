/* Finds things by a name within a group. It is sorted, so no choice of names makes it slow. */
#ifndef HMKI_NAME_INDEX_H
#define HMKI_NAME_INDEX_H

#include <hitmask/base.h>

typedef struct {
    const char *name;
    uint32_t group;
    uint32_t hash; /* of the name: it settles nearly every comparison */
    size_t place;
} name_entry;

name_entry hmki_name_entry(const char *name, uint32_t group, size_t place);

void hmki_sort_names(name_entry *entries, size_t count);

/* The lowest place with this name and group, or SIZE_MAX. `name` may be NULL. */
size_t hmki_find_name(const name_entry *sorted, size_t count, const char *name, uint32_t group);

#endif
