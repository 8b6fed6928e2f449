/* One frame of art, wherever its pixels are kept. */
#ifndef HITMASK_APP_FRAME_H
#define HITMASK_APP_FRAME_H

#include "assets/image/picture_pixels.h"
#include "assets/sheet/compositor.h"

typedef struct {
    char *name;
    hmk_rect extent; /* untrimmed */
    int32_t art_height, duration_ms;
    bool has_pivot;
    hmk_vecf pivot;
    bool has_slice_pivot; /* which can be the origin, but is not what flips and turns use */
    hmk_vec slice_pivot;
    const hmk_mask *mask;         /* a mask file's frame has this, and none of the rest */
    const Compositor *compositor; /* a layered file's has this and `page`, and no picture */
    const LayerChoice *choice;    /* NULL for its art */
    size_t page; /* which of a sheet's images it is in, or which of a compositor's frames */
    const Picture *picture;
    hmk_rect kept;       /* the part of the extent that the picture holds */
    hmk_vec corner;      /* where it holds it, from its top left */
    bool rotated;        /* and whether turned clockwise */
    bool flip_x, flip_y; /* `kept` shows those pixels mirrored */
} Frame;

/** A whole picture, or one cell of it, as a frame without a name. */
Frame frame_of_cell(const Picture *picture, hmk_vec corner, int32_t width, int32_t height);

/** One of a compositor's frames, without a name. */
Frame frame_of_compositor(const Compositor *compositor, size_t index, hmk_rect extent);

/** Fills `rgba` with an area of a compositor's frame, top row first. */
void frame_paint(const Frame *frame, hmk_rect area, uint8_t *rgba);

/** The bytes R, G, B, A of a pixel counted from the origin; transparent outside the frame. Not for
 *  a compositor's frame. */
const uint8_t *frame_pixel(const Frame *frame, hmk_vec pixel);

/** What an origin is counted within: the extent, less any that sticks out below or to the left. */
hmk_rect frame_box(const Frame *frame);

/** The sheet's pivot, or the middle. */
hmk_vecf frame_pivot(const Frame *frame);

/** The kept pixels where they lie in the picture. False if they are not there upright. */
bool frame_view(const Frame *frame, hmk_image *out);

/** The smallest that holds both, even if one is empty. */
hmk_rect rect_union(hmk_rect a, hmk_rect b);

/** 0xRRGGBB. */
uint32_t color_of(const uint8_t *rgba);

#endif
