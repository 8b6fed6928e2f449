/* Immediate-mode widgets. The caller describes its panels once for each input event, which draws
 * nothing, and once more to draw, so no click or key is lost between two frames. */
#ifndef UI_H
#define UI_H

#include "support/attributes.h"
#include "support/text.h"
#include "ui/draw_list.h"
#include "ui/ui_input.h"
#include "ui/ui_theme.h"

enum {
    UI_TEXT_MAX = 1024
};

/** What a field says for several values that differ. */
#define UI_MIXED "mixed"

/** How wide a line of text is, in device pixels. */
typedef struct {
    double (*measure)(void *user, FontStyle style, const char *text);
    void *user;
} UiFont;

typedef uint64_t UiId;

/** Tells a script where each named control is, in device pixels, when it is drawn. */
typedef void UiObserver(void *user, const char *name, UiRect pixels);

typedef struct {
    UiId id; /* 0 when nothing is being typed */
    char text[UI_TEXT_MAX];
    size_t caret;
    bool selected; /* typing replaces all of it */
    bool seen;
    bool is_new;  /* Tab has just come here, and the field has yet to give its text */
    UiRect place; /* of the field, in device pixels */
} UiTyping;

/** The fields of one pass in their order, for Tab. */
typedef struct {
    UiId first, last;
    UiId before, after; /* the one that is being typed in */
    bool is_past;
    int way;       /* 1 or -1 once Tab has been pressed */
    UiRect reveal; /* what a key has reached, to be scrolled into view */
} UiWalk;

/** The items of the open menu that can be chosen, counted from 1. */
typedef struct {
    int count;      /* so far in this pass */
    int lit;        /* 0 for none */
    bool has_moved; /* by a key, in this pass */
} UiMenu;

/** Start from zero, with `font` and `scale` set. */
typedef struct {
    UiFont font;
    double scale; /* device pixels to a unit */
    UiObserver *observe;
    void *observer;

    InputEvent event; /* of this pass; INPUT_NONE once a widget has taken it */
    DrawList *list;   /* NULL unless this pass draws */
    double now;
    UiRect window, clip;
    UiPoint pointer; /* in units */
    bool has_pointer;
    bool blocked; /* what comes now lies under a menu or a dialog */
    UiId held;    /* the widget on which the left button went down */
    double grab;
    UiTyping typing;
    UiWalk walk;
    UiMenu menu;

    char tip[256];
    UiId tip_owner, hovered;
    UiRect tip_anchor;
    double hovered_since;
} Ui;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} UiAlign;

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_UP,
    ICON_DOWN,
    ICON_CHECK,
    ICON_CROSS,
    ICON_EYE,
    ICON_EYE_SHUT
} UiIcon;

/* Passes. */

/** Starts a pass over a window of this many device pixels: with an event, or with a list. */
void ui_begin(Ui *ui, UiPoint size, double now, const InputEvent *event, DrawList *list);
void ui_end(Ui *ui);

/** Seconds until a tooltip is due, or a negative number if none is. */
double ui_wait(const Ui *ui);

/** Takes this pass's event, so that nothing else acts on it. */
void ui_take_event(Ui *ui);
bool ui_take_key(Ui *ui, int key);

/* Drawing, in units. */

UiRect ui_to_pixels(const Ui *ui, UiRect rect);
void ui_set_clip(Ui *ui, UiRect rect);
void ui_fill(Ui *ui, UiRect rect, Color color);
void ui_round(Ui *ui, UiRect rect, double radius, Color color);
void ui_outline(Ui *ui, UiRect rect, double radius, Color color);
void ui_icon(Ui *ui, UiRect rect, UiIcon icon, Color color);
void ui_gauge(Ui *ui, UiRect rect, double fraction, Color color);

/** A raised surface for a menu, a dialog or a message. */
void ui_card(Ui *ui, UiRect rect);

/** A card in the middle of the window for long work. A negative fraction means that it is unknown.
 */
void ui_progress(Ui *ui, const char *label, double fraction, const char *remark);

/* Text. Any bytes can be given: they are shown as text_to_line leaves them. */

/** A line made as printf would, by value, so that it can be written in a call. */
typedef struct {
    char text[UI_TEXT_MAX];
} UiLine;
UiLine ui_line(const char *format, ...) PRINTF_LIKE(1);

/** Such as "1 frame" or "1,200 frames". */
UiLine ui_counted(int64_t count, const char *one, const char *many);

double ui_text_width(const Ui *ui, FontStyle style, const char *text);

/** One line. If it is too long its middle gives way to an ellipsis, and a tooltip has it all. */
void ui_text(Ui *ui, UiRect rect, FontStyle style, UiAlign align, Color color, const char *text);

/** Text at the right of a row, from which its width and a gap are cut. */
void ui_text_at_end(Ui *ui, UiRect *row, double gap, FontStyle style, Color color,
                    const char *text);

/** Wrapped lines, cut from the top of `area`. */
void ui_paragraph(Ui *ui, UiRect *area, Color color, const char *text);
double ui_paragraph_height(const Ui *ui, double width, const char *text);

/* Widgets. A name is a widget's identity, so it is unique among those that can be used at once.
 * One that holds the user's text starts with a word that no fixed name starts with. */

typedef struct {
    bool hovered;
    bool pressed; /* the button went down on it in this pass */
    bool held;
    bool clicked; /* the button came up on it in this pass */
} UiTouch;

bool ui_is_over(const Ui *ui, UiRect rect);
void ui_tooltip(Ui *ui, UiRect rect, const char *tip);

/** What the pointer does to a rectangle: the base of every widget. */
UiTouch ui_sense(Ui *ui, const char *name, UiRect rect, const char *tip);

typedef struct {
    const char *name;
    const char *label; /* the name, if there is no icon either */
    const char *tip;
    UiIcon icon;
    bool on;
    bool mixed; /* a checkbox that is on for some of what it stands for */
    bool disabled;
    bool flat; /* no face until the pointer is over it */
} UiControl;

bool ui_button(Ui *ui, UiRect rect, UiControl control);
bool ui_checkbox(Ui *ui, UiRect rect, UiControl control);

/** Moves the light in a menu of `count` items by the arrows, Home and End. Call it before them. */
void ui_menu_begin(Ui *ui, int count);

/** A line of a menu, with a tick if it is on and its keys on the right. Enter chooses the lit one.
 */
bool ui_menu_item(Ui *ui, UiRect rect, UiControl control, const char *keys);

/** Buttons side by side, of which one is on, or with -1 none. Returns whether `*chosen` changed. */
bool ui_choice(Ui *ui, UiRect rect, const char *const *labels, int count, int *chosen,
               const char *tip);

/** A line of text to type in. Returns true when Enter, Tab or a click elsewhere has changed `text`;
 *  Escape leaves it as it was. Tab and Shift+Tab go on to the next field, or back. */
bool ui_field(Ui *ui, UiRect rect, const char *name, char *text, size_t size, const char *tip);

/** A field whose text changes at every key, and which Escape empties. `prompt` stands in it while
 * it is empty. */
bool ui_search(Ui *ui, UiRect rect, const char *name, char *text, size_t size, const char *prompt);

/** Starts typing in a field as a click on it would. */
void ui_focus(Ui *ui, const char *name, const char *text);
bool ui_is_typing_in(const Ui *ui, const char *name);

typedef struct {
    const char *name;
    const char *tip;
    double low, high;    /* of the track */
    double least, most;  /* of a typed value; both 0 means those of the track */
    double step;         /* of the track; with 1 or more, typed values are whole too */
    bool takes_decimals; /* when typed, whatever the step */
    bool logarithmic;
} UiRange;

/** A field for a number, which takes a point or a comma for decimals. NAN shows as UI_MIXED. */
bool ui_number(Ui *ui, UiRect rect, UiRange range, double *value);

typedef enum {
    SLIDE_NONE,
    SLIDE_TYPED,
    SLIDE_DRAGGED
} UiSlide;

/** A track, with a field for the number beside it. Says how the value changed, if it did. */
UiSlide ui_slider(Ui *ui, UiRect rect, UiRange range, double *value);

/* Scrolling. */

typedef struct {
    double offset;  /* how much lies above the view */
    double content; /* its height in the last pass */
    UiRect view, outer_clip;
} UiScroll;

/** Returns the area to cut rows from, which can go on past the view's bottom. */
UiRect ui_scroll_begin(Ui *ui, UiScroll *scroll, UiRect view);

/** `rest` is what is left of that area. */
void ui_scroll_end(Ui *ui, UiScroll *scroll, const char *name, UiRect rest);

/** Scrolls just enough to show the strip that starts `top` below the content's top. */
void ui_scroll_reveal(UiScroll *scroll, double top, double height);

#endif
