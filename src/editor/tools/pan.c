/* Dragging the view itself. */
#include "editor/tools/tool.h"

static Press press(Canvas *canvas, const InputEvent *event) {
    return event->button == BUTTON_MIDDLE || canvas->space_held ? PRESS_HELD : PRESS_PASSED;
}

static void drag(Canvas *canvas) {
    camera_place(&canvas->viewport->camera, canvas->gesture.anchor, canvas->viewport->pointer);
}

const Tool pan_tool = {.press = press, .drag = drag};
