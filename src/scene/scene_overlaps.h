/* A scene's overlaps. They are derived, and only what changed is tested again. */
#ifndef HITMASK_APP_SCENE_OVERLAPS_H
#define HITMASK_APP_SCENE_OVERLAPS_H

#include "scene/scene.h"

/** Costs nothing when the scene has not changed. */
Overlaps scene_overlaps(Scene *scene);

/** The visible sprites' colliders, for queries and sweeps. */
const hmk_world *scene_world(const Scene *scene);

/** 0 for a hidden sprite. */
hmk_body scene_body(const Scene *scene, SpriteId id);

/** The sum of a sprite's counts against the other visible sprites, if it showed this frame. It is 0
 *  if the sprite has gone, or its frames are past a limit. */
int64_t scene_count_on_frame(Scene *scene, SpriteId id, int32_t frame);

#endif
