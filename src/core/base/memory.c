#include "core/base/memory.h"

#include "core/base/compiler.h"

#include <stdlib.h>
#include <string.h>

/* Lies just before an array that is handed out, so that hmk_free needs no allocator. */
typedef union {
    hmk_allocator allocator;
    char alignment[32];
} result_header;

void *hmki_allocate(const hmk_allocator *allocator, size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    const size_t bytes = count ? count * size : 1;
    if (!allocator->allocate) {
        return calloc(1, bytes);
    }
    void *memory = allocator->allocate(bytes, allocator->user);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void hmki_release(const hmk_allocator *allocator, void *memory) {
    if (!allocator->allocate) {
        free(memory);
    } else if (memory && allocator->release) {
        allocator->release(memory, allocator->user);
    }
}

void *hmki_allocate_result(const hmk_allocator *allocator, size_t count, size_t size) {
    result_header *header = hmki_allocate(allocator, count + sizeof *header / size + 1, size);
    if (!header) {
        return NULL;
    }
    header->allocator = *allocator;
    return header + 1;
}

void hmk_free(void *array) {
    if (array) {
        result_header *header = (result_header *)array - 1;
        const hmk_allocator allocator = header->allocator;
        hmki_release(&allocator, header);
    }
}

bool hmki_reserve(const hmk_allocator *allocator, item_list *list, size_t capacity, size_t size) {
    HMKI_ASSERT(list->count <= list->capacity);
    if (capacity <= list->capacity && list->items) {
        return true;
    }
    capacity += capacity / 2 + 16;
    void *items = hmki_allocate(allocator, capacity, size);
    if (!items) {
        return false;
    }
    if (list->items) {
        memcpy(items, list->items, list->count * size);
    }
    hmki_release(allocator, list->items);
    list->items = items;
    list->capacity = capacity;
    return true;
}
