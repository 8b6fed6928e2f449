/* The files below a folder that hitmask reads. */
#ifndef HITMASK_APP_FOLDER_SCAN_H
#define HITMASK_APP_FOLDER_SCAN_H

#include "support/failure.h"
#include "support/path.h"

/** Adds all the sheets and scenes below a folder, and then its images and mask files. Hidden
 *  entries, and links to folders, are passed over. A folder that has none is refused. */
bool folder_scan(const char *path, PathList *out, Failure *failure);

#endif
