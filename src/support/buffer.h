/* Bytes that grow. */
#ifndef HITMASK_APP_BUFFER_H
#define HITMASK_APP_BUFFER_H

#include "support/failure.h"

#include <stddef.h>

/** Start from zero. A zero byte follows the contents, so text can be used as a string. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed; /* memory ran out, and later writes were dropped */
} Buffer;

/** Adds `size` bytes for the caller to fill. NULL if memory ran out. */
char *buffer_extend(Buffer *buffer, size_t size);

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/** Whether every write went in; if not, says so about `file`. */
bool buffer_is_whole(const Buffer *buffer, const char *file, Failure *failure);

/** Releases the bytes and leaves the buffer empty. */
void buffer_free(Buffer *buffer);

#endif
