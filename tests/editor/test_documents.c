/* Saving, closing, recovering and exporting. */
#include "team.h"

#include "assets/image/input_file.h"
#include "editor/panels/parts.h"
#include "scene/file/scene_file.h"
#include "support/os/absolute_path.h"
#include "support/os/system.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

static void tuned_pair(void) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    add_block("b", (hmk_rect){10, 0, 10, 10});
    fill_in("grow", "1");
    assert_int_equal(title_count(), 10);
}

TEST(a_saved_scene_reopens_under_its_name) {
    tuned_pair();
    tap('S', WITH_CTRL);
    choose_file("level");
    assert_false(history_is_unsaved(&document->history));
    click_on("grow");
    type_text("2");
    tap('S', WITH_CTRL);
    assert_false(editor_has_request(editor));
    tap('S', WITH_CTRL | WITH_SHIFT);
    choose_file("level.json");
    assert_message(false, "Saved");
    restart();
    tap('O', WITH_CTRL);
    choose_file("level.json");
    char title[256];
    editor_title(editor, title, sizeof title);
    assert_string_equal(title, "level - 20 px overlap - hitmask");
}

TEST(a_scene_that_was_changed_elsewhere_is_kept_on_saving) {
    tuned_pair();
    tap('S', WITH_CTRL);
    choose_file("level");
    tap('S', WITH_CTRL);
    assert_false(input_exists("level.json.bak"));
    assert_true(system_write("level.json", "theirs", 6, NULL));
    tap('S', WITH_CTRL);
    assert_message(true, "level.json.bak");
    assert_int_equal(system_stamp("level.json.bak").size, 6);
    assert_true(is_scene_file("level.json"));
}

TEST(closing_asks_about_unsaved_work) {
    tuned_pair();
    tap('Q', WITH_CTRL);
    click_on("Cancel");
    assert_false(editor_has_quit(editor));
    tap('Q', WITH_CTRL);
    click_on("Save");
    editor_take_request(editor);
    editor_chose(editor, NULL, 0);
    assert_false(editor_has_quit(editor));
    tap('Q', WITH_CTRL);
    tap(KEY_ENTER, 0);
    choose_file("no/such/folder.json");
    assert_message(true, "folder");
    assert_false(editor_has_quit(editor));
    tap('Q', WITH_CTRL);
    tap(KEY_ENTER, 0);
    choose_file("kept.json");
    assert_true(editor_has_quit(editor) && is_scene_file("kept.json"));
}

TEST(a_folder_is_not_a_name_to_add_an_extension_to) {
    tuned_pair();
    write_text("levels/keep.txt", "");
    tap('S', WITH_CTRL);
    choose_file("levels");
    assert_message(true, "folder");
    assert_false(input_exists("levels.json"));
}

TEST(other_ways_out_ask_too) {
    tuned_pair();
    editor_run(editor, "demo-hills");
    tap(KEY_ESCAPE, 0);
    assert_int_equal(title_count(), 10);
    tap('N', WITH_CTRL);
    click_on("Discard");
    assert_int_equal(scene_count(document->scene), 0);
    tap('Q', WITH_CTRL);
    assert_true(editor_has_quit(editor));
}

TEST(unsaved_work_is_offered_back_after_a_crash) {
    editor_keep_recovery(editor, ".");
    tuned_pair();
    tap('S', WITH_CTRL);
    choose_file("level.json");
    fill_in("grow", "3");
    wait_for(1);
    restart();
    editor_keep_recovery(editor, ".");
    click_on("Restore");
    assert_int_equal(title_count(), 30);
    assert_true(history_is_unsaved(&document->history));
    assert_string_equal(path_name(document->path), "level.json");
    tap('S', WITH_CTRL);
    restart();
    editor_keep_recovery(editor, ".");
    assert_false(has_banner(panels));
}

TEST(a_missing_image_loses_nothing) {
    tuned_pair();
    tap('S', WITH_CTRL);
    choose_file("level.json");
    assert_int_equal(rename("b.png", "away.png"), 0);
    restart();
    open_file("level.json");
    assert_message(true, "b.png");
    click_on("sprite 2");
    tap(KEY_UP, 0);
    tap('S', WITH_CTRL);
    restart();
    open_file("level.json");
    assert_int_equal(rename("away.png", "b.png"), 0);
    wait_for(1);
    assert_int_equal(title_count(), 9);
}

TEST(an_export_has_the_bits_on_show) {
    open_file("builtin:knight.json");
    tap('R', 0);
    fill_in("grow", "2");
    tap('K', 0);
    click_on("export");
    tap(KEY_ENTER, 0);
    choose_file("knight");
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("knight.hmk", NULL, &pack), HMK_OK);
    assert_int_equal(hmk_pack_count(pack), probes->frames.frame_count);
    assert_true(hmk_mask_equal(hmk_pack_frame(pack, 1)->mask, mask_of("knight")));
    hmk_pack_destroy(pack);

    tap('E', WITH_CTRL);
    click_on("PNG");
    click_on("Export…");
    assert_string_equal(path_name(session->job.path), "knight-mask.png");
    choose_file("knight-mask.png");
    open_file("knight-mask.png");
    assert_int_equal(hmk_mask_count(mask_of("knight-mask")), hmk_mask_count(mask_of("knight")));
}

TEST(nothing_is_written_over_the_art) {
    static const char *const actions[] = {"save-as", "picture", "export"};
    tuned_pair();
    uint64_t identity = system_stamp("a.png").identity;
    for (int i = 0; i < 3; i++) {
        editor_run(editor, actions[i]);
        tap(KEY_ENTER, 0);
        choose_file("./a.png");
        assert_message(true, "made from this file");
        assert_false(editor_has_request(editor));
        assert_int_equal(system_stamp("a.png").identity, identity);
    }
}

TEST(the_file_list_opens_and_asks_before_replacing) {
    tuned_pair();
    tap('O', WITH_CTRL);
    editor_browse(editor);
    click_on("entry a.png");
    click_at(ui_rect_middle(control_named("entry b.png")), WITH_CTRL);
    click_on("Open");
    assert_int_equal(scene_count(document->scene), 4);

    assert_true(system_write("old.json", "{}", 2, NULL));
    tap('S', WITH_CTRL);
    editor_browse(editor);
    type_text("old");
    tap(KEY_ENTER, 0);
    assert_true(shows_text("Replace it?"));
    assert_false(is_scene_file("old.json"));
    tap(KEY_ENTER, 0);
    assert_true(is_scene_file("old.json"));
}

TEST(hostile_names_stay_text) {
    static const char *const names[] = {"%s%n%s",      "../../up", "a\"b*/c", "two\nlines",
                                        "/etc/passwd", "..",       "C:\\x\\y"};
    add_block("a", (hmk_rect){0, 0, 4, 4});
    add_block("b", (hmk_rect){1, 1, 4, 4});
    char *here = path_absolute(".");
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        Sprite sprite = *document_primary(document);
        sprite.name = names[i];
        assert_true(document_change(document, &sprite));
        scene_set_settings(document->scene, &(SceneSettings){.title = names[i], .hint = names[i]});
        char plain[64];
        char title[256];
        text_to_line(plain, sizeof plain, names[i]);
        editor_title(editor, title, sizeof title);
        assert_memory_equal(title, plain, strlen(plain));
        assert_null(strchr(title, '\n'));
        for (int job = JOB_SAVE; job <= JOB_PICTURE; job++) {
            session_ask_for_file(session, (JobKind)job);
            char *folder = path_folder(editor_take_request(editor).path);
            assert_string_equal(folder, here);
            free(folder);
        }
        editor_run(editor, "quit");
        assert_true(shows_text(plain));
        tap(KEY_ESCAPE, 0);
    }
    free(here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_saved_scene_reopens_under_its_name),
        EDITOR_TEST(a_scene_that_was_changed_elsewhere_is_kept_on_saving),
        EDITOR_TEST(closing_asks_about_unsaved_work),
        EDITOR_TEST(a_folder_is_not_a_name_to_add_an_extension_to),
        EDITOR_TEST(other_ways_out_ask_too),
        EDITOR_TEST(unsaved_work_is_offered_back_after_a_crash),
        EDITOR_TEST(a_missing_image_loses_nothing),
        EDITOR_TEST(an_export_has_the_bits_on_show),
        EDITOR_TEST(nothing_is_written_over_the_art),
        EDITOR_TEST(the_file_list_opens_and_asks_before_replacing),
        EDITOR_TEST(hostile_names_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
