/* Paths from the root, and from one file to another. Free each path that is returned. */
#ifndef HITMASK_APP_ABSOLUTE_PATH_H
#define HITMASK_APP_ABSOLUTE_PATH_H

#include "support/path.h"

/** The path from the root, without "." or "..". The file need not exist. */
char *path_absolute(const char *path);

/** What the file `owner` means by `reference`, in which backslashes may separate the parts. If the
 *  owner is a link, it counts from the real file, unless only the link has such a neighbour. */
char *path_resolve(const char *owner, const char *reference);

/** How the file `owner` should refer to `target`: relatively, wherever that can be done. */
char *path_reference(const char *owner, const char *target);

#endif
