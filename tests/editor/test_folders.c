/* A scene that follows a folder: its list, its findings, its export, and coming back to it. */
#include "team.h"

#include "samples.h"
#include "scene/folders/following.h"

static void open_game(void) {
    write_art("art/coin10.png", "#./##");
    write_art("art/coin2.png", "#./##");
    write_art("art/foes/imp.png", ".#");
    write_art("art/foes/ghost.png", ".2");
    write_art("art/tiles/a.png", "##");
    write_art("art/tiles/b.png", "##");
    tap('O', WITH_CTRL | WITH_SHIFT);
    choose_file("art");
    wait_for(0.2);
}

static bool has(const char *name) {
    return scene_find(document->scene, name) != NULL;
}

static void pick(const char *name) {
    click_on(ui_line("sprite %u", (unsigned)named(name)->id).text);
}

static void assert_rows(const char *wanted) {
    draw_frame_now();
    Buffer rows = {0};
    for (const Row *row = session->listing.rows;
         row < session->listing.rows + session->listing.count; row++) {
        buffer_printf(&rows, "%s%.*s", rows.size ? "," : "", (int)(row->end - row->start),
                      row->path + row->start);
    }
    assert_string_equal(rows.bytes, wanted);
    buffer_free(&rows);
}

static void save_and_reopen(void) {
    tap('S', WITH_CTRL);
    if (editor_awaits_files(editor)) {
        choose_file("game.json");
    }
    tap('N', WITH_CTRL);
    open_file("game.json");
    wait_for(0.2);
}

TEST(the_list_folds_searches_and_selects_groups) {
    open_game();
    assert_int_equal(title_count(), 0);
    assert_false(history_is_unsaved(&document->history));
    assert_rows("foes,ghost,imp,tiles,a,b,coin2,coin10");
    click_on("fold foes");
    assert_rows("foes,tiles,a,b,coin2,coin10");
    click_on("group foes");
    assert_int_equal(document->selection.count, 2);
    assert_rows("foes,tiles,a,b,coin2,coin10");
    /* H would hide them anywhere else. */
    tap('H', 0);
    type_text("hOs fo");
    assert_false(named("foes/ghost")->hidden);
    assert_rows("foes,ghost");
    tap(KEY_ESCAPE, 0);
    tap('F', WITH_CTRL);
    type_text("coin");
    tap(KEY_ENTER, 0);
    fill_in("grow", "1");
    assert_int_equal(named("coin2")->recipe.grow + named("coin10")->recipe.grow, 2);
    assert_int_equal(named("foes/imp")->recipe.grow, 0);
}

static void assert_pair_title(const char *a, const char *b, const char *title) {
    Pair pair = {.a = named(a)->id, .b = named(b)->id};
    assert_string_equal(pair_title(&pair, document->scene).text, title);
}

TEST(a_pair_is_named_with_folders_only_where_they_tell_it_apart) {
    write_art("art/friends/imp.png", ".#");
    open_game();
    assert_pair_title("tiles/a", "foes/imp", "imp · a");
    assert_pair_title("friends/imp", "foes/imp", "foes/imp · friends/imp");
}

TEST(art_that_comes_gets_the_default_and_art_that_goes_keeps_its_tuning) {
    open_game();
    pick("coin2");
    fill_in("grow", "2");
    assert_true(editor_run(editor, "default-recipe"));
    write_art("art/new/deep/key.png", "#.");
    assert_true(system_remove("art/coin2.png"));
    wait_for(A_WHILE);
    assert_int_equal(named("new/deep/key")->recipe.grow, 2);
    assert_int_equal(title_count(), 0);
    click_on("faults");
    assert_true(shows_text("Missing"));
    save_and_reopen();
    assert_non_null(scene_look(document->scene, named("coin2")->id)->problem);
    assert_int_equal(named("coin2")->recipe.grow, 2);
    tap('N', WITH_CTRL);
    write_art("art/coin2.png", "#");
    write_art("art/later.png", "#.");
    open_file("game.json");
    assert_int_equal(hmk_mask_count(mask_of("coin2")), 13);
    assert_int_equal(named("later")->recipe.grow, 2);
    assert_int_equal(scene_count(document->scene), 8);
}

TEST(a_removed_sprite_stays_away_until_its_folder_is_dropped_again) {
    open_game();
    pick("foes/imp");
    tap(KEY_DELETE, 0);
    write_art("art/foes/bat.png", "#.");
    wait_for(A_WHILE);
    assert_true(has("foes/bat") && !has("foes/imp"));
    tap('Z', WITH_CTRL);
    assert_true(has("foes/bat") && has("foes/imp"));
    tap('Y', WITH_CTRL);
    save_and_reopen();
    save_and_reopen();
    assert_false(has("foes/imp"));
    write_art("more/gem.png", "#.");
    editor_open(editor, (const char *[]){"art/foes", "more"}, 2, true);
    assert_true(has("foes/imp") && has("gem"));
    Buffer text = scene_text();
    assert_null(strstr(text.bytes, "without"));
    buffer_free(&text);
}

TEST(undo_does_not_take_a_name_from_new_art) {
    open_game();
    pick("coin2");
    tap(KEY_DELETE, 0);
    copy_file("art/coin2.png", "art/coin2.gif");
    wait_for(A_WHILE);
    tap('Z', WITH_CTRL);
    assert_true(has("coin2") && has("coin2 2"));
    tap('Y', WITH_CTRL);
    assert_true(path_has_extension(named("coin2")->path, "gif"));
}

TEST(an_image_that_becomes_a_sheet_keeps_its_sprite) {
    open_game();
    pick("foes/imp");
    fill_in("grow", "1");
    write_json("art/foes/imp.json", "{'frames': [{'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}}]}");
    wait_for(A_WHILE);
    assert_int_equal(scene_count(document->scene), 6);
    assert_true(path_has_extension(named("foes/imp")->path, "json"));
    assert_int_equal(named("foes/imp")->recipe.grow, 1);
}

TEST(every_frame_of_an_atlas_has_room) {
    write_art("art/a.png", "#.");
    write_block("art/b.png", 60, 60, (hmk_rect){0, 0, 60, 60});
    write_json("art/b.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}},"
                             "{'frame': {'x': 0, 'y': 0, 'w': 60, 'h': 60}}]}");
    write_art("art/c.png", "#.");
    open_file("art");
    assert_true(document_show_frame(document, named("b")->id, 1, true));
    assert_int_equal(title_count(), 0);
}

TEST(findings_are_grouped_and_can_be_mended_or_accepted) {
    open_game();
    click_on("faults");
    assert_true(shows_text("! 1"));
    assert_rows("Empty,foes/ghost,Hints: solid");
    click_on("accept Hints: solid");
    assert_rows("Empty,foes/ghost,Accepted: solid");
    tap('Z', WITH_CTRL);
    click_on("fold Hints: solid");
    click_on("accept 2 of tiles/a");
    click_on("fault 1 of foes/ghost");
    assert_message(false, "highest alpha is 40");
    fill_in("alpha", "20");
    wait_for(0.2);
    assert_rows("Hints: solid,tiles/b,Accepted: solid");
    save_and_reopen();
    assert_true(shows_text("! 0"));
    click_on("faults");
    click_on("fold Accepted: solid");
    click_on("accept 2 of tiles/a");
    click_on("fold Hints: solid");
    assert_rows("Hints: solid,tiles/a,tiles/b");
}

TEST(a_click_on_a_finding_goes_to_its_frame) {
    open_game();
    write_art("art/strip.png", "#.#...");
    wait_for(A_WHILE);
    pick("strip");
    fill_in("cell width", "2");
    fill_in("cell height", "1");
    wait_for(0.2);
    click_on("faults");
    click_on("fold Hints: empty");
    click_on("fault 1 of strip");
    assert_message(false, "strip: frame 2: the mask is empty");
    assert_int_equal(named("strip")->frame, 2);
    hmk_vec middle = camera_pixel(&stage->viewport.camera, ui_rect_middle(stage->viewport.rect));
    assert_in_range(middle.x - named("strip")->at.x, 0, 1);
    assert_int_equal(middle.y, named("strip")->at.y);
}

TEST(the_export_is_remembered_and_its_problems_are_listed) {
    open_game();
    tap('E', WITH_CTRL | WITH_SHIFT);
    click_on("Text");
    tap(KEY_ENTER, 0);
    choose_file("out");
    assert_message(false, "6 files written");
    save_and_reopen();
    write_art("art/coin2.png", "##/.#");
    write_art("art/just saved.png", "#.");
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_message(false, "2 files written, 5 unchanged");
    assert_file_holds("out/coin2.txt", "##\n.#\n");
    write_text("art/cut.png", "\x89PNG");
    tap('E', WITH_CTRL);
    click_on("All, as one pack");
    tap(KEY_ENTER, 0);
    choose_file("game");
    assert_true(shows_text("not written"));
    assert_true(shows_text("cut"));
    assert_int_equal(system_stamp("game.hmk").kind, ENTRY_MISSING);
    tap(KEY_ENTER, 0);
    pick("cut");
    tap(KEY_DELETE, 0);
    tap('E', WITH_CTRL);
    click_on("Export now");
    assert_message(false, "game.hmk: 7 sprites, written");
}

static bool stop_at_tiles(const char *label, int64_t done, int64_t total, void *user) {
    (void)user;
    return done > total || !text_equal(label, "tiles/a");
}

TEST(a_stopped_export_writes_no_pack_and_a_stopped_folder_does_not_open) {
    open_game();
    editor_host(editor)->progress.hook = stop_at_tiles;
    session_export_all(session, (ExportTarget){.path = "game.hmk"});
    assert_message(false, "stopped, not written");
    assert_int_equal(system_stamp("game.hmk").kind, ENTRY_MISSING);
    session_export_all(session, (ExportTarget){.path = "out", .is_folder = true});
    assert_message(false, "stopped, 4 files written");
    tap('N', WITH_CTRL);
    tap('D', 0);
    open_file("art");
    assert_int_equal(scene_count(document->scene), 0);
}

static void start_again(void) {
    tap('Q', WITH_CTRL);
    assert_true(editor_has_quit(editor));
    driver_stop();
    driver_start();
    editor_keep_recent(editor, ".");
}

TEST(a_scene_comes_back_with_its_view_and_selection) {
    editor_keep_recent(editor, ".");
    assert_null(editor_last_open(editor));
    open_game();
    tap('S', WITH_CTRL);
    choose_file("game.json");
    click_on("group tiles");
    editor_look(editor, 8, &(hmk_vec){30, -20});
    UiPoint before = on_screen(0, 0);
    start_again();
    assert_string_equal(path_name(editor_last_open(editor)), "game.json");
    click_on("File");
    click_on("recent 0");
    draw_frame_now();
    assert_true(on_screen(0, 0).x == before.x && on_screen(0, 0).y == before.y);
    assert_int_equal(document->selection.count, 2);
    assert_string_equal(document_primary(document)->name, "tiles/a");
    assert_true(editor_run(editor, "demo-sprites"));
    start_again();
    assert_null(editor_last_open(editor));
    assert_int_equal(session->recent.paths.count, 2);
    write_text("recent.json", "{\"recent\": [3, {\"path\": 1}");
    editor_keep_recent(editor, ".");
    assert_int_equal(session->recent.paths.count, 0);
}

TEST(a_folder_that_is_opened_again_gives_its_saved_scene) {
    open_game();
    pick("coin2");
    fill_in("grow", "2");
    tap('S', WITH_CTRL);
    choose_file("game.json");
    const char *const folders[] = {"art", "art/tiles"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        tap('N', WITH_CTRL);
        open_file(folders[i]);
        assert_true(shows_text("Opened game.json"));
        assert_string_equal(path_name(document->path), "game.json");
        assert_int_equal(named("coin2")->recipe.grow, 2);
    }
}

TEST(a_scene_that_is_saved_out_of_the_way_is_still_named) {
    editor_keep_recent(editor, ".");
    open_game();
    assert_false(shows_text("Your work"));
    write_text("far/tools/readme", "");
    tap('S', WITH_CTRL);
    choose_file("far/tools/game.json");
    assert_message(true, "too far from its folder");
    open_file("art");
    assert_message(false, "Your work on this folder is in game.json");
    open_file("art/tiles");
    assert_false(shows_text("Your work"));
}

TEST(keys_that_version_1_left_to_others_are_kept_and_not_obeyed) {
    write_art("art/a.png", "##");
    write_json("old.json", "{'format': 'hitmask-scene', 'version': 1, 'folders': ['art'], "
                           "'export': 7, 'sprites': [{'image': 'art/a.png', 'accept': 'me'}]}");
    open_file("old.json");
    assert_false(scene_follows_folders(document->scene));
    Buffer text = scene_text();
    assert_says(text.bytes, "\"version\": 1|\"folders\"|\"export\": 7|\"accept\": \"me\"");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_list_folds_searches_and_selects_groups),
        EDITOR_TEST(a_pair_is_named_with_folders_only_where_they_tell_it_apart),
        EDITOR_TEST(art_that_comes_gets_the_default_and_art_that_goes_keeps_its_tuning),
        EDITOR_TEST(a_removed_sprite_stays_away_until_its_folder_is_dropped_again),
        EDITOR_TEST(undo_does_not_take_a_name_from_new_art),
        EDITOR_TEST(an_image_that_becomes_a_sheet_keeps_its_sprite),
        EDITOR_TEST(every_frame_of_an_atlas_has_room),
        EDITOR_TEST(findings_are_grouped_and_can_be_mended_or_accepted),
        EDITOR_TEST(a_click_on_a_finding_goes_to_its_frame),
        EDITOR_TEST(the_export_is_remembered_and_its_problems_are_listed),
        EDITOR_TEST(a_stopped_export_writes_no_pack_and_a_stopped_folder_does_not_open),
        EDITOR_TEST(a_scene_comes_back_with_its_view_and_selection),
        EDITOR_TEST(a_folder_that_is_opened_again_gives_its_saved_scene),
        EDITOR_TEST(a_scene_that_is_saved_out_of_the_way_is_still_named),
        EDITOR_TEST(keys_that_version_1_left_to_others_are_kept_and_not_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
