#include "command.h"
#include "console.h"
#include "editor.h"
#include "help.h"
#include "input_file.h"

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

static Status run_command(const Command *command, int count, char **words, Failure *failure) {
    Arguments arguments;
    Status status = STATUS_BAD;
    if (arguments_parse(command, count, words, &arguments, failure)) {
        status = argument_text(&arguments, "help") ? print_help(command, failure)
                                                   : command->run(&arguments, failure);
    }
    arguments_free(&arguments);
    return status;
}

/* A bare word that names no file is more likely a mistyped command than a missing sprite. */
static bool looks_like_command(const char *word) {
    return *word && word[0] != '-' && !strpbrk(word, "./\\:") && !input_exists(word);
}

static Status run(int count, char **words, Failure *failure) {
    const char *first = count > 0 ? words[0] : "";
    const Command *command = find_command(first);
    if (command) {
        console_watch_progress();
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
    if (looks_like_command(first)) {
        failure_set(failure, first, "no such command or file; see 'hitmask --help'");
        return STATUS_BAD;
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
