/* A folder finds the scene that follows it, and tuning finds its art. */
#include "program.h"

#include "ase_writer.h"
#include "assets/image/input_file.h"
#include "scene/file/scene_file.h"

#include <unistd.h>

#define FLIPPED(name, image) "{'name': '" name "', 'image': '" image "', 'recipe': {'flip': 'x'}}"

static void assert_frame(const char *name, const char *rows) {
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("game.hmk", NULL, &pack), HMK_OK);
    assert_non_null(hmk_pack_find(pack, name));
    assert_mask(hmk_pack_find(pack, name)->mask, rows);
    hmk_pack_destroy(pack);
}

static void assert_exports(const char *folder, const char *note) {
    Run run = HITMASK("export", folder, "-o", "game.hmk");
    assert_says(run.errors, note);
    assert_int_equal(run.status, 0);
}

static void assert_refused(const char *input, const char *words, int check_status) {
    FileStamp before = system_stamp("game.hmk");
    Run run = HITMASK("export", input, "-o", "game.hmk");
    assert_says(run.errors, words);
    assert_int_equal(run.status, 2);
    assert_true(stamps_equal(system_stamp("game.hmk"), before));
    run = HITMASK("check", input, "--level", "error", "--json");
    assert_says(run.out, words);
    assert_int_equal(run.status, check_status);
}

TEST(the_scene_is_found_beside_within_or_above) {
    static const char *const scenes[][2] = {
        {"game/art.json",
         FOLLOWING("'art/'") "'sprites': [" FLIPPED("foes/a", "art/foes/a.png") "]}"},
        {"game/art/tuning.json",
         FOLLOWING("'./'") "'sprites': [" FLIPPED("foes/a", "foes/a.png") "]}"},
        {"game/art/foes/y.JSON", FOLLOWING("'..'") "'sprites': [" FLIPPED("foes/a", "a.png") "]}"},
        {"all.json",
         FOLLOWING("'game\\\\art'") "'sprites': [" FLIPPED("foes/a", "game/art/foes/a.png") "]}"}};
    write_art("game/art/foes/a.png", "#.");
    write_art("game/art/b.png", "#.");
    assert_int_equal(symlink("game/art", "link"), 0);
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        write_json(scenes[i][0], "%s", scenes[i][1]);
        assert_exports("game/art", scenes[i][0]);
        assert_frame("foes/a", ".#");
        assert_frame("b", "#.");
        assert_exports("game/art/foes/", path_name(scenes[i][0]));
        assert_frame("a", ".#");
        assert_exports("game", path_name(scenes[i][0]));
        assert_frame("art/foes/a", ".#");
        assert_exports("link", path_name(scenes[i][0]));
        assert_frame("foes/a", ".#");
        assert_says(run_line("check game/art").errors, scenes[i][0]);
        assert_true(system_remove(scenes[i][0]));
    }
    write_json("game/tools/s.json", FOLLOWING("'../art'") "'sprites': []}");
    assert_exports("game/art", "game/tools/s.json");
}

TEST(a_folder_gives_only_its_own_sprites_and_never_part_of_the_scenes_export) {
    write_art("art/a.png", "#.");
    write_art("dlc/b.png", "#.");
    write_json("art.json",
               FOLLOWING("'art', 'dlc'") "'export': {'output': 'all.hmk'}, 'sprites': []}");
    assert_prints("export art -o game.hmk", "game.hmk: 1 sprite,");
    assert_says(run_line("export art").errors,
                "not of just this folder; add -o, or export art.json");
    assert_false(input_exists("all.hmk"));
    write_json("art.json", FOLLOWING("'art'") "'export': {'output': 'all.hmk'}, 'sprites': []}");
    assert_prints("export art", "all.hmk: 1 sprite,");
}

TEST(several_scenes_get_a_note_and_a_damaged_one_stops_the_export) {
    const char *scene = FOLLOWING("'art'") "'sprites': [" FLIPPED("a", "art/a.png") "]}";
    write_art("art/a.png", "#.");
    write_json("art.json", "%s", scene);
    write_json("copy.json", "%s", scene);
    write_json("old.json", SCENE_START "'folders': ['art'], 'sprites': []}");
    assert_exports("art", "several scenes|art.json|copy.json");
    assert_frame("a", "#.");
    assert_true(system_remove("copy.json"));
    assert_exports("art", "using the tuning in art.json");
    static const char *const damaged[] = {
        "", LFS_POINTER, "{'format': 'hitm", FOLLOWING("'art'") "'sprites': [{",
        FOLLOWING("'art'") "\n<<<<<<< a\n'sprites': []\n=======\n'sprites': []\n>>>>>>> b\n}"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        write_json("art.json", "%s", damaged[i]);
        assert_refused("art", "art.json", 2);
    }
}

TEST(a_followed_folder_that_has_gone_is_an_error) {
    write_art("art/a.png", "#.");
    write_art("dlc/b.png", "#.");
    write_json("game.json", FOLLOWING("'art', 'dlc'") "'sprites': []}");
    assert_prints("export game.json -o game.hmk", "2 sprites");
    assert_int_equal(rename("dlc", "dlc1"), 0);
    assert_refused("game.json", "dlc: no such folder", 1);
    assert_refused(".", "dlc: no such folder", 1);
    assert_exports("dlc1", "untuned|renamed|game.json");
    assert_refusal(run_line("render game.json -o view.png"), "dlc: no such folder");
}

TEST(a_name_alone_is_only_a_suggestion) {
    write_art("art/foes/a.png", "#.");
    write_json("art.json", FOLLOWING("'art'") "'sprites': [" FLIPPED("a", "art/a.png") "]}");
    assert_refused("art", "art/a.png: no such file; if it has become foes/a.png, relink", 1);
    assert_refused("art/foes", "if it has become foes/a.png", 1);
    write_art("art/pals/a.png", "##.");
    assert_refused("art", "art/a.png: no such file; bring it back", 1);
}

TEST(a_pattern_does_not_hide_the_only_scene) {
    write_art("art/a.png", "#.");
    write_json("art/s.json",
               FOLLOWING("'.'") "'sprites': [{'image': 'a.png', 'recipe': {'grow': -3}}]}");
    assert_prints("export art --exclude *.json -o game.hmk", "");
    assert_prints("info game.hmk", "0 px");
    assert_says(run_line("check art --exclude *.json").out, "[empty]");
    write_json("art/t.json", FOLLOWING("'.'") "'sprites': []}");
    assert_says(run_line("export art --exclude s.json -o game.hmk").errors, "tuning in art/t.json");
}

TEST(tuning_goes_from_an_export_to_its_source_and_never_back) {
    write_art("art/a.png", "#.");
    write_aseprite("art/a.aseprite", "body", "##.");
    write_json("art.json", FOLLOWING("'art'") "'sprites': [" FLIPPED("hero", "art/a.png") "]}");
    assert_exports("art", "followed its art to a.aseprite");
    assert_frame("hero", ".##");
    /* This is how a clash of the two was settled with release 1.1.0. */
    write_json("art.json", FOLLOWING("'art'") "'without': ['art/a.aseprite'], 'sprites': [" FLIPPED(
                               "a", "art/a.png") "]}");
    assert_prints("export art -o game.hmk", "1 sprite,");
    assert_frame("a", ".#");
    write_json("art.json", FOLLOWING("'art'") "'sprites': [" FLIPPED("a", "art/a.aseprite") "]}");
    assert_true(system_remove("art/a.aseprite"));
    assert_refused("art", "a.aseprite: no such file; if it has become a.png", 1);
}

TEST(a_hitbox_that_has_lost_its_layer_is_a_warning_and_a_note) {
    static const char *const hitboxes[] = {
        "{'name': 'sword'}",
        "{'name': 'sword', 'from_art': true, 'shapes': [{'x': 0, 'y': 0, 'w': 1, 'h': 1}]}"};
    static const char *const lines[] = {"export art -o game.hmk", "export art.json -o out/",
                                        "export art.json --sprite a -o a.hmk"};
    for (size_t i = 0; i < COUNT_OF(hitboxes); i++) {
        write_json(
            "art.json",
            FOLLOWING(
                "'art'") "'sprites': [{'image': 'art/a.aseprite', 'recipe': {'hitboxes': [%s]}}]}",
            hitboxes[i]);
        write_aseprite("art/a.aseprite", "sword", "#.");
        assert_prints("check art", "0 findings");
        write_aseprite("art/a.aseprite", "blade", "#.");
        Run run = run_line("check art --level warning");
        assert_says(run.out, "1 warning|no layer or slice for the hitbox sword|[hitbox]");
        assert_int_equal(run.status, 1);
        for (size_t j = 0; j < COUNT_OF(lines); j++) {
            assert_says(run_line(lines[j]).errors, "no layer or slice for the hitbox sword");
        }
    }
    write_json("art.json",
               FOLLOWING("'art'") "'sprites': [{'image': 'art/a.aseprite', 'hitbox': 'attack'}]}");
    assert_says(run_line("check art").out, "for the hitbox attack|[hitbox]");
}

TEST(a_hitbox_whose_frame_has_moved_is_a_warning_and_a_note) {
    write_art("art/a.png", "#...##..###.");
    write_json("art.json",
               FOLLOWING("'art'") "'sprites': [{'image': 'art/a.png', 'recipe': {'grid': {'w': 4, "
                                  "'h': 1}, 'hitboxes': [{'name': 'jab', 'shapes': [{'frame': 1, "
                                  "'x': 0, 'y': 0, 'w': 1, 'h': 1}]}]}}]}");
    Scene *scene = scene_load("art.json", NULL, NULL);
    assert_true(scene_save(scene, "art.json", NULL));
    scene_destroy(scene);
    assert_prints("check art --level warning", "0 findings");
    write_art("art/a.png", "#...#.#.##..###.");
    Run run = run_line("check art --level warning");
    assert_says(run.out, "\"jab\" was made for frame 1, which is now frame 2|[frames]");
    assert_int_equal(run.status, 1);
    assert_says(run_line("export art -o game.hmk").errors, "which is now frame 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_scene_is_found_beside_within_or_above),
        IN_SCRATCH(a_folder_gives_only_its_own_sprites_and_never_part_of_the_scenes_export),
        IN_SCRATCH(several_scenes_get_a_note_and_a_damaged_one_stops_the_export),
        IN_SCRATCH(a_followed_folder_that_has_gone_is_an_error),
        IN_SCRATCH(a_name_alone_is_only_a_suggestion),
        IN_SCRATCH(a_pattern_does_not_hide_the_only_scene),
        IN_SCRATCH(tuning_goes_from_an_export_to_its_source_and_never_back),
        IN_SCRATCH(a_hitbox_that_has_lost_its_layer_is_a_warning_and_a_note),
        IN_SCRATCH(a_hitbox_whose_frame_has_moved_is_a_warning_and_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
