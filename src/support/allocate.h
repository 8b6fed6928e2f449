/* Memory for bookkeeping. Pictures, masks and file contents use malloc and fail softly. */
#ifndef HITMASK_APP_ALLOCATE_H
#define HITMASK_APP_ALLOCATE_H

#include "support/attributes.h"

#include <stddef.h>

/** Returns `memory`, or ends the program with status 2 if it is NULL. The rest do the same. */
void *allocate_or_exit(void *memory);

/** Zeroed memory; release it with free. */
void *allocate(size_t count, size_t size);

/** Returns `array` with room for `count` items. Its capacity doubles, and new room is zeroed. */
void *allocate_room(void *array, size_t *capacity, size_t count, size_t size);

/** Puts a value at the end of such an array, and counts it. All but the value are variables. */
#define APPEND(array, count, capacity, ...)                                                        \
    do {                                                                                           \
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers */                \
        (array) = allocate_room((void *)(array), &(capacity), (count) + 1, sizeof *(array));       \
        (array)[(count)++] = __VA_ARGS__;                                                          \
    } while (0)

/** A copy of a string, or NULL for NULL. */
char *allocate_text(const char *text);

/** A new string, made as printf would. */
char *allocate_format(const char *format, ...) PRINTF_LIKE(1);

#endif
