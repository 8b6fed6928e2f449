/* Levels from the commands: classes, splits and objects, and LDtk's files in a folder. */
#include "ase_writer.h"
#include "program.h"
#include "projects.h"

/* clang-format off */
#define DOOR ENTITIES("{'__identifier': 'Door', 'px': [2, 0], 'width': 2, 'height': 1, " \
                      "'fieldInstances': [{'__identifier': 'to', '__value': 'a\\nb'}]}")

static void write_project(const char *path) {
    write_tileset();
    write_json(path, PROJECT(LEVEL("one", GRID("1,2,0")) ","
                             LEVEL("two", DOOR "," TILES(BLOCK("0")) "," GRID("0,0,1"))));
}
/* clang-format on */

TEST(info_lists_classes_and_objects_and_a_pack_gives_them_back) {
    write_project("a.ldtk");
    const char *door = "'name': '', 'kind': 'Door', 'layer': 'things', 'id': '', 'frame': 1, "
                       "'bounds': {'x': 2, 'y': 1, 'w': 2, 'h': 1}, 'properties': {'to': 'a\\nb'}";
    assert_prints("info a.ldtk --json", door);
    assert_prints("info a.ldtk",
                  "classes     ledge|Door 2 x 1 at 2, 1 in things on frame 1 (two); to=a b");
    assert_null(strstr(run_line("info a.ldtk --frame one").out, "in things"));
    assert_prints("export a.ldtk --frame two --class wall --format text", "....##");
    assert_int_equal(run_line("export a.ldtk --split ladder -o a.hmk").status, 0);
    assert_prints("info a.hmk --json", door);
    assert_prints("export a.hmk --hitbox ladder --format text", "..##..");
    assert_says(run_line("export a.ldtk --pack-version 1 -o a.hmk").errors,
                "leaves out its objects|no longer has the hitbox ladder|the object Door of two");
    assert_refusal(run_line("export set.png -o a.ldtk --format text"), "an LDtk project");
}

TEST(a_scene_keeps_classes_and_splits_in_version_3) {
    write_project("a.ldtk");
    write_json("a.json",
               "{'format': 'hitmask-scene', 'version': 3, 'sprites': [{'image': 'a.ldtk', "
               "'recipe': {'classes': ['firm'], 'split': ['ladder']}}]}");
    assert_prints("export a.json --format text", "##....");
    assert_prints("export a.json --hitbox ladder --format text", "..##..");
}

TEST(among_many_sprites_a_split_is_for_those_that_have_it) {
    write_project("a.ldtk");
    write_level("b.tmx");
    write_aseprite("hero.ase", "body", "#.");
    Run run = run_line("export . --split ladder --split sky --split ladr -o all.hmk");
    assert_int_equal(run.status, 0);
    assert_says(run.errors, "--split ladr has no effect");
    assert_null(strstr(run.errors, "--split ladder"));
    assert_prints("info all.hmk", "a/one|a/two|hero|ladder|sky");
    assert_prints("overlap a.ldtk hero.ase --split ladder --hitbox ladder --at 2,0 --json",
                  "'count': 1");
    assert_refusal(run_line("overlap a.ldtk hero.ase --b-split ladder"), "hero.ase|\"ladder\"");
    assert_refusal(run_line("export a.ldtk --split ladr -o a.hmk"), "\"ladr\"|ladder");
}

TEST(a_projects_backups_and_exports_are_not_sprites) {
    write_project("world.ldtk");
    copy_file("world.ldtk", "world/backups/0a_2024-05-31_09-30-00/world.ldtk");
    copy_file("world.ldtk", "attic/0a_2024-05-31_09-30-00_crash/world.ldtk");
    copy_file("set.png", "world/png/one.png");
    copy_file("set.png", "world/simplified/one/_composite.png");
    copy_file("set.png", "world/hero.png");
    write_text("world/tiled/one.tmx", "<map");
    assert_prints("info .", "sprite      world.ldtk: an LDtk project|sprite      world/hero.png|"
                            "set.png: used by world.ldtk|world.ldtk: a backup of world.ldtk|"
                            "world.ldtk: a backup that LDtk made|one.png: an export of world.ldtk|"
                            "0 problems, 2 sprites, 5 parts");
    assert_int_equal(run_line("export . -o all.hmk").status, 0);
}

TEST(options_can_leave_out_the_layer_that_has_a_fault) {
    write_tileset();
    write_json("a.tmx", MAP LAYER("a", "1,0,0") LAYER("b", "0,7,0") "</map>");
    assert_prints("info .", "problem     a.tmx: layer \"b\"");
    assert_int_equal(run_line("export . -o all.hmk").status, 2);
    Run run = run_line("export . --layer a -o all.hmk");
    assert_int_equal(run.status, 0);
    assert_says(run.errors, "layer \"b\" has a fault");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(info_lists_classes_and_objects_and_a_pack_gives_them_back),
        IN_SCRATCH(a_scene_keeps_classes_and_splits_in_version_3),
        IN_SCRATCH(among_many_sprites_a_split_is_for_those_that_have_it),
        IN_SCRATCH(a_projects_backups_and_exports_are_not_sprites),
        IN_SCRATCH(options_can_leave_out_the_layer_that_has_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
