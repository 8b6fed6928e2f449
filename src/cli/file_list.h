/* The files that the command line names, with folders searched for those that hitmask reads. */
#ifndef HITMASK_APP_FILE_LIST_H
#define HITMASK_APP_FILE_LIST_H

#include "support/failure.h"

#include <stddef.h>

typedef struct {
    char *path;
    bool was_found; /* in a folder, and so not asked for by name */
} ListedFile;

/** Start from zero. */
typedef struct {
    ListedFile *files;
    size_t count, capacity;
} FileList;

/** Adds a file; or all the sheets and scenes below a folder, and then its images and mask files.
 *  Hidden entries, and links to folders, are passed over. */
bool file_list_add(FileList *list, const char *path, Failure *failure);

void file_list_free(FileList *list);

#endif
