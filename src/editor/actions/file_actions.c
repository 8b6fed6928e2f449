/* Actions on the document as a whole. */
#include "editor/actions/action.h"
#include "editor/session/disk.h"
#include "scene/folders/followed.h"

#include <string.h>

static void leave(Session *session, int reason) {
    session_leave(session, (LeaveReason)reason);
}

static void start_job(Session *session, int kind) {
    session_ask_for_file(session, (JobKind)kind);
}

static void prompt(Session *session, int which) {
    session->prompt = (Prompt)which;
}

static bool follows_folders(const Session *session) {
    return scene_follows_folders(session->stage.document.scene);
}

static const char *const demo_paths[] = {BUILTIN_PREFIX "demo.json",  BUILTIN_PREFIX "square.json",
                                         BUILTIN_PREFIX "dots.json",  BUILTIN_PREFIX "circles.json",
                                         BUILTIN_PREFIX "hills.json", BUILTIN_PREFIX "ledges.json",
                                         BUILTIN_PREFIX "above.json", BUILTIN_PREFIX "swarm.json"};

static void open_demo(Session *session, int index) {
    session_open(session, &demo_paths[index], 1, false);
}

static bool is_open(const Session *session, int index) {
    return session->stage.document.demo &&
           strcmp(session->stage.document.demo, demo_paths[index]) == 0;
}

#define DEMO(index) .run_with = open_demo, .argument = (index), .is_on = is_open

/* clang-format off */
static const Action files[] = {
    {.name = "new", .label = "New scene", .keys = {{'N', WITH_CTRL}},
     .tip = "Start with an empty scene", .run_with = leave, .argument = LEAVE_TO_NEW},
    {.name = "open", .label = "Open…", .keys = {{'O', WITH_CTRL}},
     .tip = "Add images, sheets or mask files, or open a scene", .run_with = start_job,
     .argument = JOB_OPEN},
    {.name = "open-folder", .label = "Open folder…", .keys = {{'O', WITH_CTRL | WITH_SHIFT}},
     .tip = "Open every sprite under a folder, and follow it", .run_with = start_job,
     .argument = JOB_OPEN_FOLDER},
    {.name = "files", .label = "Files in the folder…",
     .tip = "See what each file is, and leave some out", .run = session_show_files,
     .can_run = follows_folders},
    {.name = "save", .label = "Save", .keys = {{'S', WITH_CTRL}}, .flags = ACTION_SECTION,
     .tip = "Save the scene: its sprites, their places and their recipes", .run = session_save},
    {.name = "save-as", .label = "Save as…", .keys = {{'S', WITH_CTRL | WITH_SHIFT}},
     .tip = "Save the scene under another name", .run_with = start_job, .argument = JOB_SAVE},
    {.name = "export", .label = "Export…", .keys = {{'E', WITH_CTRL}},
     .flags = ACTION_SECTION | ACTION_EDITS, .tip = "Write masks for a game: one sprite's, or all",
     .run = session_offer_export, .can_run = has_sprites},
    {.name = "export-all", .label = "Export all", .keys = {{'E', WITH_CTRL | WITH_SHIFT}},
     .flags = ACTION_EDITS, .tip = "Export every sprite to where they went last",
     .run = session_export_again, .can_run = has_sprites},
    {.name = "picture", .label = "Save picture…", .keys = {{'P', WITH_CTRL}},
     .tip = "Save the view as a PNG", .run_with = start_job, .argument = JOB_PICTURE},
    {.name = "help", .label = "Help", .keys = {{KEY_F1, 0}}, .flags = ACTION_SECTION,
     .tip = "List every key", .run_with = prompt, .argument = PROMPT_HELP},
    {.name = "quit", .label = "Quit", .keys = {{'Q', WITH_CTRL}}, .tip = "Close the window",
     .run_with = leave, .argument = LEAVE_TO_QUIT},
};

static const Action demos[] = {
    {.name = "demo-sprites", .label = "Penguin and imp", .tip = "Sprites to drag over one another",
     DEMO(0)},
    {.name = "demo-square", .label = "Square and wall",
     .tip = "Two rectangles, and the ways to stop at a wall", DEMO(1)},
    {.name = "demo-dots", .label = "Dots of eleven boxes",
     .tip = "Round dots that collide as sets of boxes", DEMO(2)},
    {.name = "demo-circles", .label = "Circles",
     .tip = "A circle against a wall and another circle", DEMO(3)},
    {.name = "demo-hills", .label = "Hills to dig",
     .tip = "Walk and jump on terrain that the mouse can dig", DEMO(4)},
    {.name = "demo-ledges", .label = "Ledges and lifts",
     .tip = "Jump up through ledges, ride lifts and dodge a crusher", DEMO(5)},
    {.name = "demo-above", .label = "From above",
     .tip = "Glide along slanted and round walls, and slip through a doorway", DEMO(6)},
    {.name = "demo-swarm", .label = "Swarm", .tip = "Thousands of moving sprites, with timings",
     DEMO(7)},
};
/* clang-format on */

const ActionGroup file_actions = ACTION_GROUP("File", files);
const ActionGroup demo_actions = ACTION_GROUP("Demos", demos);
