/* What to export, in which form and where; and what went wrong if anything did. */
#include "editor/document/transform.h"
#include "editor/panels/parts.h"

#include <stdlib.h>

#define MAX_REMARKS_SHOWN 200
#define DIALOG_WIDTH 560.0
#define DIALOG_HEIGHT 420.0
#define PIECES_WIDTH 400.0 /* beside the rest, for the formats that have them */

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
        "JSON polygons round the parts and holes of the frame on show.",
        "JSON of every frame's convex pieces, for Box2D, LÖVE or any other engine.",
        "A .tscn scene for Godot 3 and 4, whose shapes and hitbox areas follow each animation.",
        "PhysicsEditor's JSON, with a Matter body for each frame and a sensor for each hitbox."};
    if (job->scope == SCOPE_PACK && job->format == EXPORT_HMK) {
        return "One .hmk file. A still image is its frame NAME; other frames are NAME/FRAME, and "
               "tags NAME/TAG.";
    }
    return purposes[job->format];
}

/* The formats from `first` up to `end`, side by side. */
static void choose_format_among(Ui *ui, UiRect *area, ExportFormat first, ExportFormat end,
                                ExportFormat *format) {
    static const char *const labels[] = {"Mask file", "C header",        "PNG",   "Text",  "Boxes",
                                         "Outline",   "Convex polygons", "Godot", "Phaser"};
    int chosen = (int)*format - (int)first;
    ui_choice(ui, ui_cut_top(area, UI_ROW + 2), labels + first, (int)(end - first), &chosen, NULL);
    *format = (ExportFormat)((int)first + chosen);
}

static bool suits_scope(const FileJob *job) {
    return job->scope != SCOPE_PACK || export_holds_many(job->format);
}

static void choose_format(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    FileJob *job = &panels->session->job;
    job->format = suits_scope(job) ? job->format : EXPORT_HMK;
    choose_format_among(ui, area, EXPORT_HMK,
                        job->scope == SCOPE_PACK ? EXPORT_PNG : EXPORT_POLYGONS, &job->format);
    ui_cut_top(area, 2);
    choose_format_among(ui, area, EXPORT_POLYGONS, EXPORT_COUNT, &job->format);
    int step = ui_take_key(ui, KEY_RIGHT) + (EXPORT_COUNT - 1) * ui_take_key(ui, KEY_LEFT);
    do {
        job->format = (ExportFormat)(((int)job->format + step) % EXPORT_COUNT);
    } while (!suits_scope(job));
    ui_cut_top(area, UI_PAD);
    /* In a low window, the plan has more need of the room. */
    if (ui->window.h >= DIALOG_HEIGHT) {
        panel_note(ui, area, COLOR_MUTED, purpose_of(job));
    }
}

static void choose_frames(Panels *panels, UiRect *area) {
    FileJob *job = &panels->session->job;
    const Sprite *sprite = document_primary(panels->document);
    UiLine of_tag = ui_line("Only %.60s", sprite->tag ? sprite->tag : "");
    const char *labels[] = {[FRAMES_ALL] = "Every frame",
                            [FRAMES_ONE] = "Just this frame",
                            [FRAMES_OF_TAG] = of_tag.text};
    int chosen = (int)job->frames;
    ui_choice(&panels->ui, panel_row(area), labels, FRAMES_OF_TAG + (sprite->tag != NULL), &chosen,
              NULL);
    job->frames = (ExportFrames)chosen;
}

/* Art that release 1.0.0 could export gets that release's format, unless the user asks for more. */
static void choose_pack_version(Panels *panels, UiRect *area) {
    FileJob *job = &panels->session->job;
    ExportPlan *plan = &panels->session->plan;
    export_plan_follow(plan, job, panels->document);
    if (!*plan->format_2_adds.text) {
        job->wants_format_2 = false;
        return;
    }
    UiLine label =
        ui_line("Keep its %s. The game needs hitmask 1.1 or later.", plan->format_2_adds.text);
    job->wants_format_2 ^= ui_checkbox(
        &panels->ui, panel_row(area),
        (UiControl){.name = "format 2", .label = label.text, .on = job->wants_format_2});
}

static void choose_details(Panels *panels, UiRect *area) {
    static const UiRange tolerance = {.name = "tolerance",
                                      .tip = "How far a simplified outline may stray; 0 is exact",
                                      .high = 8,
                                      .most = HMK_MAX_SIDE,
                                      .step = 0.25};
    static const UiRange corners = {.name = "corners",
                                    .tip = "The most corners of a piece; Box2D and LÖVE take 8",
                                    .low = 3,
                                    .high = 16,
                                    .least = 3,
                                    .most = MOST_MAX_POINTS};
    Ui *ui = &panels->ui;
    FileJob *job = &panels->session->job;
    if (export_is_simplified(job->format)) {
        ui_slider(ui, panel_labelled(ui, area, "Tolerance"), tolerance, &job->tolerance);
    }
    int32_t max_points = job->max_points ? job->max_points : DEFAULT_MAX_POINTS;
    if (export_is_shapes(job->format) &&
        panel_integer_slider(ui, area, "Corners", corners, &max_points)) {
        job->max_points = max_points;
    }
    if (job->scope == SCOPE_SPRITE && export_holds_many(job->format)) {
        if (document_animation_length(panels->document)) {
            choose_frames(panels, area);
        }
        choose_pack_version(panels, area);
    }
    if (job->scope == SCOPE_SPRITE && export_is_bodies(job->format)) {
        bool is_level = asset_is_map(document_primary_look(panels->document)->asset);
        job->is_static ^= ui_checkbox(ui, panel_row(area),
                                      (UiControl){.name = "static body",
                                                  .label = "A static body, for ground or walls",
                                                  .on = is_level || job->is_static,
                                                  .disabled = is_level});
    }
}

static void reset_sprite(Document *document, SpriteId id) {
    Sprite sprite = *scene_sprite(document->scene, id);
    transform_reset(&sprite, scene_look(document->scene, id), NULL);
    document_change(document, &sprite);
}

/* A line of the plan, with a button at its right. Returns whether that was clicked. */
static bool line_with_button(Ui *ui, UiRect *area, Color color, UiLine text, UiControl button) {
    UiRect row = panel_row(area);
    bool clicked = ui_button(ui, panel_cut_for(ui, &row, button.label, ALIGN_RIGHT), button);
    ui_cut_right(&row, UI_GAP);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, color, text.text);
    return clicked;
}

static void list_transformed(Panels *panels, const ExportPlan *plan, UiRect *area) {
    Ui *ui = &panels->ui;
    const char *tip = "Take back the turn, the scale and the flip";
    bool has_several = plan->transformed_count > 1;
    bool resets_all =
        has_several &&
        line_with_button(ui, area, COLOR_WARNING,
                         ui_line("%s:", transformed_in_words(plan->transformed_count).text),
                         (UiControl){.name = "Reset all", .label = "Reset all", .tip = tip});
    for (size_t i = 0; i < plan->transformed_count && (resets_all || i < MAX_REMARKS_SHOWN); i++) {
        const Sprite *sprite = scene_sprite(panels->document->scene, plan->transformed[i]);
        UiLine text =
            ui_line("%.200s is written %s", sprite->name, transform_in_words(&sprite->recipe).text);
        UiLine name = ui_line("unturn %s", sprite->name);
        if (resets_all ||
            line_with_button(ui, area, has_several ? COLOR_TEXT : COLOR_WARNING, text,
                             (UiControl){.name = name.text, .label = "Reset", .tip = tip})) {
            reset_sprite(panels->document, sprite->id);
        }
    }
}

static UiRect begin_remarks(Panels *panels, UiRect area) {
    ui_round(&panels->ui, area, UI_RADIUS, COLOR_WELL);
    return ui_inset(ui_scroll_begin(&panels->ui, &panels->dialog_scroll, ui_inset(area, 2, 6)), 10,
                    0);
}

static void remark(Ui *ui, UiRect *list, Color color, const char *text) {
    ui_paragraph(ui, list, color, text);
    ui_cut_top(list, UI_GAP + 2);
}

/* `count` is the length of the longest list in them, which may have been cut short. */
static void end_remarks(Panels *panels, UiRect list, size_t count) {
    if (count > MAX_REMARKS_SHOWN) {
        remark(&panels->ui, &list, COLOR_MUTED,
               ui_line("And %zu more.", count - MAX_REMARKS_SHOWN).text);
    }
    ui_scroll_end(&panels->ui, &panels->dialog_scroll, "remarks", list);
}

static void show_plan(Panels *panels, UiRect area) {
    ExportPlan *plan = &panels->session->plan;
    export_plan_follow(plan, &panels->session->job, panels->document);
    UiRect list = begin_remarks(panels, area);
    remark(&panels->ui, &list, COLOR_TEXT, export_plan_contents(plan).text);
    const FileJob *job = &panels->session->job;
    if (export_is_shapes(job->format) && job->tolerance == 0) {
        remark(&panels->ui, &list, COLOR_MUTED,
               "At a tolerance of 0 a slope is steps, on which a body snags. Try 1.5.");
    }
    for (size_t i = 0; i < plan->warnings.count && i < MAX_REMARKS_SHOWN; i++) {
        remark(&panels->ui, &list, COLOR_WARNING, plan->warnings.lines[i]);
    }
    list_transformed(panels, plan, &list);
    end_remarks(panels, list,
                (size_t)ui_max((double)plan->warnings.count, (double)plan->transformed_count));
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
                       : ui_line("Export %s", ui_counted((int64_t)count, "sprite", "sprites").text);
    bool has_pieces = export_is_shapes(session->job.format);
    UiRect area =
        dialog_frame(ui, title.text, DIALOG_WIDTH + has_pieces * PIECES_WIDTH, DIALOG_HEIGHT);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_cut_bottom(&area, UI_PAD);
    if (has_pieces) {
        UiRect beside = ui_cut_right(&area, area.w * PIECES_WIDTH / (DIALOG_WIDTH + PIECES_WIDTH));
        ui_cut_left(&beside, 2 * UI_PAD);
        shape_view(panels, beside);
    }
    choose_scope(panels, &area);
    choose_format(panels, &area);
    choose_details(panels, &area);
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
    ui_cut_top(&area, UI_GAP);
    show_plan(panels, area);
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
    UiRect list = begin_remarks(panels, area);
    for (size_t i = 0; i < count && i < MAX_REMARKS_SHOWN; i++) {
        bool is_problem = i < result->problem_count;
        char *note =
            is_problem ? NULL : note_without_mark(result->notes.lines[i - result->problem_count]);
        remark(ui, &list, COLOR_TEXT, is_problem ? result->problems[i].text : note);
        free(note);
    }
    end_remarks(panels, list, count);
    if (dialog_button(ui, &buttons, "Close", true) || ui_take_key(ui, KEY_ENTER)) {
        panels_dismiss(panels);
    }
}
