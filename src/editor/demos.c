/* The scenes and art that are compiled in. */
#include "editor/editor_state.h"

#include "assets/image/input_file.h"

#include <string.h>

extern const BuiltinFile demo_files[];
extern const size_t demo_files_count;

static const char *const paths[] = {DEMO_PATH,
                                    BUILTIN_PREFIX "square.json",
                                    BUILTIN_PREFIX "dots.json",
                                    BUILTIN_PREFIX "circles.json",
                                    BUILTIN_PREFIX "hills.json",
                                    BUILTIN_PREFIX "swarm.json"};

void editor_register_demos(void) {
    builtin_register(demo_files, demo_files_count);
}

static void open_demo(Editor *editor, int index) {
    editor_open(editor, &paths[index], 1, false);
}

static bool is_open(const Editor *editor, int index) {
    return editor->document.demo && strcmp(editor->document.demo, paths[index]) == 0;
}

/* clang-format off */
static const Action actions[] = {
    {"demo-sprites", "Penguin and imp", "Sprites to drag over one another",
     {{0}}, 0, 0, open_demo, NULL, is_open},
    {"demo-square", "Square and wall", "Two rectangles, and the ways to stop at a wall",
     {{0}}, 0, 1, open_demo, NULL, is_open},
    {"demo-dots", "Dots of eleven boxes", "Round dots that collide as sets of boxes",
     {{0}}, 0, 2, open_demo, NULL, is_open},
    {"demo-circles", "Circles", "A circle against a wall and another circle",
     {{0}}, 0, 3, open_demo, NULL, is_open},
    {"demo-hills", "Hills to dig", "Walk and jump on terrain that the mouse can dig",
     {{0}}, 0, 4, open_demo, NULL, is_open},
    {"demo-swarm", "Swarm", "Thousands of moving sprites, with timings",
     {{0}}, 0, 5, open_demo, NULL, is_open},
};
/* clang-format on */

const ActionGroup demo_actions = ACTION_GROUP("Demos", actions);
