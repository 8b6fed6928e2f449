/* The start and the end of a pass. The end draws the tooltip, over everything else. */
#include "ui/ui.h"

#include <math.h>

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
