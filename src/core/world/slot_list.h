/* Doubly linked lists of array indices, which can be copied as plain bytes. */
#ifndef HMKI_SLOT_LIST_H
#define HMKI_SLOT_LIST_H

#include "core/base/compiler.h"

#define NO_SLOT UINT32_MAX

typedef struct {
    uint32_t previous, next;
} slot_links;

static inline void link_slot(slot_links *links, uint32_t *first, uint32_t slot) {
    const uint32_t next = *first;
    links[slot] = (slot_links){NO_SLOT, next};
    if (next != NO_SLOT) {
        links[next].previous = slot;
    }
    *first = slot;
}

static inline void unlink_slot(slot_links *links, uint32_t *first, uint32_t slot) {
    const slot_links around = links[slot];
    HMKI_ASSERT((around.previous == NO_SLOT ? *first : links[around.previous].next) == slot);
    if (around.previous == NO_SLOT) {
        *first = around.next;
    } else {
        links[around.previous].next = around.next;
    }
    if (around.next != NO_SLOT) {
        links[around.next].previous = around.previous;
    }
}

#endif
