#include "cli/window_options.h"

#include "cli/console.h"
#include "support/json/json_write.h"

static const Option options[] = {
    {"output", "OUT.png", "the picture to write", 'o'},
    {"panels", NULL, "draw the whole window, not just the sprites' view", 0},
    WINDOW_OPTIONS,
    {0}};

static Status run(const Arguments *arguments, Failure *failure) {
    const char *output = argument_text(arguments, "output");
    WindowOptions window;
    if (!output || !output[0]) {
        failure_set(failure, NULL, "render needs a file to write; add -o OUT.png");
        return STATUS_BAD;
    }
    if (!window_options_read(arguments, &window, failure)) {
        return STATUS_BAD;
    }
    window.shows_panels = argument_text(arguments, "panels") != NULL;
    window.is_strict = true;
    if (!desktop_render(&window.desktop, output, failure)) {
        return STATUS_BAD;
    }
    Buffer report = {0};
    if (argument_text(arguments, "json")) {
        JsonWriter json = {.out = &report};
        put_open(&json, NULL, '{', ON_MANY_LINES);
        put_text(&json, "output", output);
        put_int(&json, "count", window.total);
        put_close(&json, '}');
    }
    return console_result(&report, failure);
}

const Command render_command = {
    .name = "render",
    .usage = "[FILE...] -o OUT.png",
    .summary = "draw the sandbox's picture, without a display",
    .details = "Pixels that overlap are #FF2D55, and other marks go under them.\n" WINDOW_MARKS_HELP
               "The bit view is one of the panels, so it needs --panels.\n",
    .options = options,
    .max_files = MAX_SPRITES,
    .run = run};
