/* What the sandbox and `render` share: their files, and the options for how things look. */
#ifndef HITMASK_APP_WINDOW_OPTIONS_H
#define HITMASK_APP_WINDOW_OPTIONS_H

#include "cli/command.h"
#include "desktop/desktop.h"

/* clang-format off */
#define WINDOW_OPTIONS                                                                             \
    {"size", "WxH", "the size of the window or picture (default 1280x800)", 0},                    \
    {"view", "art|mask|both", "what to draw of each sprite (default art)", 0},                     \
    {"show", "MARK,...", "turn these marks on", 0},                                                \
    {"hide", "MARK,...", "turn these marks off", 0},                                               \
    {"select", "NAME", "select this sprite as B (default: the last file's)", 0},                   \
    {"at", "X,Y", "put the selected sprite here; the first goes to 0,0", 0},                       \
    {"zoom", "F", "magnify by F, a whole number or less than 1 (default: to fit)", 0},             \
    {"center", "X,Y", "put this point in the middle of the view", 0},                              \
    {"ui-scale", "F", "scale text and controls by F, from 0.5 to 4", 0},                           \
    {"font", "FILE", "write text in this TrueType or OpenType font", 0}
/* clang-format on */

#define WINDOW_MARKS_HELP                                                                          \
    "Marks that are on at first: counts, guides, and contact, which is the normal,\n"              \
    "the centroid and the separation. The others: boxes, map, bits, dim, method-box,\n"            \
    "method-circle, method-boxes and method-pixels.\n"

typedef struct {
    DesktopOptions desktop;
    const Arguments *arguments;
    bool shows_panels;
    bool is_strict; /* a bad file is a failure, and not a message in the window */
    int view;
    unsigned show, hide; /* a bit for each mark */
    double zoom;
    hmk_vec at, center;
    int64_t total; /* of the overlaps, once the files are open */
} WindowOptions;

/** Reads the options. `out->desktop` then opens the files, or the demo if there are none. */
bool window_options_read(const Arguments *arguments, WindowOptions *out, Failure *failure);

#endif
