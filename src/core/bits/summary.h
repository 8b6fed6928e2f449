/* Keeping a mask's count, bounds, row ends, hull and cores true to its bits. */
#ifndef HMKI_SUMMARY_H
#define HMKI_SUMMARY_H

#include "core/bits/mask_layout.h"

/* Sets those summaries of an empty mask that are not zero. */
void hmki_summarise_empty(hmk_mask *mask);

/* Rebuilds the count and every summary from the bits. */
void hmki_summarise(hmk_mask *mask);

/* Mends the summaries after pixels within `changed` all became `solid`, at a cost that follows
 * that box, unless an erase reaches the bounds' left or right. The count is the caller's to keep.
 */
void hmki_summarise_edit(hmk_mask *mask, hmk_rect changed, bool solid);

#endif
