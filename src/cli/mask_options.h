/* The options that say how a mask is made, which every command takes. */
#ifndef HITMASK_APP_MASK_OPTIONS_H
#define HITMASK_APP_MASK_OPTIONS_H

#include "cli/command.h"
#include "scene/scene.h"

/** Lays the options that were given over a sprite's recipe and collider. */
bool mask_options_read(const Arguments *arguments, Sprite *sprite, Failure *failure);

/** Sets a sprite's tag and frame from --tag and --frame. With `beside_sheet`, a still image takes
 *  them to be meant for the sheet, unless they are aimed at it. */
bool mask_options_choose(const Arguments *arguments, const Asset *asset, bool beside_sheet,
                         Sprite *sprite, Failure *failure);

/** The sprite that --sprite names, or a scene's only one. The failure names no file. */
const Sprite *mask_options_sprite(const Arguments *arguments, const Scene *scene, Failure *failure);

/** Reads and chooses. It opens the sprite's file only to look up a --frame or a --tag. */
bool mask_options_apply(const Arguments *arguments, Store *store, Sprite *sprite, Failure *failure);

/** Does the same to a loaded scene: to the sprite that --sprite names, or else to all of them. */
bool mask_options_apply_to_scene(const Arguments *arguments, Scene *scene, Failure *failure);

#endif
