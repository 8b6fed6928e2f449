/* Seeded random clicks, drags, keys and resizes. HITMASK_MONKEY_SEED gives another run.
 *
 * What a click meets depends on how far the program has got, so no two runs are quite alike. The
 * test therefore asserts only what must hold for any input: the program goes on drawing, prints
 * nothing and ends cleanly. */
#include "sandbox.h"

#include "support/buffer.h"

#include <stdlib.h>

enum {
    STARTS = 8,
    ROUNDS_PER_START = 50, /* random input soon empties a scene or scatters it */
    ACTIONS_PER_ROUND = 8,
    PATIENT_TRIES = 60
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

static uint64_t seed = 1;

static int random_below(int limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % (uint64_t)limit);
}

/* Stands in for the file dialog. With a real one, random clicks could overwrite any file. */
static void install_file_dialog(void) {
    shell("cp '" SOURCE_DIR "'/sprites/knight.* '" SOURCE_DIR "'/sprites/gear.png . && "
          "printf '%%s\\n' '#!/bin/sh' 'case $* in *--save*) echo \"$HOME/saved\" ;;' "
          "'*--multiple*) echo \"$HOME/knight.json\" ;; *) echo \"$HOME/gear.png\" ;; esac' "
          ">zenity && chmod +x zenity");
}

/* Places count from the window's corner, and can lie outside it. */
static void move_within(Buffer *script, hmk_vec corner, hmk_rect area) {
    const int x = corner.x + area.x + random_below(area.w + 1);
    const int y = corner.y + area.y + random_below(area.h + 1);
    buffer_printf(script, " mousemove %d %d", x < 0 ? 0 : x, y < 0 ? 0 : y);
}

static void press_key(Buffer *script) {
    static const char *const modifiers[] = {"", "", "", "", "", "shift+", "ctrl+", "ctrl+shift+"};
    static const char *const named[] = {"Left",   "Right",  "Up",        "Down",  "Return", "Tab",
                                        "Escape", "Escape", "BackSpace", "space", "Delete", "F1",
                                        "F2",     "Prior",  "Next",      "Home",  "minus"};
    static const char letters[] = "abcdefghijklmnoprstuvwxyz0123456789";
    buffer_printf(script, " key --delay 0 %s", modifiers[random_below(COUNT_OF(modifiers))]);
    if (random_below(3) == 0) {
        buffer_printf(script, "%s", named[random_below(COUNT_OF(named))]);
    } else {
        buffer_printf(script, "%c", letters[random_below(COUNT_OF(letters) - 1)]);
    }
}

static void add_action(Buffer *script, hmk_vec corner, const Layout *layout) {
    static const hmk_rect anywhere = {-20, -20, 1140, 740};
    static const hmk_rect middle = {300, 150, 400, 400};
    static const int buttons[] = {1, 1, 1, 1, 2, 3};
    const hmk_rect control =
        layout->count ? layout->controls[random_below((int)layout->count)].place : anywhere;
    const int kind = random_below(100);
    if (kind < 30) {
        press_key(script);
    } else if (kind < 60) {
        move_within(script, corner, control);
        buffer_printf(script, " mousedown 1 mouseup 1");
    } else if (kind < 88) {
        const int button = buttons[random_below(COUNT_OF(buttons))];
        move_within(script, corner, kind < 70 ? control : middle);
        buffer_printf(script, " mousedown %d", button);
        move_within(script, corner, middle);
        if (kind % 5 == 0) {
            press_key(script);
        }
        move_within(script, corner, kind % 2 ? anywhere : middle);
        buffer_printf(script, " mouseup %d", button);
    } else if (kind < 98) {
        move_within(script, corner, anywhere);
        buffer_printf(script, " click --delay 0 --repeat 3 %d", 4 + random_below(2));
    } else {
        const int width = 900 + random_below(300);
        buffer_printf(script, " windowsize $window %d %d", width, 560 + random_below(200));
    }
}

/* Random numbers can start long work, which Escape stops. False if a click has chosen Quit. */
static bool catch_up(void) {
    for (int try = 0; !draws_within(2); try++) {
        if (!sandbox_is_running()) {
            sandbox_await_exit();
            return false;
        }
        assert_true(try < PATIENT_TRIES);
        xdo("key Escape");
    }
    return true;
}

/* A click on Quit may take the window from under the script. Otherwise it has to succeed. */
static void send_script(Buffer *script) {
    const bool was_sent = try_xdo(script->bytes);
    buffer_free(script);
    if (catch_up()) {
        assert_true(was_sent);
    } else {
        sandbox_open("--size 1100x700");
    }
}

/* Deleting the penguin ends the demo's one overlap, which shows that a script reaches the scene. */
static void open_demo(void) {
    sandbox_open("builtin:demo.json --size 1100x700");
    const hmk_rect row = await_control("sprite 6");
    Buffer script = {0};
    buffer_printf(&script, " key Escape");
    move_within(&script, sandbox_corner(), (hmk_rect){row.x + row.w / 2, row.y + row.h / 2, 0, 0});
    buffer_printf(&script, " click 1 key Delete");
    send_script(&script);
    await_title(" - 0 px overlap");
    xdo("key ctrl+z");
}

static void random_input_harms_nothing(void **state) {
    (void)state;
    install_file_dialog();
    for (int start = 0; start < STARTS; start++) {
        open_demo();
        for (int round = 0; round < ROUNDS_PER_START; round++) {
            const hmk_vec corner = sandbox_corner();
            Buffer script = {0};
            for (int i = 0; i < ACTIONS_PER_ROUND; i++) {
                add_action(&script, corner, layout_now());
            }
            send_script(&script);
        }
        sandbox_terminate();
    }
}

int main(void) {
    const char *chosen = getenv("HITMASK_MONKEY_SEED");
    seed = chosen ? strtoull(chosen, NULL, 10) : seed;
    const struct CMUnitTest tests[] = {WINDOW_TEST(random_input_harms_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
