/* What the sandbox and `render` share: their files, and the options for how things look. */
#ifndef HITMASK_APP_WINDOW_OPTIONS_H
#define HITMASK_APP_WINDOW_OPTIONS_H

#include "cli/command.h"
#include "desktop/desktop.h"

/* clang-format off */
#define WINDOW_OPTIONS                                                                             \
    {"size", "WxH", "of the window or the picture (1280x800)", 0},                                 \
    {"view", "art|mask|both", "what to show of the sprites (art)", 0},                             \
    {"show", "LAYERS", "turn on layers, with commas between them", 0},                             \
    {"hide", "LAYERS", "turn layers off", 0},                                                      \
    {"select", "NAME", "the sprite that counts as B (the last file's)", 0},                        \
    {"at", "X,Y", "put that sprite here; the first of the images goes to 0,0", 0},                 \
    {"zoom", "F", "screen pixels to a pixel: a fraction, or whole from 1 up (to fit)", 0},         \
    {"center", "X,Y", "the point in the middle of the view", 0},                                   \
    {"ui-scale", "F", "the size of text and controls, from 0.5 to 4 (1)", 0},                      \
    {"font", "FILE", "a TrueType or OpenType font (the system's)", 0}
/* clang-format on */

#define WINDOW_LAYERS_HELP                                                                         \
    "Layers that are on at first: counts, guides, and contact, which is the normal,\n"             \
    "the centroid and the separation. The others: boxes, map, bits, dim, method-box,\n"            \
    "method-circle, method-boxes and method-pixels.\n"

typedef struct {
    DesktopOptions desktop;
    const Arguments *arguments;
    bool shows_panels;
    bool is_strict; /* a bad file is a failure, and not a message in the window */
    int view;
    unsigned show, hide; /* a bit for each layer */
    double zoom;
    hmk_vec at, center;
    int64_t total; /* of the overlaps, once the files are open */
} WindowOptions;

/** Reads the options. `out->desktop` then opens the files, or the demo if there are none. */
bool window_options_read(const Arguments *arguments, WindowOptions *out, Failure *failure);

#endif
