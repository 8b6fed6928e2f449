/* Everything round the view. Panels are described once for each event, and once more to draw. */
#ifndef PANELS_H
#define PANELS_H

#include "editor/controls/panel.h"

/** What they leave for the view, in units. */
UiRect panels_view(const Panels *panels);

/** Takes note of what the session has done, and tells its viewport what the panels leave it. */
void panels_follow(Panels *panels);

void panels_describe(Panels *panels);

/** Whether a menu or a dialog has the pointer and the keys. */
bool panels_are_modal(const Panels *panels);

#endif
