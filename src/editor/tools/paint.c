/* Adding to the primary sprite's mask, and erasing from it. */
#include "editor/tools/tool.h"

#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"

/* Outside the selected sprite, a press on another one chooses that instead. */
static Press press(Canvas *canvas, const InputEvent *event) {
    (void)event;
    const Scene *scene = canvas->document->scene;
    const Sprite *primary = document_primary(canvas->document);
    bool is_shown = primary && !primary->hidden;
    bool within = is_shown && ui_rect_has(sprite_extent(scene, primary), canvas->gesture.anchor);
    const Sprite *other = within ? NULL : sprite_seen(scene, canvas->gesture.last_pixel);
    if (other) {
        selection_only(&canvas->document->selection, other->id);
    }
    canvas->gesture.is_stroke = true;
    return is_shown && !other ? PRESS_HELD : PRESS_USED;
}

static void drag(Canvas *canvas) {
    const Brush *brush = &canvas->brush;
    const Sprite *sprite = document_primary(canvas->document);
    Stroke stroke;
    if (sprite &&
        tool_stroke(canvas, brush->radius, canvas->gesture.is_reversed != brush->eraser, &stroke)) {
        if (!brush->every_frame && document_animation_length(canvas->document)) {
            stroke.frame = document_primary_look(canvas->document)->frame;
        }
        brush_stroke(canvas->document, sprite, stroke);
    }
}

static void draw(const Canvas *canvas, const Painter *painter) {
    const Sprite *primary = document_primary(canvas->document);
    if (primary) {
        tool_draw_reach(canvas, painter, (canvas->brush.radius - 0.5) * primary->recipe.scale);
    }
}

static const char *hint(const Canvas *canvas) {
    return !document_primary(canvas->document) ? "Click the sprite to paint on"
           : canvas->brush.eraser              ? "Drag to erase · right drag paints"
                                               : "Drag to paint the mask · right drag erases";
}

const Tool paint_tool = {
    .shows_masks = true, .press = press, .drag = drag, .draw = draw, .hint = hint};
