/* What each file of an untidy folder is, and that info, check and export agree on it. */
#include "program.h"

#include "ase_writer.h"
#include "assets/image/input_file.h"
#include "maps.h"

#include <jansson.h>
#include <unistd.h>

#define SHEET "{'frames': {'a1': " ONE_PIXEL "}, 'a2': " ONE_PIXEL "}}, 'meta': {'image': '%s'}}"

/* `wanted` has "FILE ROLE" for every file below art, in order, with commas between them. */
static void assert_roles(const char *line, const char *wanted) {
    Run run = run_line(line);
    assert_int_equal(run.status, 0);
    json_t *report = json_loads(run.out, 0, NULL);
    const json_t *files = json_object_get(report, "files");
    Buffer roles = {0};
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *texts[3];
        assert_int_equal(json_unpack(json_array_get(files, i), "{ssssss}", "file", &texts[0],
                                     "role", &texts[1], "reason", &texts[2]),
                         0);
        assert_true(strlen(texts[2]) > 0);
        buffer_printf(&roles, "%s%s %s", i ? ", " : "", texts[0] + strlen("art/"), texts[1]);
    }
    assert_string_equal(roles.bytes, wanted);
    buffer_free(&roles);
    json_decref(report);
}

static void assert_inventory(const char *wanted) {
    assert_roles("info art --json", wanted);
}

/* The names of the frames in the pack of art, which check must pass too. */
static void assert_pack(const char *wanted) {
    assert_prints("check art --level error", "0 findings");
    assert_prints("export art -o game.hmk", "");
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("game.hmk", NULL, &pack), HMK_OK);
    Buffer names = {0};
    for (size_t i = 0; i < hmk_pack_count(pack); i++) {
        buffer_printf(&names, "%s%s", i ? " " : "", hmk_pack_frame(pack, i)->name);
    }
    assert_string_equal(names.bytes, wanted);
    buffer_free(&names);
    hmk_pack_destroy(pack);
}

/* Export writes no pack, check fails, and both say these words. */
static void assert_no_pack(const char *words) {
    Run run = run_line("export art -o refused.hmk");
    assert_int_equal(run.status, 2);
    assert_says(run.errors, words);
    assert_false(input_exists("refused.hmk"));
    run = run_line("check art --level error --json");
    assert_int_not_equal(run.status, 0);
    assert_says(run.out, words);
}

TEST(only_what_has_the_mark_is_an_earlier_export) {
    write_block("art/white.png", 3, 3, (hmk_rect){0, 0, 2, 2});
    assert_prints("export art/white.png -o art/mask.png", "");
    assert_prints("export art/white.png -o art/white.hmk", "");
    assert_prints("render art/white.png --size 8x8 -o art/view.png", "");
    assert_inventory("mask.png skipped, view.png skipped, white.hmk skipped, white.png sprite");
    assert_pack("white");
}

TEST(a_map_takes_its_tileset_but_leaves_pictures_that_stand_alone) {
    write_art("art/coin.png", "#./##");
    write_art("art/sky.png", ".#");
    write_art("art/set.png", "##/##");
    write_json("art/set.tsx",
               "<tileset tilewidth='2' tileheight='2'><image source='set.png'/></tileset>");
    write_json(
        "art/level.tmx", MAP
        "<tileset firstgid='2' tilewidth='2' tileheight='2'><tile id='0'>"
        "<image source='coin.png'/></tile></tileset>" LAYER(
            "g", "1,2,0") "<imagelayer name='back'><image source='sky.png'/></imagelayer></map>");
    assert_inventory(
        "coin.png sprite, level.tmx sprite, set.png part, set.tsx part, sky.png sprite");
    assert_pack("coin level sky");
}

TEST(a_sheet_that_is_damaged_is_a_problem_and_its_image_no_sprite) {
    static const char *const damaged[][2] = {
        {"", "empty"},
        {" \r\n", "not a format"},
        {LFS_POINTER, "git lfs pull"},
        {"<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n", "merge conflict at line 1"},
        {"{\n<<<<<<< HEAD\n\"a\": 1\n=======\n>>>>>>> b\n}", "merge conflict at line 2"},
        {"{\"fra", "line 1"},
        {"<TextureAtlas imagePath=\"hero.png\">", "line 1"}};
    write_art("art/hero.png", "#.");
    for (size_t i = 0; i < COUNT_OF(damaged) * 2; i++) {
        const char *path = i % 2 ? "art/hero.xml" : "art/hero.json";
        write_text(path, damaged[i / 2][0]);
        assert_inventory(i % 2 ? "hero.png part, hero.xml problem"
                               : "hero.json problem, hero.png part");
        assert_no_pack(path);
        assert_no_pack(damaged[i / 2][1]);
        assert_true(system_remove(path));
    }
    assert_int_equal(symlink("../shared/bosses", "art/bosses"), 0);
    assert_says(run_line("export art -o game.hmk").errors, "bosses|leads nowhere");
    write_text("art/levels.json", LFS_POINTER);
    assert_says(run_line("export art -o game.hmk").errors, "levels.json|Git LFS pointer");
    assert_pack("hero");
}

TEST(a_hard_link_to_a_sheets_image_is_a_sprite) {
    write_art("art/page.png", "#.");
    write_json("art/bat.json", SHEET, "page.png");
    assert_int_equal(link("art/page.png", "art/boss.png"), 0);
    assert_inventory("bat.json sprite, boss.png sprite, page.png part");
}

TEST(a_games_own_data_is_skipped) {
    static const char *const own[] = {"{'frames': [0, 1, 2]}",
                                      "{'frames': 4, 'loop': true}",
                                      "{'name': 'walk', 'frames': []}",
                                      "{'frames': [{'frame': 0, 'ms': 90}]}",
                                      "// Not strict.\n{'frames': ['a.png', 'b.png',],}",
                                      "{'frames': {'idle': [0], 'run': [1, 2]}}"};
    write_art("art/walk.png", "#.");
    write_text("art/palette.ase", "ASEF....");
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        write_json("art/walk.json", "%s", own[i]);
        assert_inventory("palette.ase skipped, walk.json skipped, walk.png sprite");
        assert_string_equal(run_line("export art -o game.hmk").errors, "");
    }
}

TEST(a_format_that_is_not_read_is_named) {
    static const char *const formats[][2] = {{"art/hero.atlas", "libGDX"},
                                             {"art/hero.plist", "Cocos2d"},
                                             {"art/all.world", "Tiled world"},
                                             {"art/hero.tres", "Godot"},
                                             {"art/boss.PSD", "Photoshop"}};
    static const char *const commands[] = {"export art -o game.hmk", "check art", "info art"};
    write_art("art/hero.png", "#.");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        write_text(formats[i][0], "any");
        for (size_t j = 0; j < COUNT_OF(commands); j++) {
            Run run = run_line(commands[j]);
            assert_int_equal(run.status, 0);
            assert_says(run.errors, formats[i][1]);
            assert_says(run.errors, path_name(formats[i][0]));
        }
        assert_true(system_remove(formats[i][0]));
    }
    write_text("art/hero.psd", "8BPS");
    assert_string_equal(run_line(commands[0]).errors, "");
}

TEST(a_source_beside_its_exports_is_one_sprite) {
    write_aseprite("art/Hero.aseprite", "body", "#.");
    write_art("art/hero.png", ".#");
    write_art("art/hero-sheet.png", ".#");
    write_json("art/hero.json", SHEET, "hero-sheet.png");
    write_art("art/set.png", "##/##");
    write_json("art/set.tsx",
               "<tileset tilewidth='2' tileheight='2'><image source='set.png'/></tileset>");
    write_json("art/a.tmx", MAP LAYER("g", "1,0,0") "</map>");
    write_json("art/a.json",
               "{'type': 'map', 'orientation': 'orthogonal', 'tilewidth': 2, 'tileheight': 2, "
               "'width': 1, 'height': 1, 'tilesets': [], 'layers': []}");
    write_art("art/a.png", "##");
    assert_inventory(
        "Hero.aseprite sprite, a.json part, a.png part, a.tmx sprite, hero-sheet.png part, "
        "hero.json part, hero.png part, set.png part, set.tsx part");
    assert_pack("Hero a");
    assert_says(run_line("export art -o game.hmk").errors, "only by their names|: a.png\n");
    write_art("art/hero.png", "#.#");
    assert_says(run_line("export art -o game.hmk").errors,
                "only by their names|: a.png, hero.png\n");
    assert_says(
        run_line("export art --exclude *.aseprite --exclude hero.png -o game.hmk --json").out,
        "\"sprites\": 2");
    write_text("art/Hero.aseprite", LFS_POINTER);
    assert_no_pack("Hero.aseprite|git lfs pull");
}

TEST(whatever_export_refuses_is_a_problem_and_a_finding) {
    write_art("art/coin.png", "#.");
    write_art("art/COIN.gif", "#.");
    assert_inventory("COIN.gif problem, coin.png problem");
    assert_no_pack("COIN.gif|coin.png|rename");
    assert_true(system_remove("art/COIN.gif"));
    write_json("art/bat.json", SHEET, "coin.png");
    write_art("art/bat/a1.png", "#.");
    assert_inventory("bat.json problem, bat/a1.png problem, coin.png part");
    assert_no_pack("bat.json|bat/a1.png");
    assert_true(system_remove("art/bat/a1.png"));
    assert_int_equal(symlink("gone.png", "art/link.png"), 0);
    assert_inventory("bat.json sprite, coin.png part, link.png problem");
    assert_no_pack("link.png|no such file");
}

TEST(excluded_and_hidden_paths_are_listed_and_left_out) {
    write_art("art/coin.png", "#.");
    write_text("art/wip/cut.png", "\x89PNG");
    write_art("art/wip/deep/a.png", "#.");
    write_art("art/coin_old.png", "#.");
    write_art("art/.cache/a.png", "#.");
    assert_roles("info art --json --exclude wip/* --exclude *_old.png",
                 ".cache/ skipped, coin.png sprite, coin_old.png skipped, wip/cut.png skipped, "
                 "wip/deep/a.png skipped");
    assert_prints("export art --exclude wip/* --exclude *_old.png -o game.hmk", "1 sprite,");
    assert_prints("check art --exclude wip", "2 files checked: 0 findings");
    assert_says(run_line("export art --exclude wip --exclude art/coin.png -o game.hmk").errors,
                "--exclude art/coin.png has no effect");
    assert_refusal(run_line("check art --exclude="), "--exclude|pattern");
    write_json(
        "art.json",
        "{'format': 'hitmask-scene', 'version': 3, 'folders': ['art'], 'exclude': ['wip/*'], "
        "'sprites': [{'name': 'a', 'image': 'art/wip/deep/a.png', 'recipe': {'grow': 1}}]}");
    assert_pack("coin coin_old");
    assert_prints("export art.json --exclude *_old.png -o game.hmk", "1 sprite,");
    write_json("art.json", FOLLOWING("'art'") "'exclude': ['wip/*'], 'sprites': []}");
    assert_says(run_line("export art -o game.hmk").errors,
                "\"exclude\" has no effect until|cut.png");
}

TEST(an_export_names_what_a_pack_has_lost) {
    const char *scene = FOLLOWING(
        "'art'") "'sprites': [{'name': 'foes/bat', 'image': 'art/foes/bat.json', 'recipe': {%s}}]}";
    static const char *const lines[] = {"export art -o game.hmk", "export art -o game.h"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_art("art/coin.png", "#.");
        write_art("art/foes/page.png", "#.");
        write_json("art/foes/bat.json", SHEET, "page.png");
        write_json("art/foes/rat.json", SHEET, "page.png");
        write_json("art.json", scene,
                   "'tags': [{'name': 'dive', 'from': 0, 'to': 1}], "
                   "'hitboxes': [{'name': 'bite', 'shapes': [{'x': 0, 'y': 0, 'w': 1, 'h': 1}]}]");
        assert_prints(lines[i], "3 sprites");
        write_json("art.json", scene, "");
        assert_true(system_remove("art/coin.png") && system_remove("art/foes/rat.json"));
        assert_says(run_line(lines[i]).errors,
                    "no longer has coin, foes/rat\n|has the tags foes/bat/dive, foes/rat/a\n|has "
                    "the hitbox bite of foes/bat\n");
        assert_null(strstr(run_line(lines[i]).errors, "no longer"));
    }
    assert_prints("export art/foes/bat.json -o bat.hmk", "");
    assert_says(run_line("export art/foes/bat.json --frame 0 -o bat.hmk").errors,
                "no longer has a2\n");
}

TEST(files_that_an_export_leaves_behind_are_named) {
    write_art("art/coin.png", "#.");
    write_art("art/foes/imp.png", "#.");
    write_text("out/notes.txt", "mine");
    assert_prints("export art -o out/ -f text", "2 files written");
    assert_true(system_remove("art/foes/imp.png"));
    assert_says(run_line("export art -o out/ -f text").errors, "were left: foes/imp.txt\n");
}

TEST(sprites_that_are_too_much_for_one_pack_are_one_problem) {
    for (int i = 0; i < 4; i++) {
        char path[32];
        snprintf(path, sizeof path, "art/%d.png", i);
        write_art(path, "#.");
    }
    Run run = run_line("export art --scale 5000 -o game.hmk");
    assert_says(run.out, "not written, 1 problem");
    assert_says(run.errors, "in one pack|limit of 134,217,728 pixels|export a file each");
}

TEST(info_says_when_a_pack_has_tags_only_by_its_names) {
    write_art("a.png", "#.");
    write_json("a.json", SHEET, "a.png");
    assert_prints("export a.json -o one.hmk", "");
    assert_prints("info one.hmk", "tags|come from the frames|hmk_pack_tag finds none");
    assert_prints("export a.json --pack-version 2 -o two.hmk", "");
    assert_null(strstr(run_line("info two.hmk").out, "come from"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(only_what_has_the_mark_is_an_earlier_export),
        IN_SCRATCH(a_map_takes_its_tileset_but_leaves_pictures_that_stand_alone),
        IN_SCRATCH(a_sheet_that_is_damaged_is_a_problem_and_its_image_no_sprite),
        IN_SCRATCH(a_hard_link_to_a_sheets_image_is_a_sprite),
        IN_SCRATCH(a_games_own_data_is_skipped),
        IN_SCRATCH(a_format_that_is_not_read_is_named),
        IN_SCRATCH(a_source_beside_its_exports_is_one_sprite),
        IN_SCRATCH(whatever_export_refuses_is_a_problem_and_a_finding),
        IN_SCRATCH(excluded_and_hidden_paths_are_listed_and_left_out),
        IN_SCRATCH(an_export_names_what_a_pack_has_lost),
        IN_SCRATCH(files_that_an_export_leaves_behind_are_named),
        IN_SCRATCH(sprites_that_are_too_much_for_one_pack_are_one_problem),
        IN_SCRATCH(info_says_when_a_pack_has_tags_only_by_its_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
