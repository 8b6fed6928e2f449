/* The files below a folder that hitmask reads. */
#ifndef HITMASK_APP_FOLDER_SCAN_H
#define HITMASK_APP_FOLDER_SCAN_H

#include "support/failure.h"
#include "support/path.h"

/** Adds all the sheets and scenes below a folder, and then its images and mask files. It passes
 *  over hidden entries. It follows links, but enters no folder twice, and none that holds the link
 *  or the starting folder. A folder that has no such files is refused. */
bool folder_scan(const char *path, PathList *out, Failure *failure);

#endif
