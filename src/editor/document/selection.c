#include "editor/document/selection.h"

#include "support/allocate.h"

#include <stdlib.h>

void selection_free(Selection *selection) {
    free(selection->ids);
    free(selection->has);
    *selection = (Selection){0};
}

void selection_clear(Selection *selection) {
    while (selection->count) {
        selection->has[selection->ids[--selection->count]] = false;
    }
    selection->revision++;
}

bool selection_has(const Selection *selection, SpriteId id) {
    return id < selection->has_capacity && selection->has[id];
}

SpriteId selection_primary(const Selection *selection) {
    return selection->count ? selection->ids[selection->count - 1] : 0;
}

void selection_add(Selection *selection, SpriteId id) {
    if (!id) {
        return;
    }
    selection_remove(selection, id);
    selection->has = allocate_room(selection->has, &selection->has_capacity, (size_t)id + 1,
                                   sizeof *selection->has);
    APPEND(selection->ids, selection->count, selection->capacity, id);
    selection->has[id] = true;
    selection->revision++;
}

static void drop_unmarked(Selection *selection) {
    size_t kept = 0;
    for (size_t i = 0; i < selection->count; i++) {
        if (selection->has[selection->ids[i]]) {
            selection->ids[kept++] = selection->ids[i];
        }
    }
    selection->count = kept;
    selection->revision++;
}

void selection_remove(Selection *selection, SpriteId id) {
    if (selection_has(selection, id)) {
        selection->has[id] = false;
        drop_unmarked(selection);
    }
}

void selection_only(Selection *selection, SpriteId id) {
    selection_clear(selection);
    selection_add(selection, id);
}

void selection_prune(Selection *selection, const Scene *scene) {
    for (size_t i = 0; i < selection->count; i++) {
        selection->has[selection->ids[i]] = scene_sprite(scene, selection->ids[i]) != NULL;
    }
    drop_unmarked(selection);
}
