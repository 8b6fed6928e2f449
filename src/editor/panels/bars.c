/* The toolbar and the status line. */
#include "editor/panels/parts.h"

#include "scene/folders/followed.h"

#include "editor/document/sprite_query.h"
#include "editor/tools/canvas.h"

#include <math.h>

static void part(Ui *ui, UiRect *row) {
    UiRect gap = ui_cut_left(row, 13);
    ui_fill(ui, (UiRect){gap.x + 6, gap.y + 4, 1, gap.h - 8}, COLOR_HOVER);
}

/* The menu of the bar that a key asks for: Alt and its initial, or an arrow beside the open one. */
static bool is_called_by_key(const Panels *panels, const char *label, Menu menu) {
    const InputEvent *event = &panels->ui.event;
    bool bar_is_open = panels->menu != MENU_NONE && panels->menu <= MENU_DEMOS;
    if (event->kind != INPUT_KEY_DOWN || (panels->ui.blocked && !bar_is_open) || panels->ui.held) {
        return false;
    }
    int steps = ((int)menu - (int)panels->menu + MENU_DEMOS) % MENU_DEMOS;
    return (event->modifiers == WITH_ALT && event->key == label[0]) ||
           (bar_is_open && event->key == KEY_RIGHT && steps == 1) ||
           (bar_is_open && event->key == KEY_LEFT && steps == MENU_DEMOS - 1);
}

/* While one menu is open, pointing at another's button opens that instead. */
static void menu_button(Panels *panels, UiRect rect, const char *label, Menu menu) {
    Ui *ui = &panels->ui;
    Menu open = panels->menu;
    bool slid = open != MENU_NONE && open <= MENU_DEMOS && open != menu &&
                ui->event.kind == INPUT_MOVE && ui_rect_has(rect, ui->pointer);
    if (ui_button(ui, rect, (UiControl){.name = label, .flat = true, .on = open == menu}) || slid) {
        panels_open_menu(panels, menu, rect);
    } else if (is_called_by_key(panels, label, menu)) {
        ui_take_event(ui);
        panels_open_menu(panels, menu, rect);
        ui->menu.lit = 1;
    }
}

/* It is left out if there is no room for it. */
static void action_at_end(Panels *panels, UiRect *row, const char *action, const char *label) {
    if (row->w >= ui_text_width(&panels->ui, FONT_BODY, label) + 20) {
        panel_action(panels, panel_cut_for(&panels->ui, row, label, ALIGN_RIGHT), action,
                     (UiControl){.label = label, .flat = true});
    }
}

/* The first three of a group, of which one is on. */
static void choice_of(Panels *panels, UiRect *row, const ActionGroup *group) {
    UiRect rest = *row;
    for (size_t i = 0; i < 3; i++) {
        panel_cut_for(&panels->ui, &rest, group->actions[i].label, ALIGN_LEFT);
    }
    ui_round(&panels->ui, (UiRect){row->x, row->y - 1, rest.x - row->x, row->h + 2}, UI_RADIUS + 1,
             COLOR_WELL);
    for (size_t i = 0; i < 3; i++) {
        const Action *action = &group->actions[i];
        panel_action(panels, panel_cut_for(&panels->ui, row, action->label, ALIGN_LEFT),
                     action->name, (UiControl){.flat = true});
    }
}

void panel_toolbar(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    UiRect row = ui_inset(rect, 6, 7);
    menu_button(panels, panel_cut_for(ui, &row, "File", ALIGN_LEFT), "File", MENU_FILE);
    menu_button(panels, panel_cut_for(ui, &row, "Edit", ALIGN_LEFT), "Edit", MENU_EDIT);
    menu_button(panels, panel_cut_for(ui, &row, "View", ALIGN_LEFT), "View", MENU_VIEW);
    menu_button(panels, panel_cut_for(ui, &row, "Demos", ALIGN_LEFT), "Demos", MENU_DEMOS);
    part(ui, &row);
    choice_of(panels, &row, &tool_actions);
    part(ui, &row);
    choice_of(panels, &row, &view_actions);
    action_at_end(panels, &row, "help", "Help");
    action_at_end(panels, &row, "export", "Export");
    /* It is there only as a sign of unsaved work; the File menu always has it. */
    if (document_is_unsaved(panels->document)) {
        action_at_end(panels, &row, "save", "Save •");
    }
}

static void describe_pixel(Panels *panels, UiRect row) {
    Ui *ui = &panels->ui;
    hmk_vec pixel = viewport_pointer_pixel(&panels->stage->viewport);
    UiLine line = ui_line("x %d   y %d", pixel.x, pixel.y);
    /* In a drag the pixel never changes, and the search for it would cost every move. */
    bool is_dragging = panels->stage->canvas.gesture.held.id != 0;
    const Sprite *sprite = is_dragging ? NULL : sprite_seen(panels->document->scene, pixel);
    if (sprite && row.w > 330) {
        ArtPixel art = sprite_art_pixel(panels->document->scene, sprite, pixel);
        bool solid =
            hmk_contains(sprite_pixels(panels->document->scene, sprite)->mask, sprite->at, pixel);
        line = ui_line("%s     #%06X   alpha %d   %s", line.text, (unsigned)art.color, art.alpha,
                       solid ? "solid" : "empty");
    }
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, line.text);
}

void panel_status(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    UiRect row = ui_inset(rect, 6, 2);
    double factor = panels->stage->viewport.camera.zoom;
    UiLine zoom = ui_line(factor < 0.1 ? "%.2g %%" : "%.0f %%", factor * 100);
    panel_action(panels, ui_cut_left(&row, 66), "fit",
                 (UiControl){.label = zoom.text, .flat = true});
    row = ui_inset(row, 6, 0);
    Message *message = &panels->document->message;
    bool has_note = message->text[0] && !message->is_error;
    const char *text = has_note ? message->text : canvas_hint(&panels->stage->canvas);
    double width = ui_min(ui_text_width(ui, FONT_BODY, text) + 16, row.w - 130);
    UiRect place = ui_cut_right(&row, ceil(width));
    if (has_note) {
        ui_round(ui, place, UI_RADIUS, COLOR_ACCENT_FILL);
        if (ui_sense(ui, "note", place, NULL).clicked) {
            message->text[0] = '\0';
        }
    }
    ui_text(ui, ui_inset(place, 8, 0), FONT_BODY, ALIGN_RIGHT, has_note ? COLOR_WHITE : COLOR_MUTED,
            text);
    if (ui->list && viewport_has_pointer(&panels->stage->viewport)) {
        describe_pixel(panels, row);
    }
}
