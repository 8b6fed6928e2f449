/* Turning and scaling a sprite about the pivot that the window shows, and moving its origin while
 * its art stays where it is. */
#ifndef TRANSFORM_H
#define TRANSFORM_H

#include "scene/scene.h"
#include "ui/ui.h"
#include "ui/ui_rect.h"

#define RADIANS_A_DEGREE 0.017453292519943295

/** Where a point of the frame's own pixels lies in the world. */
UiPoint transform_point(const Sprite *sprite, const SpriteLook *look, hmk_vecf point);

/** Where the pivot does. */
UiPoint transform_anchor(const Sprite *sprite, const SpriteLook *look);

/** Leaves the pivot where it is in the world, to the nearest pixel. */
void transform_scale(Sprite *sprite, const SpriteLook *look, hmk_vecf factors);

typedef struct {
    OriginMode mode;
    hmk_vec point; /* for ORIGIN_POINT */
} Origin;

/** Where the origin is on the frame on show, from that frame's bottom left. */
hmk_vec origin_point(const SpriteLook *look);

/** The point that would put it at this place, which counts from where it is now. */
hmk_vec origin_point_at(const SpriteLook *look, hmk_vecf place);

/** A SpriteChange, which takes an Origin. */
void origin_change(Sprite *sprite, const SpriteLook *look, const void *origin);

/** Counter-clockwise about 0,0. */
UiPoint point_turned(UiPoint point, double degrees);

/** Such as "flipped, turned 30°, scaled × 2". Empty if the recipe does none of those. */
UiLine transform_in_words(const Recipe *recipe);

/** A SpriteChange that takes those three back, and no argument. */
void transform_reset(Sprite *sprite, const SpriteLook *look, const void *unused);

#endif
