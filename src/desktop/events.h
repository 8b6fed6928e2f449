/* SDL's events as plain input. */
#ifndef EVENTS_H
#define EVENTS_H

#include "desktop/gl_window.h"
#include "ui/ui.h"

/** Its kind is INPUT_NONE if the event is not input. */
InputEvent input_of(const SDL_Event *event, WindowSize size);

/** Where the pointer is now, as a move or a leave: no events come while files are dragged in. */
InputEvent input_of_pointer(const GlWindow *window);

/** Turns the system's text input on for a field at this place, in device pixels, or off if that is
 *  empty, so that an input method neither takes shortcuts nor opens its window elsewhere. */
void input_follow_field(UiRect field, WindowSize size);

/** What a key types while text input is off; INPUT_NONE otherwise. A quick typist's first keys come
 *  before the window has learnt that a click or a shortcut gave a field the focus. */
InputEvent input_of_early_key(const SDL_Event *event);

/** The clipboard's first line, as if it were typed. Returns how many events that took. */
size_t input_of_paste(InputEvent *out, size_t capacity);

#endif
