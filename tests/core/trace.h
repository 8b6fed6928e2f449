/* Traces: short accounts in text of a long seeded run, which pin what it does.
 *
 * A test describes its run line by line, and the result must equal tests/traces/NAME.txt on every
 * kernel and processor. One line stands for many steps. It gives sums over all of them, so that a
 * change to any single step shows.
 *
 * When a change is meant, `HITMASK_RECORD_TRACES=1 ./test.sh` writes the files again, and
 * `git diff tests/traces` shows what to explain in the commit. */
#ifndef TRACE_H
#define TRACE_H

#include <stdbool.h>
#include <stddef.h>

/* It starts as all zero. Its size keeps a trace short enough to read. */
typedef struct {
    char text[16384];
    size_t length;
} run_trace;

/* Appends text, as printf would. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void trace_add(run_trace *trace, const char *format, ...);

/* If the trace differs from the recorded one, this prints the first line that does. */
bool trace_matches(const run_trace *trace, const char *name);

#endif
