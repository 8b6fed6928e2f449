/* Finds the command and runs it, or prints its help, from which the man page is made. */
#include "assets/image/input_file.h"
#include "cli/command.h"
#include "editor/editor.h"
#include "support/os/terminal.h"

#include <string.h>

static const Command *const commands[] = {&info_command,
                                          &overlap_command,
                                          &sweep_command,
                                          &export_command,
                                          &check_command,
                                          &render_command,
                                          NULL};

#define TEXT_COLUMN 26
#define LINE_WIDTH 80

static const char overview_start[] =
    "Usage: hitmask [COMMAND] [FILE...] [OPTION...]\n"
    "\n"
    "Examples:\n"
    "  hitmask                                 open the sandbox: its demo, or as left\n"
    "  hitmask a.png b.png                     drag one sprite onto the other\n"
    "  hitmask art/                            open every sprite in a folder\n"
    "  hitmask info art/                       say what each file in a folder is\n"
    "  hitmask overlap a.png b.png --at 12,4   count the pixels that they share\n"
    "  hitmask export hero.json -o hero.hmk    write a sheet's masks for a game\n"
    "  hitmask export art/ -o game.hmk         write all of a folder's as one pack\n"
    "  hitmask check art/                      lint every sprite in a folder\n"
    "\n"
    "Commands:\n";

static void add_wrapped(const char *text, size_t column, Buffer *out) {
    if (column + 2 > TEXT_COLUMN) {
        buffer_add_text(out, "\n");
        column = 0;
    }
    while (*text) {
        size_t length = strlen(text);
        if (length > LINE_WIDTH - TEXT_COLUMN) {
            for (length = LINE_WIDTH - TEXT_COLUMN; length > 1 && text[length] != ' '; length--) {
            }
        }
        buffer_printf(out, "%*s%.*s\n", (int)(TEXT_COLUMN - column), "", (int)length, text);
        text += length + (text[length] == ' ' ? 1 : 0);
        column = 0;
    }
}

static void add_option(const Option *option, Buffer *out) {
    size_t start = out->size;
    buffer_add_text(out, "  ");
    if (option->letter) {
        buffer_printf(out, "-%c, ", option->letter);
    }
    buffer_printf(out, "--%s%s%s", option->name, option->value ? " " : "",
                  option->value ? option->value : "");
    add_wrapped(option->help, out->size - start, out);
}

static void add_options(const Option *options, Buffer *out) {
    for (; options && options->name; options++) {
        add_option(options, out);
    }
}

static void add_mask_options(const Arguments *arguments, Buffer *out) {
    buffer_add_text(out, "\nMask options, in the order in which they apply:\n");
    add_options(arguments->mask_options, out);
}

static void help_overview(const Arguments *arguments, Buffer *out) {
    buffer_add_text(out, overview_start);
    for (const Command *const *command = commands; *command; command++) {
        buffer_printf(out, "  %-9s %s\n", (*command)->name, (*command)->summary);
    }
    buffer_add_text(
        out,
        "\nWithout a command, hitmask opens the sandbox, where F1 lists the keys. A FILE is\n"
        "an image (PNG, JPEG, BMP, GIF, WebP), an Aseprite file, a Tiled map, an LDtk\n"
        "project, a sprite sheet (JSON, XML), a mask file (.hmk) or a scene.\n"
        "The sandbox, info, export, check and render also take folders.\n\nSandbox options:\n");
    add_options(sandbox_command.options, out);
    add_option(&(Option){"help", NULL, "show this help; after a command, show that command's", 'h'},
               out);
    add_option(&(Option){"version", NULL, "show the version", 0}, out);
    buffer_printf(out, "\n%s", sandbox_command.details);
    add_mask_options(arguments, out);
    buffer_add_text(
        out, "\nCoordinates start at the bottom left, and y grows up. The exit status is 0 when\n"
             "done, 1 when check finds something, and 2 for bad usage or input.\n");
}

static void help_command(const Arguments *arguments, Buffer *out) {
    const Command *command = arguments->command;
    buffer_printf(out, "Usage: hitmask %s %s\n\n%s\nOptions:\n", command->name, command->usage,
                  command->details);
    add_options(command->options, out);
    add_options(common_options, out);
    add_mask_options(arguments, out);
    if (command->is_pair) {
        buffer_add_text(
            out,
            "\nMask options apply to both inputs. Put a- or b- before a name to aim it at one:\n"
            "hitmask takes --a-grow 2 for A alone, and --b-frame 3 for B.\n");
    }
}

static const Command *find_command(const char *name) {
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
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

static bool run_command(const Command *command, int count, char **words, Report *report,
                        Failure *failure) {
    Arguments arguments;
    bool fine = arguments_parse(command, count, words, &arguments, failure);
    StoreHost host = {.progress = console_progress()};
    arguments.host = &host;
    /* A mistyped command explains an unknown option better than the option does. */
    fine = check_first_file(&arguments, failure) && fine;
    if (fine && !argument_text(&arguments, "help")) {
        report->is_json = command->name && argument_text(&arguments, "json");
        /* A buffer that has failed drops what it is given. */
        report->json_text.failed = !report->is_json;
        put_open(&report->json, NULL, '{', ON_MANY_LINES);
        fine = command->run(&arguments, report, failure);
        put_close(&report->json, '}');
        if (fine && report->status != STATUS_BAD) {
            arguments_note_idle(&arguments);
        }
    } else if (fine && command->name) {
        help_command(&arguments, &report->text);
    } else if (fine) {
        help_overview(&arguments, &report->text);
    }
    arguments_free(&arguments);
    return fine;
}

static bool run(int count, char **words, Report *report, Failure *failure) {
    const char *first = count > 0 ? words[0] : "";
    const Command *command = find_command(first);
    if (command) {
        return run_command(command, count - 1, words + 1, report, failure);
    }
    if (strcmp(first, "--version") == 0) {
        buffer_printf(&report->text, "hitmask %s\n", hmk_version());
        return true;
    }
    if (strcmp(first, "help") == 0) {
        command = count > 1 ? find_command(words[1]) : NULL;
        return run_command(command ? command : &sandbox_command, 1, (char *[]){"--help"}, report,
                           failure);
    }
    return run_command(&sandbox_command, count, words, report, failure);
}

int main(int argc, char **argv) {
    terminal_prepare();
    system_return_freed_memory();
    editor_register_demos();
    Failure failure = {0};
    Report report = {.json.out = &report.json_text};
    if (!run(argc - 1, argv + 1, &report, &failure) || !report_print(&report, &failure)) {
        console_error(&failure);
        report.status = STATUS_BAD;
    }
    buffer_free(&report.text);
    buffer_free(&report.json_text);
    return (int)report.status;
}
