/* Turning and scaling a sprite about the pivot that the window shows. */
#ifndef TRANSFORM_H
#define TRANSFORM_H

#include "scene/scene.h"
#include "ui/ui_rect.h"

#define RADIANS_A_DEGREE 0.017453292519943295

/** From the frame's bottom left. */
hmk_vecf transform_pivot(const Sprite *sprite, const SpriteLook *look);
void transform_set_pivot(Sprite *sprite, hmk_vecf pivot);

/** Where a point of the frame, counted likewise, lies in the world. */
UiPoint transform_point(const Sprite *sprite, const SpriteLook *look, hmk_vecf point);

/** Where the pivot does. */
UiPoint transform_anchor(const Sprite *sprite, const SpriteLook *look);

/* These leave the pivot where it is in the world, to the nearest pixel. */

void transform_turn(Sprite *sprite, const SpriteLook *look, double degrees);
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors);

/** Counter-clockwise about 0,0. */
UiPoint point_turned(UiPoint point, double degrees);

#endif
