/* A list of files in the window, for systems without a file dialog. */
#ifndef BROWSER_H
#define BROWSER_H

#include "editor/editor.h"
#include "support/os/system.h"

typedef struct {
    char *folder;
    Folder listing;
    bool *marked; /* by entry */
    char name[UI_TEXT_MAX];
    char warning[sizeof(Failure)];
    char *replacing; /* an existing file that was chosen once, and needs choosing again */
    UiScroll scroll;
    size_t last_clicked;
    double last_click_time;
} Browser;

void browser_free(Browser *browser);

/** Shows it for the editor's file job. */
void browser_open(Editor *editor);
void browser_dialog(Editor *editor);

#endif
