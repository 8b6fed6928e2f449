/* Errors for people: one line with the file, the cause and what to do. */
#ifndef HITMASK_APP_FAILURE_H
#define HITMASK_APP_FAILURE_H

#include "support/attributes.h"

#include <stdbool.h>

/** Filled by a call that returns false or NULL. Valid UTF-8 without control characters. */
typedef struct {
    char text[1024];
    bool cancelled; /* the progress hook stopped the work */
} Failure;

/** Writes "file: message", or the message alone if `file` is NULL. A NULL failure is allowed, and
 *  the arguments may point into it. */
void failure_set(Failure *failure, const char *file, const char *format, ...) PRINTF_LIKE(3);

/** Puts "file: context: " before a failure that is already set; `file` may be NULL. */
void failure_explain(Failure *failure, const char *file, const char *format, ...) PRINTF_LIKE(3);

/** Puts "file: " before a failure that is already set. */
void failure_name_file(Failure *failure, const char *file);

/** A failure's text without "file: ", if it starts so. */
const char *failure_cause(const char *text, const char *file);

/** Passes a failure on; `failure` may be NULL. */
void failure_copy(Failure *failure, const Failure *cause);

/** Says that memory ran out. */
void failure_no_memory(Failure *failure, const char *file);

/** failure_set as an expression that is false, for `return FAIL(...)`. */
#define FAIL(...) (failure_set(__VA_ARGS__), false)

#endif
