/* The hitbox that is being drawn, and how. */
#ifndef HITBOX_PEN_H
#define HITBOX_PEN_H

#include "editor/document/document.h"

typedef enum {
    PEN_RECTANGLE,
    PEN_CIRCLE,
    PEN_BRUSH
} PenKind;

/** What a drag holds of a shape: a side along each axis, -1 or 1. With neither, the whole. */
typedef struct {
    size_t index;
    hmk_vec side;
} Grip;

#define NO_SHAPE SIZE_MAX

/** Start from zero. */
typedef struct {
    const char *name; /* the store's; NULL unless one is being drawn */
    SpriteId sprite;  /* the primary */
    PenKind kind;
    bool every_frame;
    size_t chosen; /* among its shapes, or NO_SHAPE */
    Grip grip;
    HitboxShape held; /* as it was at the press */
    bool is_new;      /* the drag makes it */
} HitboxPen;

/** Starts on a hitbox of the primary sprite, or with NULL stops. */
void pen_take_up(HitboxPen *pen, Document *document, const char *name);

/** Stops when the sprite or its hitbox goes. Call it after any change. */
void pen_follow(HitboxPen *pen, const Document *document);

/** The frame that new work goes on, or EVERY_FRAME. */
int32_t pen_frame(const HitboxPen *pen, const Document *document);

/** The chosen shape if it is on the frame on show; or NULL. */
const HitboxShape *pen_chosen_shape(const HitboxPen *pen, const Document *document);

/** Chooses the last shape of the frame on show, if it has any. */
void pen_choose_latest(HitboxPen *pen, const Document *document);

#endif
