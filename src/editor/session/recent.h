/* The scenes and folders that were open lately, each with its view and selection. They are the
 * user's and not the team's, so they are kept apart from the scenes. */
#ifndef RECENT_H
#define RECENT_H

#include "editor/stage/stage.h"
#include "support/path.h"

#define MAX_RECENT 8

/** Start from zero. */
typedef struct {
    char *file;     /* NULL when nothing is kept */
    PathList paths; /* the latest first, without those that have gone */
    bool resumes;   /* the first was open when the last run ended */
} Recent;

void recent_free(Recent *recent);

/** Keeps the list in this folder, and reads it. */
void recent_start(Recent *recent, const char *folder);

/** Puts what is open first in the list, as it is seen now. A scene with no file or folder is not
 *  listed, and the next run starts with the demo. */
void recent_note(Recent *recent, const Stage *stage);

/** Gives a scene that has just been opened the view and selection that it was left with. For a
 * folder, it also tells the user of any saved scene that follows it. */
void recent_restore(const Recent *recent, Stage *stage);

#endif
