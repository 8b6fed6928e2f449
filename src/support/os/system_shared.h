/* What the implementations of system.h have in common. */
#ifndef HITMASK_APP_SYSTEM_SHARED_H
#define HITMASK_APP_SYSTEM_SHARED_H

#include "support/os/system.h"

/** Adds an entry, unless it is "." or "..". */
void folder_add(Folder *folder, const char *name, bool is_folder, bool is_link);

void folder_sort(Folder *folder);

/** Says why a file could not be written, from an errno value. Returns false. */
bool fail_to_write(Failure *failure, const char *path, int error);

/** A child's output as a string, less its last line end. */
const char *finished_output(Buffer *output);

#endif
