/* Keeping a mask's summaries true to its bits: count, bounds, row ends, k-DOP and inner boxes. */
#ifndef HMKI_SUMMARY_H
#define HMKI_SUMMARY_H

#include "core/bits/mask_layout.h"

/* Summarises a mask that has just been laid out, without reading its bits. */
void hmki_summarise_empty(hmk_mask *mask);

/* Rebuilds the count and every summary from the bits. */
void hmki_summarise(hmk_mask *mask);

/* Mends the summaries after some pixels within `changed` were set to the value of `solid`. The
 * caller updates the count. The cost follows the size of `changed`, except that an erase which
 * reaches the left or right of the bounds takes a look at every row. */
void hmki_summarise_edit(hmk_mask *mask, hmk_rect changed, bool solid);

#endif
