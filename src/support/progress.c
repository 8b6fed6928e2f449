#include "support/progress.h"

#include <stddef.h>

static ProgressHook progress_hook;
static void *progress_user;

void progress_set_hook(ProgressHook hook, void *user) {
    progress_hook = hook;
    progress_user = user;
}

bool progress_report(const char *label, int64_t done, int64_t total, Failure *failure) {
    if (!progress_hook || progress_hook(label, done, total, progress_user)) {
        return true;
    }
    failure_cancel(failure);
    return false;
}
