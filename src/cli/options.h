/* The options that every command takes. */
#ifndef HITMASK_APP_OPTIONS_H
#define HITMASK_APP_OPTIONS_H

/** Lists of options end with one that is all zero. */
typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls its value; NULL for a switch */
    const char *help;
    char letter; /* its short form, or 0 */
} Option;

/** --json and --help. */
extern const Option common_options[];

/** Those that say how a mask is made, in the order in which they apply. Free the list. */
Option *list_mask_options(void);

#endif
