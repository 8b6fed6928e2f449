/* What every widget is made from: the event, the pointer and plain drawing. */
#include "ui/ui.h"

#include <math.h>

void ui_take_event(Ui *ui) {
    ui->event.kind = INPUT_NONE;
}

bool ui_take_key(Ui *ui, int key) {
    if (ui->blocked || ui->event.kind != INPUT_KEY_DOWN || ui->event.key != key) {
        return false;
    }
    ui_take_event(ui);
    return true;
}

bool ui_is_over(const Ui *ui, UiRect rect) {
    return ui->has_pointer && !ui->blocked &&
           ui_rect_has(ui_rect_meet(rect, ui->clip), ui->pointer);
}

void ui_tooltip(Ui *ui, UiRect rect, const char *tip) {
    if (tip && *tip && ui->list && !ui->held && ui_is_over(ui, rect)) {
        text_to_line(ui->tip, sizeof ui->tip, tip);
        ui->tip_owner = hash_text(1, tip);
        ui->tip_anchor = rect;
    }
}

UiTouch ui_sense(Ui *ui, const char *name, UiRect rect, const char *tip) {
    UiId id = hash_text(1, name);
    bool left = ui->event.button == BUTTON_LEFT;
    UiTouch touch = {.hovered = ui_is_over(ui, rect) && (!ui->held || ui->held == id)};
    if (touch.hovered && left && ui->event.kind == INPUT_PRESS) {
        ui->held = id;
        touch.pressed = true;
    }
    /* What lies under a dialog may have the name of one of its controls, and must not take the
     * release that is meant for that. */
    touch.held = !ui->blocked && ui->held == id;
    if (touch.held && left && ui->event.kind == INPUT_RELEASE) {
        touch.clicked = touch.hovered;
        ui->held = 0;
        ui_take_event(ui);
    }
    ui_tooltip(ui, rect, tip);
    if (ui->observe && ui->list && !ui->blocked) {
        ui->observe(ui->observer, name, ui_to_pixels(ui, ui_rect_meet(rect, ui->clip)));
    }
    return touch;
}

UiRect ui_to_pixels(const Ui *ui, UiRect rect) {
    double x = round(rect.x * ui->scale);
    double y = round(rect.y * ui->scale);
    return (UiRect){x, y, round((rect.x + rect.w) * ui->scale) - x,
                    round((rect.y + rect.h) * ui->scale) - y};
}

void ui_set_clip(Ui *ui, UiRect rect) {
    ui->clip = rect;
    if (ui->list) {
        draw_clip(ui->list, ui_to_pixels(ui, rect));
    }
}

void ui_fill(Ui *ui, UiRect rect, Color color) {
    if (ui->list) {
        draw_fill(ui->list, ui_to_pixels(ui, rect), color);
    }
}

void ui_round(Ui *ui, UiRect rect, double radius, Color color) {
    if (ui->list) {
        draw_round(ui->list, ui_to_pixels(ui, rect), radius * ui->scale, 0, color);
    }
}

void ui_outline(Ui *ui, UiRect rect, double radius, Color color) {
    if (ui->list) {
        draw_round(ui->list, ui_to_pixels(ui, rect), radius * ui->scale, round(ui->scale), color);
    }
}

void ui_gauge(Ui *ui, UiRect rect, double fraction, Color color) {
    ui_round(ui, rect, 2, COLOR_WELL);
    if (fraction > 0) {
        rect.w = ui_clamp(rect.w * fraction, 2, rect.w);
        ui_round(ui, rect, 2, color);
    }
}

void ui_card(Ui *ui, UiRect rect) {
    UiRect shadow = ui_inset(rect, -3, -3);
    shadow.y -= 2;
    ui_round(ui, shadow, 9, 0x00000048U);
    ui_round(ui, rect, 6, COLOR_BAR);
    ui_outline(ui, rect, 6, COLOR_HOVER);
}
