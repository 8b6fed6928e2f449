/* Where the specks of a mask are. */
#ifndef SPECKS_H
#define SPECKS_H

#include "assets/bake/store.h"

#define MOST_SPECKS_FOUND 256

/** Start from zero. */
typedef struct {
    uint64_t serial; /* of the mask that they are in */
    hmk_rect bounds[MOST_SPECKS_FOUND];
    size_t count;
} Specks;

/** NULL has none. It costs nothing while the mask stays the same. */
void specks_follow(Specks *specks, const BakedMask *pixels);

#endif
