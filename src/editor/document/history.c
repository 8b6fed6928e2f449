#include "editor/document/history.h"

#include "support/allocate.h"

#include <stdlib.h>

static void forget_from(History *history, size_t first) {
    while (history->count > first) {
        scene_edit_destroy(history->steps[--history->count]);
    }
    if (history->saved > first) {
        history->saved = HISTORY_NEVER_SAVED;
    }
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
