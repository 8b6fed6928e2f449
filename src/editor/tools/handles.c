/* Scaling and turning the selection by handles round the primary sprite. Each sprite changes by as
 * much as that one does, about its own pivot. */
#include "editor/tools/tool.h"

#include "editor/document/batch.h"
#include "editor/document/transform.h"
#include "support/allocate.h"

#include <math.h>

/* In units. */
#define HANDLE_SIDE 7.0
#define GRIP 6.0 /* how near to a handle's middle a press must be */
#define STALK 22.0
#define NEARNESS 36.0      /* of the pointer to the box, for the handles to appear */
#define ROOM_FOR_SIDE 44.0 /* a shorter side has no handle of its own */
#define SHORTEST_LEVER 12.0

#define SNAPPED_DEGREES 15.0
#define SNAPPED_STEPS 4.0 /* to a factor of 1 */
#define FREE_STEPS 100.0
#define LEAST_FACTOR 0.01

/* Which way each lies from the box's middle. */
static const struct {
    const char *name;
    UiPoint way;
} handles[] = {
    {"handle turn", {0, 1}},          {"handle top left", {-1, 1}},
    {"handle top right", {1, 1}},     {"handle bottom left", {-1, -1}},
    {"handle bottom right", {1, -1}}, {"handle left", {-1, 0}},
    {"handle right", {1, 0}},         {"handle top", {0, 1}},
    {"handle bottom", {0, -1}},
};

enum {
    NO_HANDLE = -1,
    TURN_HANDLE,
    HANDLE_COUNT = sizeof handles / sizeof handles[0]
};

static bool is_held(const Canvas *canvas) {
    return canvas->gesture.tool == &handles_tool;
}

/* They wait until the pointer comes near, and make way for whatever else it is doing and for a
 * small sprite. */
static bool find_box(const Canvas *canvas, HandleBox *box) {
    const Viewport *viewport = canvas->viewport;
    const Sprite *sprite = document_primary(canvas->document);
    if (!sprite || sprite->hidden || scene_look(canvas->document->scene, sprite->id)->problem ||
        canvas->probes->map.key || canvas->picking_key || canvas->hitbox.name ||
        (canvas->gesture.tool && !is_held(canvas)) ||
        (!is_held(canvas) && tool_finds_small(canvas, sprite))) {
        return false;
    }
    *box = handle_box_of(viewport, canvas->document->scene, sprite);
    double reach = -NEARNESS * viewport->scale;
    return is_held(canvas) || (viewport_has_pointer(viewport) &&
                               ui_rect_has(ui_inset(box->loose, reach, reach),
                                           handle_box_from_screen(box, viewport->pointer)));
}

static bool has_room(const HandleBox *box, int handle, double unit) {
    UiPoint way = handles[handle].way;
    return handle == TURN_HANDLE || (way.x != 0 && way.y != 0) ||
           (way.x != 0 ? box->loose.h : box->loose.w) >= ROOM_FOR_SIDE * unit;
}

static UiPoint point_towards(UiRect rect, UiPoint way) {
    UiPoint middle = ui_rect_middle(rect);
    return (UiPoint){middle.x + way.x * rect.w / 2, middle.y + way.y * rect.h / 2};
}

static UiPoint place_of(const HandleBox *box, int handle, double unit) {
    UiPoint point = point_towards(box->loose, handles[handle].way);
    point.y += handle == TURN_HANDLE ? STALK * unit : 0;
    return handle_box_to_screen(box, point);
}

static int handle_under_pointer(const Canvas *canvas) {
    HandleBox box;
    double unit = canvas->viewport->scale;
    UiPoint pointer = canvas->viewport->pointer;
    for (int i = find_box(canvas, &box) ? 0 : HANDLE_COUNT; i < HANDLE_COUNT; i++) {
        UiPoint place = place_of(&box, i, unit);
        if (has_room(&box, i, unit) &&
            hypot(pointer.x - place.x, pointer.y - place.y) <= GRIP * unit) {
            return i;
        }
    }
    return NO_HANDLE;
}

static Press press(Canvas *canvas, const InputEvent *event) {
    const Document *document = canvas->document;
    Handles *state = &canvas->handles;
    int handle = handle_under_pointer(canvas);
    if (event->button != BUTTON_LEFT || handle == NO_HANDLE) {
        return PRESS_PASSED;
    }
    state->held = handle;
    state->box = handle_box_of(canvas->viewport, document->scene, document_primary(document));
    state->camera = canvas->viewport->camera;
    for (size_t i = 0; i < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        state->starts = allocate_room(state->starts, &state->capacity, (size_t)sprite->id + 1,
                                      sizeof *state->starts);
        state->starts[sprite->id] =
            (HandleStart){sprite->recipe.degrees, recipe_factors(&sprite->recipe)};
    }
    return PRESS_HELD;
}

static void turn_sprite(Sprite *sprite, const SpriteLook *look, const void *argument) {
    (void)look;
    const Handles *state = argument;
    double degrees = remainder(state->starts[sprite->id].degrees + state->by.degrees, 360);
    sprite->recipe.degrees = round(degrees * 1e6) / 1e6 + 0.0;
}

/* Without the dust that a product leaves, which would be saved. */
static double scaled(double factor, double by) {
    return by == 1 ? factor : ui_max(round(factor * by * 1e6) / 1e6, MIN_SCALE);
}

static void scale_sprite(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Handles *state = argument;
    hmk_vecf start = state->starts[sprite->id].factors;
    transform_scale(
        sprite, look,
        (hmk_vecf){scaled(start.x, state->by.factors.x), scaled(start.y, state->by.factors.y)});
}

static double degrees_turned(HandleStart start, UiPoint from, UiPoint to, bool snaps) {
    double by = (atan2(to.y, to.x) - atan2(from.y, from.x)) / RADIANS_A_DEGREE;
    double step = snaps ? SNAPPED_DEGREES : 1;
    return round((start.degrees + by) / step) * step - start.degrees;
}

/* How far a side lies from the pivot. One that passes by the pivot would scale wildly. */
static double lever(double side, double way, double size, double unit) {
    return way * ui_max(side * way, ui_max(size / 4, SHORTEST_LEVER * unit));
}

static hmk_vecf factors_scaled(const Handles *state, HandleStart start, UiPoint moved, double unit,
                               bool snaps) {
    UiPoint way = handles[state->held].way;
    UiRect tight = state->box.tight;
    UiPoint side = point_towards(tight, way);
    UiPoint arm = {lever(side.x, way.x, tight.w, unit), lever(side.y, way.y, tight.h, unit)};
    double ratio = 1 + (moved.x * arm.x + moved.y * arm.y) / (arm.x * arm.x + arm.y * arm.y);
    double factor = way.x != 0 ? start.factors.x : start.factors.y;
    double steps = snaps ? SNAPPED_STEPS : FREE_STEPS;
    ratio =
        ui_max(round(factor * ratio * steps) / steps, snaps ? 1 / steps : LEAST_FACTOR) / factor;
    return (hmk_vecf){way.x != 0 ? ratio : 1, way.y != 0 ? ratio : 1};
}

/* It is all measured as the camera stood at the press, since the wheel can move it meanwhile. */
static void drag(Canvas *canvas) {
    Handles *state = &canvas->handles;
    if (!canvas->gesture.has_moved) {
        return;
    }
    HandleStart start = state->starts[selection_primary(&canvas->document->selection)];
    UiPoint pointer = camera_point(&state->camera, viewport_pointer_in_world(canvas->viewport));
    UiPoint from =
        handle_box_from_screen(&state->box, camera_point(&state->camera, canvas->gesture.anchor));
    UiPoint to = handle_box_from_screen(&state->box, pointer);
    bool snaps = (canvas->modifiers & WITH_SHIFT) != 0;
    if (state->held == TURN_HANDLE) {
        state->by.degrees = degrees_turned(start, from, to, snaps);
        batch_drag(canvas->document, turn_sprite, state);
    } else {
        state->by.factors = factors_scaled(state, start, (UiPoint){to.x - from.x, to.y - from.y},
                                           canvas->viewport->scale, snaps);
        batch_drag(canvas->document, scale_sprite, state);
    }
}

static void draw_handle(const Painter *painter, UiPoint place, bool is_round, bool is_lit) {
    double side = round((HANDLE_SIDE + 2 * (is_round + is_lit)) * painter->unit);
    UiRect rect = {round(place.x - side / 2), round(place.y - side / 2), side, side};
    double radius = is_round ? side / 2 : painter->unit;
    draw_round(painter->list, rect, radius, 0, is_lit ? COLOR_ACCENT : COLOR_WHITE);
    draw_round(painter->list, rect, radius, painter->hair, COLOR_ACCENT_FILL);
}

static void draw_reading(const Canvas *canvas, const Painter *painter) {
    const Recipe *recipe = &document_primary(canvas->document)->recipe;
    hmk_vecf factors = recipe_factors(recipe);
    UiLine text = canvas->handles.held == TURN_HANDLE ? ui_line("%g°", recipe->degrees)
                  : factors.x == factors.y            ? ui_line("× %.4g", factors.x)
                                           : ui_line("× %.4g, %.4g", factors.x, factors.y);
    Ui *ui = painter->ui;
    UiRect label = {ui->pointer.x + 16, ui->pointer.y - 36, painter_label_width(painter, text.text),
                    LABEL_HEIGHT};
    label.x = round(ui_clamp(label.x, ui->clip.x, ui->clip.x + ui->clip.w - label.w));
    label.y = round(ui_clamp(label.y, ui->clip.y, ui->clip.y + ui->clip.h - label.h));
    painter_label(painter, label, text.text);
}

static void draw(const Canvas *canvas, const Painter *painter) {
    HandleBox box;
    if (!find_box(canvas, &box)) {
        return;
    }
    Ui *ui = painter->ui;
    int lit = is_held(canvas) ? canvas->handles.held : handle_under_pointer(canvas);
    UiPoint stalk[] = {handle_box_to_screen(&box, point_towards(box.loose, (UiPoint){0, 1})),
                       place_of(&box, TURN_HANDLE, painter->unit)};
    painter_polygon(painter, stalk, 2, COLOR_ACCENT);
    if (lit != NO_HANDLE) {
        painter_pivot(painter, box.pivot);
    }
    for (int i = 0; i < HANDLE_COUNT; i++) {
        UiPoint place = place_of(&box, i, painter->unit);
        if (has_room(&box, i, painter->unit)) {
            draw_handle(painter, place, i == TURN_HANDLE, i == lit);
        }
        if (has_room(&box, i, painter->unit) && ui->observe) {
            ui->observe(ui->observer, handles[i].name, ui_rect_around(place, 2, 2));
        }
    }
    if (is_held(canvas)) {
        draw_reading(canvas, painter);
    }
}

static const char *hint(const Canvas *canvas) {
    int handle = is_held(canvas) ? canvas->handles.held : handle_under_pointer(canvas);
    if (handle == NO_HANDLE) {
        return NULL;
    }
    UiPoint way = handles[handle].way;
    return handle == TURN_HANDLE      ? "Drag to turn · Shift snaps to 15° · Esc cancels"
           : way.x != 0 && way.y != 0 ? "Drag to scale · Shift snaps to quarters · Esc cancels"
                                      : "Drag to stretch · Shift snaps to quarters · Esc cancels";
}

const Tool handles_tool = {
    .heeds_shift = true, .press = press, .drag = drag, .draw = draw, .hint = hint};
