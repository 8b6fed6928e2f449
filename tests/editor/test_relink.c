/* Sprites and their tuning, as files move, come and go, with the window open and between runs. */
#include "team.h"

#include "ase_writer.h"
#include "editor/panels/parts.h"
#include "inputs.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"
#include "scene/folders/relink.h"
#include "scene/folders/scene_export.h"

TEST(tuning_follows_a_file_while_the_window_is_open_and_undo_keeps_up) {
    start_project();
    move_file("art/a.png", "art/foes/b.png");
    wait_for(A_WHILE);
    assert_true(shows_text("followed"));
    assert_true(is_flipped("foes/b") && !has_sprite("a") && document_is_unsaved(document));
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_false(is_flipped("foes/b"));
    assert_null(scene_problem(document->scene, named("foes/b")->id));
    assert_int_equal(scene_count(document->scene), 3);
}

TEST(tuning_follows_a_renamed_folder_with_its_mask_image_between_runs) {
    write_art("art/foes/imp.png", "#..");
    write_art("art/foes/masks/imp.png", "##.");
    write_json("art.json",
               FOLLOWING("'art'") "'sprites': [{'name': 'boss', 'image': 'art/foes/imp.png', "
                                  "'recipe': {'mask_image': 'art/foes/masks/imp.png'}}]}");
    open_file("art");
    save();
    move_file("art/foes", "art/enemies");
    reopen();
    assert_int_equal(scene_count(document->scene), 1);
    assert_mask(mask_of("boss"), "##.");
}

TEST(tuning_never_goes_to_a_copy_or_a_namesake_that_was_there_before) {
    write_art("art/twin.png", "#..");
    write_art("art/pals/a.png", "#..");
    write_art("art/foes/a.png", "#.#");
    start_project();
    assert_true(system_remove("art/a.png"));
    reopen();
    assert_non_null(scene_problem(document->scene, named("a")->id));
    assert_false(is_flipped("twin") || is_flipped("pals/a") || is_flipped("foes/a"));
}

TEST(a_file_that_moved_and_changed_is_relinked_by_one_action) {
    start_project();
    flip("m");
    save();
    move_file("art/a.png", "art/foes/a.png");
    move_file("art/m.png", "art/foes/n.png");
    write_art("art/foes/a.png", "#.../#...");
    write_art("art/foes/n.png", "##../#...");
    reopen();
    wait_for(0.2);
    click_on("faults");
    click_on("relink Missing or bad");
    assert_true(is_flipped("foes/a") && !has_sprite("a"));
    tap('Z', WITH_CTRL);
    assert_true(!is_flipped("foes/a") && has_sprite("a"));
    tap('Y', WITH_CTRL);
    editor_select(editor, "m");
    click_on("relink");
    choose_file("art/foes/n.png");
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_exported("foes/n", "..##/...#");
    assert_int_equal(scene_count(document->scene), 3);
}

TEST(a_lost_file_that_comes_back_has_no_likely_path) {
    start_project();
    move_file("art/a.png", "a.png");
    write_art("art/foes/a.png", "###");
    reopen();
    SpriteId id = named("a")->id;
    assert_non_null(scene_likely_path(document->scene, id));
    move_file("a.png", "art/a.png");
    for (int i = 0; i < 500 && scene_problem(document->scene, id); i++) {
        wait_for(0.02);
    }
    assert_null(scene_problem(document->scene, id));
    assert_null(scene_likely_path(document->scene, id));
}

TEST(relinking_may_take_away_the_other_sprite_of_the_pair) {
    start_project();
    move_file("art/a.png", "art/0/a.png");
    write_art("art/0/a.png", "###");
    reopen();
    editor_select(editor, "0/a");
    editor_select(editor, "a");
    click_on("relink-by-name");
    assert_true(is_flipped("0/a") && !has_sprite("a"));
}

TEST(swapped_files_keep_their_tuning_and_get_a_note) {
    start_project();
    move_file("art/a.png", "art/spare.png");
    move_file("art/m.png", "art/a.png");
    move_file("art/spare.png", "art/m.png");
    reopen();
    assert_message(true, "\"a\" keeps its tuning|is now m.png");
    assert_true(is_flipped("a") && !is_flipped("m"));
}

TEST(a_hitbox_that_the_art_declares_is_missed_until_the_next_save) {
    write_aseprite("art/hero.aseprite", "attack", "#.");
    start_project();
    flip("hero");
    save();
    write_aseprite("art/hero.aseprite", "atk", "#.");
    reopen();
    wait_for(0.2);
    click_on("faults");
    assert_true(shows_text("Hitbox"));
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_says(session->report.result.notes.lines[0], "hero|for the hitbox attack");
    tap(KEY_ENTER, 0);
    save();
    wait_for(0.2);
    assert_true(shows_text("! 0"));
}

static void relink(const char *name, const char *path) {
    editor_select(editor, NULL);
    editor_select(editor, name);
    assert_true(editor_run(editor, "relink"));
    choose_file(path);
    wait_for(A_WHILE);
}

TEST(any_sprite_can_be_relinked_and_that_undone) {
    start_project();
    relink("m", "art/m.png");
    write_art("spare/m.png", "#.#");
    relink("m", "spare/m.png");
    assert_mask(mask_of("m"), "#.#");
    tap('Z', WITH_CTRL);
    relink("a", "art/z.png");
    assert_true(is_flipped("z") && !is_flipped("a"));
    tap('Z', WITH_CTRL);
    wait_for(A_WHILE);
    assert_true(is_flipped("a") && !is_flipped("z"));
    assert_int_equal(scene_count(document->scene), 3);
}

TEST(redo_copes_with_sprites_that_have_left_or_come_again) {
    start_project();
    flip("m");
    scene_put_expectation(document->scene,
                          (Expectation){named("a")->id, named("z")->id, .kind = EXPECT_NEVER});
    history_record(&document->history, document->scene);
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    move_file("art/m.png", "away/m.png");
    move_file("art/z.png", "away/z.png");
    wait_for(A_WHILE);
    move_file("away/m.png", "art/m.png");
    wait_for(A_WHILE);
    tap('Y', WITH_CTRL);
    tap('Y', WITH_CTRL);
    save();
    assert_true(is_flipped("m") && scene_count(document->scene) == 2);
}

TEST(an_untouched_sprite_leaves_with_its_file) {
    start_project();
    Buffer before = read_file("art.json");
    write_art("art/Untitled.png", "#.");
    wait_for(A_WHILE);
    editor_select(editor, "Untitled");
    flip("z");
    tap(KEY_DELETE, 0);
    assert_true(system_remove("art/Untitled.png") && system_remove("art/m.png"));
    wait_for(A_WHILE);
    assert_false(has_sprite("Untitled") || has_sprite("m"));
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_true(has_sprite("z") && scene_count(document->scene) == 2);
    save();
    assert_file_holds("art.json", before.bytes);
    buffer_free(&before);
}

TEST(a_scene_opens_as_it_was_arranged) {
    start_project();
    hmk_vec place = named("z")->at;
    scene_move(document->scene, named("a")->id, named("m")->at);
    flip("a");
    assert_int_equal(title_count(), 1);
    save();
    reopen();
    assert_int_equal(title_count(), 1);
    assert_at("z", place.x, place.y);
    write_art("art/0.png", "###/###");
    write_art("art/b.png", "###/###");
    reopen();
    assert_int_equal(title_count(), 1);
}

TEST(a_copy_of_an_untouched_sprite_does_not_take_its_place) {
    start_project();
    editor_select(editor, NULL);
    editor_select(editor, "m");
    tap('D', WITH_CTRL);
    scene_move(document->scene, named("m 2")->id, (hmk_vec){500, 500});
    save();
    reopen();
    assert_true(has_sprite("m") && has_sprite("m 2"));
}

/* Few names and few pictures, so that files clash, are copies of each other and come back. */
static void change_a_file(void) {
    static const char *const paths[] = {"art/a.png", "art/a.gif", "art/b.png", "art/x/a.png",
                                        "art/x/c.png"};
    static const char *const pictures[] = {"#..", "##.", "#../##.", "#.##"};
    const char *path = paths[roll(COUNT_OF(paths))];
    const char *other = paths[roll(COUNT_OF(paths))];
    if (!input_exists(path) || roll(4) == 0) {
        write_art(path, pictures[roll(COUNT_OF(pictures))]);
    } else if (roll(2) && !input_exists(other)) {
        move_file(path, other);
    } else {
        assert_true(system_remove(path));
    }
    note_new_entry(path);
    wait_for(roll(3) ? A_WHILE : 0);
}

static Buffer list_export(Scene *scene) {
    Buffer list = {0};
    ExportResult result = scene_export(scene, &(SceneExport){.target.path = "game.hmk"});
    buffer_printf(&list, "%zu sprites, %zu problems, %s", scene_count(scene), result.problem_count,
                  result.problem_count || !result.sprites ? "" : input_checksum("game.hmk").text);
    export_result_free(&result);
    return list;
}

TEST(a_window_that_stays_open_exports_what_a_fresh_run_would) {
    static const char *const actions[] = {"undo",      "undo",    "undo",          "redo",
                                          "redo",      "flip-x",  "flip-x",        "delete",
                                          "duplicate", "to-back", "relink-by-name"};
    start_project();
    seed_rolls(20);
    int compared = 0;
    for (int step = 1; step <= 1500; step++) {
        Scene *scene = document->scene;
        if (roll(3) == 0) {
            change_a_file();
        } else if (scene_count(scene) > 0) {
            selection_only(&document->selection,
                           scene_sprite_at(scene, roll((unsigned)scene_count(scene)))->id);
            editor_run(editor, actions[roll(COUNT_OF(actions))]);
        }
        draw_frame_now();
        if (step % 10 == 0) {
            assert_true(document_catch_up_with_art(document));
            draw_frame_now();
            save();
            Scene *fresh = scene_load("art.json", NULL, NULL);
            Buffer lists[] = {list_export(scene), list_export(fresh)};
            /* The window has seen more, so it may refuse a move that a fresh run takes. */
            if (strstr(lists[0].bytes, " 0 problems")) {
                assert_string_equal(lists[0].bytes, lists[1].bytes);
                compared++;
            }
            buffer_free(&lists[0]);
            buffer_free(&lists[1]);
            scene_destroy(fresh);
        }
        if (step % 50 == 0) {
            assert_true(system_remove("art.json"));
            reopen();
        }
    }
    assert_in_range(compared, 30, 150);
}

TEST(a_move_costs_undo_little_and_undo_has_a_limit) {
    write_art("a.png", "#.");
    write_repeated("many.json", SCENE_START "'sprites': [", "{'image': 'a.png', 'hidden': true},",
                   9999, "{'image': 'a.png'}]}");
    open_file("many.json");
    History *history = &document->history;
    Scene *scene = document->scene;
    for (int32_t step = 1; step <= 100; step++) {
        for (SpriteId id = 1; id <= 10000; id++) {
            scene_move(scene, id, (hmk_vec){step, 0});
        }
        history_record(history, scene);
    }
    assert_int_equal(history->count, 100);
    assert_in_range(history->size, 1, 20 << 20);
    tap('Z', WITH_CTRL);
    assert_at("a", 99, 0);
    for (unsigned step = 1; step <= 30; step++) {
        for (SpriteId id = 1; id <= 10000; id++) {
            Sprite sprite = *scene_sprite(scene, id);
            sprite.accepted = step % 2;
            assert_true(scene_set(scene, &sprite, NULL));
        }
        history_record(history, scene);
    }
    assert_in_range(history->size, MAX_HISTORY_BYTES / 2, MAX_HISTORY_BYTES);
    while (history->done > 0) {
        history_step(history, scene, false);
    }
    assert_at("a", 99, 0);
    assert_true(history_is_unsaved(history));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(tuning_follows_a_file_while_the_window_is_open_and_undo_keeps_up),
        EDITOR_TEST(tuning_follows_a_renamed_folder_with_its_mask_image_between_runs),
        EDITOR_TEST(tuning_never_goes_to_a_copy_or_a_namesake_that_was_there_before),
        EDITOR_TEST(a_file_that_moved_and_changed_is_relinked_by_one_action),
        EDITOR_TEST(a_lost_file_that_comes_back_has_no_likely_path),
        EDITOR_TEST(relinking_may_take_away_the_other_sprite_of_the_pair),
        EDITOR_TEST(swapped_files_keep_their_tuning_and_get_a_note),
        EDITOR_TEST(a_hitbox_that_the_art_declares_is_missed_until_the_next_save),
        EDITOR_TEST(any_sprite_can_be_relinked_and_that_undone),
        EDITOR_TEST(redo_copes_with_sprites_that_have_left_or_come_again),
        EDITOR_TEST(an_untouched_sprite_leaves_with_its_file),
        EDITOR_TEST(a_scene_opens_as_it_was_arranged),
        EDITOR_TEST(a_copy_of_an_untouched_sprite_does_not_take_its_place),
        EDITOR_TEST(a_window_that_stays_open_exports_what_a_fresh_run_would),
        EDITOR_TEST(a_move_costs_undo_little_and_undo_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
