/* The editor in a real window, or drawn off screen. */
#ifndef DESKTOP_H
#define DESKTOP_H

#include "editor/editor.h"

#define USUAL_WIDTH 1280
#define USUAL_HEIGHT 800
#define MAX_PICTURE_SIDE 8192

typedef struct {
    const char *font;  /* a font file; NULL means the system's */
    int width, height; /* 0 means the usual size */
    double ui_scale;   /* of text and controls */

    /** Fills the new editor. If it fails, nothing is shown. */
    bool (*prepare)(Editor *editor, void *user, Failure *failure);
    void *user;
} DesktopOptions;

/** Runs the sandbox until its window is closed. */
bool desktop_run(const DesktopOptions *options, Failure *failure);

/** Writes one frame as a PNG file. It needs no display. */
bool desktop_render(const DesktopOptions *options, const char *path, Notes *notes,
                    Failure *failure);

#endif
