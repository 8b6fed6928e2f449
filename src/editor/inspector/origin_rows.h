/* Within the section about frames: the origin of the selected sprites. */
#ifndef ORIGIN_ROWS_H
#define ORIGIN_ROWS_H

#include "editor/controls/panel.h"

void inspect_origin(Panels *panels, UiRect *area);

#endif
