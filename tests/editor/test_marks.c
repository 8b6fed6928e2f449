/* What is drawn over the art, and when. */
#include "fixture.h"

#include "editor/document/sprite_query.h"
#include "editor/stage/marks.h"

#include <stdlib.h>

static int64_t pixels_of(Color color) {
    UiRect bounds;
    return count_color(color, &bounds);
}

static bool draws_line_in(Color color) {
    editor_draw_view(editor, &frame);
    for (size_t i = 0; i < frame.count; i++) {
        if (frame.commands[i].kind == DRAW_LINE && frame.commands[i].color == color) {
            return true;
        }
    }
    return false;
}

static void begin_plainly(double zoom) {
    begin_at_zoom(zoom);
    editor_switch(editor, "guides", false);
}

TEST(contact_marks_follow_their_section_and_never_meet_the_brush) {
    open_file(DEMO_PATH);
    assert_false(draws_line_in(COLOR_SEPARATION) || shows_text("Centroid"));
    click_on("Contact and separation");
    assert_true(draws_line_in(COLOR_SEPARATION) && shows_text("Centroid"));
    tap('B', 0);
    assert_false(draws_line_in(COLOR_SEPARATION));
    tap('V', 0);
    tap('N', 0);
    assert_false(draws_line_in(COLOR_SEPARATION) || shows_text("Centroid"));
}

TEST(labels_keep_off_the_art_and_each_other) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f"};
    for (int32_t i = 0; i < 6; i++) {
        add_block(names[i], (hmk_rect){i % 3 * 26, i / 3 * 26, 32, 32});
    }
    begin_plainly(1);
    editor_draw_view(editor, &frame);
    UiRect art = camera_rect(&stage->viewport.camera, sprites_extent(document->scene, 0, 6));
    UiRect labels[16];
    size_t count = 0;
    for (size_t i = 0; i < frame.count && count < 16; i++) {
        if (frame.commands[i].kind == DRAW_ROUND && frame.commands[i].rect.h == LABEL_HEIGHT) {
            labels[count++] = frame.commands[i].rect;
        }
    }
    assert_int_equal(count, 11);
    for (size_t i = 0; i < count; i++) {
        assert_true(ui_rect_is_empty(ui_rect_meet(labels[i], art)));
        for (size_t j = 0; j < i; j++) {
            assert_true(ui_rect_is_empty(ui_rect_meet(labels[i], labels[j])));
        }
    }
}

TEST(the_outline_is_one_pixel_of_the_screen) {
    write_two_tone("ring.png", (hmk_vec){70, 10}, BLUE, (hmk_rect){60, 3, 5, 2}, 0);
    open_file("ring.png");
    begin_plainly(5);
    tap('3', 0);
    Color *pixels = paint_frame_now();
    UiPoint corner = camera_point(&stage->viewport.camera, (UiPoint){0, 0});
    Color edge = pixels[(size_t)(corner.y * panels->size.x + corner.x)];
    free(pixels);
    assert_int_equal(pixels_of(edge), 2 * (350 + 50) - 4 + 2 * (25 + 10));
}

TEST(the_mask_shows_while_it_is_changed) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    begin_plainly(4);
    editor_select(editor, "a");
    int64_t plain = pixels_of(BLUE);
    UiRect track = control_named("alpha track");
    press_at((UiPoint){track.x + 20, track.y + 5});
    wait_for(5);
    assert_true(plain > 1500);
    assert_int_equal(pixels_of(BLUE), 0);
    release_at((UiPoint){track.x + 24, track.y + 5});
    wait_for(2);
    assert_true(editor_needs_draw(editor));
    assert_int_equal(pixels_of(BLUE), plain);
    assert_int_equal(stage->view.mode, VIEW_ART);
}

TEST(the_background_can_be_light) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    begin_at_zoom(2);
    assert_int_equal(pixels_of(COLOR_LIGHT_CHECKER), 0);
    click_in_menu("View", "light");
    assert_true(pixels_of(COLOR_LIGHT_CHECKER) > 100000);
    assert_int_equal(pixels_of(COLOR_CHECKER), 0);
}

TEST(a_shape_shows_its_own_count) {
    write_two_tone("ring.png", (hmk_vec){10, 10}, BLUE, (hmk_rect){3, 3, 4, 4}, 0);
    open_file("ring.png");
    assert_true(shows_text("84 px"));
    click_on("Rectangle");
    assert_true(shows_text("100 px"));
}

TEST(the_brushs_limit_is_drawn_round_the_frame) {
    write_two_tone("art.png", (hmk_vec){20, 10}, 0, (hmk_rect){8, 4, 2, 2}, BLUE);
    open_file("art.png");
    tap('R', 0);
    begin_plainly(4);
    editor_select(editor, "art");
    assert_int_equal(pixels_of(COLOR_WARNING), 0);
    tap('B', 0);
    UiRect limit;
    count_color(COLOR_WARNING, &limit);
    UiRect wanted = camera_rect(&stage->viewport.camera, (UiRect){5, -5, 10, 20});
    assert_true(limit.x == wanted.x && limit.y == wanted.y && limit.w == 41 && limit.h == 81);
}

TEST(one_shared_pixel_shows_at_any_zoom) {
    static const double zooms[] = {2.0 / 3, 0.5, 0.3, 1.0 / 16, 1.0 / 100};
    add_block("a", (hmk_rect){-50, -50, 51, 51});
    add_block("b", (hmk_rect){0, 0, 50, 50});
    begin_plainly(1);
    for (int32_t shift = 0; shift < 3; shift++) {
        scene_move(document->scene, named("a")->id, (hmk_vec){shift - 50, shift - 50});
        scene_move(document->scene, named("b")->id, (hmk_vec){shift, shift});
        for (size_t i = 0; i < sizeof zooms / sizeof zooms[0]; i++) {
            editor_look(editor, zooms[i], &(hmk_vec){0, 0});
            assert_in_range(pixels_of(HIGHLIGHT), 1, 4);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(contact_marks_follow_their_section_and_never_meet_the_brush),
        EDITOR_TEST(labels_keep_off_the_art_and_each_other),
        EDITOR_TEST(the_outline_is_one_pixel_of_the_screen),
        EDITOR_TEST(the_mask_shows_while_it_is_changed),
        EDITOR_TEST(the_background_can_be_light),
        EDITOR_TEST(a_shape_shows_its_own_count),
        EDITOR_TEST(the_brushs_limit_is_drawn_round_the_frame),
        EDITOR_TEST(one_shared_pixel_shows_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
