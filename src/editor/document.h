/* Which scene is open, and opening others without losing work. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "editor/editor.h"

typedef enum {
    LEAVE_NOTHING,
    LEAVE_TO_QUIT,
    LEAVE_TO_NEW,
    LEAVE_TO_FILES,
    LEAVE_TO_RECOVERY
} LeaveReason;

typedef struct {
    char *path;          /* NULL until it is saved */
    char *demo;          /* the built-in file that it came from, or NULL */
    uint64_t opened;     /* how many have been */
    LeaveReason leaving; /* what waits for an answer about unsaved work */
    char **paths;        /* the files that it would open */
    size_t path_count;
} Document;

void document_free(Document *document);

/** The scene's title, or its file's name. */
void document_name(const Editor *editor, char *out, size_t size);

/** Leaves the scene, after asking about any unsaved work. */
void document_leave(Editor *editor, LeaveReason reason);

/** The two ends of that question. */
void document_go_on(Editor *editor);
void document_stay(Editor *editor);

/** Saves, and goes on with whatever was waiting for that. */
void document_save_to(Editor *editor, const char *path);

#endif
