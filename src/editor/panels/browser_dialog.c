/* The session's own list of files. */
#include "editor/panels/parts.h"

/* Returns the entry that was clicked, or SIZE_MAX. */
static size_t list_entries(Ui *ui, Browser *browser, UiRect view, bool wants_folder) {
    size_t clicked = SIZE_MAX;
    ui_round(ui, view, UI_RADIUS, COLOR_WELL);
    UiRect area = ui_scroll_begin(ui, &browser->scroll, ui_inset(view, 2, 2));
    for (size_t i = 0; i < browser->listing.count; i++) {
        const FolderEntry *entry = &browser->listing.entries[i];
        UiRect row = ui_cut_top(&area, UI_ROW - 2);
        if (ui_rect_is_empty(ui_rect_meet(row, view))) {
            continue;
        }
        UiLine name = ui_line("entry %s", entry->name);
        ui_cut_right(&row, 9);
        UiControl control = {
            .name = name.text, .label = "", .flat = true, .on = browser->marked[i]};
        clicked = ui_button(ui, row, control) ? i : clicked;
        ui_icon(ui, ui_cut_left(&row, 22), entry->is_folder ? ICON_RIGHT : ICON_NONE, COLOR_ACCENT);
        ui_text(ui, row, entry->is_folder ? FONT_BOLD : FONT_BODY, ALIGN_LEFT,
                wants_folder && !entry->is_folder ? COLOR_DISABLED : COLOR_TEXT, entry->name);
    }
    ui_scroll_end(ui, &browser->scroll, "files", area);
    return clicked;
}

void browser_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    Browser *browser = &panels->session->browser;
    const FileJob *job = &panels->session->job;
    InputEvent event = ui->event;
    UiRect area = dialog_frame(ui, job->request.title, 560, 440);

    UiRect top = panel_row(&area);
    bool up = ui_button(ui, ui_cut_left(&top, 28),
                        (UiControl){.name = "up", .icon = ICON_UP, .tip = "The folder above"});
    ui_text(ui, ui_inset(top, 8, 0), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, browser->folder);

    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_cut_bottom(&area, UI_PAD);
    if (event.kind == INPUT_TEXT && !ui->typing.id) {
        ui_focus(ui, FILE_NAME_FIELD, "");
    }
    if (ui_field(ui, ui_cut_bottom(&area, UI_ROW), FILE_NAME_FIELD, browser->name,
                 sizeof browser->name, "A name, or a whole path")) {
        browser_unmark(browser);
    }
    ui_cut_bottom(&area, UI_GAP);
    bool wants_folder = job->request.kind == REQUEST_OPEN_FOLDER;
    size_t clicked = list_entries(ui, browser, area, wants_folder);

    const char *verb = browser->replacing                       ? "Replace"
                       : job->request.kind == REQUEST_SAVE_FILE ? "Save"
                       : wants_folder                           ? "Choose folder"
                                                                : "Open";
    bool chosen = dialog_button(ui, &buttons, verb, true);
    bool cancelled = dialog_button(ui, &buttons, "Cancel", false);
    ui_text(ui, buttons, FONT_BODY, ALIGN_LEFT, COLOR_WARNING, browser->warning);
    int key = event.kind == INPUT_KEY_DOWN && !event.repeat ? event.key : NO_KEY;
    if (clicked != SIZE_MAX) {
        chosen = browser_click(browser, job, clicked, event.modifiers, ui->now);
    }
    if (cancelled || key == KEY_ESCAPE) {
        session_stay(panels->session);
    } else if (chosen || key == KEY_ENTER) {
        PathList paths = {0};
        browser_choose(browser, job, &paths);
        if (paths.count) {
            session_chose(panels->session, (const char *const *)paths.paths, paths.count);
        }
        path_list_free(&paths);
    } else if (up) {
        browser_enter(browser, job, "..");
    }
}
