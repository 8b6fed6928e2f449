/* Hitboxes, brushwork and tags are tied to frames by number, so inserting a frame in the art leaves
 * them on the wrong pictures. To notice that, a sprite with such work remembers the silhouettes of
 * the frames that the work was made for, as its `art_frames`. */
#ifndef HITMASK_APP_FRAME_DRIFT_H
#define HITMASK_APP_FRAME_DRIFT_H

#include "assets/bake/silhouettes.h"
#include "scene/scene_values.h"

/** Whether any of its work may be on other pictures than it was made for; if so, `why` says
 *  which, and where they have gone. */
bool sprite_has_drifted(const Sprite *sprite, Asset *asset, Failure *why);

/** The same, but it returns where every frame has gone; all zero unless some work has drifted. */
FrameMoves sprite_drift(const Sprite *sprite, Asset *asset, Failure *why);

/** Call it before the art is replaced and before a save. It remembers the frames of this art,
 *  unless the work has yet to be mended after an earlier change. It is no edit. */
void sprite_remember_frames(Sprite *sprite, Asset *asset);

/** Call it on an edit of a sprite, with its state and its art from before. Work that the edit adds
 *  is made for the frames as they are now, which may not be those that were last remembered. */
void sprite_remember_frames_on_edit(Sprite *edited, const Sprite *before, Asset *asset);

#endif
