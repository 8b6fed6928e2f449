/* A list of files to choose from, for systems without a file dialog. */
#ifndef BROWSER_H
#define BROWSER_H

#include "editor/session/file_job.h"
#include "support/os/system.h"
#include "support/path.h"
#include "ui/ui.h"

typedef struct {
    char *folder;
    Folder listing;
    bool *marked; /* by entry */
    char name[UI_TEXT_MAX];
    char warning[sizeof(Failure)];
    char *replacing; /* an existing file that was chosen once, and needs choosing again */
    UiScroll scroll;
    bool wants_typing; /* in the field for the name */
    size_t last_clicked;
    double last_click_time;
} Browser;

void browser_free(Browser *browser);

/** Lists the folder in which the job starts. */
void browser_open(Browser *browser, const FileJob *job);

/** Goes into a folder within this one. */
void browser_enter(Browser *browser, const FileJob *job, const char *name);

void browser_unmark(Browser *browser);

/** Returns whether the click chooses, as a second one does. */
bool browser_click(Browser *browser, const FileJob *job, size_t index, unsigned modifiers,
                   double now);

/** Adds the chosen paths: none if it has entered a folder instead, or has a question first. */
void browser_choose(Browser *browser, const FileJob *job, PathList *out);

#endif
