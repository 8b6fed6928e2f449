/* Buttons and their kin. */
#include "ui/ui.h"

#include <math.h>

static const char *label_of(UiControl control) {
    return control.label ? control.label : control.name;
}

static UiTouch sense(Ui *ui, UiRect rect, UiControl control) {
    UiTouch touch = ui_sense(ui, control.name, rect, control.tip);
    return control.disabled ? (UiTouch){0} : touch;
}

static Color ink_of(UiControl control) {
    return control.disabled ? COLOR_DISABLED : COLOR_TEXT;
}

bool ui_button(Ui *ui, UiRect rect, UiControl control) {
    UiTouch touch = sense(ui, rect, control);
    if (control.on) {
        ui_round(ui, rect, UI_RADIUS, control.disabled ? COLOR_HOVER : COLOR_ACCENT_FILL);
    } else if (touch.hovered) {
        ui_round(ui, rect, UI_RADIUS, touch.held ? COLOR_WELL : COLOR_HOVER);
    } else if (!control.flat) {
        ui_round(ui, rect, UI_RADIUS, draw_with_alpha(COLOR_CONTROL, control.disabled ? 110 : 255));
    }
    if (control.icon) {
        UiRect place = control.label ? ui_cut_right(&rect, 20) : rect;
        place.x -= control.label ? 2 : 0;
        ui_icon(ui, place, control.icon, ink_of(control));
    }
    if (control.label || !control.icon) {
        ui_text(ui, ui_inset(rect, 2, 0), FONT_BODY, ALIGN_CENTER, ink_of(control),
                label_of(control));
    }
    return touch.clicked;
}

bool ui_checkbox(Ui *ui, UiRect rect, UiControl control) {
    UiTouch touch = sense(ui, rect, control);
    UiRect box = ui_rect_around(ui_rect_middle(ui_cut_left(&rect, 14)), 14, 14);
    ui_round(ui, box, 3, control.on ? COLOR_ACCENT_FILL : COLOR_WELL);
    ui_outline(ui, box, 3, touch.hovered ? COLOR_ACCENT : COLOR_HOVER);
    if (control.on) {
        ui_icon(ui, box, ICON_CHECK, ink_of(control));
    } else if (control.mixed) {
        ui_fill(ui, ui_inset(box, 3, 6), COLOR_MUTED);
    }
    ui_cut_left(&rect, 7);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ink_of(control), label_of(control));
    return touch.clicked;
}

void ui_menu_begin(Ui *ui, int count) {
    UiMenu *menu = &ui->menu;
    int before = menu->lit;
    if (ui_take_key(ui, KEY_DOWN)) {
        menu->lit = menu->lit < count ? menu->lit + 1 : 1;
    } else if (ui_take_key(ui, KEY_UP)) {
        menu->lit = menu->lit > 1 ? menu->lit - 1 : count;
    } else if (ui_take_key(ui, KEY_HOME)) {
        menu->lit = 1;
    } else if (ui_take_key(ui, KEY_END)) {
        menu->lit = count;
    }
    menu->has_moved = menu->lit != before;
    menu->count = 0;
    if (ui->event.kind == INPUT_MOVE) {
        menu->lit = 0;
    }
}

bool ui_menu_item(Ui *ui, UiRect rect, UiControl control, const char *keys) {
    UiTouch touch = sense(ui, rect, control);
    ui->menu.count += !control.disabled;
    if (touch.hovered && ui->event.kind == INPUT_MOVE) {
        ui->menu.lit = ui->menu.count;
    }
    bool is_lit = !control.disabled && ui->menu.lit == ui->menu.count;
    if (is_lit) {
        ui_round(ui, rect, UI_RADIUS, COLOR_ACCENT_FILL);
    }
    if (is_lit && ui->menu.has_moved) {
        ui->walk.reveal = rect;
    }
    ui_icon(ui, ui_cut_left(&rect, 24), control.on ? ICON_CHECK : control.icon, ink_of(control));
    ui_cut_right(&rect, 8);
    ui_text_at_end(ui, &rect, 0, FONT_BODY, is_lit ? COLOR_TEXT : COLOR_MUTED, keys);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ink_of(control), label_of(control));
    return touch.clicked || (is_lit && (ui_take_key(ui, KEY_ENTER) || ui_take_key(ui, KEY_SPACE)));
}

bool ui_choice(Ui *ui, UiRect rect, const char *const *labels, int count, int *chosen,
               const char *tip) {
    double spare = rect.w;
    for (int i = 0; i < count; i++) {
        spare -= ui_text_width(ui, FONT_BODY, labels[i]);
    }
    ui_round(ui, rect, UI_RADIUS, COLOR_WELL);
    int before = *chosen;
    for (int i = 0; i < count; i++) {
        UiRect part = ui_cut_left(&rect, ui_text_width(ui, FONT_BODY, labels[i]) + spare / count);
        if (ui_button(
                ui, part,
                (UiControl){.name = labels[i], .tip = tip, .on = i == before, .flat = true})) {
            *chosen = i;
        }
    }
    return *chosen != before;
}

void ui_progress(Ui *ui, const char *label, double fraction, const char *remark) {
    UiRect card = ui_rect_around(ui_rect_middle(ui->window), 380, 70);
    ui_card(ui, card);
    UiRect inside = ui_inset(card, 16, 14);
    UiRect row = ui_cut_top(&inside, UI_ROW);
    ui_text(ui, ui_cut_right(&row, 90), FONT_BODY, ALIGN_RIGHT, COLOR_MUTED, remark);
    ui_text(ui, row, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, label);
    UiRect bar = ui_inset(inside, 0, 6);
    ui_gauge(ui, bar, fraction, COLOR_ACCENT_FILL);
    /* It keeps moving, since one step of the work can be long. */
    bar.x += (bar.w - 40) * (0.5 + 0.5 * sin(2.5 * ui->now));
    bar.w = 40;
    ui_round(ui, bar, 2, fraction < 0 ? COLOR_ACCENT : draw_with_alpha(COLOR_WHITE, 28));
}
