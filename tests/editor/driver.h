/* A user for an editor that has no window. Misuse, such as a click on no control, aborts. */
#ifndef DRIVER_H
#define DRIVER_H

#include "editor/editor.h"
#include "editor/panels/panels.h"
#include "support/buffer.h"

enum {
    MAX_CONTROLS = 256
};

typedef struct {
    char name[96];
    UiRect rect;
} Control;

/** The editor under test, its parts, and its last frame. */
extern Editor *editor;
extern Panels *panels;
extern Session *session;
extern Stage *stage;
extern Document *document;
extern Probes *probes;
extern DrawList frame;
extern Control controls[MAX_CONTROLS];
extern size_t control_count;

/** Every section of the inspector starts open, and click_on scrolls it. */
void driver_start(void);
void driver_stop(void);

void draw_frame_now(void);

/** Lets time pass, in ticks as the window would give them. */
void wait_for(double seconds);

/** Draws a frame. The rectangle is empty if no such control is on show. */
UiRect control_named(const char *name);

/** The same for one that must exist, after scrolling the inspector to it if need be. */
UiRect scroll_to(const char *control);

/** Whether a line of text in a new frame holds this. */
bool shows_text(const char *text);

/** The colours of a new frame's fills and pictures, a row after another from the bottom. Free it.
 */
Color *paint_frame_now(void);

void send_pointer(InputKind kind, UiPoint at, InputButton button, unsigned modifiers);
void send_key(InputKind kind, int key, unsigned modifiers);

/** The middle of a pixel of the world, on the screen. */
UiPoint on_screen(int32_t x, int32_t y);

void move_to(UiPoint at);
void press_at(UiPoint at);
void release_at(UiPoint at);
void click_at(UiPoint at, unsigned modifiers);
void drag_between(UiPoint from, UiPoint to);
void click_on(const char *control);
/** Opens a menu of the toolbar, and clicks an action in it. */
void click_in_menu(const char *menu, const char *action);
void tap(int key, unsigned modifiers);
void type_text(const char *text);

/** Clicks a field, types and presses Enter. */
void fill_in(const char *field, const char *text);

void open_file(const char *path);

/** Answers the file dialog that the editor has asked for. */
void choose_file(const char *path);

/** The scene's file as it would be saved now. Free it with buffer_free. */
Buffer scene_text(void);

#endif
