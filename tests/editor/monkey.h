/* Bytes as a careless user's input, for the seeded tests and the fuzzer. */
#ifndef MONKEY_H
#define MONKEY_H

#include "driver.h"

/** Starts the driver on a small scene of built-in art, and acts until the bytes run out. It writes
 *  files only in the working folder. Then it undoes everything and redoes it, and returns what went
 *  wrong or NULL. `edits` is how many steps there were to undo. */
const char *monkey_run(const uint8_t *bytes, size_t size, size_t *edits);

#endif
