#include "cli/window_options.h"

static const Option options[] = {WINDOW_OPTIONS, {0}};

static Status run(const Arguments *arguments, Failure *failure) {
    WindowOptions window;
    if (!window_options_read(arguments, &window, failure)) {
        return STATUS_BAD;
    }
    window.shows_panels = true;
    return desktop_run(&window.desktop, failure) ? STATUS_DONE : STATUS_BAD;
}

const Command sandbox_command = {
    .details = WINDOW_MARKS_HELP, .options = options, .max_files = MAX_SPRITES, .run = run};
