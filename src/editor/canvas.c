#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "scene/scene_edit.h"

#include <math.h>

bool canvas_has_pointer(const Editor *editor) {
    return editor->ui.has_pointer && !editor->ui.held && !panels_cover_pointer(editor) &&
           ui_rect_has(editor_view_rect(editor), editor->canvas.pointer);
}

static hmk_vec pointer_pixel(const Editor *editor) {
    return camera_pixel(&editor->camera, editor->canvas.pointer);
}

static UiPoint pointer_in_world(const Editor *editor) {
    return camera_to_world(&editor->camera, editor->canvas.pointer);
}

void canvas_set_tool(Editor *editor, StartTool tool) {
    if (tool == editor->canvas.tool) {
        return;
    }
    editor_come_to_rest(editor);
    editor->canvas.tool = tool;
    if (tool == START_PLAY) {
        play_start(editor);
    }
}

static void select_in_box(Editor *editor) {
    UiRect box = ui_rect_between(editor->canvas.anchor, pointer_in_world(editor));
    for (size_t i = 0; i < scene_count(editor->scene); i++) {
        const Sprite *sprite = scene_sprite_at(editor->scene, i);
        if (!sprite->hidden && !selection_has(&editor->selection, sprite->id) &&
            !ui_rect_is_empty(ui_rect_meet(box, sprite_outline(editor->scene, sprite)))) {
            selection_add(&editor->selection, sprite->id);
        }
    }
}

void canvas_end_gesture(Editor *editor) {
    editor->canvas.gesture = GESTURE_NONE;
    editor->canvas.nudging = false;
}

static Gesture start_drag(Editor *editor, const Sprite *sprite) {
    if (!selection_has(&editor->selection, sprite->id)) {
        selection_clear(&editor->selection);
    }
    selection_add(&editor->selection, sprite->id);
    editor->canvas.origin = sprite->at;
    return GESTURE_DRAG;
}

static Gesture press_to_move(Editor *editor, const InputEvent *event) {
    const Sprite *sprite = sprite_picked(editor->scene, pointer_pixel(editor));
    bool adding = (event->modifiers & (WITH_SHIFT | WITH_CTRL)) != 0;
    if (event->button == BUTTON_RIGHT) {
        if (sprite) {
            start_drag(editor, sprite);
        }
        panels_open_menu(editor, MENU_SPRITE,
                         (UiRect){editor->ui.pointer.x, editor->ui.pointer.y, 0, 0});
        return GESTURE_NONE;
    }
    if (!adding && collision_map_has(editor, pointer_pixel(editor))) {
        return GESTURE_MAP;
    }
    if (!sprite) {
        if (!adding) {
            selection_clear(&editor->selection);
        }
        return GESTURE_BOX;
    }
    if (adding && selection_has(&editor->selection, sprite->id)) {
        selection_remove(&editor->selection, sprite->id);
        return GESTURE_NONE;
    }
    if (adding) {
        selection_add(&editor->selection, sprite->id);
    }
    return start_drag(editor, sprite);
}

/* Outside the selected sprite, a press on another one chooses that instead. */
static Gesture press_to_paint(Editor *editor) {
    const Sprite *primary = editor_primary(editor);
    bool within = primary && !primary->hidden &&
                  ui_rect_has(sprite_extent(editor->scene, primary), pointer_in_world(editor));
    const Sprite *other = within ? NULL : sprite_seen(editor->scene, pointer_pixel(editor));
    if (other) {
        selection_only(&editor->selection, other->id);
        return GESTURE_NONE;
    }
    editor->canvas.erasing = editor->canvas.erasing != editor->canvas.eraser;
    return primary && !primary->hidden ? GESTURE_PAINT : GESTURE_NONE;
}

/* Shapes cannot be dug, so a press takes hold of them, as it does of the steered sprite. */
static Gesture press_to_play(Editor *editor) {
    const Sprite *sprite = sprite_picked(editor->scene, pointer_pixel(editor));
    if (sprite && (sprite->id == selection_primary(&editor->selection) ||
                   sprite->collider != COLLIDER_PIXELS)) {
        return start_drag(editor, sprite);
    }
    editor->canvas.erasing = !editor->canvas.erasing;
    return GESTURE_DIG;
}

static void follow_pointer(Editor *editor) {
    Canvas *canvas = &editor->canvas;
    hmk_vec pixel = pointer_pixel(editor);
    UiPoint world = pointer_in_world(editor);
    if (canvas->gesture == GESTURE_DRAG && canvas->has_moved) {
        drag_selection_to(editor, world_position(canvas->origin.x + world.x - canvas->anchor.x,
                                                 canvas->origin.y + world.y - canvas->anchor.y));
    } else if (canvas->gesture == GESTURE_PAN) {
        camera_place(&editor->camera, canvas->anchor, canvas->pointer);
    } else if (canvas->gesture == GESTURE_MAP) {
        collision_map_move_b(editor, pixel);
    } else if (canvas->gesture == GESTURE_PAINT || canvas->gesture == GESTURE_DIG) {
        if (!canvas->has_moved || pixel.x != canvas->last_pixel.x ||
            pixel.y != canvas->last_pixel.y) {
            (canvas->gesture == GESTURE_PAINT ? brush_paint : brush_dig)(editor, canvas->last_pixel,
                                                                         pixel, canvas->erasing);
        }
        canvas->last_pixel = pixel;
    }
}

static void press(Editor *editor, const InputEvent *event) {
    Canvas *canvas = &editor->canvas;
    canvas->button = event->button;
    canvas->anchor = pointer_in_world(editor);
    canvas->last_pixel = pointer_pixel(editor);
    canvas->has_moved = false;
    canvas->erasing = event->button == BUTTON_RIGHT || (event->modifiers & WITH_SHIFT);
    editor->fitted = false;
    if (event->button == BUTTON_MIDDLE || canvas->space_held) {
        canvas->gesture = GESTURE_PAN;
    } else if (canvas->picking_key) {
        brush_pick_key(editor, pointer_pixel(editor));
    } else if (canvas->tool == START_PAINT) {
        canvas->gesture = press_to_paint(editor);
    } else if (canvas->tool == START_PLAY) {
        canvas->gesture = press_to_play(editor);
    } else {
        canvas->gesture = press_to_move(editor, event);
    }
    follow_pointer(editor);
}

static void release(Editor *editor, const InputEvent *event) {
    Canvas *canvas = &editor->canvas;
    if (canvas->gesture == GESTURE_BOX && canvas->has_moved) {
        select_in_box(editor);
    }
    if (canvas->gesture == GESTURE_DRAG && !canvas->has_moved && !event->modifiers) {
        selection_only(&editor->selection, selection_primary(&editor->selection));
    }
    canvas_end_gesture(editor);
}

static void zoom_by_wheel(Editor *editor, double notches) {
    Canvas *canvas = &editor->canvas;
    canvas->wheel = ui_clamp(canvas->wheel + notches, -64, 64);
    int steps = (int)canvas->wheel;
    canvas->wheel -= steps;
    if (steps) {
        camera_step_zoom(&editor->camera, steps, canvas->pointer);
        editor->fitted = false;
    }
}

static bool nudge(Editor *editor, const InputEvent *event) {
    const Sprite *sprite = editor_primary(editor);
    double length = event->modifiers & WITH_SHIFT ? 10 : 1;
    UiPoint by = {length * ((event->key == KEY_RIGHT) - (event->key == KEY_LEFT)),
                  length * ((event->key == KEY_UP) - (event->key == KEY_DOWN))};
    if (!sprite || (by.x == 0 && by.y == 0)) {
        return false;
    }
    editor->canvas.nudging = true;
    drag_selection_to(editor, world_position(sprite->at.x + by.x, sprite->at.y + by.y));
    return true;
}

static bool key_down(Editor *editor, const InputEvent *event) {
    Canvas *canvas = &editor->canvas;
    if (canvas->gesture != GESTURE_NONE && event->key == KEY_ESCAPE) {
        if (canvas->tool != START_PLAY) {
            scene_cancel_edit(editor->scene);
        } else if (canvas->gesture == GESTURE_DRAG) {
            scene_move(editor->scene, selection_primary(&editor->selection), canvas->origin);
        }
        canvas_end_gesture(editor);
        return true;
    }
    if (canvas->tool == START_PLAY && play_key(editor, event)) {
        return true;
    }
    if (event->key == KEY_SPACE) {
        canvas->space_held = true;
        return true;
    }
    return canvas->gesture == GESTURE_NONE && nudge(editor, event);
}

static void pointer_moved(Editor *editor, UiPoint to) {
    Canvas *canvas = &editor->canvas;
    bool moved = to.x != canvas->pointer.x || to.y != canvas->pointer.y;
    canvas->pointer = to;
    if (moved && canvas->gesture != GESTURE_NONE) {
        canvas->has_moved = true;
        follow_pointer(editor);
    }
    if (canvas_has_pointer(editor)) {
        canvas->row_pixel = pointer_pixel(editor);
        canvas->has_row = true;
    }
}

bool canvas_input(Editor *editor, const InputEvent *event) {
    Canvas *canvas = &editor->canvas;
    if (event->kind == INPUT_MOVE || event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) {
        pointer_moved(editor, event->at);
    }
    bool idle = canvas->gesture == GESTURE_NONE;
    if (event->kind == INPUT_PRESS && idle && canvas_has_pointer(editor)) {
        press(editor, event);
    } else if (event->kind == INPUT_RELEASE && !idle && event->button == canvas->button) {
        release(editor, event);
    } else if (event->kind == INPUT_WHEEL && canvas_has_pointer(editor)) {
        zoom_by_wheel(editor, event->wheel);
    } else if (event->kind == INPUT_KEY_DOWN) {
        return key_down(editor, event);
    } else if (event->kind == INPUT_KEY_UP) {
        canvas->space_held = canvas->space_held && event->key != KEY_SPACE;
        canvas->nudging = false;
        play_key(editor, event);
    } else if (event->kind == INPUT_BLUR) {
        canvas->space_held = false;
        editor->play.held = 0;
        canvas_end_gesture(editor);
    }
    return true;
}
