/* The thread on which the editor works, so that the window's own can always draw and listen. */
#ifndef WORKER_H
#define WORKER_H

#include "support/progress.h"

typedef struct Worker Worker;

/** What the work last told the progress hook. */
typedef struct {
    char label[128];
    double fraction; /* negative if it has told nothing */
    bool is_cancelled;
} WorkProgress;

Worker *worker_create(Failure *failure);

/** It must be idle. NULL is allowed. */
void worker_destroy(Worker *worker);

/** Where its jobs report to. */
Progress worker_reporter(Worker *worker);

/** Until worker_wait returns true, whatever the job touches belongs to it. */
void worker_start(Worker *worker, void (*job)(void *), void *user);

/** Whether the job ended within this time. */
bool worker_wait(Worker *worker, double seconds);

WorkProgress worker_progress(Worker *worker);

/** Asks the present job to stop at its next report. */
void worker_cancel(Worker *worker);

#endif
