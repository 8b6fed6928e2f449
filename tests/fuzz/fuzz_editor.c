/* Any input leaves the editor sound: its total is right, and undo and redo lose nothing. */
#include "fuzzing.h"

#include "monkey.h"
#include "scratch.h"

#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t edits = 0;
    char home[4096];
    MUST(getcwd(home, sizeof home) && scratch_enter(NULL) == 0);
    const char *fault = monkey_run(data, size, &edits);
    MUST(scratch_leave(NULL) == 0 && chdir(home) == 0);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
