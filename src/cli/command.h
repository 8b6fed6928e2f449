/* A command, and the command line as it sees it. */
#ifndef HITMASK_APP_COMMAND_H
#define HITMASK_APP_COMMAND_H

#include "assets/bake/store.h"
#include "cli/console.h"

/** Lists of options end with one that is all zero. */
typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls its value; NULL for a switch */
    const char *help;
    char letter; /* its short form, or 0 */
} Option;

/** --json and --help. */
extern const Option common_options[];

/** For the commands that take folders. */
#define EXCLUDE_OPTION                                                                             \
    {                                                                                              \
        "exclude", "PATTERN",                                                                      \
            "leave out the paths below a folder that match, as in wip/*; repeatable", 0            \
    }

typedef struct Arguments Arguments;

typedef struct {
    const char *name;      /* NULL for the sandbox, which has no usage or summary either */
    const char *usage;     /* what follows the name */
    const char *summary;   /* a few words for the list of commands */
    const char *details;   /* lines for its own help, each ended by a newline */
    const Option *options; /* besides the common ones and the mask options */
    size_t min_files, max_files;
    bool is_pair;      /* its files are A and B, so mask options also come as --a-... and --b-... */
    bool takes_pixels; /* it works on a collider's pixels, and not on its shape */
    bool draws;        /* it shows the art of a frame, and has a timeline for a tag */
    bool (*run)(const Arguments *arguments, Report *report, Failure *failure);
} Command;

/** Which input of a pair an option is aimed at. */
typedef enum {
    SIDE_BOTH,
    SIDE_A,
    SIDE_B
} Side;

typedef struct {
    const Option *option;
    Side side;
    const char *value; /* "" for a switch */
    char *names;       /* for an option that lists names: all that it gives this side, once read */
    bool had_effect;
    const char *why_idle; /* the last reason that it had none; or NULL */
} Given;

struct Arguments {
    const Command *command;
    StoreHost *host; /* for the scenes that the command opens */
    const char **files;
    size_t file_count;
    Option *mask_options; /* those that say how a mask is made, in the order in which they apply */
    Given *given;
    size_t given_count;
    char *excludes; /* the patterns of --exclude, as a list of names; or NULL */
    Side side;      /* whose options the calls below see, besides those for both */
};

extern const Command sandbox_command, info_command, overlap_command, sweep_command, export_command,
    check_command, render_command;

/** Sorts the words that follow the command's name. Call arguments_free whatever it returns. */
bool arguments_parse(const Command *command, int count, char **words, Arguments *out,
                     Failure *failure);
void arguments_free(Arguments *arguments);

/** An option's last value, or NULL if it was not given. */
const char *argument_text(const Arguments *arguments, const char *name);

/** These leave `value` alone if the option was not given, and are false if its value is bad. */
bool argument_int(const Arguments *arguments, const char *name, int32_t min, int32_t max,
                  int32_t *value, Failure *failure);
bool argument_number(const Arguments *arguments, const char *name, double min, double max,
                     double *value, Failure *failure);
/** X,Y in whole pixels. */
bool argument_vec(const Arguments *arguments, const char *name, hmk_vec *value, Failure *failure);
/** WxH, each from 1 to HMK_MAX_SIDE. */
bool argument_size(const Arguments *arguments, const char *name, hmk_vec *value, Failure *failure);
/** One of a list of words that NULL ends, as its place there. */
bool argument_word(const Arguments *arguments, const char *name, const char *const *words,
                   int *value, Failure *failure);

/** Lays the mask options that were given over a recipe. */
bool argument_recipe(const Arguments *arguments, Recipe *recipe, Failure *failure);

/** Records that an option, if it was given, had its effect on one input, or else why it
 *  had none. */
void argument_weigh(const Arguments *arguments, const char *name, const char *why_idle);

/** The same for a repeatable option, of which the values in the list `used` did do something. */
void argument_weigh_names(const Arguments *arguments, const char *name, const char *used,
                          const char *why_idle);

/** Prints, once, a note on each option that had an effect on no input. */
void arguments_note_idle(const Arguments *arguments);

/** Sets a bit for each word in the option's lists, such as "a,b". It may be given many times. */
bool argument_words(const Arguments *arguments, const char *name, const char *const *words,
                    unsigned *bits, Failure *failure);

/** Says that the option's value is not what was wanted. Returns false. */
bool argument_refuse(const Arguments *arguments, const char *name, const char *wanted,
                     Failure *failure);

#endif
