#include "scene/scene_state.h"

#include "support/allocate.h"

#include <string.h>

Slot *scene_slot(const Scene *scene, SpriteId id) {
    Slot *slot = id > 0 && id <= scene->slot_count ? scene->slots[id - 1] : NULL;
    return slot && slot->exists ? slot : NULL;
}

void scene_renumber(Scene *scene, size_t first) {
    for (size_t i = first; i < scene->count; i++) {
        scene->order[i]->index = i;
    }
    scene->order_changed = true;
}

void slot_claim_name(Scene *scene, Slot *slot) {
    table_put(&scene->names, slot->sprite.name, strlen(slot->sprite.name))->value = slot;
}

void slot_drop_name(Scene *scene, const Slot *slot) {
    const char *name = slot->sprite.name;
    table_remove(&scene->names, table_find(&scene->names, name, strlen(name)));
}

void expectations_append(ExpectationList *list, Expectation expectation) {
    list->items = allocate_room(list->items, &list->capacity, list->count + 1, sizeof expectation);
    list->items[list->count++] = expectation;
}
