/* Finding the system's font. */
#ifndef FONT_SEARCH_H
#define FONT_SEARCH_H

#include "support/failure.h"

typedef enum {
    TYPEFACE_REGULAR,
    TYPEFACE_BOLD,
    TYPEFACE_MONO,
    TYPEFACE_COUNT
} Typeface;

typedef struct {
    char *paths[TYPEFACE_COUNT]; /* the regular one stands in for a NULL; free each */
    double size; /* of body text, in pixels: families differ in how large they look */
} FontFiles;

bool font_search(FontFiles *out, Failure *failure);

#endif
