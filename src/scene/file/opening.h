/* What the sandbox makes of a scene's file or a folder that it is asked to open. */
#ifndef HITMASK_APP_OPENING_H
#define HITMASK_APP_OPENING_H

#include "scene/scene.h"
#include "support/notes.h"

/** Start from zero. */
typedef struct {
    char *path;      /* the scene's file; NULL for a folder that has none */
    bool was_merged; /* from the sides of a conflict, so it needs saving */
    Notes notes;
} Opening;

/** Reads a scene, as scene_read does. A folder gives the scene that follows it, or else a new one
 *  whose art starts with `recipe`. That may be NULL, and so may the patterns in `excludes`. */
Scene *opening_read(Opening *opening, const char *path, const Recipe *recipe, const char *excludes,
                    StoreHost *host, Failure *failure);

void opening_free(Opening *opening);

#endif
