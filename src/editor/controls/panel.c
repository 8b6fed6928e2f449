#include "editor/controls/panel.h"

#include "editor/viewport/pictures.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define LABEL_WIDTH 78.0
#define OPENED_ROOM 190.0 /* how much of a section is scrolled into view as it opens */

void panels_open_menu(Panels *panels, Menu menu, UiRect anchor) {
    panels->menu = menu;
    panels->menu_anchor = anchor;
    panels->menu_scroll = (UiScroll){0};
    panels->ui.menu.lit = 0;
}

void panels_dismiss(Panels *panels) {
    panels->menu = MENU_NONE;
    panels->ui.typing.id = 0;
    panels->ui.held = 0;
    session_stay(panels->session);
}

UiRect panel_row(UiRect *area) {
    UiRect row = ui_cut_top(area, UI_ROW - 2);
    ui_cut_top(area, UI_GAP);
    return row;
}

static UiRect after_label(Ui *ui, UiRect row, const char *label) {
    ui_text(ui, ui_cut_left(&row, LABEL_WIDTH), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, label);
    return row;
}

UiRect panel_labelled(Ui *ui, UiRect *area, const char *label) {
    return after_label(ui, panel_row(area), label);
}

UiRect panel_half(Ui *ui, UiRect row, const char *letters, int index) {
    UiRect half = ui_column(row, index, 2, 2 * UI_GAP);
    ui_text(ui, ui_cut_left(&half, 15), FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("%c", letters[index]).text);
    return half;
}

void panel_value(Ui *ui, UiRect *area, const char *label, Color color, const char *format, ...) {
    char text[UI_TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_text(ui, after_label(ui, ui_cut_top(area, UI_LINE + 3), label), FONT_BODY, ALIGN_LEFT, color,
            text);
}

bool panel_integer_slider(Ui *ui, UiRect *area, const char *label, UiRange range, int32_t *value) {
    double number = *value;
    range.step = 1;
    bool changed = ui_slider(ui, panel_labelled(ui, area, label), range, &number);
    *value = (int32_t)number;
    return changed;
}

static UiRect heading_row(UiRect *area) {
    ui_cut_top(area, UI_GAP);
    return ui_cut_top(area, UI_ROW + 2);
}

static void draw_heading(Ui *ui, UiRect row, FontStyle style, const char *title,
                         const char *detail) {
    ui_text(ui, ui_cut_left(&row, ui_text_width(ui, style, title) + 10), style, ALIGN_LEFT,
            style == FONT_BOLD ? COLOR_TEXT : COLOR_MUTED, title);
    ui_text(ui, row, FONT_BODY, ALIGN_RIGHT, COLOR_MUTED, detail);
}

void panel_heading(Ui *ui, UiRect *area, const char *title, const char *detail) {
    UiRect row = heading_row(area);
    ui_fill(ui, ui_inset(row, -UI_PAD - 2, 0), COLOR_BAR);
    draw_heading(ui, row, FONT_BOLD, title, detail);
    ui_cut_top(area, 6);
}

static bool fold(Ui *ui, UiRect *area, bool is_section, const char *title, const char *detail,
                 bool *is_open) {
    UiRect row = is_section ? heading_row(area) : ui_cut_top(area, UI_ROW - 2);
    UiRect band = ui_inset(row, -UI_PAD - 2, 0);
    UiTouch touch = ui_sense(ui, title, band, NULL);
    *is_open ^= touch.clicked;
    ui_fill(ui, band, touch.hovered ? COLOR_CONTROL : is_section ? COLOR_BAR : COLOR_PANEL);
    ui_icon(ui, ui_cut_left(&row, 12), *is_open ? ICON_DOWN : ICON_RIGHT, COLOR_MUTED);
    ui_cut_left(&row, 5);
    draw_heading(ui, row, is_section ? FONT_BOLD : FONT_BODY, title, detail);
    if (is_section) {
        ui_cut_top(area, *is_open ? 6 : 1 - UI_GAP);
    } else if (*is_open) {
        ui_cut_top(area, UI_GAP);
    }
    if (touch.clicked && *is_open) {
        ui->walk.reveal = (UiRect){band.x, band.y - OPENED_ROOM, band.w, band.h + OPENED_ROOM};
    }
    return *is_open;
}

bool panel_fold(Ui *ui, UiRect *area, const char *title, const char *detail, bool *is_open) {
    return fold(ui, area, false, title, detail, is_open);
}

bool panel_section(Panels *panels, UiRect *area, Section section, const char *title,
                   const char *detail) {
    return fold(&panels->ui, area, true, title, detail, &panels->is_open[section]);
}

bool panel_subsection(Panels *panels, UiRect *area, Section section, const char *title,
                      const char *detail) {
    return panel_fold(&panels->ui, area, title, detail, &panels->is_open[section]);
}

void panel_note(Ui *ui, UiRect *area, Color color, const char *text) {
    UiLine line = ui_line("%s", text);
    line.text[0] = (char)toupper((unsigned char)line.text[0]);
    ui_paragraph(ui, area, color, line.text);
    ui_cut_top(area, UI_GAP);
}

void panel_picture(Ui *ui, UiRect rect, DrawPicture picture, Color tint) {
    if (picture.width == 0 || picture.height == 0) {
        return;
    }
    UiRect room = ui_to_pixels(ui, rect);
    double zoom = ui_min(room.w / picture.width, room.h / picture.height);
    zoom = zoom > 1 ? floor(zoom) : zoom;
    UiRect place = ui_rect_around(ui_rect_middle(room), ui_max(picture.width * zoom, 1),
                                  ui_max(picture.height * zoom, 1));
    place.x = round(place.x);
    place.y = round(place.y);
    draw_image(ui->list, place, picture, tint);
}

void panel_thumbnail(Ui *ui, UiRect rect, const Art *art, Color tint) {
    if (art) {
        panel_picture(ui, rect, art_picture(art), tint);
    }
}

UiRect panel_cut_for(Ui *ui, UiRect *row, const char *label, UiAlign side) {
    double width = ceil(ui_text_width(ui, FONT_BODY, label)) + 18;
    UiRect rect = side == ALIGN_LEFT ? ui_cut_left(row, width + 2) : ui_cut_right(row, width + 2);
    return ui_inset(rect, 1, 0);
}

UiControl panel_action_control(const Panels *panels, const Action *action, UiLine *tip) {
    *tip = ui_line(action->keys[0].key ? "%s  (%s)" : "%s%s", action->tip,
                   action_keys(action, false).text);
    return (UiControl){.name = action->name,
                       .label = action->label,
                       .tip = tip->text,
                       .on = action_is_on(panels->session, action),
                       .disabled = !action_can_run(panels->session, action)};
}

void panel_action(Panels *panels, UiRect rect, const char *action, UiControl look) {
    const Action *found = action_named(action);
    UiLine tip;
    UiControl control = panel_action_control(panels, found, &tip);
    control.label = look.label || look.icon ? look.label : found->label;
    control.icon = look.icon;
    control.flat = look.flat;
    if (ui_button(&panels->ui, rect, control)) {
        panels->queued = found;
    }
}

void panel_action_checkbox(Panels *panels, UiRect rect, const Action *action) {
    UiLine tip;
    if (ui_checkbox(&panels->ui, rect, panel_action_control(panels, action, &tip))) {
        panels->queued = action;
    }
}

UiRect dialog_frame(Ui *ui, const char *title, double width, double height) {
    ui_fill(ui, ui->window, COLOR_SHADE);
    UiRect card = ui_rect_around(ui_rect_middle(ui->window), ui_min(width, ui->window.w - 24),
                                 ui_min(height, ui->window.h - 24));
    ui_card(ui, card);
    UiRect area = ui_inset(card, 18, 14);
    ui_text(ui, ui_cut_top(&area, UI_ROW), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, title);
    ui_cut_top(&area, 6);
    return area;
}

bool dialog_button(Ui *ui, UiRect *row, const char *label, bool is_default) {
    UiRect rect = ui_cut_right(row, ui_max(84, ceil(ui_text_width(ui, FONT_BODY, label)) + 24));
    ui_cut_right(row, 8);
    return ui_button(ui, rect, (UiControl){.name = label, .on = is_default});
}
