/* Passes, the pointer, tooltips and plain drawing. */
#include "ui/ui.h"

#include <math.h>
#include <string.h>

#define TIP_DELAY 0.5
#define TIP_WIDTH 320.0

static bool has_position(InputKind kind) {
    return kind == INPUT_MOVE || kind == INPUT_PRESS || kind == INPUT_RELEASE;
}

void ui_begin(Ui *ui, UiPoint size, double now, const InputEvent *event, DrawList *list) {
    ui->event = event ? *event : (InputEvent){0};
    ui->list = list;
    ui->now = now;
    ui->window = (UiRect){0, 0, size.x / ui->scale, size.y / ui->scale};
    ui->blocked = false;
    ui->tip_owner = 0;
    ui->typing.seen = false;
    ui->walk = (UiWalk){0};
    ui_set_clip(ui, ui->window);

    InputKind kind = ui->event.kind;
    if (has_position(kind)) {
        ui->pointer = (UiPoint){ui->event.at.x / ui->scale, ui->event.at.y / ui->scale};
        ui->has_pointer = true;
    }
    if (kind == INPUT_LEAVE) {
        ui->has_pointer = false;
    }
    if (kind == INPUT_BLUR || (kind == INPUT_PRESS && ui->event.button == BUTTON_LEFT)) {
        ui->held = 0;
    }
    if (kind == INPUT_PRESS || kind == INPUT_KEY_DOWN || kind == INPUT_WHEEL) {
        ui->hovered_since = INFINITY; /* someone who is acting needs no tooltip */
    }
}

static void draw_tooltip(Ui *ui) {
    double width = ui_min(ui_text_width(ui, FONT_BODY, ui->tip) + 2, TIP_WIDTH);
    UiRect card = {0, 0, width + 16, ui_paragraph_height(ui, width, ui->tip) + 10};
    card.x = ui_clamp(ui->tip_anchor.x, UI_GAP, ui->window.w - card.w - UI_GAP);
    card.y = ui->tip_anchor.y - card.h - 6;
    if (card.y < UI_GAP) {
        card.y = ui->tip_anchor.y + ui->tip_anchor.h + 6;
    }
    ui_set_clip(ui, ui->window);
    ui_card(ui, card);
    UiRect inside = ui_inset(card, 8, 5);
    ui_paragraph(ui, &inside, COLOR_TEXT, ui->tip);
}

/* Past either end of the fields, Tab goes round. */
static void walk_on(Ui *ui) {
    const UiWalk *walk = &ui->walk;
    if (walk->way > 0) {
        ui->typing.id = walk->after ? walk->after : walk->first;
    } else {
        ui->typing.id = walk->before ? walk->before : walk->last;
    }
    ui->typing.is_new = true;
}

void ui_end(Ui *ui) {
    if (ui->walk.way) {
        walk_on(ui);
    }
    if (ui->event.kind == INPUT_RELEASE && ui->event.button == BUTTON_LEFT) {
        ui->held = 0;
    }
    if (!ui->list) {
        return;
    }
    if (!ui->typing.seen) {
        ui->typing.id = 0;
    }
    if (ui->tip_owner != ui->hovered) {
        ui->hovered = ui->tip_owner;
        ui->hovered_since = ui->now;
    }
    if (ui->hovered && ui->now >= ui->hovered_since + TIP_DELAY) {
        draw_tooltip(ui);
    }
    ui->list = NULL;
}

double ui_wait(const Ui *ui) {
    double wait = ui->hovered_since + TIP_DELAY - ui->now;
    return ui->hovered && wait > 0 && isfinite(wait) ? wait : -1;
}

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
    touch.held = ui->held == id;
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
