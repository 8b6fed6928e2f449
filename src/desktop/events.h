/* SDL's events as plain input. */
#ifndef EVENTS_H
#define EVENTS_H

#include "desktop/gl_window.h"
#include "ui/ui.h"

/** Its kind is INPUT_NONE if the event is not input. */
InputEvent input_of(const SDL_Event *event, WindowSize size);

/** Where the pointer is now, as a move or a leave: no events come while files are dragged in. */
InputEvent input_of_pointer(const GlWindow *window);

/** The clipboard's first line, as if it were typed. Returns how many events that took. */
size_t input_of_paste(InputEvent *out, size_t capacity);

#endif
