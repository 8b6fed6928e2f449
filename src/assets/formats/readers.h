/* Reading a file with whichever reader recognises it. */
#ifndef HITMASK_APP_READERS_H
#define HITMASK_APP_READERS_H

#include "assets/formats/reader.h"

/** Fills an empty watch whether it succeeds or not. */
Source *source_load(const char *path, Progress progress, Watch *watch, Failure *failure);

/** By its contents. ROLE_OTHER if it cannot be read. */
FileRole file_role(const char *path);

/** For a file that was found in a folder, which must have a reader's extension. A picture is known
 *  by that alone, so that a damaged one is reported and not passed over. */
FileRole found_file_role(const char *path);

#endif
