/* The system's file dialog, which runs beside the window. */
#ifndef FILE_DIALOG_H
#define FILE_DIALOG_H

#include "editor/session/request.h"
#include "support/path.h"

typedef enum {
    ANSWER_NOT_YET,
    ANSWER_GIVEN, /* no paths means that it was cancelled */
    ANSWER_BROKEN /* the system could not show a dialog */
} Answer;

typedef struct FileDialog FileDialog;

/** NULL if the system has none. */
FileDialog *file_dialog_open(const Request *request);

/** Never blocks. */
Answer file_dialog_poll(FileDialog *dialog, PathList *out);

/** Shuts the dialog if it still shows, and releases it. NULL is allowed. */
void file_dialog_close(FileDialog *dialog);

#endif
