/* Controls for a setting of the whole selection. Each shows the value that the sprites share, or
 * that it is mixed, and sets that one value in all of them. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "editor/controls/panel.h"
#include "editor/document/batch.h"

void control_number(Panels *panels, UiRect rect, UiRange range, Setting setting);
void control_slider(Panels *panels, UiRect rect, UiRange range, Setting setting);

/** Fields for the two numbers of a pair, side by side, as panel_half has them. The range has the
 * name of the first. */
void control_pair(Panels *panels, UiRect row, const char *letters, UiRange range,
                  const char *y_name, Setting setting);

/** Of `look`, the name, the label and the tip are used. */
void control_switch(Panels *panels, UiRect rect, UiControl look, Setting setting);
void control_choice(Panels *panels, UiRect rect, const char *const *labels, int count,
                    const char *tip, Setting setting);

/** A small cross, cut from the right of a row. Returns whether it was clicked. */
bool control_clear(Ui *ui, UiRect *row, const char *name, const char *tip);

/** A row for the radius of the brush, which paints both masks and hitboxes. */
void control_brush_radius(Panels *panels, UiRect *area, const char *name);

#endif
