#include "editor/editor_state.h"

#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

#define NAME_FIELD "file name"
#define DOUBLE_CLICK_SECONDS 0.45

void browser_free(Browser *browser) {
    free(browser->folder);
    free(browser->marked);
    free(browser->replacing);
    folder_free(&browser->listing);
    *browser = (Browser){0};
}

static bool is_listed(const FolderEntry *entry) {
    static const char *const extensions[] = {"png",  "jpg", "jpeg", "bmp", "gif", "webp",
                                             "json", "xml", "hmk",  "h",   "txt"};
    bool known = entry->is_folder;
    for (size_t i = 0; i < sizeof extensions / sizeof extensions[0]; i++) {
        known = known || path_has_extension(entry->name, extensions[i]);
    }
    return known && entry->name[0] != '.';
}

static int folders_first(const void *left, const void *right) {
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcmp(a->name, b->name);
}

static void tidy(Folder *listing) {
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (is_listed(&listing->entries[i])) {
            listing->entries[kept++] = listing->entries[i];
        } else {
            free(listing->entries[i].name);
        }
    }
    listing->count = kept;
    if (kept) {
        qsort(listing->entries, kept, sizeof *listing->entries, folders_first);
    }
}

static void enter(Editor *editor, const char *folder, const char *name) {
    Browser *browser = &editor->browser;
    Browser next = {.folder = path_absolute(folder), .last_clicked = SIZE_MAX};
    Failure failure;
    if (!system_list(next.folder, &next.listing, &failure)) {
        text_to_line(next.warning, sizeof next.warning, failure.text);
    }
    tidy(&next.listing);
    next.marked = allocate(next.listing.count + 1, sizeof *next.marked);
    text_to_line(next.name, sizeof next.name, name);
    browser_free(browser);
    *browser = next;
    ui_focus(&editor->ui, NAME_FIELD, browser->name);
}

static bool is_saving(const Editor *editor) {
    return editor->job.request.kind == REQUEST_SAVE_FILE;
}

void browser_open(Editor *editor) {
    const char *start = editor->job.path;
    char *folder = is_saving(editor) ? path_folder(start) : allocate_text(start);
    enter(editor, folder, is_saving(editor) ? path_name(start) : "");
    free(folder);
    editor->panels.dialog = DIALOG_BROWSER;
}

static void enter_within(Editor *editor, const char *name, bool keep_name) {
    char *folder = path_join(editor->browser.folder, name);
    enter(editor, folder, keep_name && is_saving(editor) ? editor->browser.name : "");
    free(folder);
}

/* Returns false if no file is marked. */
static bool choose_marked(Editor *editor) {
    const Browser *browser = &editor->browser;
    char **paths = allocate(browser->listing.count + 1, sizeof(char *));
    size_t count = 0;
    for (size_t i = 0; i < browser->listing.count; i++) {
        if (browser->marked[i]) {
            paths[count++] = path_join(browser->folder, browser->listing.entries[i].name);
        }
    }
    if (count) {
        editor_chose(editor, (const char *const *)paths, count);
    }
    for (size_t i = 0; i < count; i++) {
        free(paths[i]);
    }
    free((void *)paths);
    return count > 0;
}

static void choose(Editor *editor) {
    Browser *browser = &editor->browser;
    if ((!is_saving(editor) && choose_marked(editor)) || !browser->name[0]) {
        return;
    }
    char *typed = path_join(browser->folder, browser->name);
    char *path = file_job_target(&editor->job, typed);
    bool confirmed = browser->replacing && strcmp(browser->replacing, path) == 0;
    if (system_stamp(typed).kind == ENTRY_FOLDER) {
        enter_within(editor, browser->name, false);
    } else if (is_saving(editor) && !confirmed && system_stamp(path).kind != ENTRY_MISSING) {
        free(browser->replacing);
        browser->replacing = allocate_text(path);
        snprintf(browser->warning, sizeof browser->warning, "That file exists. Replace it?");
        ui_focus(&editor->ui, NAME_FIELD, browser->name);
    } else {
        editor_chose(editor, (const char *const[]){path}, 1);
    }
    free(path);
    free(typed);
}

static void unmark_all(Browser *browser) {
    memset(browser->marked, 0, browser->listing.count * sizeof *browser->marked);
}

static void click_entry(Editor *editor, size_t index, unsigned modifiers) {
    Browser *browser = &editor->browser;
    const FolderEntry *entry = &browser->listing.entries[index];
    if (entry->is_folder) {
        enter_within(editor, entry->name, true);
        return;
    }
    modifiers = editor->job.request.kind == REQUEST_OPEN_FILES ? modifiers : 0;
    bool twice = index == browser->last_clicked && !modifiers &&
                 editor->now - browser->last_click_time < DOUBLE_CLICK_SECONDS;
    if (!modifiers) {
        unmark_all(browser);
    }
    browser->marked[index] = !browser->marked[index];
    if ((modifiers & WITH_SHIFT) && browser->last_clicked != SIZE_MAX) {
        for (size_t i = browser->last_clicked; i != index; i = i < index ? i + 1 : i - 1) {
            browser->marked[i] = true;
        }
    }
    text_to_line(browser->name, sizeof browser->name, entry->name);
    browser->last_clicked = index;
    browser->last_click_time = editor->now;
    if (twice) {
        choose(editor);
    }
}

/* Returns the entry that was clicked, or SIZE_MAX. */
static size_t list_entries(Editor *editor, UiRect view) {
    Ui *ui = &editor->ui;
    Browser *browser = &editor->browser;
    size_t clicked = SIZE_MAX;
    ui_round(ui, view, UI_RADIUS, COLOR_WELL);
    UiRect area = ui_scroll_begin(ui, &browser->scroll, ui_inset(view, 2, 2));
    for (size_t i = 0; i < browser->listing.count; i++) {
        const FolderEntry *entry = &browser->listing.entries[i];
        UiRect row = ui_cut_top(&area, UI_ROW - 2);
        if (ui_rect_is_empty(ui_rect_meet(row, view))) {
            continue;
        }
        char name[UI_TEXT_MAX];
        snprintf(name, sizeof name, "file %s", entry->name);
        ui_cut_right(&row, 9);
        UiControl control = {.name = name, .label = "", .flat = true, .on = browser->marked[i]};
        clicked = ui_button(ui, row, control) ? i : clicked;
        ui_icon(ui, ui_cut_left(&row, 22), entry->is_folder ? ICON_RIGHT : ICON_NONE, COLOR_ACCENT);
        ui_text(ui, row, entry->is_folder ? FONT_BOLD : FONT_BODY, ALIGN_LEFT, COLOR_TEXT,
                entry->name);
    }
    ui_scroll_end(ui, &browser->scroll, "files", area);
    return clicked;
}

void browser_dialog(Editor *editor) {
    Ui *ui = &editor->ui;
    Browser *browser = &editor->browser;
    InputEvent event = ui->event;
    UiRect area = dialog_frame(editor, editor->job.request.title, 560, 440);

    UiRect top = panel_row(&area);
    bool up = ui_button(ui, ui_cut_left(&top, 28),
                        (UiControl){.name = "up", .icon = ICON_UP, .tip = "The folder above"});
    ui_text(ui, ui_inset(top, 8, 0), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, browser->folder);

    UiRect buttons = ui_cut_bottom(&area, UI_ROW + 2);
    ui_cut_bottom(&area, UI_PAD);
    if (event.kind == INPUT_TEXT && !ui->typing.id) {
        ui_focus(ui, NAME_FIELD, "");
    }
    if (ui_field(ui, ui_cut_bottom(&area, UI_ROW), NAME_FIELD, browser->name, sizeof browser->name,
                 "A name, or a whole path")) {
        unmark_all(browser);
    }
    ui_cut_bottom(&area, UI_GAP);
    size_t clicked = list_entries(editor, area);

    const char *verb = browser->replacing ? "Replace" : is_saving(editor) ? "Save" : "Open";
    bool chosen = dialog_button(ui, &buttons, verb, true);
    bool cancelled = dialog_button(ui, &buttons, "Cancel", false);
    ui_text(ui, buttons, FONT_BODY, ALIGN_LEFT, COLOR_WARNING, browser->warning);
    int key = event.kind == INPUT_KEY_DOWN && !event.repeat ? event.key : NO_KEY;
    if (cancelled || key == KEY_ESCAPE) {
        editor_chose(editor, NULL, 0);
    } else if (chosen || key == KEY_ENTER) {
        choose(editor);
    } else if (up) {
        enter_within(editor, "..", true);
    } else if (clicked != SIZE_MAX) {
        click_entry(editor, clicked, event.modifiers);
    }
}
