#include "program.h"

#include <jansson.h>
#include <unistd.h>

static void assert_finds(const char *line, const char *words) {
    Run run = run_line(line);
    assert_says(run.out, words);
    assert_int_equal(run.status, 1);
}

TEST(it_reports_each_kind_and_the_advice_mends_it) {
    write_art("faint.png", ".22");
    write_art("solid.png", "m##");
    write_art("dusty.png", "###.#./###.../###..#");
    write_art("spark.png", "#.#");
    assert_finds("check faint.png", "faint.png|empty|--alpha 20|[empty]|1 finding");
    assert_prints("check faint.png --alpha 20", "1 file checked: 0 findings");
    assert_finds("check solid.png", "fully solid|--key corner");
    assert_prints("check solid.png --key corner", "0 findings");
    assert_finds("check dusty.png", "2 px|at 5,0|--specks 4");
    assert_prints("check dusty.png --specks 4", "0 findings");
    assert_prints("check dusty.png spark.png --max-speck 0", "0 findings");
    assert_prints("check spark.png", "0 findings");
    assert_prints("check faint.png solid.png dusty.png --ignore empty,solid --ignore specks",
                  "0 findings");
    assert_refusal(run_line("check faint.png --ignore hats"), "'hats'");
    assert_refusal(run_line("check faint.png solid.png --alpha x"), "--alpha");
}

TEST(feet_are_compared_within_an_animation) {
    write_art("a.png", "#.#.#./#.#.../#.#.../#.....");
    assert_finds("check a.png --grid 2x4", "frame 2: the feet jump 2 px up from frame 1|1 finding");
    assert_prints("check a.png --grid 2x4 --max-jump 2", "0 findings");
    assert_prints("check a.png --grid 2x4 --frame 2", "0 findings");
    const char *sheet = "{'frames': {'%s': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 4}},"
                        "'%s': {'frame': {'x': 4, 'y': 0, 'w': 1, 'h': 4}}}}";
    write_json("a.json", sheet, "run1", "run2");
    assert_finds("check a.json", "frame 1 (run2): the feet jump 3 px up");
    write_json("a.json", sheet, "tree", "lamp");
    assert_prints("check a.json", "0 findings");
}

TEST(folders_are_searched_for_what_it_can_read) {
    write_art("art/deep/GOOD.PNG", "#.");
    write_art("art/atlas.png", "##");
    write_json("art/z.xml", "<TextureAtlas imagePath='atlas.png'><SubTexture x='0' y='0' width='1' "
                            "height='1' frameWidth='2'/></TextureAtlas>");
    write_json("art/package.json", "{'name': 'other'}");
    write_text("art/notes.txt", "other");
    write_text("art/.git/bad.png", "hidden");
    assert_int_equal(symlink("..", "art/deep/loop"), 0);
    Run run = run_line("check art");
    assert_string_equal(run.out, "2 files checked: 0 findings\n");
    assert_says(run.errors, "[1/2] deep/GOOD");
    write_text("art/cut.png", "\x89PNG");
    write_art("art/faint.png", "1");
    run = run_line("check art");
    assert_int_equal(run.status, 2);
    assert_says(run.errors, "cut.png: truncated");
    assert_says(run.out, "faint.png|4 files checked: 1 finding, 1 error");
    json_t *report = json_loads(run_line("check art --json").out, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(report, "findings")), 2);
    assert_int_equal(json_integer_value(json_object_get(report, "files")), 4);
    json_decref(report);
    write_text("bare/notes.txt", "other");
    assert_refusal(run_line("check bare"), "no images");
}

static void write_duel(const char *first, const char *overlap) {
    write_json("duel.json",
               SCENE_START
               "'sprites': [{'name': 'hero', %s}, {'name': 'wall', 'image': 'wall.png', "
               "'at': [1, 0], 'collider': 'rectangle'}], 'expect': [{'a': 'hero', 'b': 'wall', "
               "'overlap': '%s'}]}",
               first, overlap);
}

TEST(a_scene_is_held_to_its_expectations) {
    write_art("wall.png", "#");
    write_art("hero.png", "#..##.");
    const char *hero = "'image': 'hero.png', 'recipe': {'grid': {'w': 3, 'h': 1}}";
    write_duel(hero, "sometimes");
    assert_prints("check duel.json", "0 findings");
    write_duel(hero, "never");
    assert_finds("check duel.json", "\"hero\" in frame 1 overlaps \"wall\" by 1 px|[expectation]");
    assert_finds("check duel.json --json", "\"kind\": \"expectation\"");
    assert_prints("check duel.json --sprite hero --combine intersection", "0 findings");
    assert_refusal(run_line("check duel.json --sprite nobody"), "duel.json|nobody");
    write_duel("'image': 'gone.png'", "never");
    assert_finds("check duel.json", "sprite \"hero\"|no such file|[missing]|cannot be tested");
    write_duel("'image': 'hero.png', 'frame': 3", "never");
    assert_finds("check duel.json", "no frame 3");
    write_duel("'image': 'hero.png', 'tag': 'run'", "never");
    assert_finds("check duel.json", "no tag \"run\"");
}

TEST(linked_folders_are_searched_once) {
    write_art("art/z/own.png", "1");
    write_art("elsewhere/empty.png", ".");
    write_art("outside.png", ".");
    const char *links[][2] = {{"../elsewhere", "art/linked"},
                              {"../elsewhere", "art/linked2"},
                              {"z", "art/a"},
                              {"../art", "elsewhere/back"},
                              {"..", "art/up"},
                              {"self", "art/self"}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        assert_int_equal(symlink(links[i][0], links[i][1]), 0);
    }
    assert_finds("check art", "art/z/own.png|art/linked/empty.png|2 files checked: 2 findings");
}

TEST(a_linked_sheet_finds_its_image) {
    write_art("real/a.png", "#.");
    write_json("real/a.json", "{'frames': [" ONE_PIXEL "}]}");
    assert_int_equal(symlink("real/a.json", "a.json"), 0);
    assert_prints("info a.json", "1 px");
}

TEST(a_scene_is_checked_only_in_what_it_shows) {
    write_art("a.png", "#...");
    const char *frame = "{'frame': {'x': %d, 'y': 0, 'w': 2, 'h': 1}}";
    char good[64];
    char empty[64];
    snprintf(good, sizeof good, frame, 0);
    snprintf(empty, sizeof empty, frame, 2);
    write_json("a.json", "{'frames': {'run1': %s, 'run2': %s, 'hit1': %s, 'hit2': %s, 'gap': %s}}",
               good, good, good, empty, empty);
    static const char *const cases[][2] = {
        {"'frame': 0", ": 0 findings"},
        {"'tag': 'run'", ": 0 findings"},
        {"'frame': 2", ": 0 findings"},
        {"'tag': 'hit', 'frame': 2", "(hit2)|: 1 finding"},
        {"'tag': 'run', 'frame': 4", "(gap)|: 1 finding"},
        {"'frame': 0}, {'image': 'a.json', 'frame': 4}, {'image': 'a.json', 'frame': 4",
         "(gap)|: 1 finding"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_json("s.json", SCENE_START "'sprites': [{'image': 'a.json', %s}]}", cases[i][0]);
        assert_says(run_line("check s.json").out, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_reports_each_kind_and_the_advice_mends_it),
        IN_SCRATCH(feet_are_compared_within_an_animation),
        IN_SCRATCH(folders_are_searched_for_what_it_can_read),
        IN_SCRATCH(a_scene_is_held_to_its_expectations),
        IN_SCRATCH(linked_folders_are_searched_once),
        IN_SCRATCH(a_linked_sheet_finds_its_image),
        IN_SCRATCH(a_scene_is_checked_only_in_what_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
