/* What a scene says must hold between two sprites, over all their frames. */
#ifndef HITMASK_APP_EXPECTATION_H
#define HITMASK_APP_EXPECTATION_H

#include "scene/scene_values.h"

/** They last until the next change. */
const Expectation *scene_expectations(const Scene *scene, size_t *count);

/** What is expected of a pair, in either order. */
ExpectKind scene_expected(const Scene *scene, SpriteId a, SpriteId b);

/** Replaces what is expected of two different sprites. EXPECT_NOTHING removes it. */
void scene_expect(Scene *scene, SpriteId a, SpriteId b, ExpectKind kind);

/** Drops the expectations about sprites that no longer exist. */
void expectations_prune(Scene *scene);

/** Whether it holds. If not, or if it cannot be tested, `why` names the sprites and frames. */
bool expectation_holds(Scene *scene, Expectation expectation, Failure *why);

#endif
