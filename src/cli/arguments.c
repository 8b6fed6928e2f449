#include "cli/command.h"

#include "assets/inventory/exclusions.h"
#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const side_prefixes[] = {"", "a-", "b-"};

const Option common_options[] = {
    {"json", NULL, "print the result as JSON", 0},
    {"help", NULL, "show this help", 'h'},
    {0},
};

static Option *add_fields(Option *next, bool that_cut) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->flag && (field->reach == CHANGES_FRAMES) == that_cut) {
            *next++ = (Option){field->flag, field->value_name, field->help, 0};
        }
    }
    return next;
}

static Option *list_mask_options(void) {
    Option *list = allocate(MAX_RECIPE_FIELDS + 6, sizeof *list);
    Option *next = list;
    *next++ = (Option){"sprite", "NAME", "take this sprite of a scene, with its recipe", 0};
    next = add_fields(next, true);
    *next++ = (Option){"tag", "NAME", "take one animation of a sheet", 0};
    *next++ = (Option){"frame", "INDEX|NAME", "take one frame, counted from 0", 0};
    *next++ = (Option){"hitbox", "NAME", "take this hitbox in the mask's place", 0};
    next = add_fields(next, false);
    *next = (Option){"collider", "pixels|rectangle|circle|boxes",
                     "collide as a shape that is fitted to the mask", 0};
    return list;
}

/* By its long name, or by its letter. */
static const Option *find_in(const Option *options, const char *name, size_t length, char letter) {
    for (; options && options->name; options++) {
        if (letter ? options->letter == letter
                   : strlen(options->name) == length && memcmp(options->name, name, length) == 0) {
            return options;
        }
    }
    return NULL;
}

/* The option that a word names, with its value if that is in the same word. */
static Given find_option(const Arguments *arguments, const char *word) {
    const Option *lists[] = {arguments->command->options, common_options, arguments->mask_options};
    char letter = (char)(word[1] == '-' ? '\0' : word[1]);
    const char *name = word + 2;
    size_t length = letter ? 0 : strcspn(name, "=");
    Given given = {.value = name[length] ? name + length + (name[length] == '=') : NULL};
    for (size_t i = 0; i < 3 && !given.option; i++) {
        given.option = find_in(lists[i], name, length, letter);
    }
    if (!given.option && arguments->command->is_pair && length > 2 && name[1] == '-' &&
        strchr("ab", *name)) {
        given.option = find_in(arguments->mask_options, name + 2, length - 2, 0);
        given.side = *name == 'a' ? SIDE_A : SIDE_B;
    }
    return given;
}

static bool refuse_usage(const Command *command, Failure *failure) {
    return FAIL(failure, NULL, "%s; see 'hitmask %s%s--help'", failure->text,
                command->name ? command->name : "", command->name ? " " : "");
}

static bool take_option(Arguments *arguments, char ***word, char **end, Failure *failure) {
    const char *text = **word;
    Given given = find_option(arguments, text);
    int length = (int)strcspn(text, "=");
    if (!given.option) {
        return FAIL(failure, NULL, "unknown option %.*s", length, text);
    }
    if (!given.option->value && given.value) {
        return FAIL(failure, NULL, "--%s takes no value", given.option->name);
    }
    if (given.option->value && !given.value) {
        if (*word + 1 == end || strncmp((*word)[1], "--", 2) == 0) {
            return FAIL(failure, NULL, "%s needs a value, %s", text, given.option->value);
        }
        given.value = *++*word;
    }
    given.value = given.value ? given.value : "";
    if (text_equal(given.option->name, "exclude")) {
        given.why_idle = "it matches no path, counted from the folder";
        if (!patterns_add(&arguments->excludes, given.value, failure)) {
            failure_explain(failure, NULL, "--exclude");
            return false;
        }
    }
    arguments->given[arguments->given_count++] = given;
    return true;
}

static bool check_file_count(const Arguments *arguments, Failure *failure) {
    const Command *command = arguments->command;
    if (arguments->file_count < command->min_files) {
        return FAIL(failure, NULL, "%s needs %s", command->name,
                    command->is_pair ? "two files, A and B" : "a file");
    }
    return arguments->file_count <= command->max_files ||
           FAIL(failure, NULL, "%s takes %s, so '%s' is one too many", command->name,
                command->is_pair ? "two files" : "one file", arguments->files[command->max_files]);
}

bool arguments_parse(const Command *command, int count, char **words, Arguments *out,
                     Failure *failure) {
    *out = (Arguments){.command = command,
                       .files = allocate((size_t)count, sizeof(char *)),
                       .mask_options = list_mask_options(),
                       .given = allocate((size_t)count, sizeof(Given))};
    bool only_files = false;
    for (char **word = words; word < words + count; word++) {
        if (only_files || (*word)[0] != '-' || (*word)[1] == '\0') {
            out->files[out->file_count++] = *word;
        } else if (strcmp(*word, "--") == 0) {
            only_files = true;
        } else if (!take_option(out, &word, words + count, failure)) {
            return refuse_usage(command, failure);
        }
    }
    return argument_text(out, "help") || check_file_count(out, failure) ||
           refuse_usage(command, failure);
}

void arguments_free(Arguments *arguments) {
    free(arguments->files);
    free(arguments->mask_options);
    free(arguments->excludes);
    for (size_t i = 0; i < arguments->given_count; i++) {
        free(arguments->given[i].names);
    }
    free(arguments->given);
}

/* One that is aimed at a side beats one for both, wherever it stands. */
static Given *find_given(const Arguments *arguments, const char *name) {
    Given *found = NULL;
    for (size_t i = 0; i < arguments->given_count; i++) {
        Given *given = &arguments->given[i];
        bool applies = given->side == arguments->side ||
                       (given->side == SIDE_BOTH && (!found || found->side == SIDE_BOTH));
        if (applies && strcmp(given->option->name, name) == 0) {
            found = given;
        }
    }
    return found;
}

const char *argument_text(const Arguments *arguments, const char *name) {
    const Given *given = find_given(arguments, name);
    return given ? given->value : NULL;
}

/* Whether an option is repeated by the last of its kind, which is not so if their sides differ. */
static bool is_in_list(const Given *given, const Given *last) {
    return given->option == last->option && given->side == last->side;
}

static const char *argument_names(const Arguments *arguments, const char *name) {
    Given *last = find_given(arguments, name);
    bool is_read = last->names != NULL;
    for (const Given *given = arguments->given; !is_read && given <= last; given++) {
        if (is_in_list(given, last)) {
            last->names = names_add(last->names, given->value);
        }
    }
    return last->names;
}

void argument_weigh_names(const Arguments *arguments, const char *name, const char *used,
                          const char *why_idle) {
    const Given *last = find_given(arguments, name);
    for (Given *given = arguments->given; last && given <= last; given++) {
        if (given == last || (last->names && is_in_list(given, last))) {
            bool has_effect = !why_idle || (used && names_have(used, given->value));
            given->had_effect |= has_effect;
            given->why_idle = has_effect ? NULL : why_idle;
        }
    }
}

void argument_weigh(const Arguments *arguments, const char *name, const char *why_idle) {
    argument_weigh_names(arguments, name, NULL, why_idle);
}

/* Whether every input that it is meant for takes another value. */
static bool is_overridden(const Arguments *arguments, const Given *given) {
    Arguments one = *arguments;
    for (one.side = SIDE_A; one.side <= SIDE_B; one.side++) {
        if ((given->side == SIDE_BOTH || given->side == one.side) &&
            strcmp(argument_text(&one, given->option->name), given->value) == 0) {
            return false;
        }
    }
    return true;
}

void arguments_note_idle(const Arguments *arguments) {
    for (size_t i = 0; i < arguments->given_count; i++) {
        Given *given = &arguments->given[i];
        const char *why = given->why_idle;
        if (!given->had_effect && (why || is_overridden(arguments, given))) {
            Failure note;
            failure_set(&note, NULL, "--%s%s%s%.100s has no effect: %s", side_prefixes[given->side],
                        given->option->name, *given->value ? " " : "", given->value,
                        why ? why : "another value overrides it");
            console_note(NULL, note.text);
        }
        given->had_effect = true;
    }
}

bool argument_refuse(const Arguments *arguments, const char *name, const char *wanted,
                     Failure *failure) {
    const Given *given = find_given(arguments, name);
    return FAIL(failure, NULL, "--%s%s must be %s, not '%.200s'", side_prefixes[given->side], name,
                wanted, given->value);
}

/* What one value, or each of a pair of them, may be. */
typedef struct {
    const char *form;       /* for the message */
    const char *separators; /* NULL for one value */
    double min, max;
    bool whole;
} NumberRule;

static const NumberRule size_rule = {"WxH: two whole numbers", "xX", 1, HMK_MAX_SIDE, true};

static bool parse_within(const char *text, size_t length, NumberRule rule, double *out) {
    while (length > 0 && *text == ' ') {
        text++;
        length--;
    }
    return number_parse(text, length, out) && *out >= rule.min && *out <= rule.max &&
           (!rule.whole || *out == floor(*out));
}

static NumberText limit_text(double limit) {
    return limit == floor(limit) && fabs(limit) < 1e15 ? number_grouped((int64_t)limit)
                                                       : number_text(limit);
}

static bool read_numbers(const Arguments *arguments, const char *name, NumberRule rule,
                         hmk_vecf *value, Failure *failure) {
    const char *text = argument_text(arguments, name);
    if (!text) {
        return true;
    }
    size_t first = strcspn(text, rule.separators ? rule.separators : "");
    if (parse_within(text, first, rule, &value->x) &&
        (!rule.separators ||
         (text[first] &&
          parse_within(text + first + 1, strlen(text + first + 1), rule, &value->y)))) {
        return true;
    }
    char wanted[160];
    snprintf(wanted, sizeof wanted, "%s within the limits of %s and %s", rule.form,
             limit_text(rule.min).text, limit_text(rule.max).text);
    return argument_refuse(arguments, name, wanted, failure);
}

static bool read_whole(const Arguments *arguments, const char *name, NumberRule rule,
                       hmk_vec *value, Failure *failure) {
    hmk_vecf numbers = {value->x, value->y};
    bool fine = read_numbers(arguments, name, rule, &numbers, failure);
    *value = fine ? (hmk_vec){(int32_t)numbers.x, (int32_t)numbers.y} : *value;
    return fine;
}

bool argument_int(const Arguments *arguments, const char *name, int32_t min, int32_t max,
                  int32_t *value, Failure *failure) {
    hmk_vec pair = {*value, 0};
    NumberRule rule = {"a whole number", NULL, min, max, true};
    bool fine = read_whole(arguments, name, rule, &pair, failure);
    *value = pair.x;
    return fine;
}

bool argument_number(const Arguments *arguments, const char *name, double min, double max,
                     double *value, Failure *failure) {
    hmk_vecf pair = {*value, 0};
    bool fine = read_numbers(arguments, name, (NumberRule){"a number", NULL, min, max, false},
                             &pair, failure);
    *value = pair.x;
    return fine;
}

bool argument_vec(const Arguments *arguments, const char *name, hmk_vec *value, Failure *failure) {
    NumberRule rule = {"X,Y: two whole numbers", ",", INT32_MIN, INT32_MAX, true};
    return read_whole(arguments, name, rule, value, failure);
}

bool argument_size(const Arguments *arguments, const char *name, hmk_vec *value, Failure *failure) {
    return read_whole(arguments, name, size_rule, value, failure);
}

bool argument_word(const Arguments *arguments, const char *name, const char *const *words,
                   int *value, Failure *failure) {
    const char *text = argument_text(arguments, name);
    int index = text ? word_index(words, text) : *value;
    if (text && index < 0) {
        return argument_refuse(arguments, name, word_choices(words).text, failure);
    }
    *value = index;
    return true;
}

bool argument_words(const Arguments *arguments, const char *name, const char *const *words,
                    unsigned *bits, Failure *failure) {
    for (size_t i = 0; i < arguments->given_count; i++) {
        Given *given = &arguments->given[i];
        for (const char *at = given->value; *at && strcmp(given->option->name, name) == 0;) {
            char word[32];
            size_t length = strcspn(at, ",");
            snprintf(word, sizeof word, "%.*s", (int)length, at);
            int index = word_index(words, word);
            if (index < 0) {
                return FAIL(failure, NULL, "--%s must list %s, not '%.*s'", name,
                            word_choices(words).text, (int)length, at);
            }
            *bits |= 1U << index;
            given->had_effect = true;
            at += length + strspn(at + length, ", ");
        }
    }
    return true;
}

static bool read_field(const Arguments *arguments, const RecipeField *field, RecipeValue *out,
                       Failure *failure) {
    const char *flag = field->flag;
    const char *text = argument_text(arguments, flag);
    NumberRule rule = {"a number", NULL, field->min, field->max, false};
    Recipe scratch = {0};
    switch (field->form) {
    case FORM_SWITCH:
        out->choice = 1;
        return true;
    case FORM_WORD:
    case FORM_FLIP:
        return argument_word(arguments, flag, field->words, &out->choice, failure);
    case FORM_COLOR:
        if (!recipe_parse_key(&scratch, text)) {
            return argument_refuse(arguments, flag, "a colour such as ff00ff, corner or none",
                                   failure);
        }
        *out = recipe_get(&scratch, field);
        return true;
    case FORM_PATH:
        out->pointer = text;
        return true;
    case FORM_NAMES:
        out->pointer = argument_names(arguments, flag);
        return true;
    case FORM_WHOLE:
        rule = (NumberRule){"a whole number", NULL, field->min, field->max, true};
        break;
    case FORM_POINT:
        rule = (NumberRule){"X,Y: two numbers", ",", field->min, field->max, false};
        out->choice = 1;
        break;
    case FORM_FACTORS:
        rule.form = "F or X,Y: one or two numbers";
        rule.separators = strchr(text, ',') ? "," : NULL;
        break;
    case FORM_GRID:
        rule = size_rule;
        break;
    case FORM_ORIGIN:
        out->choice = word_index(origin_names, text);
        if (out->choice >= 0) {
            return true;
        }
        rule = (NumberRule){"bottom, center, pivot, or X,Y: two whole numbers", ",", field->min,
                            field->max, true};
        out->choice = ORIGIN_POINT;
        break;
    case FORM_NUMBER:
    case FORM_HITBOXES: /* these have no flag */
    case FORM_TAGS:
    case FORM_STROKES:
        break;
    }
    hmk_vecf numbers = {field->max, 0};
    bool fine =
        text_equal(text, field->max_word) || read_numbers(arguments, flag, rule, &numbers, failure);
    out->x = numbers.x;
    out->y = numbers.y;
    return fine;
}

bool argument_recipe(const Arguments *arguments, Recipe *recipe, Failure *failure) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        RecipeValue value = {0};
        if (field->flag && argument_text(arguments, field->flag)) {
            if (!read_field(arguments, field, &value, failure)) {
                return false;
            }
            recipe_set(recipe, field, value);
        }
    }
    return recipe->grid.width || !(recipe->grid.margin || recipe->grid.spacing) ||
           FAIL(failure, NULL, "--margin and --spacing describe a grid; add --grid WxH");
}
