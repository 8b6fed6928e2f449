/* Heapsort, for the whole library. qsort will not do, since it may call malloc behind the caller's
 * allocator. It is all inline, so that each user gets a copy for its own item size and order. */
#ifndef HMKI_HEAP_SORT_H
#define HMKI_HEAP_SORT_H

#include "core/base/compiler.h"

#include <stdbool.h>
#include <string.h>

/* Room for any item that is sorted, aligned for it. */
typedef union {
    unsigned char bytes[64];
    uint64_t alignment;
} item_copy;

/* An array, and the order that it is to have. `context` is passed on to `precedes`. */
typedef struct {
    void *items;
    size_t item_size;
    bool (*precedes)(const void *a, const void *b, const void *context);
    const void *context;
} sortable;

HMKI_INLINE void *sortable_item(sortable array, size_t index) {
    return (char *)array.items + index * array.item_size;
}

/* The first `count` items are a binary heap whose root comes last in the order. This overwrites the
 * item at `hole` with `item`, and sifts it down until they are a heap again. */
HMKI_INLINE void sift_down(sortable array, size_t count, size_t hole, const void *item) {
    item_copy copy;
    HMKI_ASSERT(array.item_size <= sizeof copy);
    memcpy(&copy, item, array.item_size);
    for (size_t child = 2 * hole + 1; child < count; hole = child, child = 2 * hole + 1) {
        child +=
            child + 1 < count && array.precedes(sortable_item(array, child),
                                                sortable_item(array, child + 1), array.context);
        if (!array.precedes(&copy, sortable_item(array, child), array.context)) {
            break;
        }
        memcpy(sortable_item(array, hole), sortable_item(array, child), array.item_size);
    }
    memcpy(sortable_item(array, hole), &copy, array.item_size);
}

HMKI_INLINE void make_heap(sortable array, size_t count) {
    for (size_t i = count / 2; i-- > 0;) {
        sift_down(array, count, i, sortable_item(array, i));
    }
}

HMKI_INLINE void heap_sort(sortable array, size_t count) {
    make_heap(array, count);
    for (size_t last = count; last-- > 1;) {
        item_copy root;
        memcpy(&root, array.items, array.item_size);
        sift_down(array, last, 0, sortable_item(array, last));
        memcpy(sortable_item(array, last), &root, array.item_size);
    }
}

/* Offers one more item to an array that has had `offered` before. Of all that it is offered, it
 * keeps the `capacity` that come first in the order. Sort them when there are no more. */
HMKI_INLINE void keep_if_among_first(sortable array, size_t capacity, size_t offered,
                                     const void *item) {
    if (offered < capacity) {
        memcpy(sortable_item(array, offered), item, array.item_size);
        return;
    }
    if (offered == capacity) {
        make_heap(array, capacity);
    }
    if (capacity > 0 && array.precedes(item, array.items, array.context)) {
        sift_down(array, capacity, 0, item);
    }
}

#endif
