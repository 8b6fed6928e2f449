/* What is drawn about the sprites, in the order that view.c gives. */
#ifndef MARKS_H
#define MARKS_H

#include "editor/stage/stage.h"

#define COLOR_NORMAL COLOR_WHITE
#define COLOR_SEPARATION COLOR_GOOD

Color mark_highlight_color(const ViewOptions *view);
Color mark_method_color(Collider method);

/** Whether the guides have a grid of pixels, which a checkerboard would fight with. */
bool mark_has_grid(const Stage *stage);

void mark_guides(const Stage *stage, const Painter *painter);
void mark_methods(const Stage *stage, const Painter *painter);
void mark_selection(const Stage *stage, const Painter *painter);
void mark_pivot(const Stage *stage, const Painter *painter);
void mark_bit_row(const Stage *stage, const Painter *painter);

/* Overlaps: overlap_marks.c. The freed place is where the separation would put B. */

void mark_freed_place(const Stage *stage, const Painter *painter);
void mark_box_intersections(const Stage *stage, const Painter *painter);
void mark_contact(const Stage *stage, const Painter *painter);
void mark_highlights(const Stage *stage, const Painter *painter);

/** The count beside each overlap: count_marks.c. */
void mark_counts(const Stage *stage, const Painter *painter);

/** Spawn points, doors and muzzles: object_marks.c. */
void mark_objects(const Stage *stage, const Painter *painter);

/** The primary sprite's specks, and the jump of its feet: fault_marks.c. */
void mark_faults(const Stage *stage, const Painter *painter);

/* hitbox_marks.c. */

/** An atlas can have a slice for each of hundreds of icons. */
#define MAX_HITBOXES_SHOWN 64

Color mark_hitbox_color(HitboxInfo info);
void mark_ghosts(const Stage *stage, const Painter *painter);
void mark_hitboxes(const Stage *stage, const Painter *painter);
void mark_origin(const Stage *stage, const Painter *painter);
void mark_slicing(const Stage *stage, const Painter *painter);

#endif
