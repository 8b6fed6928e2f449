/* How far a shape that is blocked stays so along its row. */
#ifndef HMKI_PENETRATION_H
#define HMKI_PENETRATION_H

#include "core/query/run_rows.h"

/* For B against A. */
penetration hmki_penetration(const placed_shape *a, const placed_shape *b);

/* The same, for a caller that has already tried the rows' longest runs. */
penetration hmki_exact_penetration(const placed_shape *a, const placed_shape *b);

#endif
