/* The session's prompts, as dialogs that cover the window. */
#include "editor/panels/parts.h"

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
