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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
