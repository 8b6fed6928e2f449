/* What one kind of file needs to be read. The table in readers.c lists them all. */
#ifndef HITMASK_APP_READER_H
#define HITMASK_APP_READER_H

#include "assets/formats/source.h"
#include "assets/formats/watch.h"
#include "support/progress.h"

/** What a file sets out to be. */
typedef enum {
    ROLE_OTHER,
    ROLE_PICTURE, /* art that refers to no other file */
    ROLE_SHEET,   /* art that may */
    ROLE_SCENE
} FileRole;

/** The reading of one file. */
typedef struct {
    Source *source; /* it has its path, and is to be filled */
    Watch *watch;   /* for each other file that is looked for */
    Progress progress;
    Failure *failure;
} Load;

typedef struct {
    /** Those that a folder is searched for, ended by NULL. Opening a file ignores its name. */
    const char *const *extensions;
    /** Asked of a file's first block, and again of the whole. */
    bool (*recognises)(const void *bytes, size_t size);
    /** For a syntax that other files share. NULL if every file that it recognises is a picture. */
    FileRole (*role_of)(const Buffer *file);
    /** Adds at least one frame to the source, or fails with a message that names the file. */
    bool (*read)(const Load *load, const Buffer *file);
} Reader;

#endif
