#include "sandbox.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum {
    PATIENCE_SECONDS = 60,
    COMMAND_SIZE = 8192
};

static Display *display;
static pid_t program;
static int exit_status;
static Window window;
static Shot latest;

/* Pauses briefly. False once the wait that began at `start` has gone on too long. */
static bool keep_waiting(time_t start) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    return time(NULL) - start < PATIENCE_SECONDS;
}

/* Prints what the program wrote to standard error, and tells whether there was any. */
static bool show_complaints(void) {
    FILE *errors = fopen("errors.txt", "r");
    bool any = false;
    char line[1024];
    while (errors && fgets(line, sizeof line, errors)) {
        print_error("%s", line);
        any = true;
    }
    if (errors) {
        fclose(errors);
    }
    return any;
}

/* A window can close at any moment, and Xlib would end the test for naming it. */
static int ignore_error(Display *source, XErrorEvent *error) {
    (void)source, (void)error;
    return 0;
}

int sandbox_set_up(void **state) {
    (void)state;
    const char *home = getenv("HOME");
    if (!getenv("ON_DESKTOP") || !home) {
        print_error("run this under scripts/on-desktop.sh\n");
        return 1;
    }
    XSetErrorHandler(ignore_error);
    display = XOpenDisplay(NULL);
    return !display || chdir(home) != 0;
}

int sandbox_tear_down(void **state) {
    (void)state;
    if (sandbox_is_running()) {
        kill(program, SIGKILL);
        waitpid(program, NULL, 0);
        program = 0;
    }
    show_complaints();
    free(latest.pixels);
    latest = (Shot){0};
    XCloseDisplay(display);
    return 0;
}

bool sandbox_is_running(void) {
    if (program && waitpid(program, &exit_status, WNOHANG) == program) {
        program = 0;
    }
    return program != 0;
}

const char *shell(const char *format, ...) {
    static char line[COMMAND_SIZE];
    char command[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    assert_in_range(length, 1, sizeof command - 1);

    FILE *output = popen(command, "r");
    assert_non_null(output);
    line[fread(line, 1, sizeof line - 1, output)] = '\0';
    if (pclose(output) != 0) {
        fail_msg("failed: %s", command);
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}

void xdo(const char *format, ...) {
    char command[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (!try_xdo(command)) {
        fail_msg("failed: xdotool %s", command);
    }
}

bool try_xdo(const char *arguments) {
    return *shell("window=%lu; xdotool %s >&2 || echo failed", window, arguments) == '\0';
}

void point_at(hmk_vec place) {
    xdo("mousemove --window $window -- %d %d", place.x, place.y);
}

void sandbox_open(const char *arguments) {
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command,
             "HITMASK_LAYOUT=layout.txt PATH=$HOME exec '%s' %s 2>errors.txt", PROGRAM, arguments);
    remove("layout.txt");
    char *words[] = {"sh", "-c", command, NULL};
    assert_int_equal(posix_spawnp(&program, "sh", NULL, NULL, words, environ), 0);
    const time_t start = time(NULL);
    while (!strstr(shell("xdotool getactivewindow getwindowname 2>/dev/null || true"),
                   " px overlap - hitmask")) {
        if (!sandbox_is_running() || !keep_waiting(start)) {
            fail_msg("no window opened");
        }
    }
    window = strtoul(shell("xdotool getactivewindow"), NULL, 10);
}

void sandbox_await_exit(void) {
    const time_t start = time(NULL);
    while (sandbox_is_running()) {
        if (!keep_waiting(start)) {
            fail_msg("the program did not end");
        }
    }
    assert_int_equal(exit_status, 0);
    assert_false(show_complaints());
}

void sandbox_terminate(void) {
    if (sandbox_is_running()) {
        kill(program, SIGTERM);
    }
    sandbox_await_exit();
}

hmk_vec sandbox_corner(void) {
    int x = 0;
    int y = 0;
    Window child;
    XTranslateCoordinates(display, window, DefaultRootWindow(display), 0, 0, &x, &y, &child);
    return (hmk_vec){x, y};
}

void take_focus_away(void) {
    const Window other =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 9, 9, 0, 0, 0);
    XSetWMNormalHints(display, other, &(XSizeHints){.flags = USPosition});
    XMapWindow(display, other);
    XSync(display, False);
    shell("timeout %d xdotool windowactivate --sync %lu", PATIENCE_SECONDS, other);
}

const Layout *layout_now(void) {
    static Layout layout;
    layout.count = 0;
    FILE *file = fopen("layout.txt", "r");
    char line[1024];
    while (file && fgets(line, sizeof line, file) &&
           layout.count < sizeof layout.controls / sizeof *layout.controls) {
        Control *control = &layout.controls[layout.count++];
        char *rest = line;
        control->place.x = (int32_t)strtod(rest, &rest);
        control->place.y = (int32_t)strtod(rest, &rest);
        control->place.w = (int32_t)strtod(rest, &rest);
        control->place.h = (int32_t)strtod(rest, &rest);
        snprintf(control->name, sizeof control->name, "%.*s", (int)strcspn(rest + 1, "\n"),
                 rest + 1);
    }
    if (file) {
        fclose(file);
    }
    return &layout;
}

hmk_rect await_control(const char *name) {
    const time_t start = time(NULL);
    do {
        const Layout *layout = layout_now();
        for (size_t i = 0; i < layout->count; i++) {
            if (strcmp(layout->controls[i].name, name) == 0) {
                return layout->controls[i].place;
            }
        }
    } while (keep_waiting(start));
    fail_msg("there is no control named \"%s\"", name);
    return (hmk_rect){0};
}

void click_control(const char *name) {
    const hmk_rect place = await_control(name);
    point_at((hmk_vec){place.x + place.w / 2, place.y + place.h / 2});
    xdo("click 1");
}

void fill_in(const char *name, const char *text) {
    click_control(name);
    xdo("key ctrl+a type -- '%s'", text);
    xdo("key Return");
}

bool draws_within(int seconds) {
    remove("layout.txt");
    XClearArea(display, window, 0, 0, 1, 1, True);
    XSync(display, False);
    const time_t start = time(NULL);
    while (access("layout.txt", F_OK) != 0) {
        if (!sandbox_is_running() || !keep_waiting(start) || time(NULL) - start > seconds) {
            return false;
        }
    }
    return true;
}

const char *sandbox_title(void) {
    return shell("xdotool getwindowname %lu", window);
}

void await_title(const char *format, ...) {
    char wanted[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    const time_t start = time(NULL);
    for (const char *title = sandbox_title(); !strstr(title, wanted); title = sandbox_title()) {
        if (!keep_waiting(start)) {
            fail_msg("the title is \"%s\", which lacks \"%s\"", title, wanted);
        }
    }
}

void await_file(const char *path) {
    const time_t start = time(NULL);
    while (access(path, F_OK) != 0) {
        if (!keep_waiting(start)) {
            fail_msg("%s was not written", path);
        }
    }
}

const Shot *shot_now(void) {
    XWindowAttributes size = {0};
    XGetWindowAttributes(display, window, &size);
    XImage *image = XGetImage(display, window, 0, 0, (unsigned)size.width, (unsigned)size.height,
                              AllPlanes, ZPixmap);
    free(latest.pixels);
    latest = (Shot){calloc((size_t)size.width * (size_t)size.height, sizeof(uint32_t)), size.width,
                    size.height};
    if (!image || !latest.pixels) {
        fail_msg("the window cannot be read");
        return &latest;
    }
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            latest.pixels[y * size.width + x] = (uint32_t)XGetPixel(image, x, y) & 0xFFFFFF;
        }
    }
    XDestroyImage(image);
    return &latest;
}

const Shot *await_shot(bool (*holds)(const Shot *shot, void *user), void *user, const char *what) {
    const time_t start = time(NULL);
    while (!holds(shot_now(), user)) {
        if (!keep_waiting(start)) {
            fail_msg("the window never showed %s", what);
        }
    }
    return &latest;
}

hmk_rect shot_find(const Shot *shot, hmk_rect area, uint32_t color) {
    hmk_vec low = {INT32_MAX, INT32_MAX};
    hmk_vec high = {-1, -1};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            if (shot->pixels[y * shot->width + x] == color) {
                low = (hmk_vec){x < low.x ? x : low.x, y < low.y ? y : low.y};
                high = (hmk_vec){x > high.x ? x : high.x, y};
            }
        }
    }
    return high.x < 0 ? (hmk_rect){0}
                      : (hmk_rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}
