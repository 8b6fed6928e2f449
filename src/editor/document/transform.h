/* Turning and scaling a sprite about the pivot that the window shows. */
#ifndef TRANSFORM_H
#define TRANSFORM_H

#include "scene/scene.h"

/** From the frame's bottom left. */
hmk_vecf transform_pivot(const Sprite *sprite, const SpriteLook *look);
void transform_set_pivot(Sprite *sprite, hmk_vecf pivot);

void transform_turn(Sprite *sprite, const SpriteLook *look, double degrees);
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors);

#endif
