#include "assets/image/input_file.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/help.h"
#include "editor/editor.h"

#include <string.h>

static const Command *const commands[] = {&info_command,
                                          &overlap_command,
                                          &sweep_command,
                                          &export_command,
                                          &check_command,
                                          &render_command,
                                          NULL};

static const Command *find_command(const char *name) {
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

static Status print_help(const Command *command, Failure *failure) {
    Buffer text = {0};
    if (command && command->name) {
        help_command(command, &text);
    } else {
        help_overview(commands, &sandbox_command, &text);
    }
    return console_result(&text, failure);
}

/* A bare word that names no file is more likely a command gone wrong than a missing sprite. */
static bool check_first_file(const Arguments *arguments, Failure *failure) {
    const char *word = arguments->file_count > 0 ? arguments->files[0] : NULL;
    if (arguments->command != &sandbox_command || !word || strpbrk(word, "./\\:") ||
        input_exists(word)) {
        return true;
    }
    return FAIL(failure, word, "%s; see 'hitmask --help'",
                find_command(word) ? "the command comes first, before any option"
                                   : "no such command or file");
}

static Status run_command(const Command *command, int count, char **words, Failure *failure) {
    Arguments arguments;
    Status status = STATUS_BAD;
    bool parsed = arguments_parse(command, count, words, &arguments, failure);
    StoreHost host = {.progress = console_progress()};
    arguments.host = &host;
    /* A mistyped command explains an unknown option better than the option does. */
    if (check_first_file(&arguments, failure) && parsed) {
        status = argument_text(&arguments, "help") ? print_help(command, failure)
                                                   : command->run(&arguments, failure);
    }
    arguments_free(&arguments);
    return status;
}

static Status run(int count, char **words, Failure *failure) {
    const char *first = count > 0 ? words[0] : "";
    const Command *command = find_command(first);
    if (command) {
        return run_command(command, count - 1, words + 1, failure);
    }
    if (strcmp(first, "--version") == 0) {
        Buffer text = {0};
        buffer_printf(&text, "hitmask %s\n", hmk_version());
        return console_result(&text, failure);
    }
    if (strcmp(first, "help") == 0) {
        return print_help(count > 1 ? find_command(words[1]) : NULL, failure);
    }
    return run_command(&sandbox_command, count, words, failure);
}

int main(int argc, char **argv) {
    system_prepare_output();
    editor_register_demos();
    Failure failure = {0};
    Status status = run(argc - 1, argv + 1, &failure);
    if (status == STATUS_BAD && *failure.text) {
        console_error(&failure);
    }
    return (int)status;
}
