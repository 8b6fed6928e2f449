/* Which part of the world the view shows: screen = world * zoom + offset, in device pixels. */
#ifndef CAMERA_H
#define CAMERA_H

#include "ui/ui_rect.h"

#include <hitmask/hitmask.h>

#define MIN_ZOOM (1.0 / 4096)
#define MAX_ZOOM 64.0

/** The offset is whole, and so is a zoom from 1 up: every world pixel is then an exact square. */
typedef struct {
    double zoom;
    UiPoint offset;
} Camera;

UiPoint camera_point(const Camera *camera, UiPoint world);
UiRect camera_rect(const Camera *camera, UiRect world);
UiPoint camera_to_world(const Camera *camera, UiPoint screen);
UiRect camera_rect_to_world(const Camera *camera, UiRect screen);

/** The world pixel that is drawn at a screen pixel. */
hmk_vec camera_pixel(const Camera *camera, UiPoint screen);

void camera_pan(Camera *camera, UiPoint by);

/** Puts a point of the world at a point of the screen. */
void camera_place(Camera *camera, UiPoint world, UiPoint screen);

/** These keep what is under `about` there. */
void camera_set_zoom(Camera *camera, double zoom, UiPoint about);
void camera_step_zoom(Camera *camera, int steps, UiPoint about);

/** As large as fits in the view, up to a zoom of `most`, and in its middle. */
void camera_fit(Camera *camera, UiRect world, UiRect view, double most);

/** A rectangle that counts from a position, in the world. Doubles hold any such sum. */
UiRect world_rect(hmk_rect rect, hmk_vec at);

/** The nearest position that a sprite can have. */
hmk_vec world_position(double x, double y);

#endif
