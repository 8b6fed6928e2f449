/* From a PNG to a game: open, tune, save, reopen, export, and load the exports in a C program. */
#include "sprites.h"

#include <stdlib.h>

static void export_sprite(const char *row, const char *file) {
    click_control(row);
    xdo("key ctrl+e");
    click_control("Export…");
    fill_in("file name", file);
    await_file(file);
}

static void a_game_gets_the_cardinal_that_the_window_shows(void **state) {
    (void)state;
    const hmk_vec offset = {22, 7};
    const int tuned = shared_pixels(offset, 2);
    assert_true(tuned > shared_pixels(offset, 0));

    const Placement start = open_plate_and_comb();
    drag_comb(&start, offset);
    xdo("mouseup 1");
    await_title(" - %d px overlap", shared_pixels(offset, 0));
    fill_in("grow", "2");
    await_title(" - %d px overlap", tuned);
    xdo("key ctrl+s");
    fill_in("file name", "level.json");
    await_file("level.json");
    xdo("key ctrl+q");
    sandbox_await_exit();

    sandbox_open("level.json");
    await_title("level - %d px overlap - hitmask", tuned);
    export_sprite("sprite 1", "plate.hmk");
    export_sprite("sprite 2", "comb.h");
    xdo("key ctrl+q");
    sandbox_await_exit();

    shell(COMPILE_GAME " -I. -o game");
    const int y_up = plate.height - comb.height - offset.y;
    assert_int_equal(strtol(shell("./game up %d %d", offset.x, y_up), NULL, 10), tuned);
    assert_int_equal(strtol(shell("./game down %d %d", offset.x, offset.y), NULL, 10), tuned);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(a_game_gets_the_cardinal_that_the_window_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
