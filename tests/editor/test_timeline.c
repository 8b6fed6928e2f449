/* Retiming hitboxes, by hand and after the art's frames have moved; ghosts; copying shapes. */
#include "fixture.h"

#include "assets/bake/silhouettes.h"
#include "editor/document/hitbox_edits.h"
#include "editor/panels/parts.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"

static void put_box(const char *hitbox, int32_t on, int32_t width) {
    HitboxShape shape = {.frame = on, .box = {6, 2, width, 1}};
    assert_true(hitbox_put_shape(document, hitbox, SIZE_MAX, &shape));
}

/* Six frames that all differ, with an attack of 1 and 2 pixels on frames 2 and 3. */
static void open_fighter(void) {
    write_strip("hero.png", "345678");
    open_file("hero.png");
    click_on("cut into frames");
    put_box("attack", 2, 1);
    put_box("attack", 3, 2);
    begin_at_zoom(12);
    editor_select(editor, "hero");
}

/* `counts` has a digit for each frame. */
static void assert_counts(const char *hitbox, const char *counts) {
    Asset *view = asset_for_hitbox(scene_look(document->scene, named("hero")->id)->asset, hitbox);
    char found[16] = "";
    for (int32_t on = 0; on < asset_frame_count(view) && on < 15; on++) {
        found[on] = (char)('0' + hmk_mask_count(asset_mask(view, on, NULL)->mask));
    }
    assert_string_equal(found, counts);
}

/* A point of the attack's row, in frames from its left end. */
static UiPoint in_row(double frames) {
    UiRect row = control_named("ranges attack");
    return (UiPoint){row.x + row.w * frames / document_animation_length(document),
                     row.y + row.h / 2};
}

static void settle(void) {
    editor_settle(editor);
    draw_frame_now();
}

static void change_art(const char *heights) {
    write_strip("hero.png", heights);
    editor_poll_soon(editor);
    wait_for(2);
    settle();
}

TEST(a_range_is_dragged_in_one_step) {
    open_fighter();
    drag_between(in_row(2.5), in_row(4.5));
    assert_counts("attack", "000012");
    assert_int_equal(document->history.done, 1);
    drag_between(in_row(5.5), in_row(-3));
    assert_counts("attack", "120000");
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_counts("attack", "001200");
}

TEST(an_end_holds_its_frame_longer_or_cuts_the_range_short) {
    open_fighter();
    drag_between(in_row(3.97), in_row(5.5));
    assert_counts("attack", "001222");
    drag_between(in_row(2.03), in_row(0.5));
    assert_counts("attack", "111222");
    drag_between(in_row(0.03), in_row(3.5));
    assert_counts("attack", "000222");
}

TEST(passing_over_another_range_spares_it_and_escape_takes_all_back) {
    open_fighter();
    put_box("attack", 0, 3);
    stage_rest(stage);
    press_at(in_row(0.5));
    move_to(in_row(2.5));
    assert_counts("attack", "003200");
    assert_message(false, "drops what attack had on 1 frame");
    release_at(in_row(5.5));
    assert_string_equal(document->message.text, "");
    assert_counts("attack", "001203");
    press_at(in_row(2.5));
    move_to(in_row(0.5));
    tap(KEY_ESCAPE, 0);
    assert_counts("attack", "001203");
}

TEST(with_shift_the_later_frames_move_too) {
    open_fighter();
    put_box("attack", 0, 3);
    stage_rest(stage);
    move_to(in_row(3.5));
    send_pointer(INPUT_PRESS, in_row(3.5), BUTTON_LEFT, WITH_SHIFT);
    release_at(in_row(5.5));
    assert_counts("attack", "301002");
}

TEST(what_is_on_every_frame_can_be_shortened) {
    open_fighter();
    hitboxes_clear_frame(document, "attack", 2);
    hitboxes_clear_frame(document, "attack", 3);
    put_box("attack", EVERY_FRAME, 4);
    stage_rest(stage);
    drag_between(in_row(5.97), in_row(3.5));
    assert_counts("attack", "444400");
}

TEST(inserted_frames_are_noticed_and_one_drag_mends_them) {
    open_fighter();
    put_box("hurt", 5, 5);
    stage_rest(stage);
    change_art("39245678");
    assert_says(banner_text(panels).text, "\"attack\" was made for frame 2, which is now frame 4");
    drag_between(in_row(2.5), in_row(4.5));
    settle();
    assert_counts("attack", "00001200");
    assert_counts("hurt", "00000005");
    assert_false(has_banner(panels));
    tap('Z', WITH_CTRL);
    settle();
    assert_counts("attack", "00120000");
    assert_true(has_banner(panels));
}

TEST(all_work_follows_the_art_at_a_click) {
    open_fighter();
    click_on("Add a tag");
    type_text("swing");
    tap(KEY_ENTER, 0);
    fill_in("tag from 0", "2");
    fill_in("tag to 0", "3");
    change_art("8346");
    assert_says(banner_text(panels).text, "frame 2, which the art no longer has");
    change_art("834956");
    click_on("Follow the art");
    assert_counts("attack", "000012");
    assert_int_equal(named("hero")->recipe.tags.items[0].from, 4);
    assert_int_equal(named("hero")->recipe.tags.items[0].to, 5);
}

TEST(undo_keeps_the_warning_until_the_work_is_gone) {
    open_fighter();
    put_box("attack", 4, 3);
    stage_rest(stage);
    change_art("9345678");
    tap('Z', WITH_CTRL);
    settle();
    assert_true(has_banner(panels));
    hitboxes_remove(document, "attack");
    put_box("attack", 3, 1);
    stage_rest(stage);
    settle();
    assert_false(has_banner(panels));
}

TEST(a_change_that_moves_no_work_is_no_fault) {
    open_fighter();
    change_art("34567892");
    assert_false(has_banner(panels));
    change_art("34167892");
    assert_false(has_banner(panels));
}

TEST(frames_that_moved_while_the_scene_was_shut_are_noticed) {
    open_fighter();
    tap('S', WITH_CTRL);
    choose_file("scene.json");
    editor_run(editor, "new");
    write_strip("hero.png", "9345678");
    open_file("scene.json");
    editor_select(editor, "hero");
    settle();
    assert_says(banner_text(panels).text, "which is now frame 3");
    tap('S', WITH_CTRL);
    settle();
    click_on("Leave it");
    settle();
    assert_false(has_banner(panels));
    assert_counts("attack", "0012000");
}

TEST(ctrl_c_takes_the_shapes_while_a_hitbox_is_in_hand_and_else_the_recipe) {
    open_fighter();
    click_on("row attack");
    click_at(in_row(3.5), 0);
    tap('C', WITH_CTRL);
    click_at(in_row(5.5), 0);
    size_t edits = document->history.done;
    tap('V', WITH_CTRL);
    assert_counts("attack", "001202");
    assert_int_equal(document->history.done, edits + 1);
    tap(KEY_ESCAPE, 0);
    tap('C', WITH_CTRL);
    assert_message(false, "Copied the recipe");
}

static int count_pictures_in(UiRect rect, Color tint) {
    draw_frame_now();
    int count = 0;
    for (const DrawCommand *at = frame.commands; at < frame.commands + frame.count; at++) {
        count += at->kind == DRAW_PICTURE && at->color == tint &&
                 ui_rect_has(rect, ui_rect_middle(at->rect));
    }
    return count;
}

TEST(each_frame_has_a_picture_and_its_neighbours_can_be_ghosts) {
    open_fighter();
    assert_int_equal(count_pictures_in(control_named("timeline"), COLOR_WHITE), 6);
    tap('K', 0);
    UiRect view = stage->viewport.rect;
    assert_int_equal(count_pictures_in(view, COLOR_ACCENT), 0);
    click_on("ghosts");
    assert_int_equal(count_pictures_in(view, COLOR_ACCENT), 1);
    assert_int_equal(count_pictures_in(view, COLOR_WARNING), 1);
}

TEST(a_hitbox_has_a_dark_casing_and_its_name) {
    open_fighter();
    put_box("attack", 0, 5);
    assert_true(count_pictures_in(stage->viewport.rect, COLOR_EDGE) > 0);
    int labels = 0;
    for (const DrawCommand *at = frame.commands; at < frame.commands + frame.count; at++) {
        labels += at->kind == DRAW_TEXT && text_equal(at->as.text.string, "attack") &&
                  ui_rect_has(stage->viewport.rect, (UiPoint){at->rect.x, at->rect.y});
    }
    assert_int_equal(labels, 1);
}

TEST(ranges_can_be_dragged_in_a_small_window_and_at_twice_the_scale) {
    static const double windows[][3] = {{1024, 600, 1}, {2048, 1200, 2}, {1280, 800, 2}};
    open_fighter();
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        editor_resize(editor, (int)windows[i][0], (int)windows[i][1], windows[i][2]);
        drag_between(in_row(2.5), in_row(3.5));
        assert_counts("attack", "000120");
        tap('Z', WITH_CTRL);
    }
}

TEST(work_that_is_drawn_after_a_harmless_change_is_on_the_right_frames) {
    open_fighter();
    change_art("3456978");
    put_box("attack", 5, 3);
    stage_rest(stage);
    settle();
    assert_false(has_banner(panels));
}

TEST(a_redrawn_frame_is_not_taken_for_its_twin) {
    FrameMoves moves =
        silhouettes_match("xxxxxxxxaaaaaaaaxxxxxxxxbbbbbbbb", "yyyyyyyyaaaaaaaaxxxxxxxxcccccccc");
    assert_memory_equal(moves.places, ((int32_t[]){0, 1, 2, 3}), 4 * sizeof(int32_t));
    frame_moves_free(&moves);
}

TEST(a_tag_that_runs_backwards_is_retimed_along_its_steps) {
    open_fighter();
    click_on("Add a tag");
    tap(KEY_ENTER, 0);
    fill_in("tag from 0", "5");
    fill_in("tag to 0", "0");
    click_on("tag");
    click_on("tag 1");
    drag_between(in_row(2.5), in_row(3.5));
    assert_counts("attack", "012000");
}

TEST(a_frame_that_a_tag_shows_twice_keeps_its_work) {
    write_strip("hero.png", "3456");
    write_json("hero.json",
               "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 12, 'h': 12}},"
               "{'frame': {'x': 12, 'y': 0, 'w': 12, 'h': 12}},"
               "{'frame': {'x': 24, 'y': 0, 'w': 12, 'h': 12}},"
               "{'frame': {'x': 36, 'y': 0, 'w': 12, 'h': 12}}], 'meta': {'image': 'hero.png', "
               "'frameTags': [{'name': 'bob', 'from': 0, 'to': 3, 'direction': 'pingpong'}]}}");
    open_file("hero.json");
    put_box("attack", 2, 1);
    put_box("attack", 3, 2);
    click_on("tag");
    click_on("tag 1");
    UiRect row = control_named("ranges attack");
    drag_between(ui_rect_middle(ui_column(row, 3, 6, 0)), ui_rect_middle(ui_column(row, 2, 6, 0)));
    assert_counts("attack", "0012");
    assert_message(false, "choose All frames");
}

TEST(a_drag_keeps_what_was_being_typed) {
    open_fighter();
    click_on("duration");
    type_text("250");
    drag_between(in_row(2.5), in_row(3.5));
    assert_counts("attack", "000120");
    assert_int_equal(named("hero")->recipe.duration_ms, 250);
}

TEST(painting_and_expected_frames_follow_the_art_too) {
    add_block("wall", (hmk_rect){50, 0, 4, 4});
    open_fighter();
    Sprite hero = *named("hero");
    Stroke dot = {.from = {9, 9}, .to = {9, 9}, .radius = 1, .frame = 1};
    hero.recipe.strokes = store_stroke(scene_store(document->scene), NULL, dot);
    assert_true(document_change(document, &hero));
    scene_put_expectation(document->scene, (Expectation){hero.id, named("wall")->id, EXPECT_NEVER,
                                                         .a_side = {NULL, (int32_t[]){2, 3}, 2}});
    stage_rest(stage);
    change_art("9345678");
    click_on("Follow the art");
    assert_int_equal(named("hero")->recipe.strokes->frame, 2);
    size_t count = 0;
    const Expectation *all = scene_expectations(document->scene, &count);
    assert_int_equal(count, 1);
    assert_memory_equal(expectation_from(*all, hero.id).a_side.frames, ((int32_t[]){3, 4}),
                        2 * sizeof(int32_t));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_range_is_dragged_in_one_step),
        EDITOR_TEST(an_end_holds_its_frame_longer_or_cuts_the_range_short),
        EDITOR_TEST(passing_over_another_range_spares_it_and_escape_takes_all_back),
        EDITOR_TEST(with_shift_the_later_frames_move_too),
        EDITOR_TEST(what_is_on_every_frame_can_be_shortened),
        EDITOR_TEST(inserted_frames_are_noticed_and_one_drag_mends_them),
        EDITOR_TEST(all_work_follows_the_art_at_a_click),
        EDITOR_TEST(undo_keeps_the_warning_until_the_work_is_gone),
        EDITOR_TEST(a_change_that_moves_no_work_is_no_fault),
        EDITOR_TEST(frames_that_moved_while_the_scene_was_shut_are_noticed),
        EDITOR_TEST(ctrl_c_takes_the_shapes_while_a_hitbox_is_in_hand_and_else_the_recipe),
        EDITOR_TEST(each_frame_has_a_picture_and_its_neighbours_can_be_ghosts),
        EDITOR_TEST(a_hitbox_has_a_dark_casing_and_its_name),
        EDITOR_TEST(ranges_can_be_dragged_in_a_small_window_and_at_twice_the_scale),
        EDITOR_TEST(work_that_is_drawn_after_a_harmless_change_is_on_the_right_frames),
        EDITOR_TEST(a_redrawn_frame_is_not_taken_for_its_twin),
        EDITOR_TEST(a_tag_that_runs_backwards_is_retimed_along_its_steps),
        EDITOR_TEST(a_frame_that_a_tag_shows_twice_keeps_its_work),
        EDITOR_TEST(a_drag_keeps_what_was_being_typed),
        EDITOR_TEST(painting_and_expected_frames_follow_the_art_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
