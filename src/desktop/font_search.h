/* Finding the system's fonts. */
#ifndef FONT_SEARCH_H
#define FONT_SEARCH_H

#include <stdint.h>

typedef enum {
    TYPEFACE_REGULAR,
    TYPEFACE_BOLD,
    TYPEFACE_MONO,
    TYPEFACE_COUNT
} Typeface;

typedef struct {
    char *path; /* NULL if none was found; free it */
    int index;  /* of the face, in a file that holds several */
} FontFile;

void font_search(FontFile out[TYPEFACE_COUNT]);

/** A font that has this character. */
FontFile font_search_character(uint32_t code);

#endif
