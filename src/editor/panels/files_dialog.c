/* The inventory of the scene's folders: a page for each role, and one for what is followed. */
#include "editor/panels/parts.h"

#include "editor/session/disk.h"
#include "scene/folders/following.h"

#define MOST_PROBLEMS_SHOWN 200

/* A change is made after the whole dialog, since it replaces the inventory. */
typedef struct {
    const char *unfollowed;
    const InventoryFile *excluded;
    UiLine pattern;
    bool excludes; /* or else takes the pattern away */
} Change;

static bool row_button(Ui *ui, UiRect *row, const char *label, const char *subject) {
    UiLine name = ui_line("%s %s", label, subject);
    bool is_clicked = ui_button(ui, ui_inset(panel_cut_for(ui, row, label, ALIGN_RIGHT), 0, 1),
                                (UiControl){.name = name.text, .label = label});
    ui_cut_right(row, UI_PAD);
    return is_clicked;
}

static void list_problem(Ui *ui, UiRect *area, const InventoryFile *file, Change *change) {
    UiRect row = ui_cut_top(area, UI_ROW);
    if (row_button(ui, &row, "Exclude", file->relative)) {
        change->excluded = file;
    }
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_WARNING, file->relative);
    ui_paragraph(ui, area, COLOR_MUTED, file->reason);
    ui_cut_top(area, UI_GAP + 2);
}

static void list_files(Ui *ui, UiRect *area, const Inventory *inventory, FileRole role,
                       Change *change) {
    size_t count = 0;
    for (const InventoryFile *file = inventory->files; file < inventory->files + inventory->count;
         file++) {
        if (file->role == role && role == ROLE_PROBLEM && count++ < MOST_PROBLEMS_SHOWN) {
            list_problem(ui, area, file, change);
        } else if (file->role == role) {
            UiRect row = ui_cut_top(area, UI_ROW - 2);
            if (!ui_rect_is_empty(ui_rect_meet(row, ui->clip))) {
                UiRect name = ui_cut_left(&row, 0.4 * row.w);
                ui_cut_right(&name, UI_PAD);
                ui_text(ui, name, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, file->relative);
                ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, file->reason);
            }
        }
    }
}

static void list_folders(Ui *ui, UiRect *area, const Scene *scene, Change *change) {
    const SceneSettings *settings = scene_settings(scene);
    if (scene_folder_problem(scene)) {
        ui_paragraph(ui, area, COLOR_WARNING, scene_folder_problem(scene));
        ui_cut_top(area, UI_GAP);
    }
    for (const char *const *folder = settings->folders; *folder; folder++) {
        UiRect row = ui_cut_top(area, UI_ROW + 2);
        change->unfollowed =
            row_button(ui, &row, "Stop following", *folder) ? *folder : change->unfollowed;
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, *folder);
    }
    for (const char *at = settings->excludes; at && *at; at = names_next(at)) {
        UiRect row = ui_cut_top(area, UI_ROW + 2);
        UiLine pattern = ui_line("%.*s", (int)names_length(at), at);
        change->pattern = row_button(ui, &row, "Include", pattern.text) ? pattern : change->pattern;
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
                ui_line("without %s", pattern.text).text);
    }
}

static void choose_page(Panels *panels, UiRect row) {
    static const char *const titles[] = {"Sprites", "Parts", "Skipped", "Problems"};
    const Inventory *inventory = scene_inventory(panels->document->scene);
    int64_t counts[ROLE_COUNT] = {0};
    for (size_t i = 0; i < inventory->count; i++) {
        counts[inventory->files[i].role]++;
    }
    for (int page = 0; page <= FOLDERS_PAGE; page++) {
        const char *name = page == FOLDERS_PAGE ? "Folders" : titles[page];
        UiLine label = page == FOLDERS_PAGE
                           ? ui_line("%s", name)
                           : ui_line("%s  %s", name, number_grouped(counts[page]).text);
        if (ui_button(&panels->ui, ui_column(row, page, FOLDERS_PAGE + 1, UI_GAP),
                      (UiControl){.name = name,
                                  .label = label.text,
                                  .on = page == panels->session->files_page})) {
            panels->session->files_page = page;
            panels->dialog_scroll.offset = 0;
        }
    }
}

/* Its parts go with it, or the image of a broken sheet would become a sprite. */
static bool exclude_file(Scene *scene, const InventoryFile *excluded, Failure *failure) {
    const Inventory *inventory = scene_inventory(scene);
    bool fine = true;
    for (size_t i = 0; i < inventory->count && fine; i++) {
        const InventoryFile *file = &inventory->files[i];
        if (file == excluded || source_of(file) == excluded) {
            fine = scene_exclude(scene, ui_line("/%s", file->relative).text, true, failure);
        }
    }
    return fine;
}

static void make_change(Panels *panels, const Change *change) {
    Document *document = panels->document;
    Failure failure;
    if (change->unfollowed) {
        scene_unfollow(document->scene, change->unfollowed);
    } else if (change->excluded ? !exclude_file(document->scene, change->excluded, &failure)
                                : !scene_exclude(document->scene, change->pattern.text,
                                                 change->excludes, &failure)) {
        document_complain(document, failure.text);
    }
    history_record(&document->history, document->scene);
    document_catch_up_with_art(document);
    review_again(&panels->session->review);
    session_update_files(panels->session);
}

void files_dialog(Panels *panels) {
    Ui *ui = &panels->ui;
    const Scene *scene = panels->document->scene;
    UiRect area = dialog_frame(ui, "What each file is", 720, 520);
    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_cut_bottom(&area, UI_PAD);
    choose_page(panels, ui_cut_top(&area, UI_ROW + 2));
    ui_cut_top(&area, UI_PAD);
    ui_round(ui, area, UI_RADIUS, COLOR_WELL);
    Change change = {0};
    UiRect list =
        ui_inset(ui_scroll_begin(ui, &panels->dialog_scroll, ui_inset(area, 2, 6)), 12, 0);
    double empty_height = list.h;
    if (panels->session->files_page == FOLDERS_PAGE) {
        list_folders(ui, &list, scene, &change);
    } else {
        list_files(ui, &list, scene_inventory(scene), (FileRole)panels->session->files_page,
                   &change);
    }
    if (list.h == empty_height) {
        ui_text(ui, ui_cut_top(&list, 2 * UI_ROW), FONT_BODY, ALIGN_CENTER, COLOR_MUTED, "None");
    }
    ui_scroll_end(ui, &panels->dialog_scroll, "inventory", list);
    bool is_closed = dialog_button(ui, &buttons, "Close", true);
    bool follows_more = panels->session->files_page == FOLDERS_PAGE &&
                        dialog_button(ui, &buttons, "Follow another…", false);
    ui_text(ui, ui_cut_left(&buttons, 130), FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            "Exclude, as in wip/*");
    UiLine typed = {""};
    if (ui_field(ui, ui_cut_left(&buttons, ui_min(buttons.w, 240)), "pattern", typed.text,
                 sizeof typed.text,
                 "Leave out the paths that match. * is any text within a name")) {
        change = (Change){.pattern = typed, .excludes = true};
    }
    if (change.unfollowed || change.excluded || change.pattern.text[0]) {
        make_change(panels, &change);
    }
    if (is_closed) {
        panels_dismiss(panels);
    } else if (follows_more) {
        session_ask_for_file(panels->session, JOB_FOLLOW);
    }
}
