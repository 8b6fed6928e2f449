#include "trace.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void trace_add(run_trace *trace, const char *format, ...) {
    const size_t room = sizeof trace->text - trace->length;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(trace->text + trace->length, room, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= room) {
        fprintf(stderr, "This trace is too long to read:\n%s\n", trace->text);
        abort();
    }
    trace->length += (size_t)length;
}

static bool record(const run_trace *trace, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const bool is_written = fputs(trace->text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

/* Text mode drops the carriage returns that a checkout on Windows may have. */
static bool load(run_trace *trace, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return false;
    }
    trace->length = fread(trace->text, 1, sizeof trace->text - 1, file);
    trace->text[trace->length] = '\0';
    return fclose(file) == 0;
}

static void print_line(const char *label, const char *line) {
    line = *line ? line : "(the end of the trace)";
    fprintf(stderr, "%s%.*s\n", label, (int)strcspn(line, "\n"), line);
}

/* The texts must differ. */
static void print_first_difference(const char *path, const char *was, const char *is) {
    int line_number = 1;
    size_t line_start = 0;
    for (size_t i = 0; was[i] == is[i]; i++) {
        if (was[i] == '\n') {
            line_number++;
            line_start = i + 1;
        }
    }
    fprintf(stderr, "%s:%d: the run first differs here\n", path, line_number);
    print_line("  was: ", was + line_start);
    print_line("  is:  ", is + line_start);
}

bool trace_matches(const run_trace *trace, const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/traces/%s.txt", SOURCE_DIR, name);
    run_trace recorded;
    if ((getenv("HITMASK_RECORD_TRACES") && !record(trace, path)) || !load(&recorded, path)) {
        perror(path);
        return false;
    }
    if (strcmp(recorded.text, trace->text) != 0) {
        print_first_difference(path, recorded.text, trace->text);
        return false;
    }
    return true;
}
