/* What one kind of file needs to be read, and reading a file with whichever reader recognises it.
 * The table in readers.c lists them all. */
#ifndef HITMASK_APP_READERS_H
#define HITMASK_APP_READERS_H

#include "assets/formats/source.h"
#include "assets/formats/text_file.h"
#include "assets/image/input_file.h"
#include "support/progress.h"

/** What a file sets out to be. */
typedef enum {
    PURPOSE_OTHER,
    PURPOSE_IMAGE,
    PURPOSE_MASKS,
    PURPOSE_ASEPRITE,
    PURPOSE_SHEET,
    PURPOSE_MAP,
    PURPOSE_LDTK,
    PURPOSE_SCENE
} Purpose;

/** The reading of one file. */
typedef struct {
    Source *source; /* it has its path, and is to be filled */
    Watch *watch;   /* for each other file that is looked for */
    Progress progress;
    Failure *failure;
} Load;

typedef struct {
    /** Those that a folder is searched for, ended by NULL. Opening a file ignores its name. */
    const char *extensions[8];
    /** Asked of a file's first block, and again of the whole. */
    bool (*recognises)(const void *bytes, size_t size);
    Purpose purpose;
    /** For a syntax that other files share. NULL if all that it recognises have its purpose. */
    Purpose (*purpose_of)(const TextFile *text);
    /** Adds at least one frame to the source, or fails with a message that names the file. */
    bool (*read)(const Load *load, const Buffer *file);
} Reader;

/** Fills an empty watch whether it succeeds or not. `failure` starts from zero, and is not NULL. */
Source *source_load(const char *path, Progress progress, Watch *watch, Failure *failure);

/** By its contents. PURPOSE_OTHER if it cannot be read. */
Purpose file_purpose(const char *path);

/** For a file that was found in a folder, which must have a reader's extension. Unless that is
 *  .json or .xml, the extension alone tells, so that a damaged file is reported and not passed
 *  over. */
Purpose found_file_purpose(const char *path);

/** Whether its extension is one that sheets share with every other kind of data. */
bool is_named_as_data(const char *path);

#endif
