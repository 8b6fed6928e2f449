/* The strip over the view: something that needs an answer, or else the scene's hint. */
#include "editor/panels/parts.h"

#include "editor/document/retime.h"
#include "scene/folders/following.h"
#include "support/path.h"

typedef enum {
    BANNER_NONE,
    BANNER_RECOVERY,
    BANNER_FOLDERS,
    BANNER_FRAMES,
    BANNER_HINT
} Banner;

static Banner banner_of(const Panels *panels) {
    const Scene *scene = panels->document->scene;
    if (panels->session->recovery.offered) {
        return BANNER_RECOVERY;
    }
    if (scene_folder_problem(scene)) {
        return BANNER_FOLDERS;
    }
    if (panels->stage->view.faults >> FAULT_FRAMES & 1) {
        return BANNER_FRAMES;
    }
    return scene_settings(scene)->hint && !panels->hint_closed ? BANNER_HINT : BANNER_NONE;
}

bool has_banner(const Panels *panels) {
    return banner_of(panels) != BANNER_NONE;
}

static void offer_recovery(Panels *panels, UiRect *row) {
    Ui *ui = &panels->ui;
    const char *owner = panels->session->recovery.offered_for;
    UiLine tip = ui_line("Open the work on %s", owner ? path_name(owner) : "a new scene");
    bool discard = ui_button(ui, panel_cut_for(ui, row, "Discard it", ALIGN_RIGHT),
                             (UiControl){.name = "Discard it", .tip = "Delete it for good"});
    ui_cut_right(row, UI_GAP);
    if (ui_button(ui, panel_cut_for(ui, row, "Restore", ALIGN_RIGHT),
                  (UiControl){.name = "Restore", .tip = tip.text, .on = true})) {
        session_leave(panels->session, LEAVE_TO_RECOVERY);
    } else if (discard) {
        recovery_discard(&panels->session->recovery);
    }
}

static void offer_retiming(Panels *panels, UiRect *row) {
    Ui *ui = &panels->ui;
    UiControl keep = {.name = "Leave it", .tip = "The work is on the right frames as it is"};
    UiControl follow = {.name = "Follow the art",
                        .tip =
                            "Move its hitboxes, tags and painting to where their frames have gone",
                        .on = true};
    bool keeps = ui_button(ui, panel_cut_for(ui, row, keep.name, ALIGN_RIGHT), keep);
    ui_cut_right(row, UI_GAP);
    bool follows = ui_button(ui, panel_cut_for(ui, row, follow.name, ALIGN_RIGHT), follow);
    ui_cut_right(row, UI_GAP);
    if (keeps || follows) {
        stage_rest(panels->stage);
        (follows ? retime_to_follow_art : retime_dismiss_warning)(panels->document);
    }
}

UiLine banner_text(const Panels *panels) {
    const Document *document = panels->document;
    switch (banner_of(panels)) {
    case BANNER_RECOVERY:
        return ui_line("An earlier run ended with unsaved work.");
    case BANNER_FOLDERS:
        return ui_line("%s", scene_folder_problem(document->scene));
    case BANNER_FRAMES:
        return ui_line("The art has changed: %s.",
                       review_message(&panels->session->review,
                                      selection_primary(&document->selection), FAULT_FRAMES));
    case BANNER_HINT:
        return ui_line("%s", scene_settings(document->scene)->hint);
    default:
        return (UiLine){""};
    }
}

void panel_banner(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    Banner banner = banner_of(panels);
    UiLine text = banner_text(panels);
    ui_fill(ui, rect, draw_with_alpha(banner == BANNER_HINT ? COLOR_ACCENT : COLOR_WARNING, 26));
    UiRect row = ui_inset(rect, 12, (rect.h - UI_ROW) / 2);
    if (banner == BANNER_RECOVERY) {
        offer_recovery(panels, &row);
    } else if (banner == BANNER_FRAMES) {
        offer_retiming(panels, &row);
    } else if (banner == BANNER_FOLDERS) {
        if (ui_button(ui, panel_cut_for(ui, &row, "Folders…", ALIGN_RIGHT),
                      (UiControl){.name = "Folders…"})) {
            panels->queued = action_named("files");
        }
    } else if (ui_button(ui, ui_cut_right(&row, UI_ROW),
                         (UiControl){.name = "close hint", .icon = ICON_CROSS, .flat = true})) {
        panels->hint_closed = true;
    }
    double height = ui_paragraph_height(ui, row.w, text.text);
    if (height > rect.h) {
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, text.text);
    } else {
        UiRect area = ui_rect_around(ui_rect_middle(row), row.w, height);
        ui_paragraph(ui, &area, COLOR_TEXT, text.text);
    }
}
