/* The session's prompts, as dialogs that cover the window. */
#include "editor/panels/parts.h"

#include "editor/session/disk.h"

static void unsaved_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    UiLine title =
        ui_line("Save the changes to the scene \"%s\"?", document_name(panels->document).text);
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

/* Neither answer has a key, since it can appear while the user is typing. */
static void outdated_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    const Document *document = panels->document;
    UiRect area = dialog_frame(
        ui, ui_line("%s has changed on the disk", path_name(document->path)).text, 480, 162);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    const char *cost = history_is_unsaved(&document->history)
                           ? "Loading it discards the changes that you have not saved."
                           : "It cannot be loaded as it is now.";
    ui_paragraph(ui, &area, COLOR_MUTED,
                 ui_line("%s If you keep your version, exports use it, and saving leaves the other "
                         "beside the scene as a .bak file.",
                         cost)
                     .text);
    if (dialog_button(ui, &buttons, "Keep mine", false)) {
        session_overrule(panels->session);
    } else if (dialog_button(ui, &buttons, "Load theirs", false)) {
        session_reload(panels->session);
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
                                                [PROMPT_EXPORT_REPORT] = export_report_dialog,
                                                [PROMPT_UNSAVED] = unsaved_dialog,
                                                [PROMPT_OUTDATED] = outdated_dialog,
                                                [PROMPT_FILES] = files_dialog,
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
