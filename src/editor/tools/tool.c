#include "editor/tools/tool.h"

#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"

#define NEAR_MISS 3.0 /* in units */

bool tool_finds_small(const Canvas *canvas, const Sprite *sprite) {
    return viewport_finds_small(canvas->viewport, sprite_outline(canvas->document->scene, sprite));
}

bool tool_is_on_small_primary(const Canvas *canvas) {
    const Viewport *viewport = canvas->viewport;
    const Sprite *sprite = document_primary(canvas->document);
    if (!sprite || sprite->hidden || !tool_finds_small(canvas, sprite)) {
        return false;
    }
    UiRect seen = camera_rect(&viewport->camera, sprite_outline(canvas->document->scene, sprite));
    double reach = -NEAR_MISS * viewport->scale;
    return ui_rect_has(ui_inset(seen, reach, reach), viewport->pointer);
}

/* Nobody can aim at one pixel of a sprite that is zoomed out to a few. So a near miss of the
 * selected one counts, unless it hits another that is as hard to hit. */
const Sprite *tool_pick(const Canvas *canvas) {
    const Sprite *hit =
        sprite_picked(canvas->document->scene, viewport_pointer_pixel(canvas->viewport));
    bool is_near_miss = canvas->viewport->camera.zoom < 1 && tool_is_on_small_primary(canvas) &&
                        !(hit && tool_finds_small(canvas, hit));
    return is_near_miss ? document_primary(canvas->document) : hit;
}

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
