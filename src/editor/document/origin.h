/* Moving a sprite's origin while its art stays where it is. */
#ifndef ORIGIN_H
#define ORIGIN_H

#include "scene/scene.h"

typedef struct {
    OriginMode mode;
    hmk_vec point; /* for ORIGIN_POINT */
} Origin;

/** Where it is on the frame on show, from that frame's bottom left. */
hmk_vec origin_point(const SpriteLook *look);

/** The point that would put it at this place, which counts from where it is now. */
hmk_vec origin_point_at(const SpriteLook *look, hmk_vecf place);

/** A SpriteChange, which takes an Origin. */
void origin_change(Sprite *sprite, const SpriteLook *look, const void *origin);

#endif
