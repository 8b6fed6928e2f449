/* The sandbox and render, which draws the same picture into a file. */
#include "cli/folder.h"
#include "cli/subject.h"
#include "desktop/desktop.h"
#include "editor/document/edits.h"
#include "scene/file/scene_file.h"
#include "scene/folders/following.h"
#include "scene/scene_edit.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

/* The sandbox has all but the first two. */
static const Option render_options[] = {
    {"output", "OUT.png", "the picture to write", 'o'},
    {"panels", NULL, "draw the whole window, not just the sprites' view", 0},
    {"size", "WxH", "the size of the window or picture (default 1280x800)", 0},
    {"view", "art|mask|both", "what to draw of each sprite (default art)", 0},
    {"show", "MARK,...", "turn these marks on", 0},
    {"hide", "MARK,...", "turn these marks off", 0},
    {"select", "NAME", "select this sprite as B (default: the last file's)", 0},
    {"at", "X,Y", "put the selected sprite here; the first goes to 0,0", 0},
    {"zoom", "F", "magnify by F, a whole number or less than 1 (default: to fit)", 0},
    {"center", "X,Y", "put this point in the middle of the view", 0},
    {"ui-scale", "F", "scale text and controls by F, from 0.5 to 4", 0},
    {"font", "FILE", "write text in this TrueType or OpenType font", 0},
    EXCLUDE_OPTION,
    {0},
};

#define WINDOW_MARKS_HELP                                                                          \
    "Marks that are on at first: counts and guides. The others: contact, which is\n"               \
    "the normal, the centroid and the separation; light, a light background; boxes,\n"             \
    "ghosts, the selected sprite's neighbouring frames; map, bits, dim, method-box,\n"             \
    "method-circle, method-boxes and method-pixels.\n"

/* These are the names of the editor's actions. */
static const char *const views[] = {"art", "mask", "both", NULL};
static const char *const marks[] = {
    "counts",     "contact",       "guides",       "boxes",         "map",   "bits",   "dim",
    "method-box", "method-circle", "method-boxes", "method-pixels", "light", "ghosts", NULL};

typedef struct {
    DesktopOptions desktop;
    const Arguments *arguments;
    bool is_render; /* so a bad file is a failure, and not a message in the window */
    int view;
    unsigned show, hide; /* a bit for each mark */
    double zoom;
    hmk_vec at, center;
    int64_t total; /* of the overlaps, once the files are open */
    size_t sprite_count;
} WindowOptions;

/* The files, as far as they opened. */
typedef struct {
    StoreHost *host;
    Scene *scene;
    const char *scene_path; /* the scene or the folder that was asked for */
    Opening opening;
    size_t failed;
    Failure first_failure;
} Opened;

static Failure *next_failure(Opened *opened) {
    return opened->failed ? NULL : &opened->first_failure;
}

static const char *find_file(const Arguments *arguments, bool (*test)(const char *)) {
    for (size_t i = 0; i < arguments->file_count; i++) {
        if (test(arguments->files[i])) {
            return arguments->files[i];
        }
    }
    return NULL;
}

/* Any option but those of the window itself is about the demo, when no file is given. */
static bool may_resume(const Arguments *arguments) {
    bool may = arguments->file_count == 0;
    for (size_t i = 0; i < arguments->given_count; i++) {
        may &= word_index((const char *const[]){"size", "ui-scale", "font", NULL},
                          arguments->given[i].option->name) >= 0;
    }
    return may;
}

static Scene *load_scene(const Arguments *arguments, const Recipe *recipe, Opened *opened) {
    Failure *failure = next_failure(opened);
    Scene *scene = opening_read(&opened->opening, opened->scene_path, recipe, arguments->excludes,
                                opened->host, failure);
    return complete_with_excludes(arguments, scene, failure);
}

/* A folder's sprites start with the mask options, and so does art that comes later. */
static bool open_scene(const Arguments *arguments, const char *last_open, Opened *opened,
                       Failure *failure) {
    const char *path = arguments->file_count ? find_file(arguments, is_scene_file) : DEMO_PATH;
    path = last_open ? last_open : path ? path : find_file(arguments, system_is_folder);
    opened->scene_path = path;
    Sprite model = sprite_of_file(path);
    if (path && system_is_folder(path) && !mask_options_read(arguments, &model, failure)) {
        return false;
    }
    opened->scene = path ? load_scene(arguments, &model.recipe, opened) : NULL;
    opened->failed += path && !opened->scene;
    return !opened->scene || mask_options_apply_to_scene(arguments, opened->scene, failure);
}

static void follow_folders(const Arguments *arguments, Opened *opened) {
    for (size_t i = 0; i < arguments->file_count; i++) {
        const char *path = arguments->files[i];
        if (path != opened->scene_path && system_is_folder(path)) {
            scene_edit_destroy(scene_take_edit(opened->scene));
            opened->failed += !scene_follow(opened->scene, path, next_failure(opened));
        }
    }
}

/* A file that does not open is noted. Options that do not suit one that does are bad usage. */
static bool add_sprites(const Arguments *arguments, Opened *opened, Failure *failure) {
    for (size_t i = 0; i < arguments->file_count; i++) {
        if (arguments->files[i] == opened->scene_path || system_is_folder(arguments->files[i])) {
            continue;
        }
        Sprite sprite = sprite_of_file(arguments->files[i]);
        SpriteId id = scene_add(opened->scene, &sprite, next_failure(opened));
        /* The options may leave out the layer of a map that cannot be drawn. */
        if (!id && mask_options_read(arguments, &sprite, NULL)) {
            id = scene_add(opened->scene, &sprite, next_failure(opened));
        }
        opened->failed += !id;
        if (id && !mask_options_apply(arguments, opened->scene, *scene_sprite(opened->scene, id),
                                      failure)) {
            return false;
        }
    }
    return true;
}

static bool check_whole(const Opened *opened, Failure *failure) {
    const char *problem =
        opened->failed ? opened->first_failure.text : scene_folder_problem(opened->scene);
    for (size_t i = 0; !problem && i < scene_count(opened->scene); i++) {
        problem = scene_look(opened->scene, scene_sprite_at(opened->scene, i)->id)->problem;
    }
    return !problem || FAIL(failure, NULL, "%s", problem);
}

/* Lays out the sprites from `first` on, and chooses B, which may be none. */
static bool arrange(const WindowOptions *options, Scene *scene, size_t first, const Sprite **b,
                    Failure *failure) {
    const char *name = argument_text(options->arguments, "select");
    size_t count = scene_count(scene);
    arrange_in_rows(scene, first);
    *b = name            ? scene_find(scene, name)
         : count > first ? scene_sprite_at(scene, count - 1)
                         : scene_sprite(scene, scene_settings(scene)->selected);
    if (name && !*b) {
        return argument_refuse(options->arguments, "select", "the name of a sprite", failure);
    }
    if (!argument_text(options->arguments, "at") || count == 0) {
        return true;
    }
    *b = *b ? *b : scene_sprite_at(scene, count - 1);
    if (first == 0) {
        scene_move(scene, scene_sprite_at(scene, 0)->id, (hmk_vec){0, 0});
    }
    scene_move(scene, (*b)->id, options->at);
    return true;
}

static void set_view(const WindowOptions *options, Editor *editor) {
    if (argument_text(options->arguments, "view")) {
        editor_switch(editor, views[options->view], true);
    }
    for (unsigned i = 0; marks[i]; i++) {
        if ((options->show | options->hide) >> i & 1) {
            editor_switch(editor, marks[i], !(options->hide >> i & 1));
        }
    }
    editor_show_panels(editor, !options->is_render || argument_text(options->arguments, "panels"));
    bool has_center = argument_text(options->arguments, "center") != NULL;
    if (options->zoom > 0 || has_center) {
        editor_look(editor, options->zoom, has_center ? &options->center : NULL);
    }
}

static void note_idle_options(const WindowOptions *options) {
    const Arguments *arguments = options->arguments;
    bool has_panels = !options->is_render || argument_text(arguments, "panels");
    for (unsigned i = 0; marks[i]; i++) {
        bool is_hidden = options->hide >> i & 1;
        if (options->show >> i & 1 &&
            (is_hidden || (!has_panels && text_equal(marks[i], "bits")))) {
            Failure note;
            failure_set(&note, NULL, "--show %s has no effect: %s", marks[i],
                        is_hidden ? "--hide lists it too" : "it needs --panels");
            console_note(NULL, note.text);
        }
    }
    argument_weigh(arguments, "sprite", "no file is a scene");
    argument_weigh(arguments, "at", options->sprite_count ? NULL : "there is no sprite");
    argument_weigh(arguments, "json", options->is_render ? NULL : "the sandbox prints nothing");
    arguments_note_idle(arguments);
}

/* The window shows only the first few, and render none. */
static void print_notes(const WindowOptions *options, Opened *opened) {
    Notes notes = {0};
    take_search_notes(options->arguments, opened->scene, &notes);
    console_notes(&opened->opening.notes, NULL);
    console_notes(&notes, NULL);
}

static bool prepare(Editor *editor, void *user, Failure *failure) {
    WindowOptions *options = user;
    Opened opened = {.host = editor_host(editor)};
    if (options->is_render) {
        opened.host->progress = options->arguments->host->progress;
    }
    const Sprite *b = NULL;
    char *last_open =
        allocate_text(may_resume(options->arguments) ? editor_last_open(editor) : NULL);
    bool fine = open_scene(options->arguments, last_open, &opened, failure);
    if (!opened.scene) {
        opening_free(&opened.opening);
    }
    opened.scene = opened.scene ? opened.scene : scene_create(opened.host);
    follow_folders(options->arguments, &opened);
    size_t first = scene_count(opened.scene);
    if (!fine || !add_sprites(options->arguments, &opened, failure) ||
        (options->is_render && !check_whole(&opened, failure)) ||
        !arrange(options, opened.scene, first, &b, failure)) {
        scene_destroy(opened.scene);
        opening_free(&opened.opening);
        free(last_open);
        return false;
    }
    editor_adopt(editor, opened.scene, &opened.opening);
    print_notes(options, &opened);
    opening_free(&opened.opening);
    free(last_open);
    /* The scene's own choice gives way to the selection that it was left with. */
    if (b &&
        (b->id != scene_settings(opened.scene)->selected ||
         argument_text(options->arguments, "select") || argument_text(options->arguments, "at"))) {
        editor_select(editor, NULL);
        editor_select(editor, b->name);
    }
    set_view(options, editor);
    options->total = editor_total(editor);
    options->sprite_count = scene_count(opened.scene);
    if (!options->is_render) {
        note_idle_options(options);
    }
    editor_report_failures(editor, opened.failed, &opened.first_failure);
    return true;
}

/* `out->desktop` then opens the files, or the demo if there are none. */
static bool read_options(const Arguments *arguments, WindowOptions *out, Failure *failure) {
    hmk_vec size = {0, 0};
    *out =
        (WindowOptions){.arguments = arguments, .is_render = arguments->command == &render_command};
    if (!argument_size(arguments, "size", &size, failure)) {
        return false;
    }
    if (size.x > MAX_PICTURE_SIDE || size.y > MAX_PICTURE_SIDE) {
        return argument_refuse(arguments, "size",
                               "WxH within the limit of " TEXT_OF(MAX_PICTURE_SIDE) " a side",
                               failure);
    }
    out->desktop = (DesktopOptions){.font = argument_text(arguments, "font"),
                                    .width = size.x,
                                    .height = size.y,
                                    .ui_scale = 1,
                                    .prepare = prepare,
                                    .user = out};
    return argument_number(arguments, "ui-scale", 0.5, 4, &out->desktop.ui_scale, failure) &&
           argument_word(arguments, "view", views, &out->view, failure) &&
           argument_words(arguments, "show", marks, &out->show, failure) &&
           argument_words(arguments, "hide", marks, &out->hide, failure) &&
           argument_number(arguments, "zoom", 0.001, 64, &out->zoom, failure) &&
           (out->zoom < 1 || number_is_whole(out->zoom, 1, 64) ||
            argument_refuse(arguments, "zoom", "a whole number, or less than 1", failure)) &&
           argument_vec(arguments, "at", &out->at, failure) &&
           argument_vec(arguments, "center", &out->center, failure);
}

static bool run_sandbox(const Arguments *arguments, Report *report, Failure *failure) {
    (void)report;
    WindowOptions window;
    return read_options(arguments, &window, failure) && desktop_run(&window.desktop, failure);
}

static bool run_render(const Arguments *arguments, Report *report, Failure *failure) {
    const char *output = argument_text(arguments, "output");
    if (!output || !output[0]) {
        return FAIL(failure, NULL, "render needs a file to write; add -o OUT.png");
    }
    WindowOptions window;
    Notes notes = {0};
    if (!read_options(arguments, &window, failure) ||
        !desktop_render(&window.desktop, output, &notes, failure)) {
        return false;
    }
    console_notes(&notes, NULL);
    note_idle_options(&window);
    put_text(&report->json, "output", output);
    put_int(&report->json, "count", window.total);
    return true;
}

const Command sandbox_command = {.details = WINDOW_MARKS_HELP,
                                 .options = render_options + 2,
                                 .max_files = MAX_SPRITES,
                                 .draws = true,
                                 .run = run_sandbox};

const Command render_command = {
    .name = "render",
    .usage = "[FILE...] -o OUT.png",
    .summary = "draw the sandbox's picture, without a display",
    .details = "Pixels that overlap are #FF2D55, and other marks go under them.\n" WINDOW_MARKS_HELP
               "The bit view is one of the panels, so it needs --panels.\n",
    .options = render_options,
    .max_files = MAX_SPRITES,
    .draws = true,
    .run = run_render};
