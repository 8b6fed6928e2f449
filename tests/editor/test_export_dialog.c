/* The export dialog says what it will write, and then writes that. */
#include "fixture.h"

#include "editor/document/hitbox_edits.h"

#include <hitmask/hitmask.h>
#include <string.h>

static hmk_pack *export_to(const char *path) {
    tap(KEY_ENTER, 0);
    choose_file(path);
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file(path, NULL, &pack), HMK_OK);
    return pack;
}

static void assert_exports(size_t frames, size_t tags) {
    hmk_pack *pack = export_to("out.hmk");
    assert_int_equal(hmk_pack_count(pack), frames);
    assert_true(tags == 0 || hmk_pack_tag_at(pack, tags - 1));
    assert_null(hmk_pack_tag_at(pack, tags));
    hmk_pack_destroy(pack);
}

TEST(a_button_works_while_the_inspector_has_one_of_its_name) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    scroll_to("Boxes");
    tap('E', WITH_CTRL);
    click_on("Boxes");
    assert_int_equal(session->job.format, EXPORT_BOXES);
    assert_int_equal(named("a")->collider, COLLIDER_PIXELS);
}

TEST(a_turned_sprite_is_named_and_can_be_reset) {
    add_block("a", (hmk_rect){0, 0, 10, 4});
    fill_in("rotate", "90");
    fill_in("scale", "2");
    tap('E', WITH_CTRL);
    assert_true(shows_text("a is written turned 90°, scaled × 2"));
    click_on("unturn a");
    assert_false(shows_text("is written"));
    hmk_pack *pack = export_to("a.hmk");
    assert_rect(hmk_mask_bounds(hmk_pack_frame(pack, 0)->mask), 0, 0, 10, 4);
    hmk_pack_destroy(pack);
}

TEST(all_are_reset_in_one_step_and_a_repeated_export_tells_of_them) {
    add_block("a", (hmk_rect){0, 0, 10, 4});
    click_on("flip-x");
    add_block("b", (hmk_rect){40, 0, 10, 4});
    click_on("turn");
    begin_at_zoom(2);
    tap('E', WITH_CTRL);
    click_on("All, as one pack");
    click_on("Reset all");
    assert_true(!named("a")->recipe.flip_x && named("b")->recipe.degrees == 0);
    assert_int_equal(document->history.done, 1);
    tap(KEY_ESCAPE, 0);
    tap('Z', WITH_CTRL);
    tap('E', WITH_CTRL);
    click_on("All, as one pack");
    assert_exports(2, 0);
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_message(false, "2 sprites are turned, scaled or flipped");
}

TEST(tags_are_never_dropped_unseen) {
    open_file("builtin:knight.json");
    tap('E', WITH_CTRL);
    assert_true(shows_text("Writes 8 frames.") && shows_text("Leaves out 2 tags."));
    assert_exports(8, 0);
    tap('E', WITH_CTRL);
    click_on("format 2");
    assert_true(shows_text("Writes 8 frames and 2 tags.") && !shows_text("Leaves out"));
    assert_exports(8, 2);
    tap('E', WITH_CTRL);
    assert_exports(8, 0);
}

TEST(a_tag_on_show_limits_the_export_only_when_asked_to) {
    open_file("builtin:knight.json");
    assert_true(hitbox_put_shape(document, "blade", SIZE_MAX,
                                 &(HitboxShape){.frame = 6, .box = {0, 0, 2, 2}}));
    click_on("tag");
    click_on("tag 2");
    tap('E', WITH_CTRL);
    assert_exports(8, 2);
    tap('E', WITH_CTRL);
    click_on("Only attack");
    assert_true(shows_text("Leaves out 4 frames and 1 tag."));
    assert_exports(4, 1);
    tap('E', WITH_CTRL);
    click_on("PNG");
    assert_true(shows_text("Leaves out 7 frames, 2 tags and 1 hitbox."));
}

TEST(hidden_and_missing_sprites_are_named) {
    add_block("gone", (hmk_rect){0, 0, 10, 4});
    add_block("shy", (hmk_rect){40, 0, 10, 4});
    editor_run(editor, "hide");
    assert_true(system_remove("gone.png"));
    wait_for(2);
    tap('E', WITH_CTRL);
    click_on("All, a file each");
    assert_true(shows_text("gone cannot be exported") && shows_text("written too: shy."));
}

TEST(an_unknown_extension_keeps_the_chosen_format) {
    add_block("a", (hmk_rect){0, 0, 10, 4});
    tap('E', WITH_CTRL);
    hmk_pack_destroy(export_to("a.mask"));
}

TEST(the_plan_counts_only_what_the_chosen_frames_and_format_hold) {
    open_file("builtin:knight.json");
    click_on("tag");
    click_on("tag 2");
    tap('E', WITH_CTRL);
    click_on("Only attack");
    assert_true(shows_text("Writes 4 frames.") && shows_text("Keep its 1 tag."));
    tap(KEY_ESCAPE, 0);
    assert_true(hitbox_put_shape(document, "blade", SIZE_MAX,
                                 &(HitboxShape){.frame = 7, .box = {0, 0, 2, 2}}));
    tap('E', WITH_CTRL);
    click_on("Just this frame");
    assert_true(shows_text("Writes 1 frame."));
}

TEST(an_export_does_not_start_where_another_file_was_opened) {
    assert_true(system_make_folders("elsewhere", NULL));
    write_strip("elsewhere/b.png", "5");
    add_block("a", (hmk_rect){0, 0, 10, 4});
    tap('O', WITH_CTRL);
    choose_file("elsewhere/b.png");
    editor_select(editor, "a");
    tap('E', WITH_CTRL);
    tap(KEY_ENTER, 0);
    assert_null(strstr(editor_take_request(editor).path, "elsewhere"));
}

/* A block of 20 by 10, less its top right pixel. */
static void add_chipped_block(void) {
    write_two_tone("chipped.png", (hmk_vec){20, 10}, BLUE, (hmk_rect){19, 9, 1, 1}, 0);
    open_file("chipped.png");
}

TEST(the_pieces_follow_the_sliders_and_go_out_as_shown) {
    add_chipped_block();
    tap('E', WITH_CTRL);
    click_on("Convex polygons");
    assert_true(shows_text("2 pieces, no pixel wrong"));
    assert_int_equal(count_color(HIGHLIGHT, &(UiRect){0}), 0);
    fill_in("tolerance", "1.5");
    assert_true(shows_text("1 piece, 4 pixels wrong (2.0 %)"));
    UiRect marked;

    assert_true(count_color(HIGHLIGHT, &marked) > 0);
    UiRect cut_off = camera_rect(&session->preview.viewport.camera, (UiRect){19, 5, 1, 4});
    assert_memory_equal(&marked, &cut_off, sizeof marked);
    fill_in("corners", "3");
    assert_true(shows_text("2 pieces, 4 pixels wrong"));
    tap(KEY_ENTER, 0);
    choose_file("any.json");
    assert_file_says("any.json", "\"tolerance\": 1.5|\"max_points\": 3");
}

TEST(the_pieces_can_be_seen_for_every_frame_and_sprite) {
    add_block("a", (hmk_rect){0, 0, 10, 4});
    open_file("builtin:knight.json");
    tap('E', WITH_CTRL);
    click_on("Phaser");
    assert_true(shows_text("knight, frame 0") && shows_text("Leaves out 2 tags."));
    click_on("previous pieces");
    assert_true(shows_text("knight, frame 7"));
    click_on("All, as one pack");
    click_on("next pieces");
    assert_true(shows_text("1 piece, no pixel wrong"));
    click_on("One sprite");
    assert_true(shows_text("knight, frame 0"));
    click_on("next pieces");
    click_on("Just this frame");
    assert_true(shows_text("knight, frame 0") && ui_rect_is_empty(control_named("next pieces")));
}

TEST(the_wheel_zooms_the_pieces_and_not_the_view) {
    add_chipped_block();
    tap('E', WITH_CTRL);
    click_on("Godot");
    UiPoint middle = ui_rect_middle(control_named("pieces"));
    Camera view = stage->viewport.camera;
    Camera fitted = session->preview.viewport.camera;
    drag_between(middle, (UiPoint){middle.x + 30, middle.y});
    draw_frame_now();
    assert_true(session->preview.viewport.camera.offset.x == fitted.offset.x + 30);
    editor_input(editor, &(InputEvent){.kind = INPUT_WHEEL, .at = middle, .wheel = -1});
    assert_true(session->preview.viewport.camera.zoom < fitted.zoom);
    assert_memory_equal(&stage->viewport.camera, &view, sizeof view);
}

TEST(an_export_of_all_as_shapes_is_remembered) {
    add_chipped_block();
    tap('E', WITH_CTRL);
    click_on("All, as one pack");
    tap(KEY_RIGHT, 0);
    tap(KEY_RIGHT, 0);
    tap(KEY_RIGHT, 0);
    fill_in("tolerance", "2");
    fill_in("corners", "6");
    tap(KEY_ENTER, 0);
    choose_file("all");
    assert_file_says("all.tscn", "[node name=\"chipped\" type=\"Area2D\" parent=\".\"]");
    Buffer scene = scene_text();
    assert_says(scene.bytes,
                "\"version\": 3|\"format\": \"godot\", \"tolerance\": 2, \"max_points\": 6");
    buffer_free(&scene);
}

TEST(a_sprite_that_cannot_be_cut_says_why_in_the_place_of_its_pieces) {
    write_json("s.json",
               "{'format': 'hitmask-scene', 'version': 1, 'sprites': [{'image': 'gone.png'}]}");
    open_file("s.json");
    tap('E', WITH_CTRL);
    click_on("Godot");
    assert_true(ui_rect_is_empty(control_named("pieces")));
    assert_says(session->preview.failure.text, "gone.png");
}

TEST(a_picture_can_be_a_static_body_and_a_name_can_choose_the_format) {
    add_chipped_block();
    tap('E', WITH_CTRL);
    click_on("Godot");
    click_on("static body");
    tap(KEY_ENTER, 0);
    choose_file("ground");
    assert_file_says("ground.tscn", "StaticBody2D");
    tap('E', WITH_CTRL);
    tap(KEY_ENTER, 0);
    choose_file("a.physicseditor.json");
    assert_file_says("a.physicseditor.json", "\"isStatic\": false");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_button_works_while_the_inspector_has_one_of_its_name),
        EDITOR_TEST(a_turned_sprite_is_named_and_can_be_reset),
        EDITOR_TEST(all_are_reset_in_one_step_and_a_repeated_export_tells_of_them),
        EDITOR_TEST(tags_are_never_dropped_unseen),
        EDITOR_TEST(a_tag_on_show_limits_the_export_only_when_asked_to),
        EDITOR_TEST(hidden_and_missing_sprites_are_named),
        EDITOR_TEST(an_unknown_extension_keeps_the_chosen_format),
        EDITOR_TEST(the_plan_counts_only_what_the_chosen_frames_and_format_hold),
        EDITOR_TEST(an_export_does_not_start_where_another_file_was_opened),
        EDITOR_TEST(the_pieces_follow_the_sliders_and_go_out_as_shown),
        EDITOR_TEST(the_pieces_can_be_seen_for_every_frame_and_sprite),
        EDITOR_TEST(the_wheel_zooms_the_pieces_and_not_the_view),
        EDITOR_TEST(an_export_of_all_as_shapes_is_remembered),
        EDITOR_TEST(a_sprite_that_cannot_be_cut_says_why_in_the_place_of_its_pieces),
        EDITOR_TEST(a_picture_can_be_a_static_body_and_a_name_can_choose_the_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
