/* Tuning belongs to the art, so whoever is given a folder looks for the scene that follows it. */
#ifndef HITMASK_APP_SCENE_FINDER_H
#define HITMASK_APP_SCENE_FINDER_H

#include "support/notes.h"

#include <stdbool.h>

typedef struct {
    char *path;   /* absolute; NULL unless there is just one such scene */
    char *folder; /* absolute, and spelt as that scene spells it, since links allow several ways */
    bool follows_all;     /* the scene follows the whole folder, and not just one within it */
    bool may_be_excluded; /* none was found until the excluded files were tried too */
} FoundScene;

/** Looks below the folder, beside it, and in each folder above it as far as the top of its
 * repository. A scene that follows all of the folder wins over those that follow a part. If there
 * are several, a note says so. `excludes` is a list of patterns, or NULL. */
FoundScene find_scene_of(const char *folder, const char *excludes, Notes *notes);

void found_scene_free(FoundScene *found);

#endif
