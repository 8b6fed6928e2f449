#include "model.h"

#include <stdlib.h>

static void *counted_allocate(size_t size, void *user) {
    counted_heap *heap = user;
    if (++heap->calls == heap->failing_call) {
        return NULL;
    }
    heap->live++;
    heap->bytes += size;
    return malloc(size);
}

static void counted_release(void *memory, void *user) {
    ((counted_heap *)user)->live--;
    free(memory);
}

hmk_allocator counted_allocator(counted_heap *heap) {
    return (hmk_allocator){counted_allocate, counted_release, heap};
}
