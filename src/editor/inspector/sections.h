/* The inspector's sections, each cut from the top of `area`. */
#ifndef SECTIONS_H
#define SECTIONS_H

#include "editor/controls/panel.h"

void inspect_tool(Panels *panels, UiRect *area);
void inspect_play(Panels *panels, UiRect *area);
void inspect_swarm(Panels *panels, UiRect *area);
void inspect_overlap(Panels *panels, UiRect *area);
void inspect_layers(Panels *panels, UiRect *area);
void inspect_mask(Panels *panels, UiRect *area);
void inspect_hitboxes(Panels *panels, UiRect *area);
void inspect_frames(Panels *panels, UiRect *area);
void inspect_transform(Panels *panels, UiRect *area);
void inspect_role(Panels *panels, UiRect *area);
void inspect_contact(Panels *panels, UiRect *area);
void inspect_methods(Panels *panels, UiRect *area);
void inspect_expectation(Panels *panels, UiRect *area);

/** SECTION_FRAMES or SECTION_STILL, whichever suits the primary sprite, which must exist. */
Section frames_section(Panels *panels);

#endif
