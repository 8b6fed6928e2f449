/* The real program on a real desktop: started, driven with xdotool, and looked at.
 * Tests run under scripts/on-desktop.sh, in its empty home folder. Each wait fails the test if it
 * lasts a minute. */
#ifndef TESTS_WINDOW_SANDBOX_H
#define TESTS_WINDOW_SANDBOX_H

#include <hitmask/hitmask.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/** The window's pixels as 0xRRGGBB, top row first. */
typedef struct {
    uint32_t *pixels;
    int32_t width, height;
} Shot;

typedef struct {
    hmk_rect place;
    char name[64];
} Control;

typedef struct {
    Control controls[512];
    size_t count;
} Layout;

/** A cmocka set-up and teardown. The second ends a program that a failed test left running. */
int sandbox_set_up(void **state);
int sandbox_tear_down(void **state);

#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_set_up, sandbox_tear_down)

/** Starts the program and waits for its window. Its PATH is the home folder alone, so it finds no
 *  file dialog but one that the test has put there. */
void sandbox_open(const char *arguments);

/** Waits for the program to end, which it must do with status 0 and nothing on standard error. */
void sandbox_await_exit(void);

/** Sends SIGTERM, then does the same. */
void sandbox_terminate(void);

bool sandbox_is_running(void);

/** Where the window's top left lies on the desktop. */
hmk_vec sandbox_corner(void);

/** Opens another small window, and waits until it has the focus. */
void take_focus_away(void);

/** Runs a shell command that must succeed. Its first line of output lasts until the next call. */
const char *shell(const char *format, ...);

/** Runs xdotool; $window in its arguments is the program's window. */
void xdo(const char *format, ...);

/** The same, but a failure is returned, and does not end the test. */
bool try_xdo(const char *arguments);

/** Moves the pointer to a place in the window. */
void point_at(hmk_vec place);

/** The controls in the last frame that the program drew. They last until the next call. */
const Layout *layout_now(void);

/** Waits until a control is on the screen, and returns its place. */
hmk_rect await_control(const char *name);

void click_control(const char *name);

/** Clicks a field, types into it and presses Enter. */
void fill_in(const char *name, const char *text);

/** Asks for a new frame. False if none comes in this time. */
bool draws_within(int seconds);

const char *sandbox_title(void);
void await_title(const char *format, ...);
void await_file(const char *path);

/** What the window shows now. It lasts until the next call. */
const Shot *shot_now(void);

/** Looks at the window again and again until `holds` is true of it. */
const Shot *await_shot(bool (*holds)(const Shot *shot, void *user), void *user, const char *what);

/** The smallest rectangle round the pixels of a colour, within an area. */
hmk_rect shot_find(const Shot *shot, hmk_rect area, uint32_t color);

#endif
