/* Brushwork on a mask. */
#ifndef HITMASK_APP_STROKE_H
#define HITMASK_APP_STROKE_H

#include <hitmask/hitmask.h>

#define MAX_BRUSH_RADIUS 1024
#define EVERY_FRAME (-1)

/** One straight piece of brushwork, in the frame's own pixels before any transform. Strokes are
 *  made by store_add_stroke and never change, so recipes share them. */
typedef struct Stroke {
    const struct Stroke *previous;
    hmk_vec from, to;
    int32_t radius; /* it covers pixels nearer than this to the line; 1 is a one-pixel pencil */
    int32_t frame;  /* or EVERY_FRAME */
    bool erase;
} Stroke;

/** Whether work that is on `own`, which may be EVERY_FRAME, shows on this frame. */
static inline bool is_on_frame(int32_t own, int32_t frame) {
    return own == frame || own == EVERY_FRAME;
}

bool stroke_has_same_brush(const Stroke *a, const Stroke *b);

/** Compares two strokes, and all that went before them. Either may be NULL. */
bool strokes_equal(const Stroke *a, const Stroke *b);

/** The strokes after `done` up to `latest`, in the order in which they were made. A NULL `done`
 *  gives them all. Free the list. */
const Stroke **strokes_in_order(const Stroke *latest, const Stroke *done, size_t *count);

/** The rectangle round the pixels that it covers. */
hmk_rect stroke_bounds(const Stroke *stroke);

void stroke_draw(const Stroke *stroke, hmk_mask *mask);

#endif
