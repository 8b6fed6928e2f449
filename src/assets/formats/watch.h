/* Noticing that files have changed. */
#ifndef HITMASK_APP_WATCH_H
#define HITMASK_APP_WATCH_H

#include "support/os/system.h"

typedef struct {
    char *path;
    FileStamp stamp;
} WatchedFile;

/** The files that a load looked at, there or not, as they were just before. */
typedef struct {
    WatchedFile *files;
    size_t count, capacity;
} Watch;

/** Returns whether the file is there. */
bool watch_add(Watch *watch, const char *path);

bool watch_has_changed(const Watch *watch);
void watch_free(Watch *watch);

#endif
