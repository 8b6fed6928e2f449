#include "desktop/events.h"

#include <stdio.h>
#include <string.h>

/* The places that are not listed hold NO_KEY, which is 0. */
static const int named_keys[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_SPACE] = KEY_SPACE,
    [SDL_SCANCODE_LEFT] = KEY_LEFT,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
    [SDL_SCANCODE_UP] = KEY_UP,
    [SDL_SCANCODE_DOWN] = KEY_DOWN,
    [SDL_SCANCODE_ESCAPE] = KEY_ESCAPE,
    [SDL_SCANCODE_RETURN] = KEY_ENTER,
    [SDL_SCANCODE_KP_ENTER] = KEY_ENTER,
    [SDL_SCANCODE_TAB] = KEY_TAB,
    [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
    [SDL_SCANCODE_DELETE] = KEY_DELETE,
    [SDL_SCANCODE_HOME] = KEY_HOME,
    [SDL_SCANCODE_END] = KEY_END,
    [SDL_SCANCODE_PAGEUP] = KEY_PAGE_UP,
    [SDL_SCANCODE_PAGEDOWN] = KEY_PAGE_DOWN,
    [SDL_SCANCODE_F1] = KEY_F1,
    [SDL_SCANCODE_F2] = KEY_F2,
    [SDL_SCANCODE_0] = '0',
};

static int key_at(SDL_Scancode scancode) {
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        return 'A' + (int)(scancode - SDL_SCANCODE_A);
    }
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
        return '1' + (int)(scancode - SDL_SCANCODE_1);
    }
    return named_keys[scancode];
}

/* A Latin letter is what it says. Other scripts' letters, and AZERTY's digits, go by place. */
static int key_saying(SDL_Keysym keysym) {
    if (keysym.sym >= SDLK_a && keysym.sym <= SDLK_z) {
        return 'A' + (keysym.sym - SDLK_a);
    }
    if (keysym.sym == SDLK_ESCAPE || keysym.sym == SDLK_BACKSPACE) {
        return keysym.sym == SDLK_ESCAPE ? KEY_ESCAPE : KEY_BACKSPACE; /* often on Caps Lock */
    }
    int place = key_at(keysym.scancode);
    bool is_punctuation = keysym.sym > ' ' && keysym.sym < 127 && place >= 'A' && place <= 'Z';
    return is_punctuation ? NO_KEY : place;
}

static unsigned modifiers_of(unsigned held) {
#ifdef __APPLE__
    unsigned control = KMOD_GUI;
#else
    unsigned control = KMOD_CTRL;
#endif
    return (held & KMOD_SHIFT ? WITH_SHIFT : 0U) | (held & control ? WITH_CTRL : 0U) |
           (held & KMOD_ALT ? WITH_ALT : 0U);
}

/* The one place where the pointer's units, y down, become device pixels, y up. */
static InputEvent pointer_input(InputKind kind, int x, int y, WindowSize size) {
    return (InputEvent){.kind = kind,
                        .modifiers = modifiers_of(SDL_GetModState()),
                        .at = {(x + 0.5) * size.density, size.height - (y + 0.5) * size.density}};
}

static InputEvent button_input(const SDL_MouseButtonEvent *event, WindowSize size) {
    InputEvent input = pointer_input(event->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE,
                                     event->x, event->y, size);
    input.button = event->button == SDL_BUTTON_LEFT     ? BUTTON_LEFT
                   : event->button == SDL_BUTTON_MIDDLE ? BUTTON_MIDDLE
                                                        : BUTTON_RIGHT;
    return event->button <= SDL_BUTTON_RIGHT ? input : (InputEvent){0};
}

static double notches_of(const SDL_MouseWheelEvent *event) {
#if SDL_VERSION_ATLEAST(2, 0, 18)
    return event->preciseY;
#else
    return event->y;
#endif
}

InputEvent input_of(const SDL_Event *event, WindowSize size) {
    InputEvent input = {0};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return pointer_input(INPUT_MOVE, event->motion.x, event->motion.y, size);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_input(&event->button, size);
    case SDL_MOUSEWHEEL:
        return (InputEvent){.kind = INPUT_WHEEL, .wheel = notches_of(&event->wheel)};
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return (InputEvent){.kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                            .modifiers = modifiers_of(event->key.keysym.mod),
                            .key = key_saying(event->key.keysym),
                            .place = key_at(event->key.keysym.scancode),
                            .repeat = event->key.repeat != 0};
    case SDL_TEXTINPUT:
        input.kind = INPUT_TEXT;
        snprintf(input.text, sizeof input.text, "%s", event->text.text);
        return input;
    case SDL_WINDOWEVENT:
        input.kind = event->window.event == SDL_WINDOWEVENT_LEAVE        ? INPUT_LEAVE
                     : event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? INPUT_BLUR
                                                                         : INPUT_NONE;
        return input;
    default:
        return input;
    }
}

InputEvent input_of_pointer(const GlWindow *window) {
    /* Wayland tells no program where the pointer is. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) {
        return (InputEvent){.kind = INPUT_LEAVE};
    }
    SDL_Point pointer;
    SDL_Point corner;
    SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
    SDL_GetWindowPosition(window->window, &corner.x, &corner.y);
    return pointer_input(INPUT_MOVE, pointer.x - corner.x, pointer.y - corner.y,
                         gl_window_size(window));
}

void input_follow_field(UiRect field, WindowSize size) {
    if (ui_rect_is_empty(field)) {
        if (SDL_IsTextInputActive()) {
            SDL_StopTextInput();
        }
        return;
    }
    SDL_Rect place = {(int)(field.x / size.density),
                      (int)((size.height - field.y - field.h) / size.density),
                      (int)(field.w / size.density), (int)(field.h / size.density)};
    SDL_SetTextInputRect(&place);
    if (!SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
}

InputEvent input_of_early_key(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || SDL_IsTextInputActive()) {
        return (InputEvent){0};
    }
    SDL_Keysym keysym = event->key.keysym;
    bool is_letter = keysym.sym >= SDLK_a && keysym.sym <= SDLK_z;
    bool is_shifted = (keysym.mod & KMOD_SHIFT) != 0;
    /* Only the layout knows what any other key says with Shift. */
    if (keysym.sym < ' ' || keysym.sym > '~' || (keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) ||
        (is_shifted && !is_letter)) {
        return (InputEvent){0};
    }
    bool is_capital = is_letter && is_shifted != ((keysym.mod & KMOD_CAPS) != 0);
    return (InputEvent){.kind = INPUT_TEXT,
                        .text = {(char)(is_capital ? keysym.sym - 'a' + 'A' : keysym.sym)}};
}

size_t input_of_paste(InputEvent *out, size_t capacity) {
    char *clipboard = SDL_GetClipboardText();
    char line[UI_TEXT_MAX];
    clipboard[strcspn(clipboard, "\r\n")] = '\0';
    text_to_line(line, sizeof line, clipboard);
    SDL_free(clipboard);
    size_t count = 0;
    for (const char *rest = line; *rest && count < capacity; count++) {
        out[count] = (InputEvent){.kind = INPUT_TEXT};
        text_to_line(out[count].text, sizeof out[count].text, rest);
        rest += strlen(out[count].text);
    }
    return count;
}
