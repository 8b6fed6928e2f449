/* What the commands print: results on standard output, and all else on standard error. */
#ifndef HITMASK_APP_CONSOLE_H
#define HITMASK_APP_CONSOLE_H

#include "support/json/json_write.h"
#include "support/notes.h"
#include "support/progress.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_FOUND = 1, /* check found something */
    STATUS_BAD = 2    /* bad usage or input */
} Status;

/** A command's result. It writes rows for people and the members of a JSON object side by side,
 *  and whichever was not asked for is dropped. */
typedef struct {
    bool is_json;
    Buffer text, json_text;
    JsonWriter json;
    Status status;
} Report;

/** Prints what there is so far. A write that fails, to a full disk say, is an error. */
bool report_print(Report *report, Failure *failure);

void console_error(const Failure *failure);
void console_note(const char *file, const char *text);

/** Prints notes, lists them in `json` unless that is NULL, and frees them. */
void console_notes(Notes *notes, JsonWriter *json);

/** On a terminal, shows the progress of work that takes long enough to wonder about. */
Progress console_progress(void);

/** The same in a log too, where it waits longer. */
Progress console_slow_progress(void);

/** Shows progress now and then, in a log too. It is a hook that never cancels. */
bool console_show_progress(const char *label, int64_t done, int64_t total, void *user);

/** A row for people: a label, then its value in a column. */
void row_text(Report *report, const char *label, const char *format, ...) PRINTF_LIKE(3);

/** These write both forms. A point that does not exist is null, and has no row. */
void report_point(Report *report, const char *key, bool exists, hmk_vecf value);
void report_rect(Report *report, const char *key, hmk_rect value);

#endif
