#include "desktop/file_dialog.h"

#include "support/allocate.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

/* Each takes the path as an argument of its own, so no name can become an option or a script. */

static Child *open_zenity(const Request *request) {
    bool saving = request->kind == REQUEST_SAVE_FILE;
    char *start = allocate_format("--filename=%s%s", request->path, saving ? "" : "/");
    const char *argv[] = {"zenity",
                          "--file-selection",
                          "--title",
                          request->title,
                          start,
                          saving ? "--save" : "--separator=\n",
                          saving                                ? "--confirm-overwrite"
                          : request->kind == REQUEST_OPEN_FILES ? "--multiple"
                                                                : NULL,
                          NULL};
    Child *child = system_spawn(argv);
    free(start);
    return child;
}

static Child *open_kdialog(const Request *request) {
    const char *argv[] = {
        "kdialog",
        "--title",
        request->title,
        request->kind == REQUEST_SAVE_FILE ? "--getsavefilename" : "--getopenfilename",
        request->path,
        request->kind == REQUEST_OPEN_FILES ? "--multiple" : NULL,
        "--separate-output",
        NULL};
    return system_spawn(argv);
}

static Child *open_osascript(const Request *request) {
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
    bool saving = request->kind == REQUEST_SAVE_FILE;
    char *folder = saving ? path_folder(request->path) : allocate_text(request->path);
    const char *argv[] = {"osascript",
                          "-e",
                          saving ? save_script : open_script,
                          request->title,
                          folder,
                          saving ? path_name(request->path) : NULL,
                          NULL};
    Child *child = system_spawn(argv);
    free(folder);
    return child;
}

Child *file_dialog_open(const Request *request) {
    const char *choice = getenv("HITMASK_FILE_DIALOG");
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    if (choice && strcmp(choice, "own") == 0) {
        return NULL;
    }
    Child *child = open_osascript(request);
    if (!child && desktop && strstr(desktop, "KDE")) {
        child = open_kdialog(request);
    }
    child = child ? child : open_zenity(request);
    return child ? child : open_kdialog(request);
}

Answer file_dialog_poll(Child *dialog, PathList *out) {
    const char *output = NULL;
    int status = 0;
    if (!child_poll(dialog, &output, &status)) {
        return ANSWER_NOT_YET;
    }
    char *lines = allocate_text(status == 0 && output ? output : "");
    for (char *line = lines; *line;) {
        char *end = line + strcspn(line, "\n");
        char *next = end + (*end != '\0');
        *end = '\0';
        if (*line) {
            path_list_add(out, line);
        }
        line = next;
    }
    free(lines);
    return status == 0 || status == 1 ? ANSWER_GIVEN : ANSWER_BROKEN;
}
