/* Proving that two turned masks are apart, from their k-DOPs alone. */
#ifndef HMKI_SEPARATING_AXIS_H
#define HMKI_SEPARATING_AXIS_H

#include "core/bits/mapped_mask.h"

/* True only if no pixel is solid in both. The spots are of one and the same pixel. */
bool hmki_kdops_are_apart(const mapped_spot *a, const mapped_spot *b);

#endif
