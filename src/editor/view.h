/* Drawing the scene. Overlapping pixels go over the marks, so every one of them can be seen. */
#ifndef VIEW_H
#define VIEW_H

#include "editor/editor.h"

typedef enum {
    VIEW_ART,
    VIEW_MASK,
    VIEW_BOTH
} ViewMode;

typedef enum {
    SHOW_BOXES,
    SHOW_CONTACT,
    SHOW_COUNTS,
    SHOW_GUIDES,
    SHOW_DIM,
    SHOW_MAP,
    SHOW_BITS,
    SHOW_METHOD, /* and one more for each collider after the first */
    SHOW_COUNT = SHOW_METHOD + COLLIDER_COUNT
} ViewLayer;

typedef struct {
    ViewMode mode;
    ViewMode paint_mode; /* brushwork cannot be seen on the art alone */
    bool shown[SHOW_COUNT];
    unsigned highlight;
} ViewOptions;

#define COLOR_NORMAL COLOR_WHITE
#define COLOR_SEPARATION COLOR_GOOD

ViewOptions view_defaults(void);
ViewMode view_mode(const Editor *editor);
Color view_highlight(const Editor *editor);
Color view_method_color(Collider method);

/** Draws into the list of the editor's pass. */
void view_draw(Editor *editor);

/* Overlaps: view_overlaps.c. */

/** Where the separation would put B. */
void view_freed_place(Editor *editor);
void view_box_intersections(Editor *editor);
void view_contact(Editor *editor);
void view_highlights(Editor *editor);

/** The cardinal beside each overlap: view_counts.c. */
void view_counts(Editor *editor);

/* Lines over the sprites: view_marks.c. */

/** The width of a thin line, in device pixels. */
double view_hair(const Editor *editor);

/** A rectangle of the world on the screen, in whole pixels and at least one of them. */
UiRect view_rect_of(const Editor *editor, UiRect world);

bool view_is_in_sight(const Editor *editor, UiRect world);
void view_shape(Editor *editor, hmk_shape shape, hmk_vec at, Color color);
void view_arrow(Editor *editor, UiPoint from, UiPoint to, Color color);
void view_guides(Editor *editor);
void view_methods(Editor *editor);
void view_selection(Editor *editor);
void view_bit_row(Editor *editor);
void view_pointer(Editor *editor);

/* Pixels for the draw list: view_pictures.c. */

/** How opaque a mask's pixels are drawn: those inside, and those beside an empty one. */
typedef struct {
    uint8_t inside, edge;
} MaskInk;

void view_art(Editor *editor, const Art *art, hmk_vec at, Color tint);
void view_mask(Editor *editor, const Hitbox *hitbox, hmk_vec at, MaskInk ink, Color color);

/** Art as its mask has been dug and filled. */
void view_terrain(Editor *editor, const Art *art, const Hitbox *hitbox, hmk_vec at, Color tint);

/** The pixels that two masks share. */
void view_shared(Editor *editor, const Hitbox *a, hmk_vec a_at, const Hitbox *b, hmk_vec b_at);
void view_checkerboard(Editor *editor, UiRect view);

#endif
