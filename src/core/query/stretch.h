/* How far a shape that is blocked stays so along its row. */
#ifndef HMKI_STRETCH_H
#define HMKI_STRETCH_H

#include "core/query/run_rows.h"

/* For B against A. */
blocked_stretch hmki_blocked_stretch(const placed_shape *a, const placed_shape *b);

/* The same, for a caller that has already tried the rows' longest runs. */
blocked_stretch hmki_exact_stretch(const placed_shape *a, const placed_shape *b);

#endif
