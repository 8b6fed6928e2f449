/* Moving B to the position whose heat the collision map shows under the pointer. */
#include "editor/tools/tool.h"

static Press press(Canvas *canvas, const InputEvent *event) {
    hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
    bool is_plain = event->button == BUTTON_LEFT && !(event->modifiers & (WITH_SHIFT | WITH_CTRL));
    bool on_map = ui_rect_has(canvas->probes->map.world, (UiPoint){pixel.x, pixel.y});
    return is_plain && on_map ? PRESS_HELD : PRESS_PASSED;
}

static void drag(Canvas *canvas) {
    const CollisionMap *map = &canvas->probes->map;
    hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
    if (map->key) {
        scene_move(
            canvas->document->scene, canvas->probes->pair.b,
            world_position((double)pixel.x - map->handle.x, (double)pixel.y - map->handle.y));
    }
}

static const char *hint(const Canvas *canvas) {
    return canvas->probes->map.key ? "Click the map to put the sprite there · M hides it" : NULL;
}

const Tool map_drag_tool = {.press = press, .drag = drag, .hint = hint};
