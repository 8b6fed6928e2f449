/* Lines and shapes of the world, drawn in the view. */
#ifndef PAINTER_H
#define PAINTER_H

#include "editor/viewport/viewport.h"
#include "ui/ui.h"

#define LABEL_HEIGHT 20.0 /* in units */

/** It lasts for one frame. */
typedef struct {
    const Viewport *viewport;
    const Camera *camera;
    Ui *ui;
    DrawList *list;
    double unit; /* of the panels, in device pixels */
    double hair; /* the width of a thin line, likewise */
} Painter;

/** For a pass that draws. */
Painter painter_make(const Viewport *viewport, Ui *ui);

/** A rectangle of the world on the screen, in whole pixels and at least one of them. */
UiRect painter_rect(const Painter *painter, UiRect world);

void painter_frame(const Painter *painter, UiRect world, Color color);
void painter_shape(const Painter *painter, hmk_shape shape, hmk_vec at, Color color);

/* These take points of the screen. */

void painter_ring(const Painter *painter, UiPoint middle, double radius, Color color);
void painter_arrow(const Painter *painter, UiPoint from, UiPoint to, Color color);
void painter_pivot(const Painter *painter, UiPoint pivot);

/** A thin closed line. Its upright and level sides are crisp. */
void painter_polygon(const Painter *painter, const UiPoint *corners, int count, Color color);

/* A few words that can be read over anything. These are in units. */

double painter_label_width(const Painter *painter, const char *text);
void painter_label(const Painter *painter, UiRect label, const char *text);

/* A small name, on a plate that stands on a point of the screen and keeps within the view. These
 * are in device pixels. */
UiRect painter_nameplate_place(const Painter *painter, UiPoint corner, const char *text);
void painter_nameplate(const Painter *painter, UiRect place, const char *text, Color color);

#endif
