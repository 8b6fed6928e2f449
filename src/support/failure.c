#include "support/failure.h"

#include "support/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long path gives up its start, so that the cause always fits. */
#define MAX_FILE_NAME_BYTES 400

static void compose(Failure *failure, const char *file, const char *cause, const char *format,
                    va_list arguments) {
    char line[3 * sizeof failure->text] = "";
    if (file) {
        size_t length = strlen(file);
        bool cut = length > MAX_FILE_NAME_BYTES;
        snprintf(line, sizeof line, "%s%s: ", cut ? "..." : "",
                 cut ? file + length - MAX_FILE_NAME_BYTES : file);
    }
    vsnprintf(line + strlen(line), sizeof failure->text, format, arguments);
    if (cause) {
        snprintf(line + strlen(line), sizeof failure->text + 2, ": %s", cause);
    }
    text_to_line(failure->text, sizeof failure->text, line);
}

void failure_set(Failure *failure, const char *file, const char *format, ...) {
    if (!failure) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    compose(failure, file, NULL, format, arguments);
    va_end(arguments);
    failure->cancelled = false;
}

void failure_explain(Failure *failure, const char *file, const char *format, ...) {
    if (!failure || failure->cancelled) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    compose(failure, file, failure->text, format, arguments);
    va_end(arguments);
}

void failure_name_file(Failure *failure, const char *file) {
    if (failure && !failure->cancelled) {
        failure_set(failure, file, "%s", failure->text);
    }
}

const char *failure_cause(const char *text, const char *file) {
    Failure start;
    failure_set(&start, file, "%s", "");
    size_t length = strlen(start.text);
    return strncmp(text, start.text, length) == 0 ? text + length : text;
}

void failure_copy(Failure *failure, const Failure *cause) {
    if (failure) {
        *failure = *cause;
    }
}

void failure_no_memory(Failure *failure, const char *file) {
    failure_set(failure, file, "not enough memory; close other programs, or use a smaller size");
}
