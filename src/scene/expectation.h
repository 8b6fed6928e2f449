/* What a scene says must hold between two sprites, or their hitboxes. */
#ifndef HITMASK_APP_EXPECTATION_H
#define HITMASK_APP_EXPECTATION_H

#include "scene/scene_values.h"

/** They last until the next change. */
const Expectation *scene_expectations(const Scene *scene, size_t *count);

/** The same with this sprite as its A, if it is either of the two. */
Expectation expectation_from(Expectation expectation, SpriteId id);

/** The first about these two, each by the hitbox that it is testing, with `a` as its A. If there is
 *  none, a new one that expects nothing. */
Expectation scene_expectation_of(const Scene *scene, SpriteId a, SpriteId b);

/** Replaces the one of its id, or adds it; any other that asks the same question goes. One that
 *  expects nothing, or has the same sprite twice, is not kept. */
void scene_put_expectation(Scene *scene, Expectation expectation);

/** Follows a change in the name of a sprite's hitbox. NULL drops those about it. */
void expectations_rename_hitbox(Scene *scene, SpriteId id, const char *name, const char *new_name);

/** Its sprites, hitboxes and frames in an order of their own, and nothing else. Two that a scene
 *  holds ask the same question if these have the same bytes. */
Expectation expectation_question(Expectation expectation);

/** Drops the expectations about sprites that no longer exist. */
void expectations_prune(Scene *scene);

/** Whether it holds. If not, or if it cannot be tested, `why` names the sprites and frames. */
bool expectation_holds(Scene *scene, Expectation expectation, Failure *why);

/** Frames as people write them: "2, 3, 5-7", or "all" for none in particular. */
void frames_to_text(ExpectSide side, char *text, size_t size);

/** Reads such a list, of frames below `limit`. The caller frees it; NULL on failure. */
int32_t *frames_from_text(const char *text, int32_t limit, size_t *count, Failure *failure);

#endif
