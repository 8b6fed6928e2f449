/* Applying a recipe's layers, classes and splits to the file that its mask is made from. */
#ifndef HITMASK_APP_CHOSEN_LAYERS_H
#define HITMASK_APP_CHOSEN_LAYERS_H

#include "assets/bake/store.h"

/** Sets the asset's choice, its splits and its note on them. Fails if the mask, or anything that is
 *  split off, cannot be drawn. */
bool asset_choose_layers(Asset *asset, Failure *failure);

#endif
