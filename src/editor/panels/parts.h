/* Each panel, for panels.c to place. */
#ifndef PARTS_H
#define PARTS_H

#include "editor/controls/panel.h"

void panel_toolbar(Panels *panels, UiRect rect);
void panel_status(Panels *panels, UiRect rect);
void panel_banner(Panels *panels, UiRect rect);
void panel_sprites(Panels *panels, UiRect rect);
void panel_timeline(Panels *panels, UiRect rect);
void panel_bits(Panels *panels, UiRect rect);
void panel_menu(Panels *panels);
void panel_dialog(Panels *panels);
void list_row(Panels *panels, UiRect rect, const Row *row);
void export_dialog(Panels *panels);
void export_report_dialog(Panels *panels);
void files_dialog(Panels *panels);
void help_dialog(Panels *panels);
void browser_dialog(Panels *panels);

/** What the banner over the view says, or NULL. */
const char *banner_text(const Panels *panels);

#endif
