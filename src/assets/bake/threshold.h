/* A recipe's first half: from the art, through key, alpha, specks and holes, to the strokes. */
#ifndef HITMASK_APP_THRESHOLD_H
#define HITMASK_APP_THRESHOLD_H

#include "assets/bake/asset.h"

bool threshold_frame(const Asset *asset, int32_t frame, hmk_mask **out, Failure *failure);

#endif
