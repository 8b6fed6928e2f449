/* The window's loop. This thread listens and draws; the editor runs on the worker, a turn at a
 * time. A turn that takes long leaves the last frame up, under a card that shows its progress. */
#include "desktop/desktop.h"

#include "assets/export/output.h"
#include "desktop/events.h"
#include "desktop/file_dialog.h"
#include "desktop/layout_trace.h"
#include "desktop/snapshot.h"
#include "desktop/thread_pool.h"
#include "desktop/worker.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/os/terminal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE_SECONDS 0.3
#define DIALOG_POLL_SECONDS 0.05

enum {
    MAX_INPUTS = 128
};

/* What a turn does after its input. */
typedef enum {
    FOLLOW_UP_NONE,
    FOLLOW_UP_DROP,
    FOLLOW_UP_CHOSE,
    FOLLOW_UP_BROWSE,
    FOLLOW_UP_CLOSE,
    FOLLOW_UP_END /* a signal, which cannot be asked about unsaved work */
} FollowUp;

typedef struct {
    const DesktopOptions *options;
    GlWindow window;
    Font *font;
    Renderer *renderer;
    Worker *worker;
    ThreadPool *pool;
    Editor *editor;
    LayoutTrace trace;
    FileDialog *dialog;
    WindowSize size;

    /* Into a turn. */
    InputEvent inputs[MAX_INPUTS];
    size_t input_count;
    bool resized, exposed;
    FollowUp follow_up;
    PathList dropped, chosen;
    Request request;
    Picture picture;

    /* Out of it. */
    DrawList next;
    UiRect view;
    bool has_frame, failed;
    double listing_seconds;
    char title[256];
    Failure failure;

    DrawList shown;
    double turn_began;
    bool close_asked, had_gl_error;
} Sandbox;

static double scale_of(const Sandbox *sandbox) {
    return sandbox->size.density * sandbox->options->ui_scale;
}

/* Jobs, on the worker. */

static void prepare(void *user) {
    Sandbox *sandbox = user;
    char *folder = system_state_folder();
    editor_host(sandbox->editor)->progress = worker_reporter(sandbox->worker);
    editor_resize(sandbox->editor, sandbox->size.width, sandbox->size.height, scale_of(sandbox));
    editor_tick(sandbox->editor, system_seconds());
    if (folder) {
        editor_keep_recovery(sandbox->editor, folder);
        editor_keep_recent(sandbox->editor, folder);
    }
    free(folder);
    sandbox->failed =
        !sandbox->options->prepare(sandbox->editor, sandbox->options->user, &sandbox->failure);
}

static void do_follow_up(Sandbox *sandbox) {
    Editor *editor = sandbox->editor;
    switch (sandbox->follow_up) {
    case FOLLOW_UP_DROP:
        editor_open(editor, (const char *const *)sandbox->dropped.paths, sandbox->dropped.count,
                    true);
        path_list_free(&sandbox->dropped);
        break;
    case FOLLOW_UP_CHOSE:
        editor_chose(editor, (const char *const *)sandbox->chosen.paths, sandbox->chosen.count);
        path_list_free(&sandbox->chosen);
        break;
    case FOLLOW_UP_BROWSE:
        editor_browse(editor);
        break;
    case FOLLOW_UP_CLOSE:
        editor_run(editor, "quit");
        break;
    case FOLLOW_UP_END:
        editor_rescue(editor);
        break;
    case FOLLOW_UP_NONE:
        break;
    }
}

/* What follows a request for files stays for a later turn: it may be typed for the file list. */
static void feed_inputs(Sandbox *sandbox) {
    Editor *editor = sandbox->editor;
    size_t fed = 0;
    while (fed < sandbox->input_count && !editor_has_quit(editor) && !editor_has_request(editor) &&
           sandbox->follow_up != FOLLOW_UP_BROWSE) {
        editor_input(editor, &sandbox->inputs[fed++]);
    }
    sandbox->input_count -= fed;
    memmove(sandbox->inputs, sandbox->inputs + fed, sandbox->input_count * sizeof(InputEvent));
}

static void take_turn(void *user) {
    Sandbox *sandbox = user;
    Editor *editor = sandbox->editor;
    if (sandbox->resized) {
        editor_resize(editor, sandbox->size.width, sandbox->size.height, scale_of(sandbox));
    }
    feed_inputs(sandbox);
    do_follow_up(sandbox);
    if (editor_has_quit(editor) || sandbox->follow_up == FOLLOW_UP_END) {
        return;
    }
    editor_tick(editor, system_seconds());
    sandbox->has_frame =
        (sandbox->exposed || editor_needs_draw(editor)) && !editor_has_request(editor);
    if (sandbox->has_frame) {
        editor_title(editor, sandbox->title, sizeof sandbox->title);
        double started = system_seconds();
        editor_draw(editor, &sandbox->next);
        sandbox->listing_seconds = system_seconds() - started;
    }
}

static void list_view(void *user) {
    Sandbox *sandbox = user;
    sandbox->view = editor_draw_view(sandbox->editor, &sandbox->next);
}

static void write_picture(void *user) {
    Sandbox *sandbox = user;
    Notes notes = {0};
    bool saved =
        sandbox->picture.rgba &&
        output_write_render(sandbox->request.path, &sandbox->picture, &notes, &sandbox->failure);
    picture_free(&sandbox->picture);
    editor_picture_saved(sandbox->editor, &notes, saved ? NULL : &sandbox->failure);
    notes_free(&notes);
}

/* The rest is on the window's thread. */

static void finish_frame(Sandbox *sandbox) {
    Failure failure;
    if (!renderer_finish(&failure) && !sandbox->had_gl_error) {
        sandbox->had_gl_error = true;
        fprintf(stderr, "hitmask: %s\n", failure.text);
    }
}

static void show_progress(Sandbox *sandbox) {
    WorkProgress progress = worker_progress(sandbox->worker);
    WindowSize size = gl_window_size(&sandbox->window);
    Ui ui = {.font = font_for_ui(sandbox->font), .scale = scale_of(sandbox)};
    DrawList card = {0};
    draw_begin(&card, size.width, size.height);
    ui_begin(&ui, (UiPoint){size.width, size.height}, system_seconds(), NULL, &card);
    ui_progress(&ui, progress.label, progress.fraction,
                progress.is_cancelled ? "Stopping…" : "Esc stops it");
    ui_end(&ui);
    renderer_begin(sandbox->renderer, size.width, size.height);
    renderer_draw(sandbox->renderer, &sandbox->shown, true);
    renderer_draw(sandbox->renderer, &card, false);
    finish_frame(sandbox);
    SDL_GL_SwapWindow(sandbox->window.window);
    draw_list_free(&card);
}

static int watch_for_stop(void *worker, SDL_Event *event) {
    if (event->type == SDL_QUIT ||
        (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE)) {
        worker_cancel(worker);
    }
    return 0;
}

/* Events that come meanwhile wait in SDL's queue. */
static void work(Sandbox *sandbox, void (*job)(void *)) {
    worker_start(sandbox->worker, job, sandbox);
    if (worker_wait(sandbox->worker, PATIENCE_SECONDS)) {
        return;
    }
    SDL_PumpEvents(); /* an Escape from before the card showed was meant for something else */
    SDL_AddEventWatch(watch_for_stop, sandbox->worker);
    do {
        show_progress(sandbox);
        SDL_PumpEvents();
    } while (!worker_wait(sandbox->worker, 0.08));
    SDL_DelEventWatch(watch_for_stop, sandbox->worker);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

static void show_frame(Sandbox *sandbox) {
    DrawList old = sandbox->shown;
    sandbox->shown = sandbox->next;
    sandbox->next = old;
    double started = system_seconds();
    renderer_begin(sandbox->renderer, sandbox->size.width, sandbox->size.height);
    renderer_draw(sandbox->renderer, &sandbox->shown, false);
    finish_frame(sandbox);
    editor_drew_in(sandbox->editor, sandbox->listing_seconds + system_seconds() - started);
    SDL_GL_SwapWindow(sandbox->window.window);
    if (strcmp(sandbox->title, SDL_GetWindowTitle(sandbox->window.window)) != 0) {
        SDL_SetWindowTitle(sandbox->window.window, sandbox->title);
    }
    layout_trace_write(&sandbox->trace);
}

/* Only the last of several moves in a row matters, and a drag must not fall behind. */
static void add_input(Sandbox *sandbox, InputEvent input) {
    if (input.kind == INPUT_MOVE && sandbox->input_count &&
        sandbox->inputs[sandbox->input_count - 1].kind == INPUT_MOVE) {
        sandbox->input_count--;
    }
    if (input.kind != INPUT_NONE) {
        sandbox->inputs[sandbox->input_count++] = input;
    }
}

static void note_event(Sandbox *sandbox, const SDL_Event *event) {
    InputEvent input = input_of(event, sandbox->size);
    add_input(sandbox, input);
    add_input(sandbox, input_of_early_key(event));
    if (input.kind == INPUT_KEY_DOWN && input.key == 'V' && input.modifiers == WITH_CTRL) {
        sandbox->input_count += input_of_paste(sandbox->inputs + sandbox->input_count,
                                               MAX_INPUTS - sandbox->input_count);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE || system_stamp(event->drop.file).kind != ENTRY_MISSING) {
            path_list_add(&sandbox->dropped, event->drop.file);
        }
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPCOMPLETE && sandbox->dropped.count) {
        add_input(sandbox, input_of_pointer(&sandbox->window));
        sandbox->follow_up = FOLLOW_UP_DROP;
    } else if (event->type == SDL_WINDOWEVENT) {
        sandbox->exposed |= event->window.event == SDL_WINDOWEVENT_EXPOSED;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            editor_poll_soon(sandbox->editor);
        }
        sandbox->close_asked |= event->window.event == SDL_WINDOWEVENT_CLOSE;
    } else if (event->type == SDL_QUIT) {
        /* Closing the window says so first; a signal does not, nor does macOS's own Quit. */
        bool can_ask = sandbox->close_asked || strcmp(SDL_GetCurrentVideoDriver(), "cocoa") == 0;
        sandbox->follow_up = can_ask ? FOLLOW_UP_CLOSE : FOLLOW_UP_END;
        sandbox->close_asked = false;
    }
}

static void follow_size(Sandbox *sandbox) {
    WindowSize size = gl_window_size(&sandbox->window);
    sandbox->resized = size.width != sandbox->size.width || size.height != sandbox->size.height ||
                       size.density != sandbox->size.density;
    sandbox->size = size;
    font_set_scale(sandbox->font, scale_of(sandbox));
}

/* Vsync can be refused, so the pace is kept here too. */
static void gather_input(Sandbox *sandbox) {
    double wait = editor_wait(sandbox->editor);
    wait = sandbox->dialog ? ui_min(wait, DIALOG_POLL_SECONDS) : wait;
    if (wait > 0 && sandbox->follow_up == FOLLOW_UP_NONE && sandbox->input_count == 0) {
        SDL_WaitEventTimeout(NULL, (int)ceil(wait * 1000));
    }
    double early =
        sandbox->turn_began + gl_window_frame_seconds(&sandbox->window) - system_seconds();
    if (early > 0) {
        SDL_Delay((Uint32)(early * 1000));
    }
    sandbox->turn_began = system_seconds();
    SDL_PumpEvents();
    follow_size(sandbox);
    SDL_Event event;
    while (sandbox->follow_up == FOLLOW_UP_NONE && sandbox->input_count + 1 < MAX_INPUTS &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        note_event(sandbox, &event);
    }
}

static void close_dialog(Sandbox *sandbox) {
    file_dialog_close(sandbox->dialog);
    sandbox->dialog = NULL;
}

static bool wants_own_list(void) {
    const char *choice = getenv("HITMASK_FILE_DIALOG");
    return choice && strcmp(choice, "own") == 0;
}

static void serve_request(Sandbox *sandbox) {
    sandbox->request = editor_take_request(sandbox->editor);
    if (sandbox->request.kind == REQUEST_PICTURE) {
        work(sandbox, list_view);
        snapshot_take(sandbox->renderer, &sandbox->next, sandbox->size.width, sandbox->size.height,
                      sandbox->view, &sandbox->picture, &sandbox->failure);
        work(sandbox, write_picture);
    } else if (sandbox->request.kind != REQUEST_NONE) {
        close_dialog(sandbox);
        sandbox->dialog = wants_own_list() ? NULL : file_dialog_open(&sandbox->request);
        sandbox->follow_up = sandbox->dialog ? FOLLOW_UP_NONE : FOLLOW_UP_BROWSE;
    }
    if (sandbox->dialog && editor_awaits_files(sandbox->editor)) {
        Answer answer = file_dialog_poll(sandbox->dialog, &sandbox->chosen);
        if (answer == ANSWER_NOT_YET) {
            return;
        }
        sandbox->follow_up = answer == ANSWER_GIVEN ? FOLLOW_UP_CHOSE : FOLLOW_UP_BROWSE;
    }
    close_dialog(sandbox);
}

static void run(Sandbox *sandbox) {
    for (;;) {
        gather_input(sandbox);
        work(sandbox, take_turn);
        if (editor_has_quit(sandbox->editor) || sandbox->follow_up == FOLLOW_UP_END) {
            return;
        }
        input_follow_field(editor_typing_place(sandbox->editor), sandbox->size);
        sandbox->exposed = false;
        sandbox->follow_up = FOLLOW_UP_NONE;
        if (sandbox->has_frame) {
            show_frame(sandbox);
        }
        serve_request(sandbox);
    }
}

static bool start(Sandbox *sandbox, Failure *failure) {
    const DesktopOptions *options = sandbox->options;
    editor_register_demos();
    if (!gl_window_open(&sandbox->window, options->width, options->height, failure)) {
        return false;
    }
    sandbox->size = gl_window_size(&sandbox->window);
    sandbox->font = font_open(options->font, scale_of(sandbox), failure);
    sandbox->renderer = sandbox->font ? renderer_create(sandbox->font, failure) : NULL;
    sandbox->worker = sandbox->renderer ? worker_create(failure) : NULL;
    if (!sandbox->worker) {
        return false;
    }
    sandbox->editor = editor_create(font_for_ui(sandbox->font));
    sandbox->pool = thread_pool_create(SDL_GetCPUCount());
    editor_lend_threads(sandbox->editor, thread_pool_run, sandbox->pool,
                        thread_pool_size(sandbox->pool));
    layout_trace_start(&sandbox->trace, sandbox->editor, &sandbox->size);
    work(sandbox, prepare);
    return !sandbox->failed || FAIL(failure, NULL, "%s", sandbox->failure.text);
}

bool desktop_run(const DesktopOptions *options, Failure *failure) {
    Sandbox *sandbox = allocate(1, sizeof *sandbox);
    sandbox->options = options;
    bool has_no_console = terminal_close_if_own();
    bool started = start(sandbox, failure);
    if (started) {
        run(sandbox);
    } else if (has_no_console) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hitmask", failure->text, NULL);
    }
    close_dialog(sandbox);
    worker_destroy(sandbox->worker);
    editor_destroy(sandbox->editor);
    thread_pool_destroy(sandbox->pool);
    renderer_destroy(sandbox->renderer);
    font_close(sandbox->font);
    gl_window_close(&sandbox->window);
    draw_list_free(&sandbox->next);
    draw_list_free(&sandbox->shown);
    path_list_free(&sandbox->dropped);
    path_list_free(&sandbox->chosen);
    buffer_free(&sandbox->trace.lines);
    free(sandbox);
    return started;
}
