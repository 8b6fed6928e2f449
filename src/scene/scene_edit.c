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
    const char *moved_to; /* its slot's move.path when this was recorded */
} SpriteState;

/* All that is kept of a sprite whose place alone has changed. */
typedef struct {
    SpriteId id;
    hmk_vec at;
} SpritePlace;

struct SceneEdit {
    SpriteState *sprites;
    size_t count, capacity;
    SpritePlace *places;
    size_t place_count, place_capacity;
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
               (SpriteState){slot->sprite, slot->exists, slot->taken_index, slot->move.path});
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

/* Keeps only the places of the sprites that were only moved, which is most of most edits. An edit
 * that reorders needs every state, to know where each sprite was in the order. */
static void shrink(const Scene *scene, SceneEdit *edit) {
    size_t kept = 0;
    for (size_t i = 0; i < edit->count; i++) {
        if (has_other_place(slot_of(scene, &edit->sprites[i]), &edit->sprites[i])) {
            return;
        }
    }
    for (size_t i = 0; i < edit->count; i++) {
        const Sprite *before = &edit->sprites[i].sprite;
        if (sprite_equal_but_for_place(before, &slot_of(scene, &edit->sprites[i])->sprite)) {
            APPEND(edit->places, edit->place_count, edit->place_capacity,
                   (SpritePlace){before->id, before->at});
        } else {
            edit->sprites[kept++] = edit->sprites[i];
        }
    }
    SpriteState *states = allocate(kept, sizeof *states);
    memcpy(states, edit->sprites, kept * sizeof *states);
    free(edit->sprites);
    edit->sprites = states;
    edit->count = edit->capacity = kept;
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
    if (edit->count > 0) {
        shrink(scene, edit);
    }
    return edit;
}

size_t scene_edit_size(const SceneEdit *edit) {
    return sizeof *edit + edit->capacity * sizeof *edit->sprites +
           edit->place_capacity * sizeof *edit->places +
           edit->expectations.capacity * sizeof *edit->expectations.items;
}

static int by_index(const void *a, const void *b) {
    size_t left = ((const SpriteState *)a)->index;
    size_t right = ((const SpriteState *)b)->index;
    return (left > right) - (left < right);
}

/* Puts the edit's sprites at their places, and the rest in the gaps between them. Art may have left
 * a followed folder since, which was no edit, so there may be too few to fill the gaps. */
static void restore_order(Scene *scene, SceneEdit *edit) {
    size_t capacity = scene->count + edit->count;
    Slot **order = allocate(capacity, sizeof(Slot *));
    for (size_t i = 0; i < edit->count; i++) {
        const Slot *slot = slot_of(scene, &edit->sprites[i]);
        if (slot->exists) {
            scene->order[slot->index] = NULL;
        }
    }
    qsort(edit->sprites, edit->count, sizeof *edit->sprites, by_index);
    size_t count = 0;
    size_t other = 0;
    for (size_t i = 0; i <= edit->count; i++) {
        const SpriteState *state = i < edit->count ? &edit->sprites[i] : NULL;
        if (state && !state->exists) {
            continue;
        }
        for (; other < scene->count && (!state || count < state->index); other++) {
            order[count] = scene->order[other];
            count += order[count] != NULL;
        }
        if (state) {
            order[count++] = slot_of(scene, state);
        }
    }
    free((void *)scene->order);
    scene->order = order;
    scene->order_capacity = capacity;
    scene->count = count;
}

/* A sprite that has followed its file since must not go back to where the file no longer is. */
static void follow_move(SpriteState *state, const Slot *slot) {
    if (state->moved_to != slot->move.path) {
        Sprite *sprite = &state->sprite;
        sprite->name = sprite_is_named_by_path(sprite) ? slot->move.name : sprite->name;
        sprite->path = slot->move.path;
    }
}

static void swap_sprite(Scene *scene, SpriteState *state) {
    Slot *slot = slot_of(scene, state);
    SpriteState present = {slot->sprite, slot->exists, slot->index, slot->move.path};
    follow_move(state, slot);
    /* Frames are remembered outside any edit, and the earlier work was made for them too. */
    if (!state->sprite.art_frames) {
        state->sprite.art_frames = present.sprite.art_frames;
    }
    slot->sprite = state->sprite;
    slot->exists = state->exists;
    *state = present;
    scene->following.is_search_due |= slot->sprite.path != present.sprite.path;
    if (slot->exists != present.exists) {
        slot_update_removed(scene, slot);
    }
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

/* A followed folder may have given a file a new sprite since the edit took the old one from it.
 * That one has nothing to lose, and must not keep the name from the one that comes back. */
static void dismiss_stand_ins(Scene *scene, const SceneEdit *edit) {
    bool is_any = false;
    for (size_t i = 0; i < edit->count; i++) {
        const Sprite *sprite = &edit->sprites[i].sprite;
        Slot *holder = edit->sprites[i].exists ? scene_slot_named(scene, sprite->name) : NULL;
        if (holder && holder->sprite.id != sprite->id && holder->sprite.path == sprite->path &&
            slot_is_as_it_arrived(scene, holder)) {
            slot_drop_name(scene, holder);
            holder->exists = false;
            slot_set_look(scene, holder, (SpriteLook){0});
            is_any = true;
        }
    }
    if (is_any) {
        scene_close_gaps(scene, 0);
        settle_order(scene);
    }
}

/* An untouched sprite may have left with its file since, which was no edit. */
static void drop_orphaned_expectations(Scene *scene) {
    ExpectationList *list = &scene->expectations;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        list->items[kept] = list->items[i];
        kept += scene_slot(scene, list->items[i].a) && scene_slot(scene, list->items[i].b);
    }
    list->count = kept;
}

static void swap_sprites(Scene *scene, SceneEdit *edit) {
    dismiss_stand_ins(scene, edit);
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

static void swap_place(Scene *scene, SpritePlace *place) {
    Slot *slot = scene->slots[place->id - 1];
    hmk_vec present = slot->sprite.at;
    slot->sprite.at = place->at;
    place->at = present;
    slot_place_body(scene, slot);
}

static void swap_with_scene(Scene *scene, SceneEdit *edit) {
    swap_sprites(scene, edit);
    for (size_t i = 0; i < edit->place_count; i++) {
        swap_place(scene, &edit->places[i]);
    }
    if (edit->has_expectations) {
        ExpectationList present = scene->expectations;
        scene->expectations = edit->expectations;
        edit->expectations = present;
    }
    drop_orphaned_expectations(scene);
    if (edit->has_settings) {
        SceneSettings present = scene->settings;
        scene->settings = edit->settings;
        scene->following.is_search_due = true;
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
        free(edit->places);
        free(edit->expectations.items);
        free(edit);
    }
}
