#include "scene/scene_edit.h"

#include "scene/scene_state.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

/* A sprite on the other side of an edit. The sprites that an edit does not touch keep their order
 * among themselves, so the places of those that it does are enough to restore the whole. */
typedef struct {
    Sprite sprite;
    bool exists;
    size_t index;
} SpriteState;

struct SceneEdit {
    SpriteState *sprites;
    size_t count, capacity;
    bool has_expectations, has_settings;
    ExpectationList expectations;
    SceneSettings settings;
};

static SceneEdit *open_edit(Scene *scene) {
    scene->revision++;
    if (!scene->edit) {
        scene->edit = allocate(1, sizeof(SceneEdit));
    }
    return scene->edit;
}

void remember_sprite(Scene *scene, Slot *slot) {
    SceneEdit *edit = open_edit(scene);
    if (!slot->is_remembered) {
        slot->is_remembered = true;
        APPEND(edit->sprites, edit->count, edit->capacity,
               (SpriteState){slot->sprite, slot->exists, slot->taken_index});
    }
}

void remember_expectations(Scene *scene) {
    SceneEdit *edit = open_edit(scene);
    for (size_t i = 0; !edit->has_expectations && i < scene->expectations.count; i++) {
        expectations_append(&edit->expectations, scene->expectations.items[i]);
    }
    edit->has_expectations = true;
}

void remember_settings(Scene *scene) {
    SceneEdit *edit = open_edit(scene);
    if (!edit->has_settings) {
        edit->settings = scene->settings;
        edit->has_settings = true;
    }
}

static Slot *slot_of(const Scene *scene, const SpriteState *state) {
    return scene->slots[state->sprite.id - 1];
}

static bool has_other_place(const Slot *slot, const SpriteState *state) {
    return slot->exists != state->exists || (slot->exists && slot->index != state->index);
}

static bool expectations_equal(const ExpectationList *a, const ExpectationList *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static void settle_order(Scene *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        scene->order[i]->taken_index = i;
    }
}

SceneEdit *scene_take_edit(Scene *scene) {
    SceneEdit *edit = scene->edit;
    if (!edit) {
        return NULL;
    }
    scene->edit = NULL;
    settle_order(scene);
    bool differs = (edit->has_expectations &&
                    !expectations_equal(&edit->expectations, &scene->expectations)) ||
                   (edit->has_settings && !settings_equal(&edit->settings, &scene->settings));
    for (size_t i = 0; i < edit->count; i++) {
        const SpriteState *state = &edit->sprites[i];
        Slot *slot = slot_of(scene, state);
        slot->is_remembered = false;
        differs = differs || has_other_place(slot, state) ||
                  (slot->exists && !sprite_equal(&slot->sprite, &state->sprite));
    }
    if (!differs) {
        scene_edit_destroy(edit);
        return NULL;
    }
    return edit;
}

/* Puts the edit's sprites at their places, and the rest in the gaps between them. */
static void restore_order(Scene *scene, const SceneEdit *edit) {
    size_t capacity = scene->count + edit->count;
    Slot **order = allocate(capacity, sizeof(Slot *));
    size_t count = scene->count;
    for (size_t i = 0; i < edit->count; i++) {
        const SpriteState *state = &edit->sprites[i];
        Slot *slot = slot_of(scene, state);
        if (slot->exists) {
            scene->order[slot->index] = NULL;
            count--;
        }
        if (state->exists) {
            order[state->index] = slot;
            count++;
        }
    }
    for (size_t from = 0, to = 0; from < scene->count; from++) {
        while (scene->order[from] && order[to]) {
            to++;
        }
        if (scene->order[from]) {
            order[to] = scene->order[from];
        }
    }
    free(scene->order);
    scene->order = order;
    scene->order_capacity = capacity;
    scene->count = count;
}

static void swap_sprite(Scene *scene, SpriteState *state) {
    Slot *slot = slot_of(scene, state);
    SpriteState present = {slot->sprite, slot->exists, slot->index};
    slot->sprite = state->sprite;
    slot->exists = state->exists;
    *state = present;
    if (!slot->exists) {
        slot_set_look(scene, slot, (SpriteLook){0});
        return;
    }
    /* New art may have taken the name since, which was no edit. */
    slot->sprite.name = scene_unused_name(scene, slot->sprite.name);
    slot_claim_name(scene, slot);
    if (present.exists && sprite_looks_same(&present.sprite, &slot->sprite)) {
        slot_place_body(scene, slot);
    } else {
        SpriteLook look;
        look_make(scene, &slot->sprite, &look, NULL);
        slot_set_look(scene, slot, look);
    }
}

static void swap_sprites(Scene *scene, SceneEdit *edit) {
    bool reorders = false;
    for (size_t i = 0; i < edit->count; i++) {
        const Slot *slot = slot_of(scene, &edit->sprites[i]);
        reorders = reorders || has_other_place(slot, &edit->sprites[i]);
        if (slot->exists) {
            slot_drop_name(scene, slot);
        }
    }
    if (reorders) {
        restore_order(scene, edit);
    }
    for (size_t i = 0; i < edit->count; i++) {
        swap_sprite(scene, &edit->sprites[i]);
    }
    if (reorders) {
        scene_renumber(scene);
        settle_order(scene);
    }
}

static void swap_with_scene(Scene *scene, SceneEdit *edit) {
    swap_sprites(scene, edit);
    if (edit->has_expectations) {
        ExpectationList present = scene->expectations;
        scene->expectations = edit->expectations;
        edit->expectations = present;
    }
    if (edit->has_settings) {
        SceneSettings present = scene->settings;
        scene->settings = edit->settings;
        edit->settings = present;
    }
    scene->revision++;
    scene->roster_revision++;
}

void scene_cancel_edit(Scene *scene) {
    SceneEdit *edit = scene_take_edit(scene);
    if (edit) {
        swap_with_scene(scene, edit);
        scene_edit_destroy(edit);
    }
}

void scene_revert(Scene *scene, SceneEdit *edit) {
    scene_cancel_edit(scene);
    swap_with_scene(scene, edit);
}

void scene_edit_destroy(SceneEdit *edit) {
    if (edit) {
        free(edit->sprites);
        free(edit->expectations.items);
        free(edit);
    }
}
