#include "core/pack/name_index.h"

#include <string.h>

name_entry hmki_name_entry(const char *name, uint32_t group, size_t place) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *at = name; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    }
    return (name_entry){name, group, hash, place};
}

static bool entry_precedes(const name_entry *a, const name_entry *b) {
    if (a->group != b->group) {
        return a->group < b->group;
    }
    if (a->hash != b->hash) {
        return a->hash < b->hash;
    }
    const int order = strcmp(a->name, b->name);
    return order ? order < 0 : a->place < b->place;
}

static void sink_entry(name_entry *heap, size_t count, size_t at, name_entry entry) {
    for (size_t child = 2 * at + 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && entry_precedes(&heap[child], &heap[child + 1]);
        if (!entry_precedes(&entry, &heap[child])) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = entry;
}

/* A heap sort, since qsort may call malloc behind the caller's allocator. */
void hmki_sort_names(name_entry *entries, size_t count) {
    for (size_t i = count / 2; i-- > 0;) {
        sink_entry(entries, count, i, entries[i]);
    }
    for (size_t last = count; last-- > 1;) {
        const name_entry displaced = entries[last];
        entries[last] = entries[0];
        sink_entry(entries, last, 0, displaced);
    }
}

size_t hmki_find_name(const name_entry *sorted, size_t count, const char *name, uint32_t group) {
    if (!name) {
        return SIZE_MAX;
    }
    const name_entry wanted = hmki_name_entry(name, group, 0);
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (entry_precedes(&sorted[middle], &wanted)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool found =
        low < count && sorted[low].group == group && strcmp(sorted[low].name, name) == 0;
    return found ? sorted[low].place : SIZE_MAX;
}
