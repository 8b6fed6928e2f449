/* The parts of the window that need no window: keys, the pointer, dialogs and the worker. */
#include "scratch.h"

#include "desktop/events.h"
#include "desktop/file_dialog.h"
#include "desktop/thread_pool.h"
#include "desktop/worker.h"
#include "support/progress.h"

#include <sys/stat.h>

static InputEvent key_input(SDL_Scancode scancode, SDL_Keycode says) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = scancode, .sym = says}}};
    return input_of(&event, (WindowSize){100, 100, 1});
}

TEST(shortcuts_follow_the_letter_and_steering_the_place) {
    InputEvent azerty_z = key_input(SDL_SCANCODE_W, SDLK_z);
    assert_int_equal(azerty_z.key, 'Z');
    assert_int_equal(azerty_z.place, 'W');
    assert_int_equal(key_input(SDL_SCANCODE_1, SDLK_AMPERSAND).key, '1');
    assert_int_equal(key_input(SDL_SCANCODE_M, SDLK_COMMA).key, NO_KEY);
    assert_int_equal(key_input(SDL_SCANCODE_Z, 0x44F /* Cyrillic ya */).key, 'Z');
    assert_int_equal(key_input(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE).key, KEY_ESCAPE);
}

TEST(the_pointer_becomes_device_pixels_with_y_up) {
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION, .x = 10, .y = 0}};
    InputEvent input = input_of(&event, (WindowSize){200, 100, 2});
    assert_true(input.kind == INPUT_MOVE && input.at.x == 21 && input.at.y == 99);
    event.motion.y = 300;
    assert_true(input_of(&event, (WindowSize){200, 100, 1}).at.y == -200.5);
}

/* Runs a dialog with only this script, named zenity, on the PATH. */
static Answer ask(const char *script, Request request, PathList *out) {
    write_text("bin/zenity", script);
    assert_int_equal(chmod("bin/zenity", 0700), 0);
    assert_int_equal(setenv("PATH", "bin", 1), 0);
    FileDialog *dialog = file_dialog_open(&request);
    assert_non_null(dialog);
    Answer answer = ANSWER_NOT_YET;
    while ((answer = file_dialog_poll(dialog, out)) == ANSWER_NOT_YET) {
        SDL_Delay(1);
    }
    file_dialog_close(dialog);
    return answer;
}

TEST(a_dialog_gets_names_as_they_are_and_gives_paths) {
    Request request = {REQUEST_SAVE_FILE, "Save", "/a b/$(x) `y` \"%s\".json"};
    PathList paths = {0};
    assert_int_equal(ask("#!/bin/sh\nprintf '%s\\n' \"$@\"\n", request, &paths), ANSWER_GIVEN);
    assert_int_equal(paths.count, 6);
    assert_string_equal(paths.paths[3], "--filename=/a b/$(x) `y` \"%s\".json");
    path_list_free(&paths);
    request = (Request){REQUEST_OPEN_FOLDER, "Open", "/art"};
    assert_int_equal(ask("#!/bin/sh\necho \"$4$5\"\n", request, &paths), ANSWER_GIVEN);
    assert_string_equal(paths.paths[0], "--filename=/art/--directory");
    path_list_free(&paths);
    assert_int_equal(ask("#!/bin/sh\necho ignored\nexit 1\n", request, &paths), ANSWER_GIVEN);
    assert_int_equal(paths.count, 0);
    assert_int_equal(ask("#!/bin/sh\nexit 127\n", request, &paths), ANSWER_BROKEN);
    assert_int_equal(remove("bin/zenity"), 0);
    assert_null(file_dialog_open(&request));
}

static Progress reporter;

static void work_until_stopped(void *failure) {
    while (progress_report(reporter, "Growing", 1, 4, failure)) {
        SDL_Delay(1);
    }
}

TEST(long_work_shows_its_progress_and_can_be_stopped) {
    Failure failure = {0};
    Worker *worker = worker_create(NULL);
    reporter = worker_reporter(worker);
    for (int round = 0; round < 2; round++) {
        worker_start(worker, work_until_stopped, &failure);
        while (worker_progress(worker).fraction < 0) {
            assert_false(worker_wait(worker, 0.001));
        }
        assert_string_equal(worker_progress(worker).label, "Growing");
        assert_true(worker_progress(worker).fraction == 0.25);
        worker_cancel(worker);
        assert_true(worker_wait(worker, 60));
        assert_says(failure.text, "cancelled");
    }
    worker_destroy(worker);
}

static void note_run(void *runs, size_t i) {
    ((int *)runs)[i]++;
}

static void a_pool_of_any_size_runs_each_task_once(void **state) {
    (void)state;
    for (int size = 1; size < 12; size += 3) {
        ThreadPool *pool = thread_pool_create(size);
        assert_int_equal(thread_pool_size(pool), SDL_min(size, 8));
        int runs[32] = {0};
        for (size_t count = 1; count <= 32; count++) {
            thread_pool_run(pool, count, note_run, runs);
        }
        for (int i = 0; i < 32; i++) {
            assert_int_equal(runs[i], 32 - i);
        }
        thread_pool_destroy(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_follow_the_letter_and_steering_the_place),
        cmocka_unit_test(the_pointer_becomes_device_pixels_with_y_up),
        IN_SCRATCH(a_dialog_gets_names_as_they_are_and_gives_paths),
        cmocka_unit_test(long_work_shows_its_progress_and_can_be_stopped),
        cmocka_unit_test(a_pool_of_any_size_runs_each_task_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
