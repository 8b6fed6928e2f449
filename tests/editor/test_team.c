/* A scene that other people and programs change: merges, pulls, recovery, and art that goes bad. */
#include "team.h"

#include "ase_writer.h"
#include "editor/panels/parts.h"
#include "inputs.h"
#include "scene/file/scene_file.h"
#include "scene/folders/followed.h"

/* As a pull would: a version in which "m" is flipped, and "a" is not. */
static void pull(void) {
    write_json("art.json", FOLLOWING("'art/'") "'export': {'output': 'game.hmk'}, 'sprites': ["
                                               "{'image': 'art/m.png', 'recipe': {'flip': 'x'}}]}");
}

static void add_on_a_branch(const char *name, bool tunes, const char *result) {
    copy_file(".base", "art.json");
    write_art(ui_line("art/%s.png", name).text, *name == 'n' ? "#.#." : "#..#.");
    reopen();
    if (tunes) {
        flip(name);
    }
    save();
    copy_file("art.json", result);
    assert_true(system_remove(ui_line("art/%s.png", name).text));
}

static int merge_additions(const char *ours, const char *theirs, bool tunes) {
    add_on_a_branch(ours, tunes, ".ours");
    add_on_a_branch(theirs, tunes, ".theirs");
    int conflicts = merge_file(".ours", ".base", ".theirs");
    copy_file(".ours", "art.json");
    reopen();
    return conflicts;
}

TEST(branches_that_add_art_merge) {
    start_project();
    flip("m");
    save();
    copy_file("art.json", ".base");
    assert_int_equal(merge_additions("new", "old", false), 0);
    assert_int_equal(merge_additions("new", "bat", true), 0);
    assert_true(is_flipped("new") && is_flipped("bat") && is_flipped("a"));
    /* No order can keep two neighbours apart, so the window merges those. */
    assert_int_not_equal(merge_additions("new", "old", true), 0);
    assert_true(is_flipped("new") && is_flipped("old") && is_flipped("a"));
    assert_true(history_is_unsaved(&document->history));
}

TEST(a_merge_does_not_bring_back_what_one_side_took_away) {
    start_project();
    flip("m");
    save();
    copy_file("art.json", ".base");
    flip("m");
    flip("a");
    tap(KEY_DELETE, 0);
    save();
    copy_file("art.json", ".ours");
    add_on_a_branch("0", true, ".theirs");
    assert_int_not_equal(merge_file(".ours", ".base", ".theirs"), 0);
    copy_file(".ours", "art.json");
    reopen();
    assert_true(is_flipped("0") && !is_flipped("m") && !has_sprite("a"));
}

TEST(a_conflict_over_one_sprite_is_left_to_people) {
    start_project();
    write_json("art.json", FOLLOWING("'art'") "'sprites': [{'name': 'a', 'image': 'art/a.png',\n"
                                              "<<<<<<< ours\n'at': [1, 1]\n||||||| base\n'at': [0, "
                                              "0]\n=======\n'at': [2, 2]\n>>>>>>> theirs\n}]}");
    wait_for(A_WHILE);
    assert_message(true, "merge conflict at line 2|sprite \"a\"");
    assert_true(system_remove("game.hmk"));
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_int_equal(session->prompt, PROMPT_OUTDATED);
    assert_false(input_exists("game.hmk"));
}

TEST(a_removed_sprite_stays_away_while_its_file_is_absent) {
    start_project();
    flip("m");
    tap(KEY_DELETE, 0);
    save();
    move_file("art/m.png", "away/m.png");
    move_file("art/a.png", "away/a.png");
    reopen();
    editor_select(editor, "a");
    tap(KEY_DELETE, 0);
    save();
    move_file("away/m.png", "art/m.png");
    move_file("away/a.png", "art/a.png");
    reopen();
    assert_true(!has_sprite("m") && has_sprite("a"));
}

TEST(a_scene_that_changes_on_the_disk_is_reloaded_also_just_before_an_export) {
    start_project();
    editor_look(editor, 8, &(hmk_vec){30, -20});
    UiPoint origin = on_screen(0, 0);
    copy_file("art.json", ".old");
    pull();
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_exported("m", ".##");
    assert_exported("a", "#..");
    copy_file(".old", "art.json");
    wait_for(A_WHILE);
    assert_true(is_flipped("a") && !is_flipped("m"));
    assert_string_equal(document_primary(document)->name, "a");
    assert_true(on_screen(0, 0).x == origin.x && on_screen(0, 0).y == origin.y);
}

TEST(unsaved_work_is_asked_about_and_no_version_is_lost) {
    start_project();
    flip("z");
    copy_file("art.json", ".old");
    copy_file(".old", "art.json");
    wait_for(A_WHILE);
    assert_int_equal(session->prompt, PROMPT_NONE);
    pull();
    wait_for(A_WHILE);
    tap(KEY_ESCAPE, 0);
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_exported("z", "#../##.");
    click_on("Keep mine");
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_exported("z", "..#/.##");
    save();
    assert_message(true, "art.json.bak");
    flip("z");
    pull();
    wait_for(A_WHILE);
    click_on("Load theirs");
    assert_true(is_flipped("m") && !is_flipped("a"));
}

TEST(recovered_work_does_not_replace_a_newer_scene) {
    editor_keep_recovery(editor, ".");
    start_project();
    flip("z");
    wait_for(A_WHILE);
    restart();
    pull();
    Buffer newer = read_file("art.json");
    editor_keep_recovery(editor, ".");
    click_on("Restore");
    assert_message(true, "has changed since");
    wait_for(A_WHILE);
    save();
    assert_message(true, "art.json.bak");
    assert_file_holds("art.json.bak", newer.bytes);
    assert_true(is_flipped("z"));
    buffer_free(&newer);
}

TEST(a_renamed_folder_is_shown_and_can_be_followed_again) {
    start_project();
    move_file("art", "sprites");
    wait_for(A_WHILE);
    assert_says(banner_text(panels).text, "art: no such folder");
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_true(shows_text("not written"));
    tap(KEY_ENTER, 0);
    const char *old = scene_settings(document->scene)->folders[0];
    click_on("Folders…");
    click_on("Follow another…");
    choose_file("sprites");
    click_on("Folders…");
    click_on(ui_line("Stop following %s", old).text);
    click_on("Close");
    assert_false(has_banner(panels));
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_message(false, "3 sprites, unchanged");
}

TEST(the_window_lists_each_file_and_excludes_some) {
    start_project();
    write_text("art/m.json", "");
    write_art("art/wip/x.png", "#.");
    click_on("files");
    assert_true(shows_text("Problems  1") && shows_text("empty"));
    click_on("Parts");
    assert_true(shows_text("the image of m.json"));
    click_on("Problems");
    click_on("Exclude m.json");
    fill_in("pattern", "wip/*");
    assert_true(shows_text("Problems  0") && shows_text("Skipped  3") && !has_sprite("wip/x"));
    click_on("Close");
    save();
    reopen();
    assert_true(has_sprite("a") && !has_sprite("m") && !has_sprite("wip/x"));
    click_on("files");
    click_on("Folders");
    click_on("Include wip/*");
    assert_true(has_sprite("wip/x"));
    click_on("Close");
    tap('Z', WITH_CTRL);
    wait_for(A_WHILE);
    assert_false(has_sprite("wip/x"));
}

TEST(a_chosen_layer_that_is_renamed_stops_the_export_and_the_new_one_is_on_offer) {
    write_aseprite("art/a.aseprite", "body", "#..");
    write_json(
        "art.json",
        FOLLOWING(
            "'art'") "'sprites': [{'image': 'art/a.aseprite', 'recipe': {'layers': ['body']}}]}");
    open_file("art");
    write_aseprite("art/a.aseprite", "torso", "##.");
    for (int run = 0; run < 2; run++) {
        editor_select(editor, "a");
        session_ask_for_file(session, JOB_EXPORT);
        choose_file("game.hmk");
        assert_message(true, "no layer is named \"body\"|torso");
        assert_false(input_exists("game.hmk"));
        assert_true(shows_text("torso"));
        reopen();
    }
    editor_select(editor, "a");
    click_on("layer 0");
    session_export_all(session, (ExportTarget){.path = "game.hmk"});
    assert_exported("a", "##.");
}

TEST(a_mask_image_that_goes_bad_stops_the_export) {
    write_art("art/a.png", "#..");
    write_art("mask.png", "##.");
    write_json(
        "art.json",
        FOLLOWING(
            "'art'") "'sprites': [{'image': 'art/a.png', 'recipe': {'mask_image': 'mask.png'}}]}");
    open_file("art");
    write_text("mask.png", LFS_POINTER);
    session_export_all(session, (ExportTarget){.path = "game.hmk"});
    assert_says(session->report.result.problems[0].text, "mask.png|LFS");
    assert_false(input_exists("game.hmk"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(branches_that_add_art_merge),
        EDITOR_TEST(a_merge_does_not_bring_back_what_one_side_took_away),
        EDITOR_TEST(a_conflict_over_one_sprite_is_left_to_people),
        EDITOR_TEST(a_removed_sprite_stays_away_while_its_file_is_absent),
        EDITOR_TEST(a_scene_that_changes_on_the_disk_is_reloaded_also_just_before_an_export),
        EDITOR_TEST(unsaved_work_is_asked_about_and_no_version_is_lost),
        EDITOR_TEST(recovered_work_does_not_replace_a_newer_scene),
        EDITOR_TEST(a_renamed_folder_is_shown_and_can_be_followed_again),
        EDITOR_TEST(the_window_lists_each_file_and_excludes_some),
        EDITOR_TEST(a_chosen_layer_that_is_renamed_stops_the_export_and_the_new_one_is_on_offer),
        EDITOR_TEST(a_mask_image_that_goes_bad_stops_the_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
