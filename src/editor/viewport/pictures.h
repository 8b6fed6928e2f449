/* Art and masks, as pixels for the draw list. */
#ifndef PICTURES_H
#define PICTURES_H

#include "assets/bake/asset.h"
#include "editor/viewport/painter.h"

/** How opaque a mask's pixels are drawn: inside, and along a hairline round their edge. */
typedef struct {
    uint8_t inside, edge;
} MaskInk;

/** A picture that fills a rectangle of the world. Its source, of `size` bytes, is kept with the
 *  list, unless it is out of sight. */
void painter_picture(const Painter *painter, UiRect world, DrawPicture picture, size_t size,
                     Color color);

/** Art as it is, or sampled through a turn as its mask is. */
typedef struct {
    Art art;
    const hmk_transform *turn; /* of degrees and a pivot; or NULL. It must outlast the list */
    hmk_rect extent;           /* after the turn */
} ShownArt;

ShownArt art_shown(const Art *art, const hmk_transform *turn);

DrawPicture art_picture(const Art *art);

/** A whole mask in white, for the frame that the list is of. NULL gives one of no size. */
DrawPicture mask_picture(DrawList *list, const BakedMask *pixels);

void painter_art(const Painter *painter, ShownArt shown, hmk_vec at, Color tint);
void painter_mask(const Painter *painter, const BakedMask *pixels, hmk_vec at, MaskInk ink,
                  Color color);

/** Art that is faint where its mask has been dug, and earthen where that has been filled. Both
 *  masks are from before any turn. */
void painter_terrain(const Painter *painter, ShownArt shown, const BakedMask *before,
                     const BakedMask *now, hmk_vec at, Color tint);

/** The pixels that two masks share. Zoomed out, none is lost between two of the screen's. */
void painter_shared(const Painter *painter, const BakedMask *a, hmk_vec a_at, const BakedMask *b,
                    hmk_vec b_at, Color color);

/** Zoomed out, one dot where two shapes meet, for an overlap whose picture skips pixels. */
void painter_speck(const Painter *painter, hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at,
                   Color color);

void painter_checkerboard(const Painter *painter, bool is_light);

/** One of the masks in a pile. */
typedef struct {
    const BakedMask *pixels;
    hmk_vec at;
} PileMember;

/** The pixels that any two members share, as one picture: its cost follows them, not their pairs.
 */
void painter_pile(const Painter *painter, const PileMember *members, size_t count, Color color);

#endif
