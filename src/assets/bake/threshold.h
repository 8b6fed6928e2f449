/* A recipe's first half: from the art, through key, alpha, specks and holes, to the strokes. */
#ifndef HITMASK_APP_THRESHOLD_H
#define HITMASK_APP_THRESHOLD_H

#include "assets/bake/asset.h"

/** Here and below, `out` starts as NULL, and the caller destroys it whatever is returned. */
bool threshold_frame(const Asset *asset, int32_t frame, hmk_mask **out, Failure *failure);

/** The pixels that are solid by this recipe's alpha and key. */
bool threshold_pixels(const Asset *asset, const Recipe *recipe, const Frame *frame, hmk_mask **out,
                      Failure *failure);

/** Lays a frame's strokes on a mask, from the one after `done`, which may be NULL. */
bool threshold_strokes(const Asset *asset, const Stroke *latest, const Stroke *done, int32_t frame,
                       hmk_mask *mask, Failure *failure);

#endif
