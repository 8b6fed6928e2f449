/* Each panel, and each section of the inspector, for panels.c to place. */
#ifndef PARTS_H
#define PARTS_H

#include "editor/panels/panel.h"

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
void help_dialog(Panels *panels);
void browser_dialog(Panels *panels);

/** What the banner over the view says, or NULL. */
const char *banner_text(const Panels *panels);

/* The inspector's sections, each cut from the top of `area`. */

void inspect_tool(Panels *panels, UiRect *area);
void inspect_swarm(Panels *panels, UiRect *area);
void inspect_overlap(Panels *panels, UiRect *area);
void inspect_layers(Panels *panels, UiRect *area);
void inspect_mask(Panels *panels, UiRect *area);
void inspect_hitboxes(Panels *panels, UiRect *area);
void inspect_frames(Panels *panels, UiRect *area);
void inspect_transform(Panels *panels, UiRect *area);
void inspect_role(Panels *panels, UiRect *area);
void inspect_methods(Panels *panels, UiRect *area);
void inspect_expectation(Panels *panels, UiRect *area);

/* Rows within those, which need a primary sprite. */

/** Cuts a button from the end of a layer's row, and returns whether it was clicked. */
bool layer_hitbox_button(Ui *ui, UiRect *row, const Asset *asset, size_t index);
void switch_layer_hitbox(Document *document, size_t index);

void inspect_origin(Panels *panels, UiRect *area);
void inspect_tags(Panels *panels, UiRect *area);

#endif
