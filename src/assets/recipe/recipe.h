/* How a mask is made from art. A plain value: copy it freely. */
#ifndef HITMASK_APP_RECIPE_H
#define HITMASK_APP_RECIPE_H

#include "support/failure.h"

#include <hitmask/hitmask.h>

#define MAX_BRUSH_RADIUS 1024
#define MAX_DEGREES 1000000
#define MIN_SCALE (1.0 / 1024)

/** Cells of one size, left to right from the top row. A width of 0 means no grid. */
typedef struct {
    int32_t width, height, margin, spacing;
} Grid;

typedef enum {
    KEY_NONE,
    KEY_COLOR,
    KEY_CORNER /* the colour of the image's top-left pixel */
} KeyMode;

typedef enum {
    COMBINE_NONE,        /* each frame has its own mask */
    COMBINE_UNION,       /* every frame has the pixels that are solid in any */
    COMBINE_INTERSECTION /* or in all */
} Combine;

#define EVERY_FRAME (-1)

/** One straight piece of brushwork, in the frame's own pixels before any transform. Strokes are
 *  made by store_add_stroke and never change, so recipes share them. */
typedef struct Stroke {
    const struct Stroke *previous;
    hmk_vec from, to;
    int32_t radius; /* it covers pixels nearer than this to the line; 1 is a one-pixel pencil */
    int32_t frame;  /* or EVERY_FRAME */
    bool erase;
} Stroke;

/** Start from recipe_default. The steps apply in the order of the fields. */
typedef struct {
    Grid grid;              /* for a plain image; a sheet has its own frames */
    const char *mask_image; /* read in the art's place, and cut like it if their sizes agree */
    KeyMode key_mode;
    uint32_t key;          /* 0xRRGGBB */
    int32_t alpha;         /* solid from this alpha up: 0 to 255 */
    int32_t specks;        /* parts of at most this many pixels go */
    int32_t holes;         /* holes of at most this many are filled; HMK_MAX_PIXELS fills all */
    const Stroke *strokes; /* the latest, or NULL */
    bool flip_x, flip_y;
    double scale;
    double degrees; /* counter-clockwise */
    bool has_pivot; /* if not: flips and turns use the sheet's pivot or the frame's middle, */
    hmk_vecf pivot; /* and scaling uses the origin */
    bool keep_thin;
    int32_t grow; /* negative shrinks */
    Combine combine;
} Recipe;

/** What collides: the mask, or a shape that is fitted to it. */
typedef enum {
    COLLIDER_PIXELS,
    COLLIDER_RECTANGLE, /* its bounds */
    COLLIDER_CIRCLE,    /* its enclosing circle */
    COLLIDER_BOXES,     /* its exact cover */
    COLLIDER_COUNT
} Collider;

/** The words for these in files and on the command line, each list ended by NULL. */
extern const char *const collider_names[];
extern const char *const combine_names[];
extern const char *const flip_names[];

/** All of a recipe but its mask image and strokes, with equal bytes for equal meanings. */
typedef struct {
    double values[19];
} RecipeKey;

/** Alpha 128, scale 1, and nothing else. */
Recipe recipe_default(void);

RecipeKey recipe_key(const Recipe *recipe);

bool recipe_equal(const Recipe *a, const Recipe *b);

bool stroke_has_same_brush(const Stroke *a, const Stroke *b);

/** The flips as a place in flip_names. */
int recipe_flip(const Recipe *recipe);
void recipe_set_flip(Recipe *recipe, int flip);

/** Whether it flips, scales or turns. */
bool recipe_moves_pixels(const Recipe *recipe);

/** Whether every value is in its range. `file` is for the message. */
bool recipe_check(const Recipe *recipe, const char *file, Failure *failure);

/** Sets the key from "RRGGBB", "#RRGGBB", "corner" or "none". */
bool recipe_parse_key(Recipe *recipe, const char *text);

#endif
