/* The inspector, the brush and reloading. */
#include "fixture.h"

#include "support/os/system.h"

static int64_t solid(const char *name) {
    return hmk_mask_count(mask_of(name));
}

static void open_art(Color around, hmk_rect core, Color inside) {
    write_two_tone("art.png", (hmk_vec){20, 20}, around, core, inside);
    open_file("art.png");
}

TEST(a_slider_is_live_and_is_one_edit) {
    open_art(draw_with_alpha(BLUE, 60), (hmk_rect){8, 8, 4, 4}, BLUE);
    size_t edits = document->history.done;
    UiRect track = control_named("alpha track");
    press_at(ui_rect_middle(track));
    move_to((UiPoint){track.x + 12, track.y});
    assert_int_equal(solid("art"), 400);
    tap(KEY_ESCAPE, 0);
    release_at((UiPoint){track.x + 13, track.y});
    assert_int_equal(solid("art"), 16);
    drag_between(ui_rect_middle(track), (UiPoint){track.x + 12, track.y});
    assert_int_equal(document->history.done, edits + 1);
    assert_int_equal(solid("art"), 400);
}

TEST(typed_values_reach_the_mask) {
    open_art(0, (hmk_rect){5, 9, 10, 2}, BLUE);
    fill_in("grow", "1");
    assert_int_equal(solid("art"), 20 + 24);
    fill_in("grow", "0");
    fill_in("scale", "1,5");
    assert_true(named("art")->recipe.scale == 1.5);
    fill_in("scale", "1");
    fill_in("pivot x", "5");
    fill_in("pivot y", "9");
    fill_in("rotate", "90");
    hmk_rect bounds = hmk_mask_bounds(mask_of("art"));
    assert_memory_equal(&bounds, (&(hmk_rect){3, 9, 2, 10}), sizeof bounds);
    fill_in("rotate", "22.5");
    assert_true(named("art")->recipe.degrees == 22.5);
    fill_in("specks", "30");
    assert_int_equal(solid("art"), 0);
    fill_in("x", "-7");
    assert_at("art", -7, 0);
}

TEST(holes_are_filled_and_colliders_fitted) {
    open_art(BLUE, (hmk_rect){4, 4, 3, 3}, 0);
    add_block("pin", (hmk_rect){5, 5, 1, 1});
    click_on("sprite 1");
    fill_in("holes", "8");
    assert_int_equal(title_count(), 0);
    click_on("Rectangle");
    assert_int_equal(title_count(), 1);
    click_on("Boxes");
    assert_int_equal(title_count(), 0);
    click_on("All holes");
    assert_int_equal(title_count(), 1);
}

TEST(the_eyedropper_sets_the_key) {
    open_art(0xFF00FFFFU, (hmk_rect){8, 8, 4, 4}, BLUE);
    click_on("eyedropper");
    click_at(on_screen(2, 15), 0);
    assert_int_equal(named("art")->recipe.key, 0xFF00FF);
    assert_int_equal(solid("art"), 16);
    fill_in("key", "purple");
    assert_message(true, "RRGGBB");
    click_on("no key");
    assert_int_equal(solid("art"), 400);
}

TEST(an_empty_or_solid_mask_offers_its_fix) {
    open_art(0, (hmk_rect){8, 8, 4, 4}, draw_with_alpha(BLUE, 90));
    assert_message(false, "highest alpha is 90");
    wait_for(PLAY_STEP);
    click_on("fix");
    assert_int_equal(solid("art"), 16);
    assert_false(shows_text("highest alpha"));
    assert_true(ui_rect_is_empty(control_named("fix")));
    write_two_tone("flat.png", (hmk_vec){9, 9}, COLOR_WHITE, (hmk_rect){3, 3, 2, 2}, BLUE);
    open_file("flat.png");
    assert_message(false, "solid");
    click_on("fix");
    assert_int_equal(solid("flat"), 4);
}

/* The shadow is as opaque as the body's edge, so no threshold parts them. */
TEST(brushwork_survives_a_reload_of_the_art) {
    Color shadow = draw_with_alpha(COLOR_EDGE, 180);
    open_art(0, (hmk_rect){4, 0, 12, 10}, shadow);
    tap('E', 0);
    fill_in("radius", "1");
    drag_between(on_screen(1, 0), on_screen(18, 0));
    assert_int_equal(solid("art"), 12 * 9);
    send_pointer(INPUT_PRESS, on_screen(1, 18), BUTTON_RIGHT, 0);
    send_pointer(INPUT_RELEASE, on_screen(1, 18), BUTTON_RIGHT, 0);
    assert_true(hmk_mask_get(mask_of("art"), (hmk_vec){1, 18}));
    tap('Z', WITH_CTRL);

    write_two_tone("art.png", (hmk_vec){20, 20}, 0, (hmk_rect){4, 0, 12, 15}, shadow);
    wait_for(1);
    assert_int_equal(solid("art"), 12 * 14);
    click_on("Clear strokes");
    assert_int_equal(solid("art"), 12 * 15);
}

TEST(the_brush_follows_a_transformed_sprite) {
    open_art(0, (hmk_rect){0, 0, 20, 8}, BLUE);
    tap('X', 0);
    tap('R', 0);
    tap('B', 0);
    fill_in("radius", "1");
    click_at(on_screen(2, 13), 0);
    assert_true(hmk_mask_get(mask_of("art"), (hmk_vec){2, 13}));
    assert_int_equal(solid("art"), 161);
}

TEST(another_image_can_be_the_mask) {
    write_two_tone("hit.png", (hmk_vec){20, 20}, 0, (hmk_rect){1, 1, 3, 2}, BLUE);
    open_art(0, (hmk_rect){4, 4, 10, 10}, BLUE);
    click_on("mask image");
    choose_file("hit.png");
    assert_int_equal(solid("art"), 6);
    click_on("no mask image");
    assert_int_equal(solid("art"), 100);
}

TEST(a_broken_or_deleted_file_keeps_the_last_good_image) {
    open_art(0, (hmk_rect){4, 4, 10, 10}, BLUE);
    assert_true(system_write("art.png", "\x89PNG\r\n\x1A\n\0\0", 10, NULL));
    wait_for(1);
    assert_message(true, "art.png");
    assert_int_equal(solid("art"), 100);
    assert_true(system_remove("art.png"));
    wait_for(1);
    fill_in("grow", "-1");
    assert_int_equal(solid("art"), 64);
    write_two_tone("art.png", (hmk_vec){20, 20}, 0, (hmk_rect){4, 4, 5, 5}, BLUE);
    wait_for(1);
    assert_int_equal(solid("art"), 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_slider_is_live_and_is_one_edit),
        EDITOR_TEST(typed_values_reach_the_mask),
        EDITOR_TEST(holes_are_filled_and_colliders_fitted),
        EDITOR_TEST(the_eyedropper_sets_the_key),
        EDITOR_TEST(an_empty_or_solid_mask_offers_its_fix),
        EDITOR_TEST(brushwork_survives_a_reload_of_the_art),
        EDITOR_TEST(the_brush_follows_a_transformed_sprite),
        EDITOR_TEST(another_image_can_be_the_mask),
        EDITOR_TEST(a_broken_or_deleted_file_keeps_the_last_good_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
