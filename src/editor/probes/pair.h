/* The two sprites that the panel, the marks, the collision map and the bit view are about. */
#ifndef PAIR_H
#define PAIR_H

#include "editor/document/selection.h"
#include "ui/ui.h"

/** How far a separation is looked for while things move. Applying one has no such limit. */
#define SEPARATION_REACH 256

typedef struct {
    SpriteId a, b; /* b is the selected one; both are 0 if there is no pair */
    hmk_contact_result contact;
    hmk_separation_result separation;
    bool hits[COLLIDER_COUNT]; /* what each method would answer */
    uint64_t stamp;            /* of all that it follows from */
} Pair;

/** B is the primary sprite, and A the other selected one or else what B meets most. With nothing
 *  selected it is the largest overlap. With `hold`, A stays for as long as B does. */
void pair_follow(Pair *pair, Scene *scene, const Selection *selection, bool hold);

/** The shape that a method would use for a sprite. If there is no memory for that, its mask. */
hmk_shape pair_method_shape(const Scene *scene, SpriteId id, Collider method);

/** B and then A, each with the hitbox that it is testing. Empty if there is no pair. */
UiLine pair_title(const Pair *pair, const Scene *scene);

#endif
