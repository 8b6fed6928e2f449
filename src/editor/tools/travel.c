/* The far end of the selected sprite's travel, which is shown and can be dragged. */
#include "editor/tools/tool.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/pictures.h"

#include <math.h>

#define HANDLE_RADIUS 7.0

/* Returns false unless the primary sprite travels. The ends are on the screen. */
static bool find_path(const Canvas *canvas, UiPoint *from, UiPoint *to) {
    const Sprite *sprite = document_primary(canvas->document);
    if (!sprite || sprite->hidden || !sprite_travels(sprite)) {
        return false;
    }
    UiPoint middle = ui_rect_middle(sprite_outline(canvas->document->scene, sprite));
    UiPoint end = {middle.x + sprite->role.travel.x, middle.y + sprite->role.travel.y};
    *from = camera_point(&canvas->viewport->camera, middle);
    *to = camera_point(&canvas->viewport->camera, end);
    return true;
}

static Press press(Canvas *canvas, const InputEvent *event) {
    UiPoint from;
    UiPoint to;
    bool is_on_handle = event->button == BUTTON_LEFT && find_path(canvas, &from, &to) &&
                        hypot(event->at.x - to.x, event->at.y - to.y) <=
                            (HANDLE_RADIUS + 2) * canvas->viewport->scale;
    /* A short travel ends on the sprite, and a small sprite has nothing else to be dragged by. */
    return is_on_handle && !tool_is_on_small_primary(canvas) ? PRESS_HELD : PRESS_PASSED;
}

/* With Shift, it keeps to the nearer axis. */
static void drag(Canvas *canvas) {
    const Sprite *primary = document_primary(canvas->document);
    if (!primary || !canvas->gesture.has_moved) {
        return;
    }
    UiPoint middle = ui_rect_middle(sprite_outline(canvas->document->scene, primary));
    UiPoint pointer = viewport_pointer_in_world(canvas->viewport);
    UiPoint by = {ui_clamp(pointer.x - middle.x, -HMK_MAX_SIDE, HMK_MAX_SIDE),
                  ui_clamp(pointer.y - middle.y, -HMK_MAX_SIDE, HMK_MAX_SIDE)};
    if (canvas->gesture.is_reversed) {
        by = fabs(by.x) > fabs(by.y) ? (UiPoint){by.x, 0} : (UiPoint){0, by.y};
    }
    Sprite sprite = *primary;
    sprite.role.travel = world_position(by.x, by.y);
    document_change(canvas->document, &sprite);
}

static void draw(const Canvas *canvas, const Painter *painter) {
    UiPoint from;
    UiPoint to;
    if (!find_path(canvas, &from, &to)) {
        return;
    }
    const Sprite *sprite = document_primary(canvas->document);
    hmk_vec far = {sprite->at.x + sprite->role.travel.x, sprite->at.y + sprite->role.travel.y};
    painter_mask(painter, sprite_body(canvas->document->scene, sprite), far, (MaskInk){40, 140},
                 COLOR_ACCENT);
    painter_arrow(painter, from, to, COLOR_ACCENT);
    painter_ring(painter, to, HANDLE_RADIUS * painter->unit, COLOR_WHITE);
}

const Tool travel_tool = {.press = press, .drag = drag, .draw = draw};
