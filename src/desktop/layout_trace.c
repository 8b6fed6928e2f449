#include "desktop/layout_trace.h"

#include "support/os/system.h"
#include "support/text.h"

#include <stdlib.h>

static void note_control(void *user, const char *name, UiRect pixels) {
    LayoutTrace *trace = user;
    double density = trace->size->density;
    char line[UI_TEXT_MAX];
    text_to_line(line, sizeof line, name);
    if (!ui_rect_is_empty(pixels)) {
        buffer_printf(&trace->lines, "%s %s %s %s %s\n", number_text(pixels.x / density).text,
                      number_text((trace->size->height - pixels.y - pixels.h) / density).text,
                      number_text(pixels.w / density).text, number_text(pixels.h / density).text,
                      line);
    }
}

void layout_trace_start(LayoutTrace *trace, Editor *editor, const WindowSize *size) {
    *trace = (LayoutTrace){.path = getenv("HITMASK_LAYOUT"), .size = size};
    if (trace->path) {
        editor_observe(editor, note_control, trace);
    }
}

void layout_trace_write(LayoutTrace *trace) {
    if (trace->lines.size) {
        system_write(trace->path, trace->lines.bytes, trace->lines.size, NULL);
    }
    buffer_free(&trace->lines);
}
