/* Editing a mask in place. Its extent stays, and the next query sees the change. */
#ifndef HITMASK_EDIT_H
#define HITMASK_EDIT_H

#include <hitmask/shape.h>

HMK_BEGIN_DECLS

/** What an edit did. */
typedef struct {
    int64_t count;   /* pixels that changed */
    hmk_rect bounds; /* round them, counted from the mask's origin; all zero if none */
} hmk_change;

/** Sets one pixel, counted from the origin. Outside the extent it does nothing. */
HMK_API void hmk_mask_set(hmk_mask *mask, hmk_vec pixel, bool solid);

/** Sets every pixel. */
HMK_API void hmk_mask_fill(hmk_mask *mask, bool solid);

/** Swaps solid and empty. */
HMK_API void hmk_mask_invert(hmk_mask *mask);

/** Makes the mask solid under the brush. It allocates nothing, and its cost follows the brush's
 *  size. A brush that is the mask itself changes nothing. A pose of the mask itself paints its
 *  pixels as they were before the call. That alone needs a copy of the mask, which may be allocated
 *  if it is over 256 pixels a side; if that fails, nothing changes. */
HMK_API hmk_change hmk_mask_draw(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at);

/** Makes the mask empty under the brush; otherwise like hmk_mask_draw. */
HMK_API hmk_change hmk_mask_erase(hmk_mask *mask, hmk_vec at, hmk_shape brush, hmk_vec brush_at);

/** Makes the mask empty everywhere but under the brush, which is not the mask itself. */
HMK_API hmk_change hmk_mask_intersect(hmk_mask *mask, hmk_vec at, hmk_shape brush,
                                      hmk_vec brush_at);

/** Empties each part of at most `max_pixels`. Solid pixels connect in 8 directions. */
HMK_API hmk_status hmk_mask_remove_specks(hmk_mask *mask, int64_t max_pixels);

/** Fills each enclosed hole of at most `max_pixels`; INT64_MAX fills them all. Empty pixels
 *  connect in 4 directions. */
HMK_API hmk_status hmk_mask_fill_holes(hmk_mask *mask, int64_t max_pixels);

HMK_END_DECLS

#endif
