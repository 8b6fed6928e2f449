/* What a game would no longer find, once one mask file has replaced another. */
#ifndef HITMASK_APP_LOSSES_H
#define HITMASK_APP_LOSSES_H

#include "support/buffer.h"
#include "support/notes.h"

/** Names the sprites, frames, tags, hitboxes and objects that the old file has and the new one
 *  lacks. It says nothing unless both are mask files, plain or as C headers. */
void note_losses(const char *path, const Buffer *old_file, const Buffer *new_file, Notes *notes);

#endif
