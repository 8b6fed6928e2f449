/* The panels' state, and what they are built from. */
#ifndef PANEL_H
#define PANEL_H

#include "editor/actions/action.h"
#include "editor/document/retime.h"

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
    SECTION_PLAY_DETAILS,
    SECTION_SWARM,
    SECTION_LAYERS,
    SECTION_MASK,
    SECTION_MASK_DETAILS,
    SECTION_FRAMES, /* of art that has several, or looks as if it should */
    SECTION_STILL,  /* the same section for any other art, where it matters less */
    SECTION_HITBOXES,
    SECTION_TRANSFORM,
    SECTION_MORE,
    SECTION_EXPECT,
    SECTION_ROLE,
    SECTION_METHODS,
    SECTION_COUNT
} Section;

/** Whether the pair's expectation holds, kept until either changes. */
typedef struct {
    uint64_t stamp;
    bool holds;
    Failure why;
} Verdict;

/** How the primary sprite's image might be cut into frames, kept until its mask changes. */
typedef struct {
    uint64_t serial;
    Grid grid;
} GridGuess;

/** What the pointer holds of a range in the timeline. */
typedef enum {
    GRIP_NOTHING,
    GRIP_WHOLE,
    GRIP_FIRST,
    GRIP_LAST
} RangeGrip;

typedef struct {
    int32_t first;    /* the step at its left end */
    int32_t revealed; /* the step on show when it last scrolled to that */
    UiScroll rows;
    RangeGrip grip;
    Steps held; /* as it was at the press */
    int32_t pressed_step;
    bool awaits_first_move;
} Timeline;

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
    bool is_open[SECTION_COUNT];
    Menu menu;
    UiRect menu_anchor;
    UiScroll list, tool_scroll, inspector, menu_scroll, dialog_scroll;
    SpriteId renaming;
    SpriteId revealed;     /* the last primary sprite that the list scrolled to */
    ptrdiff_t clicked_row; /* of the list, from 1 */
    double clicked_at;
    Verdict verdict;
    GridGuess guess;
    Timeline timeline;
    SpriteId scale_chosen_for; /* the sprite whose row of scales has been switched by hand */
    bool scales_apart;         /* and whether that row now has a field for each axis */
    double list_width;         /* as it was dragged; 0 if it has not been */
} Panels;

void panels_open_menu(Panels *panels, Menu menu, UiRect anchor);

/** Closes any menu or dialog, as Escape would. */
void panels_dismiss(Panels *panels);

UiRect panel_row(UiRect *area);

/** A row with a label at its left; returns the rest of it. */
UiRect panel_labelled(Ui *ui, UiRect *area, const char *label);

/** The first or the second half of a row, after its letter of `letters`, such as "XY". */
UiRect panel_half(Ui *ui, UiRect row, const char *letters, int index);

/** A line with a label and a value. */
void panel_value(Ui *ui, UiRect *area, const char *label, Color color, const char *format, ...)
    PRINTF_LIKE(5);

/** A labelled slider for a whole number. */
bool panel_integer_slider(Ui *ui, UiRect *area, const char *label, UiRange range, int32_t *value);

/** A heading over what is always shown. */
void panel_heading(Ui *ui, UiRect *area, const char *title, const char *detail);

/** panel_subsection, for one whose state is kept elsewhere. */
bool panel_fold(Ui *ui, UiRect *area, const char *title, const char *detail, bool *is_open);

/** A heading that folds its section. Returns whether the section is open. */
bool panel_section(Panels *panels, UiRect *area, Section section, const char *title,
                   const char *detail);

/** The same with a lighter heading, for a part of a section. */
bool panel_subsection(Panels *panels, UiRect *area, Section section, const char *title,
                      const char *detail);

/** Wrapped lines that start with a capital, and a gap under them. */
void panel_note(Ui *ui, UiRect *area, Color color, const char *text);

/** In the middle of a rectangle, as large as fits, by a whole factor if it is enlarged. */
void panel_picture(Ui *ui, UiRect rect, DrawPicture picture, Color tint);

/** The same for art, which may be NULL. */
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
