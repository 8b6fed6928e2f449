/* Within the section about masks: what is wrong with the primary sprite, and the ways to mend it.
 */
#ifndef FAULT_ROWS_H
#define FAULT_ROWS_H

#include "editor/controls/panel.h"

void inspect_faults(Panels *panels, UiRect *area);

#endif
