/* Going through everything below some folders. */
#ifndef HITMASK_APP_FOLDER_WALK_H
#define HITMASK_APP_FOLDER_WALK_H

#include "support/failure.h"
#include "support/table.h"

/** Of files and folders of any kind, below the folders that are searched together. */
#define MAX_FOLDER_ENTRIES 100000

typedef enum {
    MET_FILE,
    MET_FOLDER,
    MET_LINK_BACK /* a link to a folder that was entered already, or that holds the link */
} Met;

typedef enum {
    WALK_PAST,
    WALK_INTO, /* for a folder */
    WALK_STOP  /* the visitor has set the failure */
} WalkStep;

/** Start with only the first two set, and free `entered` afterwards. */
typedef struct {
    /** The path of a folder ends in a slash. */
    WalkStep (*visit)(void *user, const char *path, Met met, Failure *failure);
    void *user;
    Table entered; /* by real path */
} FolderWalk;

/** Visits each entry below a folder. It follows links, but enters no folder twice, not even in
 *  another call, and prefers a folder's own name to a link to it. */
bool folder_walk(FolderWalk *walk, const char *folder, Failure *failure);

#endif
