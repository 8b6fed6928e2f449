/* An image, a sheet or a mask file as it was read. It never changes. */
#ifndef HITMASK_APP_SOURCE_H
#define HITMASK_APP_SOURCE_H

#include "assets/sheet/sheet.h"
#include "support/checksum.h"

typedef struct Source {
    char *path;
    Checksum checksum; /* of that file, by which it is known after a move */
    Sheet sheet;
    PathList pages; /* the other files that were read, each once: its images, and related sheets */
    Table pictures; /* by their paths */
    hmk_pack *pack;
    int pack_version;       /* the format of that mask file; 0 for any other file */
    Compositor *compositor; /* for a file with layers; or NULL */
    /* Why a map cannot draw one of its tile layers, which a mask may not need; or NULL. */
    char *fault;
    bool is_image;
    bool is_stale; /* the store has read the file again */
    size_t users;
} Source;

/** One with no frames yet. */
Source *source_create(const char *path);

/** One frame of a crossed box, too faint for the default threshold, to stand for a missing file. */
Source *source_placeholder(void);

/** The image at `path`, which is empty until it has been read. */
Picture *source_page(Source *source, const char *path);

/** Drops all that has been read. */
void source_clear(Source *source);

/** NULL is allowed. */
void source_destroy(Source *source);

#endif
