/* What a newcomer meets: their own art, a strip, and sprites that are small on the screen. */
#include "playing.h"

#include "assets/lint/guesses.h"
#include "editor/document/hitbox_edits.h"
#include "editor/tools/handle_box.h"

static UiRect seen_of(const char *name) {
    draw_frame_now();
    return camera_rect(&stage->viewport.camera, bounds_of(name));
}

static void assert_large_in_the_middle(UiRect seen) {
    UiRect view = stage->viewport.rect;
    assert_true(seen.w > view.w / 5);
    assert_true(ui_rect_has(ui_inset(view, 0.4 * view.w, 0.4 * view.h), ui_rect_middle(seen)));
}

TEST(two_files_take_the_place_of_the_demo) {
    write_two_tone("a.png", (hmk_vec){16, 16}, BLUE, (hmk_rect){0}, 0);
    write_two_tone("b.png", (hmk_vec){16, 16}, BLUE, (hmk_rect){0}, 0);
    for (int dropped = 0; dropped < 2; dropped++) {
        editor_adopt(editor, scene_create(editor_host(editor)), NULL);
        open_file(DEMO_PATH);
        editor_open(editor, (const char *[]){"a.png", "b.png"}, 2, dropped != 0);
        assert_int_equal(scene_count(document->scene), 2);
        assert_large_in_the_middle(ui_rect_join(seen_of("a"), seen_of("b")));
    }
}

TEST(one_small_file_is_shown_large_in_the_demo) {
    write_two_tone("a.png", (hmk_vec){16, 16}, BLUE, (hmk_rect){0}, 0);
    open_file(DEMO_PATH);
    open_file("a.png");
    assert_non_null(named("penguin"));
    assert_large_in_the_middle(seen_of("a"));
}

TEST(files_that_fail_leave_the_demo_alone) {
    write_text("a.png", "no image");
    open_file(DEMO_PATH);
    editor_open(editor, (const char *[]){"a.png", "b.png"}, 2, false);
    assert_non_null(named("penguin"));
    assert_message(true, "a.png");
}

TEST(the_intensity_is_quiet_until_something_overlaps) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    add_block("b", (hmk_rect){20, 0, 10, 10});
    click_on("More");
    assert_true(shows_text("no overlap"));
    assert_false(shows_text("b · a"));
    put("b", 7, 0);
    assert_true(shows_text("30 px") && shows_text("b · a"));
}

TEST(a_strip_is_cut_and_stood_on_its_feet_in_two_clicks) {
    write_strip("hero.png", "5678");
    open_file("hero.png");
    assert_true(shows_text("Cut into 4 frames of 12 × 12"));
    click_on("cut into frames");
    assert_int_equal(document_animation_length(document), 4);
    UiRect before = bounds_of("hero");
    click_on("At the feet");
    assert_rect(hmk_mask_bounds(mask_of("hero")), -2, 0, 4, 5);
    UiRect after = bounds_of("hero");
    assert_memory_equal(&before, &after, sizeof after);
}

TEST(single_figures_are_not_taken_for_strips) {
    static const char *const names[] = {"penguin", "imp", "sword", "plank", "hills", "ghost"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        open_file(ui_line("builtin:%s.png", names[i]).text);
        assert_int_equal(guess_grid(document_primary_look(document)->asset).width, 0);
    }
}

TEST(a_small_sprite_is_moved_wherever_it_is_pressed) {
    add_block("a", (hmk_rect){0, 0, 32, 32});
    click_on("Centre");
    begin_at_zoom(0.22);
    editor_select(editor, "a");
    Sprite before = *named("a");
    for (int i = 0; i < 9; i++) {
        UiPoint from = on_screen(i % 3 * 31 / 2, i / 3 * 31 / 2);
        drag_between(from, (UiPoint){from.x + 40, from.y});
        assert_true(named("a")->at.x > before.at.x + 100);
        assert_true(sprite_equal_but_for_place(named("a"), &before));
        tap('Z', WITH_CTRL);
    }
}

TEST(the_handles_stay_round_the_body_while_a_hitbox_is_tested) {
    add_block("a", (hmk_rect){0, 0, 20, 20});
    assert_true(hitbox_put_shape(document, "attack", SIZE_MAX,
                                 &(HitboxShape){.frame = EVERY_FRAME, .box = {30, 5, 4, 4}}));
    fill_in("rotate", "30");
    HandleBox plain = handle_box_of(&stage->viewport, document->scene, named("a"));
    click_on("test attack");
    HandleBox tested = handle_box_of(&stage->viewport, document->scene, named("a"));
    assert_memory_equal(&plain.tight, &tested.tight, sizeof plain.tight);
}

TEST(the_checkerboard_gives_way_to_the_grid) {
    UiRect where;
    add_block("a", (hmk_rect){0, 0, 10, 10});
    begin_at_zoom(2);
    assert_true(count_color(COLOR_CHECKER, &where) > 0);
    begin_at_zoom(16);
    assert_int_equal(count_color(COLOR_CHECKER, &where), 0);
}

TEST(a_level_goes_behind_what_is_there) {
    add_block("hero", (hmk_rect){0, 0, 10, 10});
    write_text(
        "level.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='10' tileheight='10'>"
        "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='1' columns='1'>"
        "<image source='hero.png' width='10' height='10'/></tileset>"
        "<layer name='a' width='2' height='1'><data encoding='csv'>1,0</data></layer></map>");
    open_file("level.tmx");
    assert_int_equal(scene_index_of(document->scene, named("level")->id), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(two_files_take_the_place_of_the_demo),
        EDITOR_TEST(one_small_file_is_shown_large_in_the_demo),
        EDITOR_TEST(files_that_fail_leave_the_demo_alone),
        EDITOR_TEST(the_intensity_is_quiet_until_something_overlaps),
        EDITOR_TEST(a_strip_is_cut_and_stood_on_its_feet_in_two_clicks),
        EDITOR_TEST(single_figures_are_not_taken_for_strips),
        EDITOR_TEST(a_small_sprite_is_moved_wherever_it_is_pressed),
        EDITOR_TEST(the_handles_stay_round_the_body_while_a_hitbox_is_tested),
        EDITOR_TEST(the_checkerboard_gives_way_to_the_grid),
        EDITOR_TEST(a_level_goes_behind_what_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
