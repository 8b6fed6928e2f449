#include "editor/tools/tool.h"

#include "editor/document/edits.h"

Press tool_grab(Canvas *canvas, const Sprite *sprite) {
    Selection *selection = &canvas->document->selection;
    if (!selection_has(selection, sprite->id)) {
        selection_clear(selection);
    }
    selection_add(selection, sprite->id);
    canvas->gesture.held = *sprite;
    return PRESS_HELD;
}

void tool_carry(Canvas *canvas) {
    const Gesture *gesture = &canvas->gesture;
    UiPoint world = viewport_pointer_in_world(canvas->viewport);
    if (gesture->held.id && gesture->has_moved) {
        drag_selection_to(canvas->document,
                          world_position(gesture->held.at.x + world.x - gesture->anchor.x,
                                         gesture->held.at.y + world.y - gesture->anchor.y));
    }
}

void tool_drop(Canvas *canvas, const InputEvent *event) {
    if (canvas->gesture.held.id && !canvas->gesture.has_moved && !event->modifiers) {
        selection_only(&canvas->document->selection, canvas->gesture.held.id);
    }
}

bool tool_stroke(const Canvas *canvas, int32_t radius, bool erase, Stroke *out) {
    hmk_vec from = canvas->gesture.last_pixel;
    hmk_vec to = viewport_pointer_pixel(canvas->viewport);
    *out = (Stroke){.from = from, .to = to, .radius = radius, .frame = EVERY_FRAME, .erase = erase};
    return !canvas->gesture.has_moved || to.x != from.x || to.y != from.y;
}

bool tool_shows_reach(const Canvas *canvas) {
    return viewport_has_pointer(canvas->viewport) && !canvas->space_held && !canvas->picking_key;
}

void tool_draw_reach(const Canvas *canvas, const Painter *painter, double radius) {
    if (tool_shows_reach(canvas)) {
        hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
        UiPoint middle = camera_point(painter->camera, (UiPoint){pixel.x + 0.5, pixel.y + 0.5});
        painter_ring(painter, middle, radius * painter->camera->zoom + 2, COLOR_EDGE);
        painter_ring(painter, middle, radius * painter->camera->zoom + 1, COLOR_WHITE);
    }
}
