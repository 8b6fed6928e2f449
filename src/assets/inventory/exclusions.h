/* The paths that a user has asked to leave out of a folder. */
#ifndef HITMASK_APP_EXCLUSIONS_H
#define HITMASK_APP_EXCLUSIONS_H

#include "support/failure.h"

#include <stddef.h>

#define MAX_PATTERNS 256
#define MAX_PATTERN_BYTES 1024

typedef struct {
    char *folder; /* absolute */
    char *pattern;
} Exclusion;

/** Start from zero. */
typedef struct {
    Exclusion *items;
    size_t count, capacity;
} Exclusions;

/** `patterns` is a list of names, as support/text.h has them, or NULL. */
void exclusions_add(Exclusions *all, const char *folder, const char *patterns);

/** The first pattern that leaves out an absolute path, which ends in a slash if it is a folder's;
 *  or NULL. */
const char *exclusions_find(const Exclusions *all, const char *path);

void exclusions_free(Exclusions *all);

/** Adds a pattern to such a list, unless it is there. False if it is no pattern or one too many,
 *  with a failure that names no file. */
bool patterns_add(char **patterns, const char *pattern, Failure *failure);

#endif
