/* How long work tells whoever is waiting. */
#ifndef HITMASK_APP_PROGRESS_H
#define HITMASK_APP_PROGRESS_H

#include "support/failure.h"

#include <stdint.h>

/** Called often, on the working thread, so keep it cheap. Returning false cancels the work. */
typedef bool (*ProgressHook)(const char *label, int64_t done, int64_t total, void *user);

/** Sets the process's one hook, before any work starts. NULL removes it. */
void progress_set_hook(ProgressHook hook, void *user);

/** Tells the hook. False, with "cancelled" as the failure, means that the work must stop. */
bool progress_report(const char *label, int64_t done, int64_t total, Failure *failure);

#endif
