/* The system's file dialog, as a program that runs beside the window. */
#ifndef FILE_DIALOG_H
#define FILE_DIALOG_H

#include "editor/editor.h"
#include "support/os/system.h"
#include "support/path.h"

typedef enum {
    ANSWER_NOT_YET,
    ANSWER_GIVEN, /* no paths means that it was cancelled */
    ANSWER_BROKEN /* the program could not show a dialog */
} Answer;

/** NULL if there is no such program, or HITMASK_FILE_DIALOG is "own". End it with child_close. */
Child *file_dialog_open(const Request *request);

/** Never blocks. */
Answer file_dialog_poll(Child *dialog, PathList *out);

#endif
