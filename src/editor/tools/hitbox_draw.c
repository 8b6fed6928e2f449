/* Drawing a hitbox: rectangles and circles, which can be moved and resized, and brushwork. The
 * work is in the frame's own pixels, so it follows the sprite's flips and turns. */
#include "editor/tools/tool.h"

#include "editor/document/hitbox_edits.h"
#include "editor/document/sprite_query.h"

#include <math.h>

#define HANDLE_SIDE 7.0

static const hmk_vec sides[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                {-1, -1}, {1, -1}, {1, 1},  {-1, 1}};

/* A circle has only the first four. */
static size_t side_count(const HitboxShape *shape) {
    return shape->radius > 0 ? 4 : 8;
}

static bool is_drawing(const Canvas *canvas) {
    return canvas->hitbox.name && document_primary(canvas->document);
}

static hmk_vecf in_frame(const Canvas *canvas, UiPoint world) {
    hmk_vec at = document_primary(canvas->document)->at;
    const SpriteLook *look = document_primary_look(canvas->document);
    return asset_unplace(look->asset, look->frame, (hmk_vecf){world.x - at.x, world.y - at.y});
}

static int32_t whole(double value) {
    return (int32_t)ui_clamp(value, -HMK_MAX_SIDE, HMK_MAX_SIDE);
}

static UiPoint handle_of(const Canvas *canvas, const HitboxShape *shape, hmk_vec side) {
    hmk_rect box = hmk_shape_bounds(hitbox_shape(shape));
    hmk_vecf point = {box.x + box.w * (side.x + 1) / 2.0, box.y + box.h * (side.y + 1) / 2.0};
    return camera_point(&canvas->viewport->camera,
                        transform_point(document_primary(canvas->document),
                                        document_primary_look(canvas->document), point));
}

static bool is_shown(const Canvas *canvas, const HitboxShape *shape) {
    return is_on_frame(shape->frame, document_primary_look(canvas->document)->frame);
}

/* On a shape that is only a few handles wide, they would leave nothing to move it by. */
static bool has_handles(const Canvas *canvas, const HitboxShape *shape) {
    UiPoint low = handle_of(canvas, shape, (hmk_vec){-1, -1});
    UiPoint high = handle_of(canvas, shape, (hmk_vec){1, 1});
    return is_shown(canvas, shape) &&
           hypot(high.x - low.x, high.y - low.y) >= SMALL_SIDE * canvas->viewport->scale;
}

/* The nearest handle, or else the latest shape that the pointer is in. */
static Grip grip_under_pointer(const Canvas *canvas) {
    Hitbox hitbox = hitbox_of_primary(canvas->document, canvas->hitbox.name);
    UiPoint pointer = canvas->viewport->pointer;
    hmk_vecf point = in_frame(canvas, viewport_pointer_in_world(canvas->viewport));
    hmk_shape pixel = hmk_rect_shape(whole(floor(point.x)), whole(floor(point.y)), 1, 1);
    double nearest = HANDLE_SIDE * canvas->viewport->scale;
    Grip handle = {.index = NO_SHAPE};
    Grip body = {.index = NO_SHAPE};
    for (size_t i = 0; i < hitbox.shape_count; i++) {
        const HitboxShape *shape = &hitbox.shapes[i];
        for (size_t j = 0; j < side_count(shape) && has_handles(canvas, shape); j++) {
            UiPoint at = handle_of(canvas, shape, sides[j]);
            if (hypot(at.x - pointer.x, at.y - pointer.y) <= nearest) {
                nearest = hypot(at.x - pointer.x, at.y - pointer.y);
                handle = (Grip){i, sides[j]};
            }
        }
        if (is_shown(canvas, shape) &&
            hmk_shape_overlaps(hitbox_shape(shape), (hmk_vec){0, 0}, pixel, (hmk_vec){0, 0})) {
            body.index = i;
        }
    }
    return handle.index != NO_SHAPE ? handle : body;
}

static Press press(Canvas *canvas, const InputEvent *event) {
    HitboxPen *pen = &canvas->hitbox;
    if (!is_drawing(canvas)) {
        return PRESS_PASSED;
    }
    canvas->gesture.is_stroke = true;
    if (pen->kind == PEN_BRUSH) {
        return PRESS_HELD;
    }
    Hitbox hitbox = hitbox_of_primary(canvas->document, pen->name);
    pen->grip = grip_under_pointer(canvas);
    pen->chosen = pen->grip.index;
    pen->is_new = pen->chosen == NO_SHAPE;
    if (event->button == BUTTON_RIGHT) {
        if (!pen->is_new) {
            hitbox_put_shape(canvas->document, pen->name, pen->chosen, NULL);
        }
        pen->chosen = NO_SHAPE;
        return PRESS_USED;
    }
    if (pen->is_new) {
        pen->grip.index = hitbox.shape_count;
        pen->held = (HitboxShape){.frame = pen_frame(pen, canvas->document)};
    } else {
        pen->held = hitbox.shapes[pen->chosen];
    }
    return PRESS_HELD;
}

static int32_t radius_to(hmk_rect centre, hmk_vecf point) {
    return (int32_t)ui_clamp(round(hypot(point.x - centre.x, point.y - centre.y)), 1,
                             MAX_HITBOX_RADIUS);
}

/* A rectangle has the pixels under both ends; a circle grows from its centre. */
static HitboxShape drawn(HitboxShape shape, PenKind kind, hmk_vecf from, hmk_vecf to) {
    if (kind == PEN_CIRCLE) {
        shape.box = (hmk_rect){whole(round(from.x)), whole(round(from.y)), 0, 0};
        shape.radius = radius_to(shape.box, to);
    } else {
        shape.box = rect_union((hmk_rect){whole(floor(from.x)), whole(floor(from.y)), 1, 1},
                               (hmk_rect){whole(floor(to.x)), whole(floor(to.y)), 1, 1});
    }
    return shape;
}

/* Along one axis. A side that is dragged past the other becomes that. */
static void move_side(int32_t *start, int32_t *length, int32_t side, double to) {
    int32_t fixed = side > 0 ? *start : *start + *length;
    int32_t moved = whole(round(to));
    moved += moved == fixed ? side : 0;
    if (side != 0) {
        *start = moved < fixed ? moved : fixed;
        *length = moved < fixed ? fixed - moved : moved - fixed;
    }
}

static HitboxShape dragged(HitboxShape shape, hmk_vec side, hmk_vecf from, hmk_vecf to) {
    if (side.x == 0 && side.y == 0) {
        shape.box.x = whole(shape.box.x + round(to.x - from.x));
        shape.box.y = whole(shape.box.y + round(to.y - from.y));
    } else if (shape.radius > 0) {
        shape.radius = radius_to(shape.box, to);
    } else {
        move_side(&shape.box.x, &shape.box.w, side.x, to.x);
        move_side(&shape.box.y, &shape.box.h, side.y, to.y);
    }
    return shape;
}

static hmk_vec pixel_in_frame(const Canvas *canvas, hmk_vec pixel) {
    hmk_vecf point = in_frame(canvas, (UiPoint){pixel.x + 0.5, pixel.y + 0.5});
    return (hmk_vec){whole(floor(point.x)), whole(floor(point.y))};
}

static void paint(Canvas *canvas) {
    Stroke stroke;
    if (tool_stroke(canvas, canvas->brush.radius, canvas->gesture.is_reversed, &stroke)) {
        stroke.from = pixel_in_frame(canvas, stroke.from);
        stroke.to = pixel_in_frame(canvas, stroke.to);
        stroke.frame = pen_frame(&canvas->hitbox, canvas->document);
        hitbox_add_stroke(canvas->document, canvas->hitbox.name, stroke);
    }
}

/* A click that slips by a hair must leave no speck of a shape. */
static bool has_left_press(const Canvas *canvas) {
    UiPoint start = camera_point(&canvas->viewport->camera, canvas->gesture.anchor);
    UiPoint pointer = canvas->viewport->pointer;
    return hypot(pointer.x - start.x, pointer.y - start.y) >= 3 * canvas->viewport->scale;
}

static void drag(Canvas *canvas) {
    HitboxPen *pen = &canvas->hitbox;
    if (!is_drawing(canvas)) {
        return;
    }
    if (pen->kind == PEN_BRUSH) {
        paint(canvas);
        return;
    }
    if (!canvas->gesture.has_moved || (pen->chosen == NO_SHAPE && !has_left_press(canvas))) {
        return;
    }
    hmk_vecf from = in_frame(canvas, canvas->gesture.anchor);
    hmk_vecf to = in_frame(canvas, viewport_pointer_in_world(canvas->viewport));
    HitboxShape shape = pen->is_new ? drawn(pen->held, pen->kind, from, to)
                                    : dragged(pen->held, pen->grip.side, from, to);
    if (hitbox_put_shape(canvas->document, pen->name, pen->grip.index, &shape)) {
        pen->chosen = pen->grip.index;
    }
}

/* A mere click on another sprite chooses that. */
static void release(Canvas *canvas, const InputEvent *event) {
    (void)event;
    const HitboxPen *pen = &canvas->hitbox;
    const Sprite *other =
        sprite_seen(canvas->document->scene, viewport_pointer_pixel(canvas->viewport));
    if (pen->kind != PEN_BRUSH && pen->chosen == NO_SHAPE && other && other->id != pen->sprite) {
        selection_only(&canvas->document->selection, other->id);
    }
}

/* The sprite itself must not go, or move, at a key that was meant for a shape. */
static bool key(Canvas *canvas, const InputEvent *event) {
    HitboxPen *pen = &canvas->hitbox;
    if (!is_drawing(canvas) || event->kind != INPUT_KEY_DOWN || canvas->gesture.tool) {
        return false;
    }
    const HitboxShape *chosen = pen_chosen_shape(pen, canvas->document);
    hmk_vecf by = {(event->key == KEY_RIGHT) - (event->key == KEY_LEFT),
                   (event->key == KEY_UP) - (event->key == KEY_DOWN)};
    bool removes = event->key == KEY_DELETE || event->key == KEY_BACKSPACE;
    if (event->key == KEY_ESCAPE) {
        pen->name = NULL;
    } else if (removes && chosen) {
        hitbox_put_shape(canvas->document, pen->name, pen->chosen, NULL);
        pen->chosen = NO_SHAPE;
    } else if ((by.x != 0 || by.y != 0) && chosen) {
        hmk_vecf from = in_frame(canvas, (UiPoint){0, 0});
        hmk_vecf to = in_frame(canvas, (UiPoint){by.x, by.y});
        double length =
            hypot(to.x - from.x, to.y - from.y) / (event->modifiers & WITH_SHIFT ? 10 : 1);
        hmk_vecf step = {(to.x - from.x) / length, (to.y - from.y) / length};
        HitboxShape shape = dragged(*chosen, (hmk_vec){0, 0}, (hmk_vecf){0, 0}, step);
        canvas->nudging = true;
        hitbox_put_shape(canvas->document, pen->name, pen->chosen, &shape);
    } else {
        return removes;
    }
    return true;
}

static void draw_handles(const Canvas *canvas, const Painter *painter, const HitboxShape *shape,
                         Color color) {
    double side = HANDLE_SIDE * painter->unit;
    for (size_t i = 0; i < side_count(shape); i++) {
        UiPoint at = handle_of(canvas, shape, sides[i]);
        UiRect square = {round(at.x - side / 2), round(at.y - side / 2), side, side};
        draw_fill(painter->list, square, COLOR_EDGE);
        draw_fill(painter->list, ui_inset(square, painter->hair, painter->hair), color);
    }
}

static void draw(const Canvas *canvas, const Painter *painter) {
    const HitboxPen *pen = &canvas->hitbox;
    if (!is_drawing(canvas)) {
        return;
    }
    if (pen->kind == PEN_BRUSH) {
        hmk_vecf factors = recipe_factors(&document_primary(canvas->document)->recipe);
        tool_draw_reach(canvas, painter,
                        (canvas->brush.radius - 0.5) * ui_max(factors.x, factors.y));
        return;
    }
    Hitbox hitbox = hitbox_of_primary(canvas->document, pen->name);
    for (size_t i = 0; i < hitbox.shape_count; i++) {
        if (has_handles(canvas, &hitbox.shapes[i])) {
            draw_handles(canvas, painter, &hitbox.shapes[i],
                         i == pen->chosen ? COLOR_WHITE : COLOR_MUTED);
        }
    }
}

static const char *hint(const Canvas *canvas) {
    static const char *const hints[] = {
        [PEN_RECTANGLE] = "Drag to draw a rectangle · right click removes one · Esc finishes",
        [PEN_CIRCLE] = "Drag from a circle's centre · right click removes one · Esc finishes",
        [PEN_BRUSH] = "Drag to paint the hitbox · right drag erases · Esc finishes"};
    return is_drawing(canvas) ? hints[canvas->hitbox.kind] : NULL;
}

const Tool hitbox_tool = {
    .press = press, .drag = drag, .release = release, .key = key, .draw = draw, .hint = hint};
