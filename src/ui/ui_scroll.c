#include "ui/ui.h"

#include <math.h>

#define BAR_WIDTH 9.0
#define SHORTEST_THUMB 28.0

static void keep_in_range(UiScroll *scroll) {
    scroll->offset = round(ui_clamp(scroll->offset, 0, scroll->content - scroll->view.h));
}

UiRect ui_scroll_begin(Ui *ui, UiScroll *scroll, UiRect view) {
    scroll->view = view;
    ui->walk.reveal = (UiRect){0};
    if (ui->event.kind == INPUT_WHEEL && ui_is_over(ui, view)) {
        scroll->offset -= ui->event.wheel * UI_ROW * 2;
        ui_take_event(ui);
    }
    keep_in_range(scroll);
    scroll->outer_clip = ui->clip;
    ui_set_clip(ui, ui_rect_meet(view, ui->clip));
    view.y += scroll->offset;
    return view;
}

void ui_scroll_end(Ui *ui, UiScroll *scroll, const char *name, UiRect rest) {
    UiRect view = scroll->view;
    scroll->content = view.h - rest.h;
    ui_set_clip(ui, scroll->outer_clip);
    UiRect wanted = ui->walk.reveal;
    if (!ui_rect_is_empty(wanted)) {
        double top = view.y + view.h + scroll->offset - wanted.y - wanted.h;
        ui_scroll_reveal(scroll, top - UI_GAP, wanted.h + 2 * UI_GAP);
        scroll->content = view.h - rest.h;
        ui->walk.reveal = (UiRect){0};
    }
    double hidden = scroll->content - view.h;
    double length = ui_max(view.h * view.h / scroll->content, SHORTEST_THUMB);
    if (hidden <= 0 || length >= view.h) {
        return;
    }
    UiRect bar = ui_cut_right(&view, BAR_WIDTH);
    double travel = bar.h - length;
    double below_top = bar.y + bar.h - ui->pointer.y;
    UiTouch touch = ui_sense(ui, name, bar, NULL);
    if (touch.pressed) {
        double into_thumb = below_top - travel * scroll->offset / hidden;
        ui->grab = into_thumb >= 0 && into_thumb <= length ? into_thumb : length / 2;
    }
    if (touch.held) {
        scroll->offset = (below_top - ui->grab) / travel * hidden;
    }
    keep_in_range(scroll);
    ui_cut_top(&bar, travel * scroll->offset / hidden);
    ui_round(ui, ui_inset(ui_cut_top(&bar, length), 2, 2), 2.5,
             touch.hovered || touch.held ? COLOR_MUTED : COLOR_DISABLED);
}

void ui_scroll_reveal(UiScroll *scroll, double top, double height) {
    scroll->offset = ui_min(top, ui_max(scroll->offset, top + height - scroll->view.h));
    scroll->content = ui_max(scroll->content, top + height);
}
