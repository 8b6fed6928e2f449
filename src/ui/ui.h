/* Immediate-mode widgets. The caller describes its panels once for each input event, which draws
 * nothing, and once more to draw, so no click or key is lost between two frames. */
#ifndef UI_H
#define UI_H

#include "draw_list.h"
#include "ui_input.h"
#include "ui_theme.h"

#if defined(__GNUC__)
#define UI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define UI_PRINTF(format_at, first_at)
#endif

enum {
    UI_TEXT_MAX = 1024
};

/** How wide a line of text is, in device pixels. */
typedef struct {
    double (*measure)(void *user, font_style style, const char *text);
    void *user;
} ui_font;

typedef uint64_t ui_id;

/** Tells a script where each named control is, in device pixels, when it is drawn. */
typedef void ui_observer(void *user, const char *name, ui_rect pixels);

typedef struct {
    ui_id id; /* 0 when nothing is being typed */
    char text[UI_TEXT_MAX];
    size_t caret;
    bool selected; /* typing replaces all of it */
    bool seen;
} ui_typing;

/** Start from zero, with `font` and `scale` set. */
typedef struct {
    ui_font font;
    double scale; /* device pixels to a unit */
    ui_observer *observe;
    void *observer;

    input_event event; /* of this pass; INPUT_NONE once a widget has taken it */
    draw_list *list;   /* NULL unless this pass draws */
    double now;
    ui_rect window, clip;
    ui_point pointer; /* in units */
    bool has_pointer;
    bool blocked; /* what comes now lies under a menu or a dialog */
    ui_id held;   /* the widget on which the left button went down */
    double grab;
    ui_typing typing;

    char tip[256];
    ui_id tip_owner, hovered;
    ui_rect tip_anchor;
    double hovered_since;
} ui_context;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} ui_align;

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
    ICON_EYE_SHUT,
    ICON_COPY
} ui_icon_kind;

/* Passes. */

/** Starts a pass over a window of this many device pixels: with an event, or with a list. */
void ui_begin(ui_context *ui, ui_point size, double now, const input_event *event, draw_list *list);
void ui_end(ui_context *ui);

/** Seconds until a tooltip is due, or a negative number if none is. */
double ui_wait(const ui_context *ui);

/** Takes this pass's event, so that nothing else acts on it. */
void ui_take_event(ui_context *ui);
bool ui_take_key(ui_context *ui, int key);

/* Drawing, in units. */

ui_rect ui_to_pixels(const ui_context *ui, ui_rect rect);
void ui_set_clip(ui_context *ui, ui_rect rect);
void ui_fill(ui_context *ui, ui_rect rect, draw_color color);
void ui_round(ui_context *ui, ui_rect rect, double radius, draw_color color);
void ui_outline(ui_context *ui, ui_rect rect, double radius, draw_color color);
void ui_icon(ui_context *ui, ui_rect rect, ui_icon_kind icon, draw_color color);
void ui_gauge(ui_context *ui, ui_rect rect, double fraction, draw_color color);

/** A raised surface for a menu, a dialog or a message. */
void ui_card(ui_context *ui, ui_rect rect);

/* Text. Control characters and broken UTF-8 show as question marks. */

double ui_text_width(const ui_context *ui, font_style style, const char *text);

/** One line. If it is too long its middle gives way to an ellipsis, and a tooltip has it all. */
void ui_text(ui_context *ui, ui_rect rect, font_style style, ui_align align, draw_color color,
             const char *text);

/** Wrapped lines, cut from the top of `area`. */
void ui_paragraph(ui_context *ui, ui_rect *area, draw_color color, const char *text);
double ui_paragraph_height(const ui_context *ui, double width, const char *text);

/** Copies text as one printable line of whole characters. */
void ui_printable(char *out, size_t size, const char *text);

/** A number with commas between its thousands. */
typedef struct {
    char text[32];
} ui_digits;
ui_digits ui_grouped(int64_t value);

/* Widgets. A name is unique among those on show. */

typedef struct {
    bool hovered;
    bool pressed; /* the button went down on it in this pass */
    bool held;
    bool clicked; /* the button came up on it in this pass */
} ui_touch;

bool ui_is_over(const ui_context *ui, ui_rect rect);
void ui_tooltip(ui_context *ui, ui_rect rect, const char *tip);

/** What the pointer does to a rectangle: the base of every widget. */
ui_touch ui_sense(ui_context *ui, const char *name, ui_rect rect, const char *tip);

typedef struct {
    const char *name;
    const char *label; /* the name, if there is no icon either */
    const char *tip;
    ui_icon_kind icon;
    bool on;
    bool disabled;
    bool flat; /* no face until the pointer is over it */
} ui_control;

bool ui_button(ui_context *ui, ui_rect rect, ui_control control);
bool ui_checkbox(ui_context *ui, ui_rect rect, ui_control control);

/** A line of a menu, with a tick if it is on and its keys on the right. */
bool ui_menu_item(ui_context *ui, ui_rect rect, ui_control control, const char *keys);

/** Buttons side by side, of which one is on. Returns whether `*chosen` changed. */
bool ui_choice(ui_context *ui, ui_rect rect, const char *const *labels, int count, int *chosen,
               const char *tip);

/** A line of text to type in. Returns true when Enter, Tab or a click elsewhere has changed `text`;
 *  Escape leaves it as it was. */
bool ui_field(ui_context *ui, ui_rect rect, const char *name, char *text, size_t size,
              const char *tip);

/** Starts typing in a field as a click on it would. */
void ui_focus(ui_context *ui, const char *name, const char *text);
bool ui_is_typing_in(const ui_context *ui, const char *name);

typedef struct {
    const char *name;
    const char *tip;
    double low, high;   /* of the track */
    double least, most; /* of a typed value; both 0 means those of the track */
    double step;        /* of the track; with 1 or more, typed values are whole too */
    bool logarithmic;
} ui_range;

/** A field for a number, which takes a point or a comma for decimals. */
bool ui_number(ui_context *ui, ui_rect rect, ui_range range, double *value);

/** A track, with a field for the number beside it. */
bool ui_slider(ui_context *ui, ui_rect rect, ui_range range, double *value);

/* Scrolling. */

typedef struct {
    double offset;  /* how much lies above the view */
    double content; /* its height in the last pass */
    ui_rect view, outer_clip;
} ui_scroll;

/** Returns the area to cut rows from, which can go on past the view's bottom. */
ui_rect ui_scroll_begin(ui_context *ui, ui_scroll *scroll, ui_rect view);

/** `rest` is what is left of that area. */
void ui_scroll_end(ui_context *ui, ui_scroll *scroll, const char *name, ui_rect rest);

/** Scrolls just enough to show the strip that starts `top` below the content's top. */
void ui_scroll_reveal(ui_scroll *scroll, double top, double height);

#endif
