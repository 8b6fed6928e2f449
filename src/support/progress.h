/* How long work tells whoever is waiting. */
#ifndef HITMASK_APP_PROGRESS_H
#define HITMASK_APP_PROGRESS_H

#include "support/failure.h"

#include <stdint.h>

/** All zero tells no one. */
typedef struct {
    /** Called often, on the working thread, so keep it cheap. Returning false cancels the work. */
    bool (*hook)(const char *label, int64_t done, int64_t total, void *user);
    void *user;
} Progress;

/** Tells the hook. False, with "cancelled" as the failure, means that the work must stop. */
static inline bool progress_report(Progress progress, const char *label, int64_t done,
                                   int64_t total, Failure *failure) {
    if (!progress.hook || progress.hook(label, done, total, progress.user)) {
        return true;
    }
    failure_copy(failure, &(Failure){.text = "cancelled", .cancelled = true});
    return false;
}

#endif
