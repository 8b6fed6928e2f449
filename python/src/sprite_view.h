/* One of pygame's sprites, for the length of one call. Nothing is kept between calls, so no answer
 * is stale. Pixels are read only once two sprites' boxes meet: a pygame mask where it lies, and an
 * image once for all the sprites that show it. */
#ifndef HITMASK_PYTHON_SPRITE_VIEW_H
#define HITMASK_PYTHON_SPRITE_VIEW_H

#include "shape.h"

/* What the views of one call share. */
typedef struct {
    /* NULL for the rules of hitmask.sprite. Otherwise the answers must be pygame's in every case.
     * Then only its own masks and surfaces can be viewed, and it makes and compares the masks. */
    PyObject *pygame_api;
    PyObject *images; /* the masks made so far; it starts as NULL, and is released at the end */
} sprite_reader;

/* The items of the tuple `pygame_api`. */
enum {
    PYGAME_MASK_TYPE,
    PYGAME_SURFACE_TYPE,
    PYGAME_FROM_SURFACE,
    PYGAME_COLLIDE_MASK,
    PYGAME_API_SIZE
};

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

/* `pygame_api` is that tuple, which is borrowed, or False. */
bool start_reader(PyObject *pygame_api, sprite_reader *out);

/* Release `out->pixels` afterwards, even after a failure. */
bool view_sprite(const sprite_reader *reader, PyObject *sprite, sprite_view *out);

/* Makes its box exact. Asking pygame for a size costs more than all the rest of a miss. */
bool measure_sprite(sprite_view *view);

/* 1 if they collide, 0 if not, and -1 on failure. `point`, if given, receives a shared pixel, from
 * a's corner. */
int sprites_collide(sprite_reader *reader, sprite_view *a, sprite_view *b, hmk_vec *point);

/* The same for the first pair of a call, which may be its only one. Measuring two masks pays off
 * only over several pairs, so this leaves it out where it can. */
int first_pair_collides(sprite_reader *reader, sprite_view *a, sprite_view *b);

#endif
