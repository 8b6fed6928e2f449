/* Actions on the hitbox that is being drawn. */
#include "editor/actions/action.h"

#include "editor/document/hitbox_edits.h"

static bool is_drawing(const Session *session) {
    return session->stage.canvas.hitbox.name != NULL;
}

static void copy_shapes(Session *session) {
    Document *document = &session->stage.document;
    const HitboxPen *pen = &session->stage.canvas.hitbox;
    const HitboxShape *chosen = pen_chosen_shape(pen, document);
    Hitbox work = chosen ? (Hitbox){.name = pen->name, .shapes = chosen, .shape_count = 1}
                         : hitbox_work_on_show(document, pen->name);
    if (work.shape_count == 0 && !work.strokes) {
        document_say(document, ui_line("Nothing of %s is drawn on this frame", pen->name).text);
        return;
    }
    document->copied = (Clipboard){.scene = document->opened, .shapes = work};
    document_say(document,
                 ui_line("Copied %s of %s", chosen ? "a shape" : "this frame", pen->name).text);
}

static bool can_paste(const Session *session) {
    const Document *document = &session->stage.document;
    return has_selection(session) && !document_primary_look(document)->problem &&
           document->copied.shapes.name && document->copied.scene == document->opened;
}

/* With no hitbox in hand, they go to the one of their own name, which the sprite gets if need be.
 */
static void paste_shapes(Session *session) {
    Document *document = &session->stage.document;
    HitboxPen *pen = &session->stage.canvas.hitbox;
    const char *name = pen->name ? pen->name : document->copied.shapes.name;
    if (hitbox_add_work(document, name, document->copied.shapes, pen_frame(pen, document))) {
        pen_take_up(pen, document, name);
        pen_choose_latest(pen, document);
    }
}

/* clang-format off */
static const Action hitbox_edits[] = {
    {.name = "copy-shapes", .label = "Copy hitbox shapes", .keys = {{'C', WITH_CTRL}},
     .tip = "Copy the chosen shape, or else all that is drawn on this frame", .run = copy_shapes,
     .can_run = is_drawing},
    {.name = "paste-shapes", .label = "Paste hitbox shapes", .keys = {{'V', WITH_CTRL}},
     .flags = ACTION_EDITS, .tip = "Add them to the frame on show", .run = paste_shapes,
     .can_run = can_paste},
};
/* clang-format on */

const ActionGroup hitbox_actions = ACTION_GROUP("Hitboxes", hitbox_edits);
