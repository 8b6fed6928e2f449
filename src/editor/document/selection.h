/* The selected sprites, in the order in which they were chosen. */
#ifndef SELECTION_H
#define SELECTION_H

#include "scene/scene.h"

/** Start from zero. */
typedef struct {
    SpriteId *ids;
    size_t count, capacity;
    bool *has; /* by id */
    size_t has_capacity;
    uint64_t revision;
} Selection;

void selection_free(Selection *selection);
void selection_clear(Selection *selection);
bool selection_has(const Selection *selection, SpriteId id);

/** The last one chosen, which the panels show; or 0. */
SpriteId selection_primary(const Selection *selection);

/** Makes it the primary. An id of 0 does nothing. */
void selection_add(Selection *selection, SpriteId id);
void selection_remove(Selection *selection, SpriteId id);
void selection_only(Selection *selection, SpriteId id);

/** Forgets the sprites that are no longer in the scene. */
void selection_prune(Selection *selection, const Scene *scene);

#endif
