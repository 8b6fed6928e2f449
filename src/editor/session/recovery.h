/* A copy of unsaved work on the disk, which the next run offers back if this one never ends. */
#ifndef RECOVERY_H
#define RECOVERY_H

#include "editor/document/document.h"

typedef struct {
    char *folder;          /* NULL when nothing is kept */
    int64_t offered;       /* the process id of a dead run whose work is on offer; or 0 */
    char *offered_for;     /* the scene file that its work belongs to, or NULL */
    Checksum offered_base; /* of that file, as its work started from it; none if unknown */
    bool is_written;
    uint64_t revision; /* of the history, when it was written */
    double next_write;
} Recovery;

void recovery_free(Recovery *recovery);

/** Keeps copies in this folder, and looks for one that a crashed run left there. */
void recovery_start(Recovery *recovery, const char *folder);

/** Brings the copy up to date if it is due; call it between edits. False if that failed. */
bool recovery_tick(Recovery *recovery, Document *document, double now);

/** Does so now. */
bool recovery_write(Recovery *recovery, Document *document, double now);

/** Removes this run's copy. */
void recovery_forget(Recovery *recovery);

/** The two answers to an offer. */
Scene *recovery_load(const Recovery *recovery, StoreHost *host, Failure *failure);
void recovery_discard(Recovery *recovery);

#endif
