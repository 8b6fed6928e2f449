#include "editor/document/history.h"

#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static void forget_from(History *history, size_t first) {
    while (history->count > first) {
        history->size -= scene_edit_size(history->steps[--history->count]);
        scene_edit_destroy(history->steps[history->count]);
    }
    if (history->saved > first) {
        history->saved = HISTORY_NEVER_SAVED;
    }
}

/* The latest step stays, whatever its size. */
static void forget_oldest(History *history) {
    size_t count = 0;
    for (; history->size > MAX_HISTORY_BYTES && count + 1 < history->count; count++) {
        history->size -= scene_edit_size(history->steps[count]);
        scene_edit_destroy(history->steps[count]);
    }
    if (count == 0) {
        return;
    }
    history->count -= count;
    memmove((void *)history->steps, (void *)(history->steps + count),
            history->count * sizeof(SceneEdit *));
    bool keeps_saved = history->saved >= count && history->saved != HISTORY_NEVER_SAVED;
    history->saved = keeps_saved ? history->saved - count : HISTORY_NEVER_SAVED;
}

void history_clear(History *history) {
    forget_from(history, 0);
    free((void *)history->steps);
    *history = (History){.revision = history->revision + 1};
}

void history_record(History *history, Scene *scene) {
    SceneEdit *edit = scene_take_edit(scene);
    if (!edit) {
        return;
    }
    forget_from(history, history->done);
    APPEND(history->steps, history->count, history->capacity, edit);
    history->size += scene_edit_size(edit);
    forget_oldest(history);
    history->done = history->count;
    history->revision++;
}

void history_step(History *history, Scene *scene, bool forwards) {
    size_t step = forwards ? history->done : history->done - 1;
    scene_revert(scene, history->steps[step]);
    history->done = step + forwards;
    history->revision++;
}

bool history_is_unsaved(const History *history) {
    return history->done != history->saved;
}
