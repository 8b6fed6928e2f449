/* Leaving out a background layer, which makes a mask solid. */
#ifndef HITMASK_APP_BACKGROUND_H
#define HITMASK_APP_BACKGROUND_H

#include "assets/bake/asset.h"

/** The background layer that goes into the mask; or NULL. */
const Layer *drawn_background(const Asset *asset);

/** A recipe's `layers` for the rest of the mask's layers, which the store keeps. NULL if there are
 *  none, or if their names would take hidden layers too. */
const char *layers_but_background(const Asset *asset);

/** Writes the options that choose these layers or, if they do not fit, what they would be. */
void write_layer_flags(const char *names, char *flags, size_t capacity);

#endif
