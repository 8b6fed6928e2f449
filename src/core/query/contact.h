/* The normal of an overlap. */
#ifndef HMKI_CONTACT_H
#define HMKI_CONTACT_H

#include "core/shape/placed.h"

/* The normal of two shapes that meet. */
hmk_vecf hmki_contact_normal(const placed_shape *a, const placed_shape *b);

#endif
