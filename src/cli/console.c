#include "cli/console.h"

#include "support/os/system.h"
#include "support/os/terminal.h"
#include "support/table.h"
#include "support/text.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define QUIET_SECONDS 0.3
#define TERMINAL_INTERVAL 0.1
#define LOG_INTERVAL 2.0
#define LABEL_WIDTH 56

static double next_progress;
static bool progress_is_shown;

static void clear_progress(void) {
    if (progress_is_shown) {
        fputs("\r\x1B[K", stderr);
        progress_is_shown = false;
    }
}

bool report_print(Report *report, Failure *failure) {
    Buffer *result = report->is_json ? &report->json_text : &report->text;
    clear_progress();
    bool done = buffer_is_whole(result, NULL, failure);
    if (done && result->size > 0 &&
        (fwrite(result->bytes, 1, result->size, stdout) < result->size || fflush(stdout) != 0)) {
        done = FAIL(failure, "standard output", "cannot write: %s", strerror(errno));
    }
    result->size = 0;
    return done;
}

void console_error(const Failure *failure) {
    clear_progress();
    fprintf(stderr, "hitmask: %s\n", failure->text);
}

/* A file can be met several times in one run, as by each sprite that is made from it. */
static void print_once(const Failure *note) {
    static Table printed;
    if (table_add(&printed, note->text, strlen(note->text))) {
        console_error(note);
    }
}

void console_note(const char *file, const char *text) {
    Failure line;
    failure_set(&line, file, "note: %s", text);
    print_once(&line);
}

void console_notes(Notes *notes, JsonWriter *json) {
    for (size_t i = 0; i < notes->count; i++) {
        Failure line;
        failure_set(&line, NULL, "%s", notes->lines[i]);
        print_once(&line);
        if (json) {
            put_text(json, NULL, line.text);
        }
    }
    notes_free(notes);
}

bool console_show_progress(const char *label, int64_t done, int64_t total, void *user) {
    (void)user;
    double now = system_seconds();
    if (now < next_progress) {
        return true;
    }
    bool is_terminal = terminal_is_on(stderr);
    next_progress = now + (is_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL);
    char line[LABEL_WIDTH];
    text_to_line(line, sizeof line, label);
    clear_progress();
    fprintf(stderr, "[%s/%s] %s%s", number_grouped(done).text, number_grouped(total).text, line,
            is_terminal ? "" : "\n");
    progress_is_shown = is_terminal;
    return true;
}

Progress console_slow_progress(void) {
    next_progress = system_seconds() + (terminal_is_on(stderr) ? QUIET_SECONDS : LOG_INTERVAL);
    return (Progress){console_show_progress, NULL};
}

Progress console_progress(void) {
    if (!terminal_is_on(stderr)) {
        return (Progress){0};
    }
    return console_slow_progress();
}

void row_text(Report *report, const char *label, const char *format, ...) {
    if (report->is_json) {
        return;
    }
    char value[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    text_to_line(value, sizeof value, value);
    buffer_printf(&report->text, "%-12s%s\n", label, value);
}

void report_point(Report *report, const char *key, bool exists, hmk_vecf value) {
    if (exists) {
        put_point(&report->json, key, value);
        row_text(report, key, "%s, %s", number_text(round(value.x * 100) / 100).text,
                 number_text(round(value.y * 100) / 100).text);
    } else {
        put_null(&report->json, key);
    }
}

void report_rect(Report *report, const char *key, hmk_rect value) {
    put_rect(&report->json, key, value);
    row_text(report, key, value.w > 0 ? "%d x %d at %d, %d" : "none", value.w, value.h, value.x,
             value.y);
}
