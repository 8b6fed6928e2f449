/* The timeline, grids and expectations. */
#include "fixture.h"

#include "scene/expectation.h"

#include <stdlib.h>

/* Four frames of 10x10 in which only the third reaches the wall. */
static void strip_and_wall(void) {
    add_block("wall", (hmk_rect){8, 0, 4, 10});
    write_two_tone("strip.png", (hmk_vec){40, 10}, 0, (hmk_rect){20, 0, 13, 3}, BLUE);
    open_file("strip.png");
    fill_in("x", "0");
    fill_in("cell width", "10");
    editor_settle(editor);
}

TEST(the_frame_that_clips_stands_out) {
    strip_and_wall();
    assert_int_equal(probes->frames.frame_count, 4);
    assert_memory_equal(probes->frames.counts, ((int64_t[]){0, 0, 6, 0}), 4 * sizeof(int64_t));
    UiRect bars = control_named("timeline");
    click_at(ui_rect_middle(ui_column(bars, 2, 4, 0)), 0);
    assert_int_equal(title_count(), 6);
    tap('K', 0);
    assert_int_equal(named("strip")->frame, 3);
    tap('K', 0);
    assert_int_equal(named("strip")->frame, 0);
    click_on("Union");
    assert_int_equal(title_count(), 6);
    click_on("Intersection");
    assert_int_equal(hmk_mask_count(mask_of("strip")), 0);
}

TEST(the_timeline_shows_each_frame) {
    write_two_tone("strip.png", (hmk_vec){40, 10}, BLUE, (hmk_rect){20, 0, 10, 10}, 0);
    open_file("strip.png");
    fill_in("cell width", "10");
    UiRect bars = control_named("timeline");
    Color *pixels = paint_frame_now();
    for (int i = 0; i < 4; i++) {
        UiPoint middle = ui_rect_middle(ui_column(bars, i, 4, 0));
        Color drawn = pixels[(size_t)middle.y * (size_t)panels->size.x + (size_t)middle.x];
        assert_int_equal(drawn == BLUE, i != 2);
    }
    free(pixels);
}

TEST(playing_is_no_edit_but_pausing_is) {
    strip_and_wall();
    size_t edits = document->history.done;
    tap(KEY_ENTER, 0);
    wait_for(0.25);
    move_to(on_screen(0, 0));
    assert_int_equal(scene_look(document->scene, named("strip")->id)->frame, 2);
    assert_int_equal(title_count(), 6);
    assert_int_equal(named("strip")->frame, 0);
    assert_int_equal(document->history.done, edits);
    tap(KEY_ENTER, 0);
    wait_for(0.25);
    assert_int_equal(named("strip")->frame, 2);
    assert_int_equal(document->history.done, edits + 1);
}

TEST(a_tag_limits_the_frames) {
    open_file("builtin:knight.json");
    click_on("tag");
    click_on("tag 2");
    Tag tag = playback_tag(document);
    assert_non_null(named("knight")->tag);
    assert_in_range(tag.length, 2, probes->frames.frame_count - 1);
    for (int step = 0; step < 2 * tag.length; step++) {
        assert_int_equal(named("knight")->frame, tag_frame(&tag, step));
        click_on("next-frame");
    }
}

TEST(an_expectation_is_recorded_and_judged) {
    strip_and_wall();
    click_on("Mask");
    click_on("Frames and origin");
    click_on("Never");
    assert_int_equal(scene_expectation_of(document->scene, 1, 2).kind, EXPECT_NEVER);
    assert_false(shows_text("This holds."));
    fill_in("x", "-2");

    assert_true(shows_text("This holds."));
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_int_equal(scene_expectation_of(document->scene, 1, 2).kind, EXPECT_NOTHING);
}

TEST(one_frame_among_thousands_can_be_found) {
    add_block("wall", (hmk_rect){0, 0, 2, 2});
    write_two_tone("many.png", (hmk_vec){200, 100}, 0, (hmk_rect){68, 50, 2, 2}, BLUE);
    open_file("many.png");
    fill_in("x", "0");
    fill_in("cell width", "2");
    fill_in("cell height", "2");
    editor_settle(editor);
    assert_int_equal(probes->frames.frame_count, 5000);
    UiRect bars = control_named("overview");
    UiRect bar = {0};
    for (size_t i = 0; i < frame.count; i++) {
        const DrawCommand *command = &frame.commands[i];
        if (command->color >> 8 == HIGHLIGHT >> 8 &&
            ui_rect_has(bars, ui_rect_middle(command->rect))) {
            bar = ui_rect_join(bar, command->rect);
        }
    }
    assert_true(bar.w <= 4 && bar.h > bars.h - 8);
    click_at(ui_rect_middle(bar), 0);
    assert_int_equal(title_count(), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_frame_that_clips_stands_out),
        EDITOR_TEST(the_timeline_shows_each_frame),
        EDITOR_TEST(playing_is_no_edit_but_pausing_is),
        EDITOR_TEST(a_tag_limits_the_frames),
        EDITOR_TEST(an_expectation_is_recorded_and_judged),
        EDITOR_TEST(one_frame_among_thousands_can_be_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
