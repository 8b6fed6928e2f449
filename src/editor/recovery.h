/* A copy of unsaved work on the disk, which the next run offers back if this one never ends. */
#ifndef RECOVERY_H
#define RECOVERY_H

#include "editor/editor.h"

typedef struct {
    char *folder;      /* NULL when nothing is kept */
    char *offered;     /* a dead run's files, less their extension; or NULL */
    char *offered_for; /* the scene file that its work belongs to, or NULL */
    bool is_written;
    uint64_t revision; /* of the history, when it was written */
    double next_write;
} Recovery;

void recovery_free(Recovery *recovery);

/** Whether recovery_tick has anything to do. */
bool recovery_is_due(const Editor *editor);

/** Brings the copy up to date if it is due. Call it only when the scene is at rest. */
void recovery_tick(Editor *editor);

/** Removes this run's copy. */
void recovery_forget(Recovery *recovery);

/** The two answers to an offer. */
void recovery_restore(Editor *editor);
void recovery_discard(Recovery *recovery);

#endif
