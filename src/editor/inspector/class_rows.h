/* Within the section about layers: a map's classes, and splitting off one of those or a layer. */
#ifndef CLASS_ROWS_H
#define CLASS_ROWS_H

#include "editor/controls/controls.h"

/** Cuts a button from the end of a row, and returns whether it was clicked. */
bool split_button(Ui *ui, UiRect *row, const char *control, bool is_on);

/** Splits this off from the selected sprites that have it, or gives it back if the primary has it
 *  split off. */
void switch_split(Document *document, const char *name);

/** The rows of the primary sprite, whose file has layers. */
void inspect_classes(Panels *panels, UiRect *area);

#endif
