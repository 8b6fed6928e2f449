/* Actions on the selection and its sprites. */
#include "editor/actions/action.h"
#include "editor/document/batch.h"
#include "editor/document/sprite_query.h"
#include "scene/folders/relink.h"
#include "support/allocate.h"

#include <stdlib.h>

static bool can_undo(const Session *session) {
    return session->stage.document.history.done > 0;
}

static bool can_redo(const Session *session) {
    const Document *document = &session->stage.document;
    return document->history.done < document->history.count;
}

static void step_history(Session *session, int forwards) {
    Document *document = &session->stage.document;
    history_step(&document->history, document->scene, forwards);
    selection_prune(&document->selection, document->scene);
}

static void select_all(Session *session) {
    Document *document = &session->stage.document;
    selection_clear(&document->selection);
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        selection_add(&document->selection, scene_sprite_at(document->scene, i)->id);
    }
}

static void back_out(Session *session) {
    Document *document = &session->stage.document;
    if (session->stage.canvas.picking_key) {
        session->stage.canvas.picking_key = false;
    } else if (session->stage.canvas.mode != START_MOVE) {
        stage_set_mode(&session->stage, START_MOVE);
    } else if (document->message.text[0] && document->message.is_error) {
        document->message.text[0] = '\0';
    } else {
        selection_clear(&document->selection);
    }
}

/* In the list's order, which has the front sprite first. */
static void select_next(Session *session, int backwards) {
    Document *document = &session->stage.document;
    size_t count = scene_count(document->scene);
    const Sprite *primary = document_primary(document);
    size_t next = count - 1;
    if (primary) {
        next = (scene_index_of(document->scene, primary->id) + (backwards ? 1 : count - 1)) % count;
    }
    selection_only(&document->selection, scene_sprite_at(document->scene, next)->id);
}

/* The selection from back to front. Free it. */
static SpriteId *selection_in_order(const Document *document) {
    SpriteId *ids = allocate(document->selection.count, sizeof *ids);
    size_t count = 0;
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        SpriteId id = scene_sprite_at(document->scene, i)->id;
        if (selection_has(&document->selection, id)) {
            ids[count++] = id;
        }
    }
    return ids;
}

/* The copies land beside the originals, so that they can be seen and overlap nothing new. */
static void duplicate(Session *session) {
    Document *document = &session->stage.document;
    size_t count = document->selection.count;
    SpriteId *ids = selection_in_order(document);
    UiRect all = {0};
    for (size_t i = 0; i < count; i++) {
        all = ui_rect_join(all,
                           sprite_outline(document->scene, scene_sprite(document->scene, ids[i])));
    }
    selection_clear(&document->selection);
    for (size_t i = 0; i < count; i++) {
        Sprite copy = *scene_sprite(document->scene, ids[i]);
        copy.at = world_position(copy.at.x + all.w + 2, copy.at.y);
        Failure failure;
        SpriteId id = scene_add(document->scene, &copy, &failure);
        if (!id) {
            document_complain(document, failure.text);
            break;
        }
        selection_add(&document->selection, id);
    }
    free(ids);
}

static void delete_selection(Session *session) {
    Document *document = &session->stage.document;
    scene_remove(document->scene, document->selection.ids, document->selection.count);
    selection_clear(&document->selection);
}

static void start_renaming(Session *session) {
    session->to_rename = selection_primary(&session->stage.document.selection);
}

static void send_to_end(Session *session, int to_front) {
    Document *document = &session->stage.document;
    SpriteId *ids = selection_in_order(document);
    scene_send_to_end(document->scene, ids, document->selection.count, to_front);
    free(ids);
}

/* By one place: forwards for a `way` of 1, backwards for -1. */
static void reorder(Session *session, int way) {
    Document *document = &session->stage.document;
    size_t count = document->selection.count;
    size_t last = scene_count(document->scene) - 1;
    SpriteId *ids = selection_in_order(document);
    for (size_t i = 0; i < count; i++) {
        SpriteId id = ids[way > 0 ? count - 1 - i : i];
        size_t limit = way > 0 ? last - i : i;
        size_t index = scene_index_of(document->scene, id);
        if (index != limit) {
            scene_reorder(document->scene, id, way > 0 ? index + 1 : index - 1);
        }
    }
    free(ids);
}

static void hide(Sprite *sprite, const SpriteLook *look, const void *hidden) {
    (void)look;
    sprite->hidden = *(const bool *)hidden;
}

static bool is_hidden(const Session *session, int unused) {
    (void)unused;
    return has_selection(session) && document_primary(&session->stage.document)->hidden;
}

static void switch_hidden(Session *session) {
    batch_change(&session->stage.document, hide, &(bool){!is_hidden(session, 0)});
}

static bool is_overlapping(const Session *session) {
    return session->stage.probes.pair.contact.hit;
}

static void separate(Session *session) {
    Document *document = &session->stage.document;
    const Pair *pair = &session->stage.probes.pair;
    const Sprite *a = scene_sprite(document->scene, pair->a);
    const Sprite *b = scene_sprite(document->scene, pair->b);
    hmk_separation_result found = pair->separation;
    if (found.stuck) {
        const SpriteLook *of_a = scene_look(document->scene, a->id);
        const SpriteLook *of_b = scene_look(document->scene, b->id);
        found =
            hmk_shape_separation(quickest_shape(of_a->shape, of_a->pixels, of_b->shape), a->at,
                                 quickest_shape(of_b->shape, of_b->pixels, of_a->shape), b->at, 0);
    }
    if (found.stuck) {
        document_complain(document, "They are stuck: no move within reach frees them.");
        return;
    }
    selection_add(&document->selection, b->id);
    scene_move(document->scene, b->id,
               world_position((double)b->at.x + found.move.x, (double)b->at.y + found.move.y));
}

static bool has_likely_file(const Session *session) {
    const Document *document = &session->stage.document;
    bool has_one = false;
    for (size_t i = 0; i < document->selection.count && !has_one; i++) {
        has_one = scene_likely_path(document->scene, document->selection.ids[i]) != NULL;
    }
    return has_one;
}

static void relink_by_name(Session *session) {
    Document *document = &session->stage.document;
    scene_relink_to_likely(document->scene, document->selection.ids, document->selection.count);
    selection_prune(&document->selection, document->scene);
}

static void ask_to_relink(Session *session) {
    session_ask_for_file(session, JOB_RELINK);
}

/* clang-format off */
static const Action edits[] = {
    {.name = "undo", .label = "Undo", .keys = {{'Z', WITH_CTRL}},
     .flags = ACTION_EDITS | ACTION_REPEATS, .tip = "Take back the last change",
     .run_with = step_history, .can_run = can_undo},
    {.name = "redo", .label = "Redo", .keys = {{'Z', WITH_CTRL | WITH_SHIFT}, {'Y', WITH_CTRL}},
     .flags = ACTION_EDITS | ACTION_REPEATS, .tip = "Make it again", .run_with = step_history,
     .argument = 1, .can_run = can_redo},
    {.name = "select-all", .label = "Select all", .keys = {{'A', WITH_CTRL}},
     .flags = ACTION_SECTION, .tip = "Select every sprite", .run = select_all,
     .can_run = has_sprites},
    {.name = "select-next", .label = "Select next", .keys = {{KEY_TAB, 0}}, .flags = ACTION_REPEATS,
     .tip = "Select the next sprite in the list", .run_with = select_next, .can_run = has_sprites},
    {.name = "select-previous", .label = "Select previous", .keys = {{KEY_TAB, WITH_SHIFT}},
     .flags = ACTION_REPEATS, .tip = "Select the sprite before it", .run_with = select_next,
     .argument = 1, .can_run = has_sprites},
    {.name = "back", .label = "Leave tool, deselect", .keys = {{KEY_ESCAPE, 0}},
     .tip = "Go back to moving, or else select nothing", .run = back_out},
};

static const Action sprite_edits[] = {
    {.name = "separate", .label = "Separate", .keys = {{'S', 0}}, .flags = ACTION_EDITS,
     .tip = "Move it out of the other by the shortest way", .run = separate,
     .can_run = is_overlapping},
    {.name = "duplicate", .label = "Duplicate", .keys = {{'D', WITH_CTRL}},
     .flags = ACTION_EDITS | ACTION_SECTION, .tip = "Copy the selected sprites with their recipes",
     .run = duplicate, .can_run = has_selection},
    {.name = "rename", .label = "Rename", .keys = {{KEY_F2, 0}}, .flags = ACTION_EDITS,
     .tip = "Name it for scenes and exports", .run = start_renaming, .can_run = has_selection},
    {.name = "relink", .label = "Relink…", .flags = ACTION_EDITS,
     .tip = "Give it another file, and keep its tuning", .run = ask_to_relink,
     .can_run = has_selection},
    {.name = "relink-by-name", .label = "Relink by name", .flags = ACTION_EDITS,
     .tip = "Give each that has lost its file the one of that name", .run = relink_by_name,
     .can_run = has_likely_file},
    {.name = "hide", .label = "Hide", .keys = {{'H', 0}}, .flags = ACTION_EDITS,
     .tip = "A hidden sprite makes no overlaps", .run = switch_hidden,
     .can_run = has_selection, .is_on = is_hidden},
    {.name = "delete", .label = "Delete", .keys = {{KEY_DELETE, 0}, {KEY_BACKSPACE, 0}},
     .flags = ACTION_EDITS, .tip = "Take the selected sprites out of the scene",
     .run = delete_selection, .can_run = has_selection},
    {.name = "raise", .label = "Raise", .keys = {{KEY_PAGE_UP, 0}},
     .flags = ACTION_EDITS | ACTION_SECTION | ACTION_REPEATS, .tip = "Bring it one place forwards",
     .run_with = reorder, .argument = 1, .can_run = has_selection},
    {.name = "lower", .label = "Lower", .keys = {{KEY_PAGE_DOWN, 0}},
     .flags = ACTION_EDITS | ACTION_REPEATS, .tip = "Send it one place backwards",
     .run_with = reorder, .argument = -1, .can_run = has_selection},
    {.name = "to-front", .label = "To the front", .keys = {{KEY_HOME, 0}}, .flags = ACTION_EDITS,
     .tip = "Put it over all the others", .run_with = send_to_end, .argument = 1,
     .can_run = has_selection},
    {.name = "to-back", .label = "To the back", .keys = {{KEY_END, 0}}, .flags = ACTION_EDITS,
     .tip = "Put it under all the others", .run_with = send_to_end, .can_run = has_selection},
};
/* clang-format on */

const ActionGroup edit_actions = ACTION_GROUP("Edit", edits);
const ActionGroup sprite_actions = ACTION_GROUP("Sprite", sprite_edits);
