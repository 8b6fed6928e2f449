/* What is kept of a frame, once it has been made. */
#ifndef HITMASK_APP_BAKED_H
#define HITMASK_APP_BAKED_H

#include "assets/image/picture_pixels.h"
#include "assets/recipe/recipe.h"

/** A frame's finished mask. Like all that an asset hands out, it lasts as long as the asset. */
typedef struct {
    const hmk_mask *mask;
    uint64_t serial; /* never 0 and never used again, by a Hitbox or an Art: a key for textures */
} Hitbox;

/** A frame's picture, sampled as its mask is, with the colour key made transparent. Recipes that
 *  differ only in the mask share it. */
typedef struct {
    const uint8_t *rgba; /* top row first */
    size_t pitch;        /* bytes from one row to the next; a multiple of 4 */
    hmk_rect extent;     /* where it lies, counted from the origin */
    uint64_t serial;
} Art;

/** One frame's masks and shapes. Each part is made when it is first asked for. */
typedef struct {
    hmk_mask *untransformed; /* up to the strokes */
    hmk_mask *finished;      /* NULL if the later steps change nothing */
    Hitbox hitbox;
    hmk_shape shapes[COLLIDER_COUNT];
    bool has_shape[COLLIDER_COUNT];
    Hitbox shape_pixels[COLLIDER_COUNT];
    struct Advice *advice;
} Baked;

typedef struct {
    Art art;
    Picture copy; /* empty if the art is a view of the source */
} BakedArt;

void baked_destroy(Baked *baked);

#endif
