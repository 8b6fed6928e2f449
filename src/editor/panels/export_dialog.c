/* What to export, in which form and where; and what went wrong if anything did. */
#include "editor/panels/parts.h"

#include <stdlib.h>

#define MAX_REMARKS_SHOWN 200

static void choose_scope(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"One sprite", "All, a file each", "All, as one pack"};
    Ui *ui = &panels->ui;
    FileJob *job = &panels->session->job;
    int first = document_primary(panels->document) ? SCOPE_SPRITE : SCOPE_FILES;
    int chosen = (int)job->scope - first;
    ui_choice(ui, ui_cut_top(area, UI_ROW + 2), labels + first, SCOPE_COUNT - first, &chosen, NULL);
    chosen += ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP);
    job->scope = (ExportScope)ui_clamp(first + chosen, first, SCOPE_COUNT - 1);
    ui_cut_top(area, UI_PAD);
}

static const char *purpose_of(const FileJob *job) {
    static const char *const purposes[] = {
        "A .hmk file with named frames and their origins. A game loads it with hmk_pack_from_file.",
        "The same as a header to compile in, for hmk_pack_from_memory.",
        "The frame on show as an image, opaque where it is solid.",
        "The frame on show as rows of # and . from the top.",
        "A JSON array of the rectangles that cover the frame on show exactly.",
        "JSON polygons round the parts and holes of the frame on show."};
    if (job->scope == SCOPE_PACK && job->format == EXPORT_HMK) {
        return "One .hmk file. A still image is its frame NAME; other frames are NAME/FRAME, and "
               "tags NAME/TAG.";
    }
    return purposes[job->format];
}

static void choose_format(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Mask file", "C header", "PNG",
                                         "Text",      "Boxes",    "Outline"};
    static const UiRange tolerance = {.name = "tolerance",
                                      .tip = "How far a simplified outline may stray; 0 is exact",
                                      .high = 8,
                                      .step = 0.25};
    Ui *ui = &panels->ui;
    FileJob *job = &panels->session->job;
    int count = job->scope == SCOPE_PACK ? EXPORT_C + 1 : EXPORT_COUNT;
    int format = (int)job->format < count ? (int)job->format : EXPORT_HMK;
    ui_choice(ui, ui_cut_top(area, UI_ROW + 2), labels, count, &format, NULL);
    format += ui_take_key(ui, KEY_RIGHT) + (count - 1) * ui_take_key(ui, KEY_LEFT);
    job->format = (ExportFormat)(format % count);
    ui_cut_top(area, UI_PAD);
    UiRect purpose = ui_cut_top(area, 2 * UI_LINE + UI_PAD);
    ui_paragraph(ui, &purpose, COLOR_MUTED, purpose_of(job));
    if (job->format == EXPORT_OUTLINE) {
        ui_slider(ui, panel_labelled(ui, area, "Tolerance"), tolerance, &job->tolerance);
    } else if (job->scope == SCOPE_SPRITE && export_is_pack(job->format) &&
               document_animation_length(panels->document)) {
        UiLine label = ui_line("Only this frame (of %d)", playback_tag(panels->document).length);
        job->one_frame ^= ui_checkbox(
            ui, panel_row(area),
            (UiControl){.name = "one frame", .label = label.text, .on = job->one_frame});
    }
}

/* Where the scene went last, if that suits what is chosen now. */
static const char *remembered_place(const Panels *panels) {
    const FileJob *job = &panels->session->job;
    const ExportTarget *last = &scene_settings(panels->document->scene)->target;
    bool suits = last->is_folder ? job->scope == SCOPE_FILES
                                 : job->scope == SCOPE_PACK && job->format == last->format;
    return suits ? last->path : NULL;
}

void export_dialog(Panels *panels) {
    static const JobKind jobs[] = {JOB_EXPORT, JOB_EXPORT_FILES, JOB_EXPORT_PACK};
    Ui *ui = &panels->ui;
    Session *session = panels->session;
    const Sprite *sprite = document_primary(panels->document);
    size_t count = scene_count(panels->document->scene);
    UiLine title = session->job.scope == SCOPE_SPRITE && sprite
                       ? ui_line("Export the mask of %s", sprite->name)
                       : ui_line("Export %s sprite%s", number_grouped((int64_t)count).text,
                                 count == 1 ? "" : "s");
    UiRect area = dialog_frame(ui, title.text, 520, 272);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    choose_scope(panels, &area);
    choose_format(panels, &area);
    const char *place = remembered_place(panels);
    bool elsewhere = false;
    if (place) {
        UiRect row = panel_row(&area);
        elsewhere = ui_button(ui, panel_cut_for(ui, &row, "Change…", ALIGN_RIGHT),
                              (UiControl){.name = "Change…"});
        ui_cut_right(&row, UI_PAD);
        ui_text(ui, ui_cut_left(&row, 26), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, "To");
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, place);
    }
    bool goes = dialog_button(ui, &buttons, place ? "Export now" : "Export…", true) ||
                ui_take_key(ui, KEY_ENTER);
    bool cancelled = dialog_button(ui, &buttons, "Cancel", false);
    if (session->job.scope != SCOPE_SPRITE) {
        ui_text(
            ui, buttons, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("Next time, %s repeats it", action_keys(action_named("export-all"), false).text)
                .text);
    }
    if (goes && place) {
        session_export_all(session, file_job_export_target(&session->job, place));
    } else if (goes || elsewhere) {
        session_ask_for_file(session, jobs[session->job.scope]);
    } else if (cancelled) {
        panels_dismiss(panels);
    }
}

void export_report_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    const ExportReport *report = &panels->session->report;
    const ExportResult *result = &report->result;
    size_t count = result->problem_count + result->notes.count;
    UiRect area = dialog_frame(ui, "The export needs your attention", 620,
                               ui_min(170 + 44 * (double)count, 460));
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_cut_bottom(&area, UI_PAD);
    ui_text(ui, panel_row(&area), FONT_BODY, ALIGN_LEFT, COLOR_WARNING, report->summary);
    ui_round(ui, area, UI_RADIUS, COLOR_WELL);
    UiRect list =
        ui_inset(ui_scroll_begin(ui, &panels->dialog_scroll, ui_inset(area, 2, 6)), 10, 0);
    for (size_t i = 0; i < count && i < MAX_REMARKS_SHOWN; i++) {
        bool is_problem = i < result->problem_count;
        char *note =
            is_problem ? NULL : note_without_mark(result->notes.lines[i - result->problem_count]);
        ui_paragraph(ui, &list, COLOR_TEXT, is_problem ? result->problems[i].text : note);
        free(note);
        ui_cut_top(&list, UI_GAP + 2);
    }
    if (count > MAX_REMARKS_SHOWN) {
        ui_paragraph(ui, &list, COLOR_MUTED,
                     ui_line("And %zu more.", count - MAX_REMARKS_SHOWN).text);
    }
    ui_scroll_end(ui, &panels->dialog_scroll, "remarks", list);
    if (dialog_button(ui, &buttons, "Close", true) || ui_take_key(ui, KEY_ENTER)) {
        panels_dismiss(panels);
    }
}
