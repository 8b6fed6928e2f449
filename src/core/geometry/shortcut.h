/* A shortcut is a straight edge that stands for several exact ones.
 *
 * If no shortcut touches or sweeps over a kept corner, no two can cross: their exact stretches do
 * not, and each stretch crosses any other edge as often, counted with signs, as its shortcut does.
 * Nor can a loop have got into or out of another, or have turned inside out, since each kept corner
 * sees every shortcut under the same angle as its stretch. So only points need testing. */
#ifndef HMKI_SHORTCUT_H
#define HMKI_SHORTCUT_H

#include "core/bits/mask_layout.h"
#include "core/geometry/corners.h"

typedef struct {
    uint32_t first, last; /* corners */
    /* The stretch lies within this box, and between these values of side_of_line. */
    hmk_vec low, high;
    int64_t least_side, most_side;
    uint32_t close_looks; /* each of which goes along the whole stretch */
    bool is_given_up;
} shortcut;

shortcut hmki_shortcut(const outline_corner *corners, size_t first, size_t last);

/* The columns in which a corner between two heights might be in its way. */
row_range hmki_shortcut_columns(const outline_corner *corners, const shortcut *cut, int32_t low_y,
                                int32_t high_y);

/* Whether the shortcut must be given up because this corner is kept. */
bool hmki_is_in_the_way(const outline_corner *corners, shortcut *cut, const outline_corner *corner);

#endif
