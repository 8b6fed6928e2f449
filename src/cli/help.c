#include "cli/help.h"

#include <stdlib.h>
#include <string.h>

#define TEXT_COLUMN 26
#define LINE_WIDTH 80

static const char overview_start[] =
    "Usage: hitmask [COMMAND] [FILE...] [OPTION...]\n"
    "\n"
    "Examples:\n"
    "  hitmask                                 open the sandbox on its demo\n"
    "  hitmask a.png b.png                     drag one sprite onto the other\n"
    "  hitmask overlap a.png b.png --at 12,4   count the pixels that they share\n"
    "  hitmask export hero.json -o hero.hmk    write a sheet's masks for a game\n"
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

static void add_mask_options(Buffer *out) {
    buffer_add_text(out, "\nMask options, in the order in which they apply:\n");
    Option *options = list_mask_options();
    add_options(options, out);
    free(options);
}

void help_overview(const Command *const *commands, const Command *sandbox, Buffer *out) {
    buffer_add_text(out, overview_start);
    for (; *commands; commands++) {
        buffer_printf(out, "  %-9s %s\n", (*commands)->name, (*commands)->summary);
    }
    buffer_add_text(
        out, "\nWithout a command, hitmask opens the sandbox, where F1 lists the keys. A FILE is\n"
             "an image (PNG, JPEG, BMP, GIF, WebP), a sprite sheet (JSON, XML), a mask file\n"
             "(.hmk) or a scene.\n\nSandbox options:\n");
    add_options(sandbox->options, out);
    add_option(&(Option){"help", NULL, "show this help; after a command, show that command's", 'h'},
               out);
    add_option(&(Option){"version", NULL, "show the version", 0}, out);
    buffer_printf(out, "\n%s", sandbox->details);
    add_mask_options(out);
    buffer_add_text(
        out, "\nCoordinates start at the bottom left, and y grows up. The exit status is 0 when\n"
             "done, 1 when check finds something, and 2 for bad usage or input.\n");
}

void help_command(const Command *command, Buffer *out) {
    buffer_printf(out, "Usage: hitmask %s %s\n\n%s\nOptions:\n", command->name, command->usage,
                  command->details);
    add_options(command->options, out);
    add_options(common_options, out);
    add_mask_options(out);
    if (command->is_pair) {
        buffer_add_text(
            out,
            "\nMask options apply to both inputs. Put a- or b- before a name to aim it at one:\n"
            "hitmask takes --a-grow 2 for A alone, and --b-frame 3 for B.\n");
    }
}
