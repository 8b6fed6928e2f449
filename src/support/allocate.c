#include "support/allocate.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate_or_exit(void *memory) {
    if (!memory) {
        fputs("hitmask: not enough memory; close other programs, or use smaller files\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return allocate_or_exit(calloc(count ? count : 1, size));
}

void *allocate_room(void *array, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) {
        return array;
    }
    size_t wanted = *capacity * 2 > count ? *capacity * 2 : count;
    char *grown =
        allocate_or_exit(wanted <= SIZE_MAX / size ? realloc(array, wanted * size) : NULL);
    memset(grown + *capacity * size, 0, (wanted - *capacity) * size);
    *capacity = wanted;
    return grown;
}

char *allocate_text(const char *text) {
    if (!text) {
        return NULL;
    }
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

char *allocate_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
