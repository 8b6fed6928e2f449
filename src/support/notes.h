/* Things to tell the user that stop no work. */
#ifndef HITMASK_APP_NOTES_H
#define HITMASK_APP_NOTES_H

#include "support/attributes.h"

#include <stddef.h>

/** Lines as a Failure has them: "FILE: note: TEXT". Start from zero. */
typedef struct {
    char **lines;
    size_t count, capacity;
} Notes;

/** `file` may be NULL. */
void notes_add(Notes *notes, const char *file, const char *format, ...) PRINTF_LIKE(3);

/** Adds a line that is whole already. */
void notes_add_line(Notes *notes, const char *line);

/** A line as a window shows it, without the word "note". Free it. */
char *note_without_mark(const char *line);

void notes_free(Notes *notes);

/** Names for one note: as many as fit in it, and a count of the rest. Start from zero. */
typedef struct {
    char text[640];
    size_t count;
    size_t shown_count, shown_size;
} NameList;

void name_list_add(NameList *list, const char *name);

#endif
