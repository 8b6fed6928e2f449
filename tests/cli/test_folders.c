/* Exporting and checking a whole folder or scene. */
#include "program.h"

#include "support/os/system.h"

#include <jansson.h>

#define SHEET                                                                                      \
    "{'frames': {'walk1': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}},"                            \
    "'walk2': {'frame': {'x': %d, 'y': 0, 'w': 2, 'h': 1}}}, 'meta': {'image': '%s'}}"

#define SCENE(members) "{'format': 'hitmask-scene', 'version': 2, " members "}"

static void write_game(void) {
    write_art("art/coin.png", "#./##");
    write_art("art/foes/imp.v2.png", ".#");
    write_art("art/foes/atlas.png", "#..#");
    write_json("art/foes/bat.json", SHEET, 2, "atlas.png");
}

static bool exists(const char *path) {
    return system_stamp(path).kind != ENTRY_MISSING;
}

static hmk_pack *load_pack(const char *path) {
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file(path, NULL, &pack), HMK_OK);
    return pack;
}

static void assert_fails(const char *line, const char *out, const char *errors) {
    Run run = run_line(line);
    assert_says(run.out, out);
    assert_says(run.errors, errors);
    assert_int_equal(run.status, 2);
}

TEST(a_folder_gives_a_file_for_each_sprite_and_rewrites_only_what_changed) {
    write_game();
    assert_prints("export art -o out/masks/", "3 files written, 0 unchanged");
    assert_false(exists("out/masks/foes/atlas.hmk"));
    assert_prints("export art/foes/bat.json -o bat.hmk --pack-version 2", "");
    Buffer alone = read_file("bat.hmk");
    Buffer together = read_file("out/masks/foes/bat.hmk");
    assert_int_equal(alone.size, together.size);
    assert_memory_equal(alone.bytes, together.bytes, alone.size);
    buffer_free(&alone);
    buffer_free(&together);
    FileStamp before = system_stamp("out/masks/foes/imp.v2.hmk");
    write_art("art/coin.png", "##/.#");
    assert_prints("export art -o out/masks --json", "'written': 1|'unchanged': 2|'problems': []");
    assert_true(system_stamp("out/masks/foes/imp.v2.hmk").identity == before.identity);
    assert_prints("export art -o text/ --format text --flip x", "3 files written");
    assert_file_holds("text/coin.txt", "##\n#.\n");
}

TEST(one_pack_names_frames_and_tags_after_their_sprites) {
    write_game();
    assert_prints("export art/ -o game.hmk", "3 sprites, written");
    assert_prints("export art/ -o game.hmk", "3 sprites, unchanged");
    hmk_pack *pack = load_pack("game.hmk");
    assert_int_equal(hmk_pack_count(pack), 4);
    assert_mask(hmk_pack_find(pack, "coin")->mask, "#./##");
    assert_mask(hmk_pack_find(pack, "foes/imp.v2")->mask, ".#");
    const hmk_tag *walk = hmk_pack_tag(pack, "foes/bat/walk");
    assert_string_equal(hmk_pack_frame(pack, walk->frames[1])->name, "foes/bat/walk2");
    hmk_pack_destroy(pack);
    assert_prints("export art -o game.h", "written");
    Buffer header = read_file("game.h");
    assert_says(header.bytes, "game_load|GAME_FRAME_FOES_BAT_WALK2");
    buffer_free(&header);
    assert_refusal(run_line("export art -o game.png"), "this holds one sprite");
    assert_refusal(run_line("export art"), "-o DIR/");
}

TEST(scenes_and_earlier_exports_are_not_sprites) {
    write_game();
    write_json("art/level.json", SCENE("'sprites': []"));
    static const char *const lines[] = {"export art -o art/", "export art -o art/out/ -f png",
                                        "export art -o art/ -f boxes"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_prints(lines[i], "3 files written");
    }
    assert_prints("export art -o art/game.hmk", "3 sprites");
    assert_fails("export art -o art/ -f png", "2 problems", "coin.png|its own art");
    assert_prints("export art/coin.png -f text", "#.\n##");
    write_text("bare/notes.txt", "other");
    assert_refusal(run_line("export bare -o out/"), "no images");
    assert_false(exists("out"));
}

TEST(after_a_bad_file_the_rest_are_written_but_no_pack_is) {
    write_game();
    assert_prints("export art -o game.hmk", "written");
    FileStamp before = system_stamp("game.hmk");
    write_text("art/cut.png", "\x89PNG");
    write_json("art/foes/bat.json", SHEET, 9, "atlas.png");
    assert_fails("export art -o out/", "2 files written|2 problems",
                 "cut.png: truncated|bat.json|outside");
    assert_false(exists("out/foes/atlas.hmk"));
    assert_fails("export art -o game.hmk", "not written", "cut.png");
    assert_true(system_stamp("game.hmk").identity == before.identity);
    write_text("file", "in the way");
    assert_fails("export art -o file/", "0 files written", "a file has that name");
}

TEST(names_that_clash_or_leave_the_folder_are_refused) {
    write_game();
    copy_file("art/coin.png", "art/coin.gif");
    assert_fails("export art -o out/", "2 files written|1 problem", "coin.gif|coin.png|rename");
    assert_false(exists("out/coin.hmk"));
    write_json("all.json", SCENE("'folders': ['art'], 'sprites': []"));
    assert_fails("export all.json -o out/", "2 unchanged|1 problem", "coin.gif|coin.png");
    static const char *const names[] = {"../up", "/abs", "a//b", "a\\\\b", "c:d", "a/.", "OK"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        write_json("s.json",
                   SCENE("'sprites': [{'name': '%s', 'image': 'art/coin.png'},"
                         "{'name': 'ok', 'image': 'art/coin.png'}]"),
                   names[i]);
        assert_fails("export s.json -o deep/out/", "1 problem", "rename");
    }
    assert_true(exists("deep/out/ok.hmk"));
    assert_false(exists("deep/up.hmk"));
    write_json("s.json", SCENE("'sprites': [{'name': 'bat', 'image': 'art/foes/bat.json'},"
                               "{'name': 'bat/walk1', 'image': 'art/coin.png'}]"));
    assert_fails("export s.json -o s.hmk", "not written", "bat.json|coin.png|bat/walk1");
}

TEST(a_scene_exports_with_its_recipes_to_where_it_remembers) {
    write_game();
    write_json("one.json", "{'format': 'hitmask-scene', 'version': 1, 'sprites': [{'name': 'b', "
                           "'image': 'art/foes/bat.json'}]}");
    assert_prints("export one.json -o one.hmk", "");
    hmk_pack *pack = load_pack("one.hmk");
    assert_string_equal(hmk_pack_frame(pack, 0)->name, "walk1");
    hmk_pack_destroy(pack);
    write_json("game/all.json",
               SCENE("'folders': ['../art'], 'without': ['../art/foes/bat.json'],"
                     "'recipe': {'flip': 'x'}, 'export': {'output': 'masks/', 'format': 'text'},"
                     "'sprites': [{'name': 'gold', 'image': '../art/coin.png', 'hidden': true}]"));
    assert_prints("export game/all.json", "2 files written");
    assert_file_holds("game/masks/gold.txt", "#.\n##\n");
    assert_file_holds("game/masks/foes/imp.v2.txt", "#.\n");
    assert_prints("export game/all.json --sprite gold -o single/", "1 file written");
    assert_refusal(run_line("export game/all.json -f text"), "--sprite");
    write_text("mine/gold.txt", "my notes");
    assert_prints("export game/all.json -o mine/ -f text", "2 files written");
    assert_file_holds("mine/gold.txt.bak", "my notes");
    assert_true(system_remove("art/coin.png"));
    assert_fails("export game/all.json", "1 unchanged, 1 problem", "gold|coin.png");
}

TEST(findings_that_repeat_are_grouped_in_the_text_only) {
    for (int i = 0; i < 20; i++) {
        char path[32];
        snprintf(path, sizeof path, "art/tiles/t%02d.png", i);
        write_art(path, "##");
    }
    write_art("art/sky.png", "##");
    write_art("art/faint.png", ".2");
    Run run = run_line("check art");
    assert_string_equal(
        run.out,
        "1 warning:\n"
        "art/faint.png: the mask is empty: the highest alpha is 40; try --alpha 20 [empty]\n"
        "21 hints, which --level hint lists and --level warning leaves out:\n"
        "21 x the mask is fully solid, in art/sky.png, art/tiles/t00.png and 19 more [solid]\n"
        "22 files checked: 22 findings\n");
    assert_says(
        run_line("check art --level hint").out,
        "[empty]\n21 hints:\n"
        "21 times in 21 files: the mask is fully solid: the image has no transparency, and no "
        "background to key out [solid]\n"
        "  art/sky.png\n"
        "  art/tiles/: t00.png, t01.png, t02.png, t03.png, t04.png, t05.png and 14 more\n"
        "--json lists each one.\n"
        "22 files checked: 22 findings\n");
    assert_int_equal(run_line("check art/tiles").status, 1);
    assert_prints("check art/tiles --level warning", "20 files checked: 0 findings");
    assert_says(run_line("check art --level warning").out,
                "[empty]\n22 files checked: 1 finding\n");
    json_t *report = json_loads(run_line("check art --json").out, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(report, "findings")), 22);
    json_decref(report);
    write_art("hop.png", "#.#.#.#./#...#.../#...#...");
    assert_says(run_line("check hop.png --grid 2x3").out,
                "3 times in 1 file: the feet jump [feet]\n  hop.png: frames 1, 2, 3\n");
}

TEST(check_honours_what_a_scene_accepts_also_when_it_finds_the_scene) {
    write_art("art/sky.png", "##");
    write_art("art/old.png", "##");
    write_art("art/strip.png", "#...");
    const char *scene = SCENE("'folders': ['./'], 'without': ['old.png'], 'sprites': ["
                              "{'name': 'sky', 'image': 'sky.png', 'accept': ['solid']},"
                              "{'name': 'strip', 'image': 'strip.png', 'accept': ['%s'],"
                              "'recipe': {'grid': {'w': 2, 'h': 1}}}]");
    write_json("art/z.json", scene, "feet");
    assert_says(run_line("check art/z.json").out, "strip|frame 1|[empty]|1 finding\n");
    write_json("art/z.json", scene, "empty");
    assert_prints("check art", "1 file checked: 0 findings");
    write_art("art/new.png", "##");
    assert_says(run_line("check art").out, "sprite \"new\"|1 finding\n");
    write_json("art/z.json", scene, "hats");
    assert_refusal(run_line("check art/z.json"), "accept|empty, solid, specks or feet");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_folder_gives_a_file_for_each_sprite_and_rewrites_only_what_changed),
        IN_SCRATCH(one_pack_names_frames_and_tags_after_their_sprites),
        IN_SCRATCH(scenes_and_earlier_exports_are_not_sprites),
        IN_SCRATCH(after_a_bad_file_the_rest_are_written_but_no_pack_is),
        IN_SCRATCH(names_that_clash_or_leave_the_folder_are_refused),
        IN_SCRATCH(a_scene_exports_with_its_recipes_to_where_it_remembers),
        IN_SCRATCH(findings_that_repeat_are_grouped_in_the_text_only),
        IN_SCRATCH(check_honours_what_a_scene_accepts_also_when_it_finds_the_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
