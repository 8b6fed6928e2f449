/* JSON and XML as people's tools save them. */
#ifndef HITMASK_APP_TEXT_FILE_H
#define HITMASK_APP_TEXT_FILE_H

#include "support/buffer.h"

#define MAX_DEPTH 64

/** A file's text without its byte order mark, and as UTF-8 if it was UTF-16. */
typedef struct {
    const char *bytes;
    size_t size;
    Buffer converted; /* free this afterwards */
} TextFile;

/** It borrows `bytes`, which a zero byte must follow if they are XML. */
bool text_file_open(const void *bytes, size_t size, const char *file, TextFile *out,
                    Failure *failure);

/** Whether a line is one of those with which version control marks the sides of a conflict. */
bool is_conflict_marker(const char *line);

/** The line, counted from 1, on which the first conflict starts; 0 if there is none. */
size_t find_conflict(const char *text);

/** False if version control has left a conflict in a file that has been read. */
bool check_no_conflict(const Buffer *contents, const char *file, Failure *failure);

/** Says that a file is nested past MAX_DEPTH. Returns false. */
bool refuse_depth(const char *file, Failure *failure);

#endif
