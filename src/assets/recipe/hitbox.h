/* The named hitboxes and the tags that a recipe adds to its file's. The lists are made by
 * store_recipe and never change, so recipes share them. */
#ifndef HITMASK_APP_HITBOX_H
#define HITMASK_APP_HITBOX_H

#include "assets/recipe/stroke.h"

#define MAX_HITBOXES 32
#define MAX_HITBOX_SHAPES 4096
#define MAX_HITBOX_RADIUS 16383
#define MAX_OWN_TAGS 1024

_Static_assert(MAX_HITBOX_RADIUS == HMK_MAX_SIDE / 2, "a circle fits in a mask");

/** The colour of a hitbox that has chosen none. */
#define NO_COLOR UINT32_MAX

/** In the frame's own pixels before any transform, as strokes are. */
typedef struct {
    int32_t frame;  /* or EVERY_FRAME */
    int32_t radius; /* of a circle round box.x, box.y; 0 for a rectangle */
    hmk_rect box;
} HitboxShape;

/** Its parts are laid in this order, over the file's own hitbox of this name if there is one. */
typedef struct {
    const char *name;
    const char *image; /* cut as a mask image is; or NULL */
    const HitboxShape *shapes;
    size_t shape_count;
    const Stroke *strokes; /* the latest, or NULL */
    uint32_t color;        /* 0xRRGGBB, or NO_COLOR */
    bool is_from_art;      /* it adds to a layer or a slice, which is missed if the file loses it */
} Hitbox;

typedef struct {
    const Hitbox *items;
    size_t count;
} Hitboxes;

/** A run of frames, backwards if `to` is the lower. */
typedef struct {
    const char *name;
    int32_t from, to;
} OwnTag;

typedef struct {
    const OwnTag *items;
    size_t count;
} OwnTags;

hmk_shape hitbox_shape(const HitboxShape *shape);

/** NULL if there is none of this name. */
const Hitbox *hitboxes_find(Hitboxes hitboxes, const char *name);

bool hitboxes_equal(Hitboxes a, Hitboxes b);
bool own_tags_equal(OwnTags a, OwnTags b);

/** What a hitbox of this name looks like unless it is given a colour. None is the overlap's red. */
uint32_t hitbox_usual_color(const char *name);

/** The colours to choose from, ended by NO_COLOR. */
extern const uint32_t hitbox_palette[];

#endif
