/* Plain input: what the user did, free of any window system. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/ui_rect.h"

/** A letter's key is its capital, and a digit's is the digit. */
typedef enum {
    NO_KEY = 0,
    KEY_SPACE = ' ',
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ESCAPE,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F2,
    KEY_COUNT
} InputKey;

#ifdef __APPLE__
#define CTRL_NAME "Cmd"
#else
#define CTRL_NAME "Ctrl"
#endif

/** WITH_CTRL is Cmd on macOS. */
enum {
    WITH_SHIFT = 1,
    WITH_CTRL = 2,
    WITH_ALT = 4
};

typedef enum {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT
} InputButton;

typedef enum {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_LEAVE, /* the pointer left the window */
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_TEXT,
    INPUT_BLUR /* the window lost the keyboard, so no release will come for what is held */
} InputKind;

typedef struct {
    InputKind kind;
    unsigned modifiers;
    UiPoint at;   /* in device pixels; it can lie outside the window during a drag */
    double wheel; /* notches away from the user */
    InputButton button;
    int key;   /* by what the key says */
    int place; /* by where it lies: the key there on a US keyboard */
    bool repeat;
    char text[32]; /* UTF-8 */
} InputEvent;

#endif
