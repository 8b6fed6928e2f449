/* The pointer and the keys in the view, handed to the tools that are out. */
#ifndef CANVAS_H
#define CANVAS_H

#include "editor/tools/tool.h"

void canvas_set_mode(Canvas *canvas, StartTool mode, double now);

/** Takes an event that the panels did not. Returns false for a key that is left for the actions. */
bool canvas_input(Canvas *canvas, const InputEvent *event);

/** Ends a gesture and keeps what it did. */
void canvas_end_gesture(Canvas *canvas);

/** Whether the changes so far make a whole edit. */
bool canvas_is_between_edits(const Canvas *canvas);

/* Each calls the function of that name in the tools that are out. */

bool canvas_tick(Canvas *canvas, double now);
double canvas_next_tick(const Canvas *canvas);
void canvas_draw(const Canvas *canvas, const Painter *painter);
const char *canvas_hint(const Canvas *canvas);

#endif
