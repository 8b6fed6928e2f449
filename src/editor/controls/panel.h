/* The panels' state, and what they are built from. */
#ifndef PANEL_H
#define PANEL_H

#include "editor/actions/action.h"

#define RENAME_FIELD "new name"
#define SEARCH_FIELD "search"
#define FILE_NAME_FIELD "file name"

typedef enum {
    MENU_NONE,
    MENU_FILE,
    MENU_EDIT,
    MENU_VIEW,
    MENU_DEMOS,
    MENU_SPRITE,
    MENU_TAGS
} Menu;

/** The inspector's parts, each of which can be folded away. */
typedef enum {
    SECTION_SWARM,
    SECTION_METHODS,
    SECTION_LAYERS,
    SECTION_MASK,
    SECTION_HITBOXES,
    SECTION_TRANSFORM,
    SECTION_FRAMES,
    SECTION_ROLE,
    SECTION_EXPECT,
    SECTION_COUNT
} Section;

/** Whether the pair's expectation holds, kept until either changes. */
typedef struct {
    uint64_t stamp;
    bool holds;
    Failure why;
} Verdict;

typedef struct Panels {
    Session *session;
    Stage *stage; /* the session's, as are the next two */
    Document *document;
    Probes *probes;
    Ui ui;
    UiPoint size;         /* of the window, in device pixels */
    const Action *queued; /* it runs once the pass is done with the scene */
    Prompt prompt;        /* the session's, when the panels last followed it */
    uint64_t opened;      /* likewise, the document's */
    bool shown;
    bool hint_closed;
    bool folded[SECTION_COUNT];
    Menu menu;
    UiRect menu_anchor;
    UiScroll list, tool_scroll, inspector, menu_scroll, dialog_scroll;
    SpriteId renaming;
    SpriteId revealed;     /* the last primary sprite that the list scrolled to */
    ptrdiff_t clicked_row; /* of the list, from 1 */
    double clicked_at;
    Verdict verdict;
} Panels;

void panels_open_menu(Panels *panels, Menu menu, UiRect anchor);

/** Closes any menu or dialog, as Escape would. */
void panels_dismiss(Panels *panels);

UiRect panel_row(UiRect *area);

/** A row with a label at its left; returns the rest of it. */
UiRect panel_labelled(Ui *ui, UiRect *area, const char *label);

/** A line with a label and a value. */
void panel_value(Ui *ui, UiRect *area, const char *label, Color color, const char *format, ...)
    PRINTF_LIKE(5);

/** A labelled slider for a whole number. */
bool panel_integer_slider(Ui *ui, UiRect *area, const char *label, UiRange range, int32_t *value);

/** A heading over what is always shown. */
void panel_heading(Ui *ui, UiRect *area, const char *title, const char *detail);

/** panel_section, for one whose state is kept elsewhere. */
bool panel_fold(Ui *ui, UiRect *area, const char *title, const char *detail, bool *is_open);

/** A heading that folds its section. Returns whether the section is open. */
bool panel_section(Panels *panels, UiRect *area, Section section, const char *title,
                   const char *detail);

/** Art in the middle of a rectangle, as large as fits, by a whole factor if it is enlarged. NULL is
 *  allowed. */
void panel_thumbnail(Ui *ui, UiRect rect, const Art *art, Color tint);

/** Wide enough for a label, cut from the left or the right of a row. */
UiRect panel_cut_for(Ui *ui, UiRect *row, const char *label, UiAlign side);

/** A control for an action. Its tooltip is kept in `tip`. */
UiControl panel_action_control(const Panels *panels, const Action *action, UiLine *tip);

/** A button that queues an action. Of `look`, the label, the icon and `flat` are used. */
void panel_action(Panels *panels, UiRect rect, const char *action, UiControl look);
void panel_action_checkbox(Panels *panels, UiRect rect, const Action *action);

/** Shades the window and returns the room inside a dialog, under its title. */
UiRect dialog_frame(Ui *ui, const char *title, double width, double height);

/** Cut from the right of the row. */
bool dialog_button(Ui *ui, UiRect *row, const char *label, bool is_default);

#endif
