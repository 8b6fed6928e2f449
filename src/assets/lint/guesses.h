/* What an artist probably wants of their art, for the sandbox to offer. Nothing here is applied
 * unasked. */
#ifndef HITMASK_APP_GUESSES_H
#define HITMASK_APP_GUESSES_H

#include "assets/bake/asset.h"

/** The cells of a plain image that looks like a strip or a sheet; else a grid of width 0. */
Grid guess_grid(Asset *asset);

/** The point between the lowest solid pixels of a frame, as a recipe's origin counts it. False if
 *  the frame has none. */
bool guess_feet(const Asset *asset, int32_t frame, hmk_vec *out);

#endif
