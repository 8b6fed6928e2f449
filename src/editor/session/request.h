/* What the editor asks of whoever runs it. */
#ifndef REQUEST_H
#define REQUEST_H

typedef enum {
    REQUEST_NONE,
    REQUEST_OPEN_FILES, /* show a dialog; answer with editor_chose or editor_browse */
    REQUEST_OPEN_FILE,
    REQUEST_OPEN_FOLDER,
    REQUEST_SAVE_FILE,
    REQUEST_PICTURE /* save editor_draw_view at `path`; answer with editor_picture_saved */
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *title;
    const char *path; /* for a dialog, where it starts */
} Request;

#endif
