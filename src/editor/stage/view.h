/* Drawing the stage. Overlapping pixels go over the marks, so every one of them can be seen. */
#ifndef VIEW_H
#define VIEW_H

#include "editor/stage/stage.h"

/** Draws into the list of a pass whose clip is the view. */
void view_draw(const Stage *stage, Ui *ui);

#endif
