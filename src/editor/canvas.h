/* What the pointer and the arrow keys do in the view. */
#ifndef CANVAS_H
#define CANVAS_H

#include "editor/editor.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_DRAG,
    GESTURE_BOX,
    GESTURE_PAINT,
    GESTURE_DIG,
    GESTURE_MAP
} Gesture;

typedef struct {
    StartTool tool;
    Gesture gesture;
    InputButton button; /* that holds the gesture */
    UiPoint pointer;    /* in device pixels */
    UiPoint anchor;     /* in the world: where a box or a drag began */
    hmk_vec origin;     /* where the dragged sprite was then */
    hmk_vec last_pixel; /* of a stroke */
    hmk_vec row_pixel;  /* the last one that the pointer was over, for the bit view */
    bool has_row;
    bool has_moved;
    bool erasing; /* in this stroke */
    bool space_held;
    bool nudging;     /* an arrow is held, and its repeats are one edit */
    bool picking_key; /* the eyedropper is out */
    double wheel;     /* part of a notch, from a touchpad */

    bool eraser, every_frame;
    int32_t brush_radius, dig_radius;
} Canvas;

/** Takes an event that the panels did not. Returns whether it was used. */
bool canvas_input(Editor *editor, const InputEvent *event);

void canvas_set_tool(Editor *editor, StartTool tool);

/** Ends a gesture and keeps what it did. */
void canvas_end_gesture(Editor *editor);

/** Whether the pointer is in the view, with nothing over it. */
bool canvas_has_pointer(const Editor *editor);

/* Moving: drag.c. */

/** Takes the primary sprite to `to`, and the rest of the selection with it. In a solid scene they
 *  stop at other sprites and slide along them. */
void drag_selection_to(Editor *editor, hmk_vec to);

/* Brushwork: brush.c. */

/** Paints or erases the primary sprite's mask along a line between pixels of the world. */
void brush_paint(Editor *editor, hmk_vec from, hmk_vec to, bool erase);

/** Whether any sprite but the steered one collides by its pixels, and so can be dug. */
bool brush_can_dig(const Editor *editor);

/** brush_paint for every sprite near the line, except the one that is steered. */
void brush_dig(Editor *editor, hmk_vec from, hmk_vec to, bool erase);

/** The sprite whose colour the eyedropper takes at a pixel, or NULL. */
const Sprite *brush_key_target(const Editor *editor, hmk_vec pixel);

/** Makes the colour at a pixel the colour key of the sprite there. */
void brush_pick_key(Editor *editor, hmk_vec pixel);

#endif
