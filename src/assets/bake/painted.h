/* Masks and pictures of the frames that a Compositor draws, a band of rows at a time. */
#ifndef HITMASK_APP_PAINTED_H
#define HITMASK_APP_PAINTED_H

#include "assets/bake/asset.h"

typedef bool (*BandTaker)(hmk_rect band, const uint8_t *rgba, void *user, Failure *failure);

/** Paints `area` from the top down. */
bool paint_in_bands(const Asset *asset, const Frame *frame, hmk_rect area, BandTaker take,
                    void *user, Failure *failure);

/** With the recipe's key and alpha. The caller destroys `out` whatever this returns. */
bool painted_mask(const Asset *asset, const Recipe *recipe, const Frame *frame, hmk_mask **out,
                  Failure *failure);

/** The caller frees `out` whatever this returns. */
bool painted_picture(const Asset *asset, const Frame *frame, hmk_rect area, Picture *out,
                     Failure *failure);

#endif
