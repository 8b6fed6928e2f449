/* The files below a folder that hitmask reads. */
#ifndef HITMASK_APP_FOLDER_SCAN_H
#define HITMASK_APP_FOLDER_SCAN_H

#include "assets/bake/store.h"
#include "assets/image/input_file.h"

/** Of files and folders of any kind, below a folder that is opened or exported. */
#define MAX_FOLDER_ENTRIES 100000

/** Adds all the sheets and scenes below a folder, and then its images and mask files. It passes
 *  over hidden entries. It follows links, but enters no folder twice, and none that holds the link
 *  or the starting folder. A folder that has no such files is refused. */
bool folder_scan(const char *path, PathList *out, Failure *failure);

/** A file that makes a sprite. */
typedef struct {
    char *path;          /* absolute */
    char *name;          /* its path from the folder, without the extension */
    struct Source *held; /* a sheet stays open, so that it is read only once; or NULL */
} FoundArt;

/** Start from zero. */
typedef struct {
    FoundArt *items; /* by name */
    size_t count, capacity;
} ArtList;

/** What folder_scan finds, without scenes, earlier exports and the files that sheets use. Paths in
 *  `known` are left out too, and those that are no art go into it. `folders` receives each folder
 *  that was entered. Call art_list_free whatever it returns. */
bool folder_find_art(Store *store, const char *path, Table *known, Watch *folders, ArtList *out,
                     Failure *failure);

void art_list_free(Store *store, ArtList *list);

/** The part of an absolute path that follows a folder; NULL if it does not lie below it. */
const char *path_below(const char *folder, const char *path);

/** The sprite's name for such a part. Free it. */
char *art_name(const char *relative_path);

#endif
