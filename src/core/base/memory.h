/* Memory, always through the caller's allocator. */
#ifndef HMKI_MEMORY_H
#define HMKI_MEMORY_H

#include <hitmask/base.h>

#include <string.h>

/* An array that grows. All zero is an empty one. */
typedef struct {
    void *items;
    size_t count, capacity;
} item_list;

/* Memory for `count` items, zeroed. NULL if it cannot be had, or if the size overflows. */
void *hmki_allocate(const hmk_allocator *allocator, size_t count, size_t size);

void hmki_release(const hmk_allocator *allocator, void *memory);

/* Like hmki_allocate, for an array that the caller releases with hmk_free. */
void *hmki_allocate_result(const hmk_allocator *allocator, size_t count, size_t size);

/* Makes room for `capacity` items, and keeps the first `count`. A failure changes nothing. */
bool hmki_reserve(const hmk_allocator *allocator, item_list *list, size_t capacity, size_t size);

/* Adds an item at the end and returns it for the caller to fill, or NULL if memory ran out. */
static inline void *list_append(const hmk_allocator *allocator, item_list *list, size_t size) {
    if (list->count == list->capacity && !hmki_reserve(allocator, list, list->count + 1, size)) {
        return NULL;
    }
    return (char *)list->items + list->count++ * size;
}

/* Clears the results of a call that hands out an array, and checks that both are there. `out`
 * points to a pointer of any type. */
static inline bool begin_listing(void *out, size_t *count) {
    const void *const none = NULL;
    if (out) {
        memcpy(out, &none, sizeof none);
    }
    if (count) {
        *count = 0;
    }
    return out && count;
}

/* The FNV-1a hash, continued from `hash`. */
static inline uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    }
    return hash;
}

/* For up to 32 bytes, which is the most that any struct reserves. */
static inline bool bytes_are_zero(const void *bytes, size_t size) {
    static const uint64_t zeros[4];
    return memcmp(bytes, zeros, size) == 0;
}

/* Reserved words are checked so that later versions can give them a meaning. */
#define RESERVED_IS_ZERO(options) bytes_are_zero((options).reserved, sizeof(options).reserved)

/* An arena needs no `release`, but a `release` alone would be handed memory from malloc. */
static inline bool allocator_is_valid(const hmk_allocator *allocator) {
    return allocator->allocate || !allocator->release;
}

#endif
