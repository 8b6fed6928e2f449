/* Everything round the view. Panels are described once for each event, and once more to draw. */
#ifndef PANELS_H
#define PANELS_H

#include "editor/actions.h"

#define RENAME_FIELD "new name"

typedef enum {
    MENU_NONE,
    MENU_FILE,
    MENU_EDIT,
    MENU_VIEW,
    MENU_DEMOS,
    MENU_SPRITE,
    MENU_TAGS
} Menu;

typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_EXPORT,
    DIALOG_UNSAVED,
    DIALOG_WAITING, /* for the system's file dialog */
    DIALOG_BROWSER
} Dialog;

/** The inspector's parts, each of which can be folded away. */
typedef enum {
    SECTION_TOOL,
    SECTION_SWARM,
    SECTION_OVERLAP,
    SECTION_METHODS,
    SECTION_MASK,
    SECTION_TRANSFORM,
    SECTION_FRAMES,
    SECTION_EXPECT,
    SECTION_COUNT
} Section;

/** Whether the pair's expectation holds, kept until either changes. */
typedef struct {
    uint64_t stamp;
    bool holds;
    Failure why;
} Verdict;

typedef struct {
    bool shown;
    bool hint_closed;
    bool folded[SECTION_COUNT];
    Menu menu;
    UiRect menu_anchor;
    Dialog dialog;
    UiScroll list, inspector, menu_scroll, dialog_scroll;
    SpriteId renaming;
    SpriteId revealed; /* the last primary sprite that the list scrolled to */
    Verdict verdict;
} Panels;

/** In units. A part that is not on show is empty. */
typedef struct {
    UiRect toolbar, status, list, inspector, banner, timeline, bits, view;
} Layout;

Layout panels_layout(const Editor *editor);
void panels_describe(Editor *editor);

/** Whether a menu or a dialog has the pointer and the keys. */
bool panels_are_modal(const Editor *editor);
bool panels_cover_pointer(const Editor *editor);

void panels_open_menu(Editor *editor, Menu menu, UiRect anchor);

/** Closes any menu or dialog, as Escape would. */
void panels_dismiss(Editor *editor);

/* The parts. */

void panel_toolbar(Editor *editor, UiRect rect);
void panel_status(Editor *editor, UiRect rect);
void panel_banner(Editor *editor, UiRect rect);
void panel_sprites(Editor *editor, UiRect rect);
void panel_timeline(Editor *editor, UiRect rect);
void panel_bits(Editor *editor, UiRect rect);
void panel_menu(Editor *editor);
void panel_dialog(Editor *editor);

/** What the banner over the view says, or NULL. */
const char *banner_text(const Editor *editor);

/** The pixels of the world that the bit view is about; empty if there is no pair. */
UiRect bit_view_word(Editor *editor);

typedef struct {
    int64_t y;
    int64_t a_word, b_word; /* places in their packed rows */
    int shift;
    uint32_t a;
    uint64_t b; /* two words */
    uint32_t aligned, shared;
} BitRow;

/** What the bit view shows. There must be a pair. */
BitRow bit_view_row(Editor *editor);

/* The inspector's sections, each cut from the top of `area`. */

void inspect_tool(Editor *editor, UiRect *area);
void inspect_swarm(Editor *editor, UiRect *area);
void inspect_overlap(Editor *editor, UiRect *area);
void inspect_recipe(Editor *editor, UiRect *area);
void inspect_expectation(Editor *editor, UiRect *area);

/* What they are built from: panel_parts.c. */

UiRect panel_row(UiRect *area);

/** A row with a label at its left; returns the rest of it. */
UiRect panel_labelled(Ui *ui, UiRect *area, const char *label);

/** A line with a label and a value. */
void panel_value(Ui *ui, UiRect *area, const char *label, Color color, const char *format, ...)
    PRINTF_LIKE(5);

/** A labelled slider for a whole number. */
bool panel_integer_slider(Ui *ui, UiRect *area, const char *label, UiRange range, int32_t *value);

/** A heading that folds its section. Returns whether the section is open. */
bool panel_section(Editor *editor, UiRect *area, Section section, const char *title,
                   const char *detail);

/** Wide enough for a label, cut from the left or the right of a row. */
UiRect panel_cut_for(Ui *ui, UiRect *row, const char *label, UiAlign side);

typedef struct {
    char tip[256];
    UiControl control;
} ActionControl;

/** Fills in a control from an action. It points into `out`. */
void panel_action_control(Editor *editor, const Action *action, ActionControl *out);

/** A button that queues an action. Of `look`, the label, the icon and `flat` are used. */
void panel_action(Editor *editor, UiRect rect, const char *action, UiControl look);
void panel_action_checkbox(Editor *editor, UiRect rect, const Action *action);

/** Shades the window and returns the room inside a dialog, under its title. */
UiRect dialog_frame(Editor *editor, const char *title, double width, double height);

/** Cut from the right of the row. */
bool dialog_button(Ui *ui, UiRect *row, const char *label, bool is_default);

#endif
