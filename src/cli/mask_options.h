/* The options that say how a mask is made, which every command takes. */
#ifndef HITMASK_APP_MASK_OPTIONS_H
#define HITMASK_APP_MASK_OPTIONS_H

#include "command.h"
#include "scene.h"

extern const Option mask_options[];

/** Lays the options that were given over a sprite's recipe, frame and collider. It opens the
 *  sprite's file in `store` only to look up a --frame or a --tag. */
bool mask_options_apply(const Arguments *arguments, Store *store, Sprite *sprite, Failure *failure);

/** Does the same to a loaded scene: to the sprite that --sprite names, or else to all of them. */
bool mask_options_apply_to_scene(const Arguments *arguments, Scene *scene, Failure *failure);

#endif
