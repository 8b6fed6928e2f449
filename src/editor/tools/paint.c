/* Adding to the primary sprite's mask, and erasing from it. */
#include "editor/tools/tool.h"

#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"
#include "editor/document/transform.h"

#define OVAL_SIDES 48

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

/* Brushwork lies within the frame. */
static void draw_limit(const Painter *painter, const Sprite *sprite, const SpriteLook *look) {
    hmk_rect frame = asset_frame_info(look->asset, look->frame).extent;
    UiPoint corners[4];
    for (int i = 0; i < 4; i++) {
        hmk_vecf corner = {frame.x + (i == 1 || i == 2 ? frame.w : 0),
                           frame.y + (i > 1 ? frame.h : 0)};
        corners[i] = camera_point(painter->camera, transform_point(sprite, look, corner));
    }
    Painter casing = *painter;
    casing.hair *= 3;
    painter_polygon(&casing, corners, 4, draw_with_alpha(COLOR_EDGE, 130));
    painter_polygon(painter, corners, 4, COLOR_WARNING);
}

/* The brush is round in the art's pixels, and so is stretched with them. */
static void draw_oval(const Canvas *canvas, const Painter *painter, UiPoint radii, double degrees) {
    hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
    UiPoint points[OVAL_SIDES];
    for (int i = 0; i < OVAL_SIDES; i++) {
        UiPoint way = point_turned((UiPoint){1, 0}, 360.0 * i / OVAL_SIDES);
        way = point_turned((UiPoint){way.x * radii.x, way.y * radii.y}, degrees);
        points[i] =
            camera_point(painter->camera, (UiPoint){pixel.x + 0.5 + way.x, pixel.y + 0.5 + way.y});
    }
    painter_polygon(painter, points, OVAL_SIDES, COLOR_WHITE);
}

static void draw(const Canvas *canvas, const Painter *painter) {
    const Sprite *primary = document_primary(canvas->document);
    if (!primary || primary->hidden || canvas->hitbox.name) {
        return;
    }
    draw_limit(painter, primary, document_primary_look(canvas->document));
    hmk_vecf factors = recipe_factors(&primary->recipe);
    double radius = canvas->brush.radius - 0.5;
    if (factors.x == factors.y) {
        tool_draw_reach(canvas, painter, radius * factors.x);
    } else if (tool_shows_reach(canvas)) {
        draw_oval(canvas, painter, (UiPoint){radius * factors.x, radius * factors.y},
                  primary->recipe.degrees);
    }
}

static const char *hint(const Canvas *canvas) {
    return !document_primary(canvas->document) ? "Click the sprite to paint on"
           : canvas->brush.eraser              ? "Drag to erase · right drag paints"
                                  : "Drag to paint within the amber frame · right drag erases";
}

const Tool paint_tool = {
    .shows_masks = true, .press = press, .drag = drag, .draw = draw, .hint = hint};
