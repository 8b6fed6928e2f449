/* Version control cannot merge two branches that each add a sprite at the same place in a scene's
 * list, though they do not disagree. This can. */
#ifndef HITMASK_APP_SCENE_MERGE_H
#define HITMASK_APP_SCENE_MERGE_H

#include "support/buffer.h"

/** Appends a scene that has all that either side of the conflicts in `text` has. It fails if the
 * two give different values to one sprite or one setting. The failure names no file. */
bool merge_conflicts(const char *text, Buffer *out, Failure *failure);

#endif
