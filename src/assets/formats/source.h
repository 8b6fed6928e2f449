/* An image, a sheet or a mask file as it was read. It never changes. */
#ifndef HITMASK_APP_SOURCE_H
#define HITMASK_APP_SOURCE_H

#include "assets/sheet/sheet.h"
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

typedef struct {
    char *path;
    Picture picture;
} Page;

typedef struct {
    char *path;
    Progress progress;
    Sheet sheet;
    Page **pages; /* the images that were read, each once */
    size_t page_count, page_capacity;
    hmk_pack *pack;
    bool is_image;
    bool is_stale; /* the store has read the file again */
    size_t users;
} Source;

/** Fills an empty watch whether it succeeds or not. */
Source *source_load(const char *path, Progress progress, Watch *watch, Failure *failure);

/** NULL is allowed. */
void source_destroy(Source *source);

bool watch_has_changed(const Watch *watch);
void watch_free(Watch *watch);

#endif
