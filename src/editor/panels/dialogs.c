/* The session's prompts, as dialogs that cover the window. */
#include "editor/panels/parts.h"

#include "editor/actions/action_table.h"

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
        {"Cancel the drag", "Esc"},
        {"Nudge by 1, or by 10", "arrows, Shift"},
        {"Select several", "Shift+click, box"},
        {"A sprite's menu", "right click"},
        {"Zoom", "wheel"},
        {"Pan", "middle or Space drag"},
        {"Steer in play", "arrows, WASD"},
        {"Jump", "Up, W, Space"},
        {"Erase, or fill", "right or Shift drag"},
    };
    help_heading(ui, column, "Pointer and arrows");
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        help_line(ui, column, lines[i][0], lines[i][1]);
    }
}

static void help_on_group(Ui *ui, UiRect *column, const ActionGroup *group) {
    help_heading(ui, column, group->title);
    for (size_t i = 0; i < group->count; i++) {
        UiLine keys = action_keys(&group->actions[i], true);
        if (keys.text[0]) {
            help_line(ui, column, group->actions[i].label, keys.text);
        }
    }
}

static void help_dialog(Panels *panels) {
    static const ActionGroup *const columns[3][3] = {
        {&file_actions, &frame_actions},
        {&edit_actions, &sprite_actions, &method_actions},
        {&tool_actions, &view_actions}};
    Ui *ui = &panels->ui;
    UiRect view = dialog_frame(ui, "Keys", 900, 610);
    UiRect buttons = ui_cut_bottom(&view, UI_ROW + 2);
    ui_cut_bottom(&view, 6);
    UiRect area = ui_scroll_begin(ui, &panels->dialog_scroll, view);
    UiRect rest = area;
    ui_cut_right(&area, 14);
    for (int i = 0; i < 3; i++) {
        UiRect column = ui_column(area, i, 3, 26);
        if (i == 0) {
            help_on_pointer(ui, &column);
        }
        for (int j = 0; j < 3 && columns[i][j]; j++) {
            help_on_group(ui, &column, columns[i][j]);
        }
        rest.h = ui_min(rest.h, column.h);
    }
    ui_scroll_end(ui, &panels->dialog_scroll, "keys", rest);
    if (dialog_button(ui, &buttons, "Close", true) || ui_take_key(ui, KEY_F1) ||
        ui_take_key(ui, KEY_ENTER)) {
        panels_dismiss(panels);
    }
    ui_text(ui, buttons, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("hitmask %s", hmk_version()).text);
}

static void export_options(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Mask file", "C header", "PNG",
                                         "Text",      "Boxes",    "Outline"};
    static const char *const purposes[] = {
        "A .hmk file with named frames and their origins. A game loads it with hmk_pack_from_file.",
        "The same as a header to compile in, for hmk_pack_from_memory.",
        "The frame on show as an image, opaque where it is solid.",
        "The frame on show as rows of # and . from the top.",
        "A JSON array of the rectangles that cover the frame on show exactly.",
        "JSON polygons round the parts and holes of the frame on show."};
    static const UiRange tolerance = {.name = "tolerance",
                                      .tip = "How far a simplified outline may stray; 0 is exact",
                                      .high = 8,
                                      .step = 0.25};
    Ui *ui = &panels->ui;
    FileJob *job = &panels->session->job;
    int format = (int)job->format;
    ui_choice(ui, ui_cut_top(area, UI_ROW + 2), labels, EXPORT_COUNT, &format, NULL);
    format += ui_take_key(ui, KEY_RIGHT) + (EXPORT_COUNT - 1) * ui_take_key(ui, KEY_LEFT);
    job->format = (ExportFormat)(format % EXPORT_COUNT);
    ui_cut_top(area, UI_PAD);
    UiRect purpose = ui_cut_top(area, 2 * UI_LINE + UI_PAD);
    ui_paragraph(ui, &purpose, COLOR_MUTED, purposes[job->format]);
    if (job->format == EXPORT_OUTLINE) {
        ui_slider(ui, panel_labelled(ui, area, "Tolerance"), tolerance, &job->tolerance);
    } else if (job->format <= EXPORT_C && document_animation_length(panels->document)) {
        UiLine label = ui_line("Only this frame (of %d)", playback_tag(panels->document).length);
        job->one_frame ^= ui_checkbox(
            ui, panel_row(area),
            (UiControl){.name = "one frame", .label = label.text, .on = job->one_frame});
    }
}

static void export_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    const Sprite *sprite = document_primary(panels->document);
    UiLine title = ui_line("Export the mask of %s", sprite ? sprite->name : "");
    UiRect area = dialog_frame(ui, title.text, 500, 204);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    export_options(panels, &area);
    if (dialog_button(ui, &buttons, "Export…", true) || ui_take_key(ui, KEY_ENTER)) {
        session_ask_for_file(panels->session, JOB_EXPORT);
    } else if (dialog_button(ui, &buttons, "Cancel", false)) {
        panels_dismiss(panels);
    }
}

static void unsaved_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    UiLine title = ui_line("Save the changes to %s?", document_name(panels->document).text);
    UiRect area = dialog_frame(ui, title.text, 420, 128);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_paragraph(ui, &area, COLOR_MUTED, "They are lost otherwise. D discards them.");
    bool save = dialog_button(ui, &buttons, "Save", true) || ui_take_key(ui, KEY_ENTER);
    bool cancel = dialog_button(ui, &buttons, "Cancel", false);
    bool discard = dialog_button(ui, &buttons, "Discard", false) || ui_take_key(ui, 'D');
    if (save) {
        session_save(panels->session);
    } else if (discard) {
        session_go_on(panels->session);
    } else if (cancel) {
        panels_dismiss(panels);
    }
}

static void waiting_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    UiRect area = dialog_frame(ui, panels->session->job.request.title, 420, 128);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_paragraph(ui, &area, COLOR_MUTED, "The file dialog is in a window of its own.");
    if (dialog_button(ui, &buttons, "Cancel", false)) {
        panels_dismiss(panels);
    } else if (dialog_button(ui, &buttons, "Choose here", false)) {
        session_browse(panels->session);
    }
}

void panel_dialog(Panels *panels) {
    static void (*const dialogs[])(Panels *) = {[PROMPT_HELP] = help_dialog,
                                                [PROMPT_EXPORT] = export_dialog,
                                                [PROMPT_UNSAVED] = unsaved_dialog,
                                                [PROMPT_WAITING] = waiting_dialog,
                                                [PROMPT_BROWSER] = browser_dialog};
    Ui *ui = &panels->ui;
    /* A key that is still down from before must not answer a question. */
    if (ui->event.kind == INPUT_KEY_DOWN && ui->event.repeat && !ui->typing.id) {
        ui_take_event(ui);
    }
    dialogs[panels->session->prompt](panels);
    if (ui_take_key(ui, KEY_ESCAPE)) {
        panels_dismiss(panels);
    }
}
