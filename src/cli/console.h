/* What the commands print: results on standard output, and all else on standard error. */
#ifndef HITMASK_APP_CONSOLE_H
#define HITMASK_APP_CONSOLE_H

#include "cli/command.h"
#include "support/buffer.h"

/** Prints a result and frees it. A write that fails, to a full disk say, is an error. */
Status console_result(Buffer *result, Failure *failure);

void console_error(const Failure *failure);
void console_note(const char *file, const char *text);

/** On a terminal, shows the progress of work that takes long enough to wonder about. */
Progress console_progress(void);

/** Shows progress now and then, in a log too. */
void console_show_progress(const char *label, int64_t done, int64_t total);

/** Rows of a result for people: a label, then its value in a column. */
void row_text(Buffer *out, const char *label, const char *format, ...) PRINTF_LIKE(3);
void row_vec(Buffer *out, const char *label, hmk_vec value);
void row_point(Buffer *out, const char *label, hmk_vecf value);
void row_rect(Buffer *out, const char *label, hmk_rect value);

#endif
