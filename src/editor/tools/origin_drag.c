/* The primary sprite's origin, which is shown and can be dragged. */
#include "editor/tools/tool.h"

#include "editor/document/batch.h"
#include "editor/document/sprite_query.h"

#include <math.h>

#define MARK_RADIUS 5.0

/* On a sprite smaller than this on the screen, its solid pixels come before the mark. */
#define SMALL_SPRITE 48.0

/* An origin that has never been set means little, so it waits until its fields are on show. */
static const Sprite *shown_sprite(const Canvas *canvas) {
    const Sprite *sprite = document_primary(canvas->document);
    if (!sprite || sprite->hidden || document_primary_look(canvas->document)->problem) {
        return NULL;
    }
    bool is_wanted = canvas->shows_origin || sprite->recipe.origin_mode != ORIGIN_NONE;
    return is_wanted && !tool_finds_small(canvas, sprite) ? sprite : NULL;
}

static UiPoint mark_of(const Canvas *canvas, const Sprite *sprite) {
    return camera_point(&canvas->viewport->camera, (UiPoint){sprite->at.x, sprite->at.y});
}

static bool is_under_pointer(const Canvas *canvas) {
    const Viewport *viewport = canvas->viewport;
    const Scene *scene = canvas->document->scene;
    const Sprite *sprite = shown_sprite(canvas);
    if (!sprite || !viewport_has_pointer(viewport)) {
        return false;
    }
    UiPoint mark = mark_of(canvas, sprite);
    if (hypot(viewport->pointer.x - mark.x, viewport->pointer.y - mark.y) >
        (MARK_RADIUS + 2) * viewport->scale) {
        return false;
    }
    UiRect size = camera_rect(&viewport->camera, sprite_outline(scene, sprite));
    bool is_small = ui_max(size.w, size.h) < SMALL_SPRITE * viewport->scale;
    return (sprite->recipe.origin_mode != ORIGIN_NONE && !is_small) ||
           !sprite_picked(scene, viewport_pointer_pixel(viewport));
}

static Press press(Canvas *canvas, const InputEvent *event) {
    return event->button == BUTTON_LEFT && is_under_pointer(canvas) ? PRESS_HELD : PRESS_PASSED;
}

static void drag(Canvas *canvas) {
    const Sprite *sprite = shown_sprite(canvas);
    if (!sprite || !canvas->gesture.has_moved) {
        return;
    }
    UiPoint pointer = viewport_pointer_in_world(canvas->viewport);
    hmk_vecf place = {pointer.x - sprite->at.x, pointer.y - sprite->at.y};
    canvas->dragged_origin =
        (Origin){ORIGIN_POINT, origin_point_at(document_primary_look(canvas->document), place)};
    batch_drag(canvas->document, origin_change, &canvas->dragged_origin);
}

static bool is_in_hand(const Canvas *canvas) {
    return canvas->gesture.tool ? canvas->gesture.tool == &origin_tool : is_under_pointer(canvas);
}

void tool_draw_origin(const Canvas *canvas, const Painter *painter) {
    const Sprite *sprite = shown_sprite(canvas);
    if (!sprite || canvas->mode != START_MOVE) {
        return;
    }
    UiPoint mark = mark_of(canvas, sprite);
    double radius = MARK_RADIUS * painter->unit;
    /* A dark casing keeps it readable on any art. */
    for (int pass = 0; pass < 2; pass++) {
        Color color = pass == 0 ? COLOR_EDGE : is_in_hand(canvas) ? COLOR_ACCENT : COLOR_WHITE;
        double spare = pass == 0 ? painter->hair : 0;
        double across = 2 * (radius + spare);
        double arm = across + 6 * painter->unit;
        double width = 2 * (painter->hair + spare);
        draw_round(painter->list, ui_rect_around(mark, across + 2, across + 2), across / 2 + 1,
                   1.5 * painter->unit + 2 * spare, color);
        draw_fill(painter->list, ui_rect_around(mark, arm, width), color);
        draw_fill(painter->list, ui_rect_around(mark, width, arm), color);
    }
}

/* At rest the mark lies under the overlap, of which no pixel may be hidden. */
static void draw(const Canvas *canvas, const Painter *painter) {
    if (is_in_hand(canvas)) {
        tool_draw_origin(canvas, painter);
    }
}

static const char *hint(const Canvas *canvas) {
    return is_in_hand(canvas) ? "Drag the origin: the point that a game places" : NULL;
}

const Tool origin_tool = {.press = press, .drag = drag, .draw = draw, .hint = hint};
