/* For scripts that drive the window. If HITMASK_LAYOUT names a file, each frame replaces it with a
 * line "X Y W H NAME" for every control, in the pointer's units from the window's top left. */
#ifndef LAYOUT_TRACE_H
#define LAYOUT_TRACE_H

#include "desktop/gl_window.h"
#include "editor/editor.h"
#include "support/buffer.h"

/** Start from zero. */
typedef struct {
    const char *path;
    const WindowSize *size;
    Buffer lines;
} LayoutTrace;

/** It borrows `size`. */
void layout_trace_start(LayoutTrace *trace, Editor *editor, const WindowSize *size);

/** Call it once the frame is on the screen. */
void layout_trace_write(LayoutTrace *trace);

#endif
