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
SpriteId scene_sprite_of_body(const Scene *scene, hmk_body body);

/** For `count` frames of a sprite from `first`, the sum of its counts against the other visible
 *  sprites as they are. A long sheet can be done a few frames at a time. */
bool scene_frame_counts(Scene *scene, SpriteId id, int32_t first, int32_t count, int64_t *counts,
                        Failure *failure);

#endif
