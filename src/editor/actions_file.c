/* Actions on the document as a whole. */
#include "editor/editor_state.h"

#include "support/allocate.h"

#include <stdlib.h>

static void leave(Editor *editor, int reason) {
    document_leave(editor, (LeaveReason)reason);
}

static void start_job(Editor *editor, int kind) {
    file_job_start(editor, (JobKind)kind);
}

static void save(Editor *editor, int unused) {
    (void)unused;
    char *path = allocate_text(editor->document.path);
    if (path) {
        document_save_to(editor, path);
    } else {
        file_job_start(editor, JOB_SAVE);
    }
    free(path);
}

static void show_dialog(Editor *editor, int dialog) {
    editor->panels.dialog = (Dialog)dialog;
    editor->panels.dialog_scroll.offset = 0;
}

/* clang-format off */
static const Action actions[] = {
    {"new", "New scene", "Start with an empty scene",
     {{'N', WITH_CTRL}}, 0, LEAVE_TO_NEW, leave, NULL, NULL},
    {"open", "Open…", "Add images, sheets or mask files, or open a scene",
     {{'O', WITH_CTRL}}, 0, JOB_OPEN, start_job, NULL, NULL},
    {"save", "Save", "Save the scene: its sprites, their places and their recipes",
     {{'S', WITH_CTRL}}, ACTION_SECTION, 0, save, NULL, NULL},
    {"save-as", "Save as…", "Save the scene under another name",
     {{'S', WITH_CTRL | WITH_SHIFT}}, 0, JOB_SAVE, start_job, NULL, NULL},
    {"export", "Export mask…", "Write the selected sprite's mask for a game",
     {{'E', WITH_CTRL}}, ACTION_SECTION | ACTION_EDITS,
     DIALOG_EXPORT, show_dialog, has_selection, NULL},
    {"picture", "Save picture…", "Save the view as a PNG",
     {{'P', WITH_CTRL}}, 0, JOB_PICTURE, start_job, NULL, NULL},
    {"help", "Help", "List every key",
     {{KEY_F1, 0}}, ACTION_SECTION, DIALOG_HELP, show_dialog, NULL, NULL},
    {"quit", "Quit", "Close the window",
     {{'Q', WITH_CTRL}}, 0, LEAVE_TO_QUIT, leave, NULL, NULL},
};
/* clang-format on */

const ActionGroup file_actions = ACTION_GROUP("File", actions);
