/* What follows from a sprite: its asset, its collider and its body in the world. */
#ifndef HITMASK_APP_SCENE_LOOK_H
#define HITMASK_APP_SCENE_LOOK_H

#include "scene/scene_state.h"

/** On failure `out` is a placeholder that says why. */
bool look_make(Scene *scene, const Sprite *sprite, SpriteLook *out, Failure *failure);
void look_release(SpriteLook *look);

/** Gives a slot a look, which may be all zero, and brings its body up to date. */
void slot_set_look(Scene *scene, Slot *slot, SpriteLook look);

/** Brings the body up to date after a move, or a change in whether it is hidden. */
void slot_place_body(Scene *scene, Slot *slot);

#endif
