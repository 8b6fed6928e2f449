/* Running the real program, with no display. */
#ifndef HITMASK_TESTS_PROGRAM_H
#define HITMASK_TESTS_PROGRAM_H

#include "inputs.h"

/** Its texts last until the next run. */
typedef struct {
    int status; /* -1 after a signal */
    const char *out, *errors;
} Run;

/** Caps on the runs that follow; 0 means none. Work is counted in instructions, which unlike time
 *  do not depend on the machine. Valgrind counts them, if HITMASK_COUNT_INSTRUCTIONS is set. */
void cap_runs(size_t mebibytes, unsigned billion_instructions);

/** Where standard output goes in the next run, instead of being kept. */
void redirect_next_run(const char *path);

Run run_words(const char *const *words);

#define HITMASK(...) run_words((const char *const[]){PROGRAM, __VA_ARGS__, NULL})

/** Runs hitmask with the words of `line`, which spaces separate. */
Run run_line(const char *line);

/** It succeeds, and its output holds `words`, as assert_says takes them; ' stands for ". */
void assert_prints(const char *line, const char *words);

/** Status 2, no output, and one line on standard error that holds `words`. */
void assert_refusal(Run run, const char *words);

/** assert_refusal for `hitmask info`, whose message must name the file too. */
void assert_info_refuses(const char *file, const char *words);

#endif
