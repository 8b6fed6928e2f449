/* Finding a frame, a tag, a hitbox or an object by name. The index is a sorted array with a binary
 * search. Unlike a hash table, no choice of names can make it slow. */
#ifndef HMKI_NAME_INDEX_H
#define HMKI_NAME_INDEX_H

#include <hitmask/base.h>

typedef struct {
    const char *name;
    uint32_t group; /* for a hitbox or an object, its frame; otherwise 0 */
    uint32_t hash;  /* of the name; entries sort by it first, to spare most strcmp calls */
    size_t place;   /* of the named thing, in its own array */
} name_entry;

name_entry hmki_name_entry(const char *name, uint32_t group, size_t place);

void hmki_sort_names(name_entry *entries, size_t count);

/* The lowest place with this name and group, or SIZE_MAX. `name` may be NULL. */
size_t hmki_find_name(const name_entry *sorted, size_t count, const char *name, uint32_t group);

#endif
