/* Every key, and what the pointer does. */
#include "editor/panels/parts.h"

#define MAX_COLUMNS 4
#define LONG_GROUP 16
#define COLUMN_WIDTH 250.0

static void help_line(Ui *ui, UiRect *column, const char *what, const char *keys) {
    UiRect row = ui_cut_top(column, UI_LINE + 2);
    ui_text_at_end(ui, &row, 6, FONT_BODY, COLOR_ACCENT, keys);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, what);
}

static void help_heading(Ui *ui, UiRect *column, const char *title) {
    ui_cut_top(column, 6);
    UiRect row = ui_cut_top(column, UI_ROW - 2);
    ui_text(ui, row, FONT_BOLD, ALIGN_LEFT, COLOR_MUTED, title);
    ui_fill(ui, (UiRect){row.x, row.y + 1, row.w, 1}, COLOR_HOVER);
}

static void help_on_pointer(Ui *ui, UiRect *column) {
    static const char *const lines[][2] = {
        {"Move a sprite", "drag it"},
        {"Scale, stretch, turn", "drag a handle"},
        {"Snap a handle", "Shift"},
        {"Cancel the drag", "Esc"},
        {"Nudge by 1, or by 10", "arrows, Shift"},
        {"Select several", "Shift+click, box"},
        {"A sprite's menu", "right click"},
        {"Retime a hitbox", "drag its bar"},
        {"Zoom", "wheel"},
        {"Pan", "middle or Space drag"},
        {"Steer in play", "arrows, WASD"},
        {"Jump", "Up, W, Space"},
        {"Erase, or fill", "right or Shift drag"},
        {"Next field, or back", "Tab, Shift+Tab"},
        {"Open a menu", "Alt+its initial"},
    };
    help_heading(ui, column, "Getting about");
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        help_line(ui, column, lines[i][0], lines[i][1]);
    }
}

static void help_on_group(Ui *ui, UiRect *column, const ActionGroup *group) {
    bool has_heading = false;
    for (size_t i = 0; i < group->count; i++) {
        UiLine keys = action_keys(&group->actions[i], true);
        if (keys.text[0] && !has_heading) {
            help_heading(ui, column, group->title);
            has_heading = true;
        }
        if (keys.text[0]) {
            help_line(ui, column, group->actions[i].label, keys.text);
        }
    }
}

static UiRect *emptiest(UiRect *columns, int count) {
    UiRect *best = columns;
    for (int i = 1; i < count; i++) {
        best = columns[i].h > best->h ? &columns[i] : best;
    }
    return best;
}

void help_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    UiRect view = dialog_frame(ui, "Keys", 1120, 760);
    UiRect buttons = ui_cut_bottom(&view, UI_ROW + 2);
    ui_cut_bottom(&view, 6);
    panels->dialog_scroll.offset +=
        2 * UI_ROW * (ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP)) +
        view.h * (ui_take_key(ui, KEY_PAGE_DOWN) - ui_take_key(ui, KEY_PAGE_UP));
    UiRect area = ui_scroll_begin(ui, &panels->dialog_scroll, view);
    UiRect rest = area;
    ui_cut_right(&area, 14);
    UiRect columns[MAX_COLUMNS] = {{0}};
    int count = (int)ui_clamp(area.w / COLUMN_WIDTH, 1, MAX_COLUMNS);
    for (int i = 0; i < count; i++) {
        columns[i] = ui_column(area, i, count, 22);
    }
    help_on_pointer(ui, columns);
    /* A long group that came last would leave the columns uneven. */
    for (int pass = 0; pass < 2; pass++) {
        for (const ActionGroup *const *group = action_groups; *group; group++) {
            if (((*group)->count >= LONG_GROUP) == (pass == 0)) {
                help_on_group(ui, emptiest(columns, count), *group);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        rest.h = ui_min(rest.h, columns[i].h);
    }
    ui_scroll_end(ui, &panels->dialog_scroll, "keys", rest);
    if (dialog_button(ui, &buttons, "Close", true) || ui_take_key(ui, KEY_F1) ||
        ui_take_key(ui, KEY_ENTER)) {
        panels_dismiss(panels);
    }
    ui_text(ui, buttons, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("hitmask %s", hmk_version()).text);
}
