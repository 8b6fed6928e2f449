#include "core/pack/name_index.h"

#include "core/base/heap_sort.h"
#include "core/base/memory.h"

name_entry hmki_name_entry(const char *name, uint32_t group, size_t place) {
    return (name_entry){name, group, hash_bytes(2166136261U, name, strlen(name)), place};
}

static bool entry_precedes(const void *first, const void *second, const void *unused) {
    (void)unused;
    const name_entry *a = first;
    const name_entry *b = second;
    if (a->group != b->group) {
        return a->group < b->group;
    }
    if (a->hash != b->hash) {
        return a->hash < b->hash;
    }
    const int order = strcmp(a->name, b->name);
    return order ? order < 0 : a->place < b->place;
}

void hmki_sort_names(name_entry *entries, size_t count) {
    heap_sort((sortable){entries, sizeof *entries, entry_precedes, NULL}, count);
}

size_t hmki_find_name(const name_entry *sorted, size_t count, const char *name, uint32_t group) {
    if (!name) {
        return SIZE_MAX;
    }
    const name_entry wanted = hmki_name_entry(name, group, 0);
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (entry_precedes(&sorted[middle], &wanted, NULL)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool found =
        low < count && sorted[low].group == group && strcmp(sorted[low].name, name) == 0;
    return found ? sorted[low].place : SIZE_MAX;
}
