/* What a scene says must hold between two sprites, over all their frames. */
#ifndef HITMASK_APP_EXPECTATION_H
#define HITMASK_APP_EXPECTATION_H

#include "scene/scene.h"

/** Each frame of A's tag is tried with each frame of B's, hidden or not. */
typedef enum {
    EXPECT_NOTHING,
    EXPECT_NEVER,    /* they overlap in no frame */
    EXPECT_ALWAYS,   /* in every frame */
    EXPECT_SOMETIMES /* in at least one */
} ExpectKind;

/** Indexed by kind, and ended by NULL. */
extern const char *const expect_names[];

typedef struct {
    SpriteId a, b;
    ExpectKind kind;
} Expectation;

/** They last until the next change. */
const Expectation *scene_expectations(const Scene *scene, size_t *count);

/** What is expected of a pair, in either order. */
ExpectKind scene_expected(const Scene *scene, SpriteId a, SpriteId b);

/** Replaces what is expected of two different sprites. EXPECT_NOTHING removes it. */
void scene_expect(Scene *scene, SpriteId a, SpriteId b, ExpectKind kind);

/** Whether it holds. If not, or if it cannot be tested, `why` names the sprites and frames. */
bool expectation_holds(Scene *scene, Expectation expectation, Failure *why);

#endif
