/* One step of the collision test, as packed rows would take it: a word of A, the two words of B
 * that it straddles, the shift that lines them up, and the AND. */
#ifndef BIT_ROW_H
#define BIT_ROW_H

#include "editor/probes/pair.h"
#include "ui/ui_rect.h"

typedef struct {
    UiRect world;           /* A's word; empty if there is no row */
    int64_t a_word, b_word; /* places in their packed rows */
    int shift;
    uint32_t a;
    uint64_t b; /* two words */
    uint32_t aligned, shared;
} BitRow;

/** The row at a pixel of the world, or with NULL at one that the pair shares. */
BitRow bit_row_at(const Scene *scene, const Pair *pair, const hmk_vec *pixel);

#endif
