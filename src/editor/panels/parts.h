/* Each panel, for panels.c to place. */
#ifndef PARTS_H
#define PARTS_H

#include "editor/controls/panel.h"

void panel_toolbar(Panels *panels, UiRect rect);
void panel_status(Panels *panels, UiRect rect);
void panel_banner(Panels *panels, UiRect rect);
/** Its rows leave `margin` free at the right. */
void panel_sprites(Panels *panels, UiRect rect, double margin);
void panel_timeline(Panels *panels, UiRect rect);
void panel_bits(Panels *panels, UiRect rect);
void panel_menu(Panels *panels);
void panel_dialog(Panels *panels);
void list_row(Panels *panels, UiRect rect, const Row *row);
void export_dialog(Panels *panels);
/** The pieces that an export of shapes would cut one frame into. */
void shape_view(Panels *panels, UiRect area);
void export_report_dialog(Panels *panels);
void files_dialog(Panels *panels);
void help_dialog(Panels *panels);
void browser_dialog(Panels *panels);

bool has_banner(const Panels *panels);

/** Empty if there is no banner. */
UiLine banner_text(const Panels *panels);

/** 0 if the primary sprite has no animation. */
double timeline_height(const Panels *panels);

#endif
