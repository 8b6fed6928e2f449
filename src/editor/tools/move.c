/* Selecting sprites, by a click or a box, and dragging them. */
#include "editor/tools/tool.h"

#include "editor/document/sprite_query.h"

static Press press(Canvas *canvas, const InputEvent *event) {
    Selection *selection = &canvas->document->selection;
    const Sprite *sprite = tool_pick(canvas);
    bool adding = (event->modifiers & (WITH_SHIFT | WITH_CTRL)) != 0;
    if (event->button == BUTTON_RIGHT) {
        if (sprite) {
            tool_grab(canvas, sprite);
        }
        canvas->wants_menu = true;
        return PRESS_USED;
    }
    if (!sprite) {
        if (!adding) {
            selection_clear(selection);
        }
        return PRESS_HELD;
    }
    if (adding && selection_has(selection, sprite->id)) {
        selection_remove(selection, sprite->id);
        return PRESS_USED;
    }
    if (adding) {
        selection_add(selection, sprite->id);
    }
    return tool_grab(canvas, sprite);
}

/* Returns false unless a box is being drawn. */
static bool find_box(const Canvas *canvas, UiRect *box) {
    const Gesture *gesture = &canvas->gesture;
    *box = ui_rect_between(gesture->anchor, viewport_pointer_in_world(canvas->viewport));
    return gesture->tool == &move_tool && !gesture->held.id && gesture->has_moved;
}

static void release(Canvas *canvas, const InputEvent *event) {
    Document *document = canvas->document;
    UiRect box;
    if (!find_box(canvas, &box)) {
        tool_drop(canvas, event);
        return;
    }
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        const Sprite *sprite = scene_sprite_at(document->scene, i);
        if (!sprite->hidden && !selection_has(&document->selection, sprite->id) &&
            !ui_rect_is_empty(ui_rect_meet(box, sprite_outline(document->scene, sprite)))) {
            selection_add(&document->selection, sprite->id);
        }
    }
}

static void draw(const Canvas *canvas, const Painter *painter) {
    UiRect box;
    if (find_box(canvas, &box)) {
        draw_fill(painter->list, painter_rect(painter, box), draw_with_alpha(COLOR_ACCENT, 28));
        draw_frame(painter->list, painter_rect(painter, box), painter->hair, COLOR_ACCENT);
    }
}

const Tool move_tool = {.press = press, .drag = tool_carry, .release = release, .draw = draw};
