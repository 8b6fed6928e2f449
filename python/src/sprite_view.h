/* One of pygame's sprites, for the length of one call. Nothing is kept between calls, so no answer
 * is stale. Pixels are read only once two sprites' boxes meet: a pygame mask where it lies, and an
 * image once for all the sprites that show it. */
#ifndef HITMASK_PYTHON_SPRITE_VIEW_H
#define HITMASK_PYTHON_SPRITE_VIEW_H

#include "shape.h"

typedef struct {
    enum {
        PIXELS_SHAPE,
        PIXELS_PYGAME_MASK,
        PIXELS_IMAGE
    } kind;
    PyObject *pixels; /* held */
    hmk_vecf at;      /* its rect's corner, within 32 bits; some rects hold fractions */
    hmk_rect box;     /* round its pixels, counted from there */
    bool is_measured; /* until then, the box has no right or lower edge */
} sprite_view;

/* Release `out->pixels` afterwards, even after a failure. */
bool view_sprite(PyObject *sprite, sprite_view *out);

/* Makes its box exact. Asking pygame for a size costs more than all the rest of a miss. */
bool measure_sprite(sprite_view *view);

/* 1 if they collide, 0 if not, and -1 on failure. `images` starts as NULL, remembers the masks made
 * so far, and is released at the end. `point`, if given, receives a shared pixel, from a's corner.
 */
int sprites_collide(sprite_view *a, sprite_view *b, PyObject **images, hmk_vec *point);

#endif
