/* The terminal or console that the program was started from. */
#ifndef HITMASK_APP_TERMINAL_H
#define HITMASK_APP_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/** Makes the standard streams carry bytes unchanged, a console take them as UTF-8, and a write
 *  past a size limit fail, not kill. */
void terminal_prepare(void);

bool terminal_is_on(FILE *stream);

/** Closes a console that Windows opened for this program alone, as it does on a double click.
 *  True if it did: what is printed is then seen by nobody. */
bool terminal_close_if_own(void);

#endif
