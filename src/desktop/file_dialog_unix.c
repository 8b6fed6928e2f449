/* The dialog is another program. Each takes the path as an argument of its own, so no name can
 * become an option or a script. */
#include "desktop/file_dialog.h"

#ifndef _WIN32
#include "support/allocate.h"
#include "support/os/system.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

struct FileDialog {
    Child *child;
};

#ifdef __APPLE__
static Child *start_dialog(const Request *request) {
    static const char open_script[] =
        "on run {heading, place}\n"
        "set answer to \"\"\n"
        "repeat with chosen in (choose file with prompt heading default location (POSIX file "
        "place) with multiple selections allowed)\n"
        "set answer to answer & POSIX path of chosen & linefeed\n"
        "end repeat\n"
        "answer\n"
        "end run";
    static const char save_script[] =
        "on run {heading, place, leaf}\n"
        "POSIX path of (choose file name with prompt heading default location (POSIX file place) "
        "default name leaf)\n"
        "end run";
    static const char folder_script[] =
        "on run {heading, place}\n"
        "POSIX path of (choose folder with prompt heading default location (POSIX file place))\n"
        "end run";
    static const char *const scripts[] = {[REQUEST_OPEN_FILES] = open_script,
                                          [REQUEST_OPEN_FILE] = open_script,
                                          [REQUEST_OPEN_FOLDER] = folder_script,
                                          [REQUEST_SAVE_FILE] = save_script};
    bool saving = request->kind == REQUEST_SAVE_FILE;
    char *folder = saving ? path_folder(request->path) : allocate_text(request->path);
    const char *argv[] = {"osascript",
                          "-e",
                          scripts[request->kind],
                          request->title,
                          folder,
                          saving ? path_name(request->path) : NULL,
                          NULL};
    Child *child = system_spawn(argv);
    free(folder);
    return child;
}
#else
static Child *open_zenity(const Request *request) {
    static const char *const modes[][2] = {[REQUEST_OPEN_FILES] = {"--multiple", "--separator=\n"},
                                           [REQUEST_OPEN_FILE] = {NULL},
                                           [REQUEST_OPEN_FOLDER] = {"--directory"},
                                           [REQUEST_SAVE_FILE] = {"--save", "--confirm-overwrite"}};
    bool saving = request->kind == REQUEST_SAVE_FILE;
    char *start = allocate_format("--filename=%s%s", request->path, saving ? "" : "/");
    const char *const *mode = modes[request->kind];
    const char *argv[] = {
        "zenity", "--file-selection", "--title", request->title, start, mode[0], mode[1], NULL};
    Child *child = system_spawn(argv);
    free(start);
    return child;
}

static Child *open_kdialog(const Request *request) {
    static const char *const modes[] = {[REQUEST_OPEN_FILES] = "--getopenfilename",
                                        [REQUEST_OPEN_FILE] = "--getopenfilename",
                                        [REQUEST_OPEN_FOLDER] = "--getexistingdirectory",
                                        [REQUEST_SAVE_FILE] = "--getsavefilename"};
    const char *argv[] = {
        "kdialog",           "--title",
        request->title,      modes[request->kind],
        request->path,       request->kind == REQUEST_OPEN_FILES ? "--multiple" : NULL,
        "--separate-output", NULL};
    return system_spawn(argv);
}

/* KDE's own dialog is tried first on KDE, and last elsewhere. */
static Child *start_dialog(const Request *request) {
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    Child *child = desktop && strstr(desktop, "KDE") ? open_kdialog(request) : NULL;
    child = child ? child : open_zenity(request);
    return child ? child : open_kdialog(request);
}
#endif

FileDialog *file_dialog_open(const Request *request) {
    Child *child = start_dialog(request);
    if (!child) {
        return NULL;
    }
    FileDialog *dialog = allocate(1, sizeof *dialog);
    dialog->child = child;
    return dialog;
}

Answer file_dialog_poll(FileDialog *dialog, PathList *out) {
    const char *output = NULL;
    int status = 0;
    if (!child_poll(dialog->child, &output, &status)) {
        return ANSWER_NOT_YET;
    }
    char *lines = allocate_text(status == 0 ? output : "");
    char *rest = NULL;
    for (char *line = SDL_strtokr(lines, "\n", &rest); line;
         line = SDL_strtokr(NULL, "\n", &rest)) {
        path_list_add(out, line);
    }
    free(lines);
    return status == 0 || status == 1 ? ANSWER_GIVEN : ANSWER_BROKEN;
}

void file_dialog_close(FileDialog *dialog) {
    if (dialog) {
        child_close(dialog->child);
        free(dialog);
    }
}
#endif
