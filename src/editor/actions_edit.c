/* Actions on the selection and its sprites. */
#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

static bool can_undo(Editor *editor) {
    return editor->history.done > 0;
}

static bool can_redo(Editor *editor) {
    return editor->history.done < editor->history.count;
}

static void step_history(Editor *editor, int forwards) {
    (forwards ? history_redo : history_undo)(&editor->history, editor->scene);
    selection_prune(&editor->selection, editor->scene);
}

static bool has_sprites(Editor *editor) {
    return scene_count(editor->scene) > 0;
}

static void select_all(Editor *editor, int unused) {
    (void)unused;
    selection_clear(&editor->selection);
    for (size_t i = 0; i < scene_count(editor->scene); i++) {
        selection_add(&editor->selection, scene_sprite_at(editor->scene, i)->id);
    }
}

static void back_out(Editor *editor, int unused) {
    (void)unused;
    if (editor->canvas.picking_key) {
        editor->canvas.picking_key = false;
    } else if (editor->canvas.tool != START_MOVE) {
        canvas_set_tool(editor, START_MOVE);
    } else if (editor->message.text[0] && editor->message.is_error) {
        editor->message.text[0] = '\0';
    } else {
        selection_clear(&editor->selection);
    }
}

/* In the list's order, which has the front sprite first. */
static void select_next(Editor *editor, int backwards) {
    size_t count = scene_count(editor->scene);
    const Sprite *primary = editor_primary(editor);
    size_t next = count - 1;
    if (primary) {
        next = (scene_index_of(editor->scene, primary->id) + (backwards ? 1 : count - 1)) % count;
    }
    selection_only(&editor->selection, scene_sprite_at(editor->scene, next)->id);
}

/* The selection from back to front. Free it. */
static SpriteId *selection_in_order(const Editor *editor) {
    SpriteId *ids = allocate(editor->selection.count, sizeof *ids);
    size_t count = 0;
    for (size_t i = 0; i < scene_count(editor->scene); i++) {
        SpriteId id = scene_sprite_at(editor->scene, i)->id;
        if (selection_has(&editor->selection, id)) {
            ids[count++] = id;
        }
    }
    return ids;
}

/* The copies land beside the originals, so that they can be seen and overlap nothing new. */
static void duplicate(Editor *editor, int unused) {
    (void)unused;
    size_t count = editor->selection.count;
    SpriteId *ids = selection_in_order(editor);
    UiRect all = {0};
    for (size_t i = 0; i < count; i++) {
        all = ui_rect_join(all, sprite_outline(editor->scene, scene_sprite(editor->scene, ids[i])));
    }
    selection_clear(&editor->selection);
    for (size_t i = 0; i < count; i++) {
        Sprite copy = *scene_sprite(editor->scene, ids[i]);
        copy.at = world_position(copy.at.x + all.w + 2, copy.at.y);
        Failure failure;
        SpriteId id = scene_add(editor->scene, &copy, &failure);
        if (!id) {
            editor_complain(editor, failure.text);
            break;
        }
        selection_add(&editor->selection, id);
    }
    free(ids);
}

static void delete_selection(Editor *editor, int unused) {
    (void)unused;
    scene_remove(editor->scene, editor->selection.ids, editor->selection.count);
    selection_clear(&editor->selection);
}

static void start_renaming(Editor *editor, int unused) {
    (void)unused;
    editor->panels.renaming = selection_primary(&editor->selection);
    editor->panels.revealed = 0;
    ui_focus(&editor->ui, RENAME_FIELD, editor_primary(editor)->name);
}

static void send_to_end(Editor *editor, int to_front) {
    SpriteId *ids = selection_in_order(editor);
    scene_send_to_end(editor->scene, ids, editor->selection.count, to_front);
    free(ids);
}

/* By one place: forwards for a `way` of 1, backwards for -1. */
static void reorder(Editor *editor, int way) {
    size_t count = editor->selection.count;
    size_t last = scene_count(editor->scene) - 1;
    SpriteId *ids = selection_in_order(editor);
    for (size_t i = 0; i < count; i++) {
        SpriteId id = ids[way > 0 ? count - 1 - i : i];
        size_t limit = way > 0 ? last - i : i;
        size_t index = scene_index_of(editor->scene, id);
        if (index != limit) {
            scene_reorder(editor->scene, id, way > 0 ? index + 1 : index - 1);
        }
    }
    free(ids);
}

typedef enum {
    TWEAK_HIDE,
    TWEAK_FLIP_X,
    TWEAK_FLIP_Y,
    TWEAK_TURN,
    TWEAK_RESET
} Tweak;

static void tweak(Editor *editor, int kind) {
    bool hide = !editor_primary(editor)->hidden;
    bool changed = true;
    for (size_t i = 0; changed && i < editor->selection.count; i++) {
        Sprite sprite = *scene_sprite(editor->scene, editor->selection.ids[i]);
        Recipe *recipe = &sprite.recipe;
        sprite.hidden = kind == TWEAK_HIDE ? hide : sprite.hidden;
        recipe->flip_x ^= kind == TWEAK_FLIP_X;
        recipe->flip_y ^= kind == TWEAK_FLIP_Y;
        if (kind == TWEAK_TURN) {
            recipe->degrees = remainder(recipe->degrees + 90, 360) + 0.0;
        } else if (kind == TWEAK_RESET) {
            Grid grid = recipe->grid;
            *recipe = recipe_default();
            recipe->grid = grid;
        }
        changed = editor_change(editor, &sprite);
    }
}

static bool is_tweaked(const Editor *editor, int kind) {
    const Sprite *sprite = editor_primary(editor);
    return sprite && (kind == TWEAK_HIDE     ? sprite->hidden
                      : kind == TWEAK_FLIP_X ? sprite->recipe.flip_x
                                             : sprite->recipe.flip_y);
}

static bool is_overlapping(Editor *editor) {
    return pair_of(editor)->contact.hit;
}

static void separate(Editor *editor, int unused) {
    (void)unused;
    pair_separate(editor);
}

/* clang-format off */
static const Action edits[] = {
    {"undo", "Undo", "Take back the last change",
     {{'Z', WITH_CTRL}}, ACTION_EDITS | ACTION_REPEATS, 0, step_history, can_undo, NULL},
    {"redo", "Redo", "Make it again",
     {{'Z', WITH_CTRL | WITH_SHIFT}, {'Y', WITH_CTRL}}, ACTION_EDITS | ACTION_REPEATS,
     1, step_history, can_redo, NULL},
    {"select-all", "Select all", "Select every sprite",
     {{'A', WITH_CTRL}}, ACTION_SECTION, 0, select_all, has_sprites, NULL},
    {"select-next", "Select next", "Select the next sprite in the list",
     {{KEY_TAB, 0}}, ACTION_REPEATS, 0, select_next, has_sprites, NULL},
    {"select-previous", "Select previous", "Select the sprite before it",
     {{KEY_TAB, WITH_SHIFT}}, ACTION_REPEATS, 1, select_next, has_sprites, NULL},
    {"back", "Leave tool, deselect", "Go back to moving, or else select nothing",
     {{KEY_ESCAPE, 0}}, 0, 0, back_out, NULL, NULL},
};

static const Action sprite_edits[] = {
    {"separate", "Separate", "Move it out of the other by the shortest way",
     {{'S', 0}}, ACTION_EDITS, 0, separate, is_overlapping, NULL},
    {"duplicate", "Duplicate", "Copy the selected sprites with their recipes",
     {{'D', WITH_CTRL}}, ACTION_EDITS | ACTION_SECTION, 0, duplicate, has_selection, NULL},
    {"rename", "Rename", "Name it for scenes and exports",
     {{KEY_F2, 0}}, ACTION_EDITS, 0, start_renaming, has_selection, NULL},
    {"hide", "Hide", "A hidden sprite makes no overlaps",
     {{'H', 0}}, ACTION_EDITS, TWEAK_HIDE, tweak, has_selection, is_tweaked},
    {"delete", "Delete", "Take the selected sprites out of the scene",
     {{KEY_DELETE, 0}, {KEY_BACKSPACE, 0}}, ACTION_EDITS, 0, delete_selection, has_selection, NULL},
    {"raise", "Raise", "Bring it one place forwards",
     {{KEY_PAGE_UP, 0}}, ACTION_EDITS | ACTION_SECTION | ACTION_REPEATS,
     1, reorder, has_selection, NULL},
    {"lower", "Lower", "Send it one place backwards",
     {{KEY_PAGE_DOWN, 0}}, ACTION_EDITS | ACTION_REPEATS, -1, reorder, has_selection, NULL},
    {"to-front", "To the front", "Put it over all the others",
     {{KEY_HOME, 0}}, ACTION_EDITS, 1, send_to_end, has_selection, NULL},
    {"to-back", "To the back", "Put it under all the others",
     {{KEY_END, 0}}, ACTION_EDITS, 0, send_to_end, has_selection, NULL},
    {"flip-x", "Flip x", "Swap left and right",
     {{'X', 0}}, ACTION_EDITS | ACTION_SECTION, TWEAK_FLIP_X, tweak, has_selection, is_tweaked},
    {"flip-y", "Flip y", "Swap top and bottom",
     {{'Y', 0}}, ACTION_EDITS, TWEAK_FLIP_Y, tweak, has_selection, is_tweaked},
    {"turn", "Turn 90°", "A quarter turn counter-clockwise",
     {{'R', 0}}, ACTION_EDITS, TWEAK_TURN, tweak, has_selection, NULL},
    {"reset-recipe", "Reset recipe", "Forget all tuning, brushwork and transforms",
     {{0}}, ACTION_EDITS, TWEAK_RESET, tweak, has_selection, NULL},
};
/* clang-format on */

const ActionGroup edit_actions = ACTION_GROUP("Edit", edits);
const ActionGroup sprite_actions = ACTION_GROUP("Sprite", sprite_edits);
