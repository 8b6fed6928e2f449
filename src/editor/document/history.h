/* Undo and redo. */
#ifndef HISTORY_H
#define HISTORY_H

#include "scene/scene_edit.h"

/** Start from zero. */
typedef struct {
    SceneEdit **steps;
    size_t count, capacity;
    size_t done;       /* the steps from here on have been undone */
    size_t saved;      /* `done` at the last save, or HISTORY_NEVER_SAVED */
    size_t size;       /* of all the steps, in bytes */
    uint64_t revision; /* goes up whenever `done` moves */
} History;

#define HISTORY_NEVER_SAVED SIZE_MAX

/** Past this, the oldest steps are forgotten. */
#define MAX_HISTORY_BYTES ((size_t)64 << 20)

void history_clear(History *history);

/** Records the scene's changes since the last call, if it has any, as one step. */
void history_record(History *history, Scene *scene);

/** Redoes a step, or undoes one. There must be one. */
void history_step(History *history, Scene *scene, bool forwards);
bool history_is_unsaved(const History *history);

#endif
