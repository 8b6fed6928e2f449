#include "editor/tools/canvas.h"

#include "editor/document/batch.h"
#include "editor/document/edits.h"

#include <math.h>

/* Input is offered to a mode's tools in this order. The last is its own, and NULL follows that. */
static const Tool *const tools[][9] = {
    [START_MOVE] = {&pan_tool, &eyedropper_tool, &hitbox_tool, &origin_tool, &map_drag_tool,
                    &travel_tool, &handles_tool, &move_tool, NULL},
    [START_PAINT] = {&pan_tool, &eyedropper_tool, &hitbox_tool, &paint_tool, NULL},
    [START_PLAY] = {&pan_tool, &eyedropper_tool, &play_tool, NULL}};

void canvas_set_mode(Canvas *canvas, StartTool mode, double now) {
    if (canvas->tool && canvas->tool->leave) {
        canvas->tool->leave(canvas);
    }
    canvas->mode = mode;
    canvas->hitbox.name = NULL;
    for (const Tool *const *tool = tools[mode]; *tool; tool++) {
        canvas->tool = *tool;
    }
    if (canvas->tool && canvas->tool->enter) {
        canvas->tool->enter(canvas, now);
    }
}

void canvas_end_gesture(Canvas *canvas) {
    canvas->gesture = (Gesture){0};
    canvas->nudging = false;
}

bool canvas_is_between_edits(const Canvas *canvas) {
    return !canvas->gesture.tool && !canvas->nudging && !canvas->tool->rehearses;
}

static void drag(Canvas *canvas) {
    if (canvas->gesture.tool->drag) {
        canvas->gesture.tool->drag(canvas);
    }
    canvas->gesture.last_pixel = viewport_pointer_pixel(canvas->viewport);
}

static void press(Canvas *canvas, const InputEvent *event) {
    canvas->viewport->fitted = false;
    canvas->gesture =
        (Gesture){.button = event->button,
                  .anchor = viewport_pointer_in_world(canvas->viewport),
                  .last_pixel = viewport_pointer_pixel(canvas->viewport),
                  .is_reversed = event->button == BUTTON_RIGHT || (event->modifiers & WITH_SHIFT)};
    Press answer = PRESS_PASSED;
    for (const Tool *const *tool = tools[canvas->mode]; answer == PRESS_PASSED && *tool; tool++) {
        canvas->gesture.tool = *tool;
        answer = canvas->gesture.tool->press(canvas, event);
    }
    if (answer == PRESS_HELD) {
        drag(canvas);
    } else {
        canvas->gesture = (Gesture){0};
    }
}

static void pointer_moved(Canvas *canvas, UiPoint to) {
    Viewport *viewport = canvas->viewport;
    bool moved = to.x != viewport->pointer.x || to.y != viewport->pointer.y;
    viewport->pointer = to;
    if (moved && canvas->gesture.tool) {
        canvas->gesture.has_moved = true;
        drag(canvas);
    }
    if (viewport_has_pointer(viewport)) {
        canvas->probes->pointed = viewport_pointer_pixel(viewport);
        canvas->probes->has_pointed = true;
    }
}

static bool nudge(Canvas *canvas, const InputEvent *event) {
    const Sprite *sprite = document_primary(canvas->document);
    double length = event->modifiers & WITH_SHIFT ? 10 : 1;
    UiPoint by = {length * ((event->key == KEY_RIGHT) - (event->key == KEY_LEFT)),
                  length * ((event->key == KEY_UP) - (event->key == KEY_DOWN))};
    if (!sprite || (by.x == 0 && by.y == 0)) {
        return false;
    }
    canvas->nudging = true;
    drag_selection_to(canvas->document, world_position(sprite->at.x + by.x, sprite->at.y + by.y));
    return true;
}

static bool offer_key(Canvas *canvas, const InputEvent *event) {
    bool taken = false;
    for (const Tool *const *tool = tools[canvas->mode]; !taken && *tool; tool++) {
        taken = (*tool)->key && (*tool)->key(canvas, event);
    }
    return taken;
}

static bool key_down(Canvas *canvas, const InputEvent *event) {
    const Tool *holder = canvas->gesture.tool;
    if (holder && event->key == KEY_ESCAPE) {
        if (holder->cancel) {
            holder->cancel(canvas);
        }
        if (!canvas->tool->rehearses) {
            batch_cancel(canvas->document);
        }
        canvas_end_gesture(canvas);
        return true;
    }
    if (offer_key(canvas, event)) {
        return true;
    }
    canvas->space_held |= event->key == KEY_SPACE;
    return holder || event->key == KEY_SPACE || nudge(canvas, event);
}

static void follow_modifiers(Canvas *canvas, const InputEvent *event) {
    bool is_key = event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP;
    if (is_key || event->kind == INPUT_MOVE || event->kind == INPUT_PRESS) {
        bool changed = canvas->modifiers != event->modifiers;
        canvas->modifiers = event->modifiers;
        if (is_key && changed && canvas->gesture.tool && canvas->gesture.tool->heeds_shift) {
            drag(canvas);
        }
    }
}

bool canvas_input(Canvas *canvas, const InputEvent *event) {
    follow_modifiers(canvas, event);
    if (event->kind == INPUT_MOVE || event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) {
        pointer_moved(canvas, event->at);
    }
    const Tool *holder = canvas->gesture.tool;
    if (event->kind == INPUT_PRESS && !holder && viewport_has_pointer(canvas->viewport)) {
        press(canvas, event);
    } else if (event->kind == INPUT_RELEASE && holder && event->button == canvas->gesture.button) {
        if (holder->release) {
            holder->release(canvas, event);
        }
        canvas_end_gesture(canvas);
    } else if (event->kind == INPUT_WHEEL && viewport_has_pointer(canvas->viewport)) {
        viewport_zoom_by_wheel(canvas->viewport, event->wheel);
    } else if (event->kind == INPUT_KEY_DOWN) {
        return key_down(canvas, event);
    } else if (event->kind == INPUT_KEY_UP) {
        canvas->space_held = canvas->space_held && event->key != KEY_SPACE;
        canvas->nudging = false;
        offer_key(canvas, event);
    } else if (event->kind == INPUT_BLUR) {
        canvas->space_held = false;
        offer_key(canvas, event);
        canvas_end_gesture(canvas);
    }
    return true;
}

bool canvas_tick(Canvas *canvas, double now) {
    return canvas->tool->tick && canvas->tool->tick(canvas, now);
}

double canvas_next_tick(const Canvas *canvas) {
    return canvas->tool->next_tick ? canvas->tool->next_tick(canvas) : INFINITY;
}

void canvas_draw(const Canvas *canvas, const Painter *painter) {
    for (const Tool *const *tool = tools[canvas->mode]; *tool; tool++) {
        if ((*tool)->draw) {
            (*tool)->draw(canvas, painter);
        }
    }
}

const char *canvas_hint(const Canvas *canvas) {
    const char *hint = canvas->gesture.held.id ? "Esc cancels the drag" : NULL;
    for (const Tool *const *tool = tools[canvas->mode]; !hint && *tool; tool++) {
        hint = (*tool)->hint ? (*tool)->hint(canvas) : NULL;
    }
    return hint ? hint : "Drag sprites together · drop art or a folder · F1 lists the keys";
}
