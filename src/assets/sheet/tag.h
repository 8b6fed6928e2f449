/* An animation: some of a sheet's frames, in order. */
#ifndef HITMASK_APP_TAG_H
#define HITMASK_APP_TAG_H

#include <stdint.h>

/** It has `length` steps, each a frame that tag_frame gives. */
typedef struct {
    const char *name;
    int32_t length;
    const int32_t *list; /* its frames; or NULL, and it runs */
    int32_t first, last; /* from one of these to the other, and back again if it is longer */
} Tag;

/** The frame at a step, from 0; steps past the end go round again. */
int32_t tag_frame(const Tag *tag, int64_t step);

#endif
