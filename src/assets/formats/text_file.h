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

/** Says that a file is nested past MAX_DEPTH. Returns false. */
bool refuse_depth(const char *file, Failure *failure);

#endif
