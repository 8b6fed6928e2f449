#include "sprites.h"

#include <string.h>

#define HIGHLIGHT 0xFF2D55

typedef struct {
    Placement start;
    hmk_vec offset;
} Overlap;

static bool is_shared(const Overlap *overlap, int32_t x, int32_t y) {
    const hmk_rect area = overlap->start.plate;
    if (x < area.x || y < area.y) {
        return false;
    }
    x = (x - area.x) / overlap->start.zoom;
    y = (y - area.y) / overlap->start.zoom;
    return sprite_has(&plate, x, y) &&
           sprite_has(&comb, x - overlap->offset.x, y - overlap->offset.y);
}

static bool highlights_exactly(const Shot *shot, void *overlap) {
    for (int32_t i = 0; i < shot->width * shot->height; i++) {
        if ((shot->pixels[i] == HIGHLIGHT) !=
            is_shared(overlap, i % shot->width, i / shot->width)) {
            return false;
        }
    }
    return true;
}

static void await_overlap(Placement start, hmk_vec offset) {
    const int count = shared_pixels(offset, 0);
    assert_true(count > 0);
    await_title(" - %d px overlap - hitmask", count);
    await_shot(highlights_exactly, &(Overlap){start, offset}, "just the shared pixels highlighted");
}

static void quit_without_saving(void) {
    xdo("key alt+F4");
    click_control("Discard");
    sandbox_await_exit();
}

static void a_drag_shows_the_cardinal_and_its_pixels(void **state) {
    (void)state;
    const Placement start = open_plate_and_comb();
    drag_comb(&start, (hmk_vec){19, 11});
    await_overlap(start, (hmk_vec){19, 11});
    xdo("mouseup 1 key Left key Up");
    await_overlap(start, (hmk_vec){18, 10});
    xdo("key shift+Down");
    await_overlap(start, (hmk_vec){18, 20});
    quit_without_saving();
}

static void escape_cancels_a_drag_that_has_left_the_window(void **state) {
    (void)state;
    const Placement start = open_plate_and_comb();
    drag_comb(&start, (hmk_vec){30, 4});
    await_overlap(start, (hmk_vec){30, 4});
    xdo("mousemove 0 0");
    await_title(" - 0 px overlap - hitmask");
    xdo("key Escape mouseup 1");
    drag_comb(&start, (hmk_vec){3, 9});
    await_overlap(start, (hmk_vec){3, 9});
    xdo("mouseup 1");
    quit_without_saving();
}

static void the_click_that_gives_the_focus_also_drags(void **state) {
    (void)state;
    const Placement start = open_plate_and_comb();
    take_focus_away();
    drag_comb(&start, (hmk_vec){25, 2});
    await_overlap(start, (hmk_vec){25, 2});
    xdo("mouseup 1");
    quit_without_saving();
}

/* The keys follow the click at once, before the window has turned text input on. */
static void tab_carries_typing_to_the_next_field(void **state) {
    (void)state;
    const Placement start = open_plate_and_comb();
    const hmk_vec offset = {19, 11};
    drag_comb(&start, offset);
    await_overlap(start, offset);
    xdo("mouseup 1");
    hmk_rect field = await_control("alpha");
    xdo("mousemove --window $window %d %d click 1 key --delay 0 9 9 Tab 2 Return", field.x + 9,
        field.y + 9);
    assert_int_not_equal(shared_pixels(offset, 2), shared_pixels(offset, 0));
    await_title(" - %d px overlap - hitmask", shared_pixels(offset, 2));
    quit_without_saving();
}

static void the_demo_opens_with_an_overlap(void **state) {
    (void)state;
    sandbox_open("");
    assert_null(strstr(sandbox_title(), " - 0 px"));
    xdo("key alt+F4");
    sandbox_await_exit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_drag_shows_the_cardinal_and_its_pixels),
        WINDOW_TEST(escape_cancels_a_drag_that_has_left_the_window),
        WINDOW_TEST(the_click_that_gives_the_focus_also_drags),
        WINDOW_TEST(tab_carries_typing_to_the_next_field),
        WINDOW_TEST(the_demo_opens_with_an_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
