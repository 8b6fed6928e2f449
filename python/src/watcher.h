/* Tells poses and bodies that what they borrow has changed. A watcher is told once and leaves the
 * list until it has caught up, so a run of edits costs no more than one. */
#ifndef HITMASK_PYTHON_WATCHER_H
#define HITMASK_PYTHON_WATCHER_H

#include <stddef.h>

typedef struct watcher {
    struct watcher *next;
    struct watcher **link; /* what points here; NULL while it is in no list */
    void (*on_change)(void *owner);
    void *owner;
} watcher;

typedef struct {
    watcher *first;
} watcher_list;

static inline void stop_watching(watcher *self) {
    if (self->link) {
        *self->link = self->next;
        if (self->next) {
            self->next->link = self->link;
        }
        self->link = NULL;
    }
}

/* It leaves any other list. */
static inline void watch(watcher *self, watcher_list *list) {
    stop_watching(self);
    self->next = list->first;
    if (self->next) {
        self->next->link = &self->next;
    }
    self->link = &list->first;
    list->first = self;
}

static inline void announce_change(watcher_list *list) {
    while (list->first) {
        watcher *told = list->first;
        stop_watching(told);
        told->on_change(told->owner);
    }
}

#endif
