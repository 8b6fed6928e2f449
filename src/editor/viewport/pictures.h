/* Art and masks, as pixels for the draw list. */
#ifndef PICTURES_H
#define PICTURES_H

#include "assets/bake/asset.h"
#include "editor/viewport/painter.h"

/** How opaque a mask's pixels are drawn: those inside, and those beside an empty one. */
typedef struct {
    uint8_t inside, edge;
} MaskInk;

/** A picture that fills a rectangle of the world. Its source, of `size` bytes, is kept with the
 *  list, unless it is out of sight. */
void painter_picture(const Painter *painter, UiRect world, DrawPicture picture, size_t size,
                     Color color);

void painter_art(const Painter *painter, const Art *art, hmk_vec at, Color tint);
void painter_mask(const Painter *painter, const BakedMask *pixels, hmk_vec at, MaskInk ink,
                  Color color);

/** Art as its mask has been dug and filled. */
void painter_terrain(const Painter *painter, const Art *art, const BakedMask *pixels,
                     int32_t solid_alpha, hmk_vec at, Color tint);

/** The pixels that two masks share. */
void painter_shared(const Painter *painter, const BakedMask *a, hmk_vec a_at, const BakedMask *b,
                    hmk_vec b_at, Color color);
void painter_checkerboard(const Painter *painter);

/** One of the masks in a pile. */
typedef struct {
    const BakedMask *pixels;
    hmk_vec at;
} PileMember;

/** The pixels that any two members share, as one picture: its cost follows them, not their pairs.
 */
void painter_pile(const Painter *painter, const PileMember *members, size_t count, Color color);

#endif
