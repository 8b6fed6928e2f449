/* Turning and scaling a sprite about the pivot that the window shows. */
#ifndef TRANSFORM_H
#define TRANSFORM_H

#include "scene/scene.h"
#include "ui/ui_rect.h"

#define RADIANS_A_DEGREE 0.017453292519943295

/** Where a point of the frame's own pixels lies in the world. */
UiPoint transform_point(const Sprite *sprite, const SpriteLook *look, hmk_vecf point);

/** Where the pivot does. */
UiPoint transform_anchor(const Sprite *sprite, const SpriteLook *look);

/** Leaves the pivot where it is in the world, to the nearest pixel. */
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors);

/** Counter-clockwise about 0,0. */
UiPoint point_turned(UiPoint point, double degrees);

#endif
