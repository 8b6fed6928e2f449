/* Telling whether a file's contents are those that were seen before. */
#ifndef HITMASK_APP_CHECKSUM_H
#define HITMASK_APP_CHECKSUM_H

#include <stdbool.h>
#include <stddef.h>

/** Sixteen hexadecimal digits. Empty text stands for none. */
typedef struct {
    char text[17];
} Checksum;

Checksum checksum_of(const void *bytes, size_t size);

/** Leaves out carriage returns, which version control adds to text on some systems. */
Checksum checksum_of_text(const char *text, size_t size);

bool checksums_equal(Checksum a, Checksum b);

#endif
