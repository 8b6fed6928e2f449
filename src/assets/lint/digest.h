/* Findings as text that is worth reading: those that repeat are told once. */
#ifndef HITMASK_APP_DIGEST_H
#define HITMASK_APP_DIGEST_H

#include "support/buffer.h"
#include "support/table.h"

#include <stdint.h>

typedef struct {
    const char *kind;
    const char *file;
    const char *sprite; /* NULL unless the file is a scene */
    int32_t frame;      /* -1 if it is about none, or the file has only one */
    const char *message;
    const char *line; /* all of that, as it is told by itself */
} Finding;

/** Start from zero. */
typedef struct {
    struct FindingGroup **groups; /* in the order of their first findings */
    size_t count, capacity;
    size_t finding_count;
    Table by_cause;
    Table texts;
} Digest;

/** It copies the strings. Add those of one file or sprite together. */
void digest_add(Digest *digest, Finding finding);

/** Returns whether it left out any file, sprite or frame. */
bool digest_write(const Digest *digest, Buffer *out);

/** A line for each kind, which names only the first few files or sprites. */
void digest_sum_up(const Digest *digest, Buffer *out);

void digest_free(Digest *digest);

#endif
