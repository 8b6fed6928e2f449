/* Origins, hitboxes and tags, from a file or a scene to a game. */
#include "program.h"

#define VERSION_2 "{'format': 'hitmask-scene', 'version': 2, "
#define CELL(x) "{'frame': {'x': " #x ", 'y': 0, 'w': 4, 'h': 3}}"
#define SWORD                                                                                      \
    "{'name': 'sword', 'keys': [{'frame': 1, 'bounds': {'x': 3, 'y': 0, 'w': 3, 'h': 1}}, "        \
    "{'frame': 2, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}}]}"
#define BODY                                                                                       \
    "{'name': 'body', 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}, "          \
    "'pivot': {'x': 0, 'y': 1}}]}"

static void write_sheet(const char *names[3], const char *slices) {
    write_art("a.png", "#...#...##../#...##..##../###.###.####");
    write_json("a.json",
               "{'frames': {'%s': " CELL(0) ", '%s': " CELL(4) ", '%s': " CELL(
                   8) "}, 'meta': {'image': 'a.png', "
                      "'frameTags': [{'name': 'hit', 'from': 1, 'to': 2}], 'slices': [%s]}}",
               names[0], names[1], names[2], slices);
}

static void write_inputs(void) {
    write_sheet((const char *[]){"a 0.ase", "a 1.ase", "a 2.ase"}, SWORD ", " BODY);
    write_art("l.png", "#..../#..../#####");
    write_art("wall.png", "##/##/##");
}

static void assert_rows(const char *line, const char *rows) {
    Run run = run_line(line);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, rows);
}

static hmk_pack *load(const char *path, bool y_down) {
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file(path, &(hmk_mask_options){.y_down = y_down}, &pack),
                     HMK_OK);
    return pack;
}

static int version_of(const char *path) {
    Buffer file = read_file(path);
    int version = (unsigned char)file.bytes[8];
    buffer_free(&file);
    return version;
}

TEST(the_origin_moves_and_transforms_default_to_it) {
    write_inputs();
    static const char *const cases[][2] = {
        {"l.png --origin bottom", "5 x 3 at -2, 0"},
        {"l.png --origin center", "5 x 3 at -2, -1"},
        {"l.png --origin -1,7", "5 x 3 at 1, -7"},
        {"l.png --origin 1,0 --flip x", "5 x 3 at -4, 0"},
        {"l.png --origin 1,0 --scale 2,3", "10 x 9 at -2, 0"},
        {"l.png --origin 1,0 --rotate 90", "3 x 5 at -3, -1"},
        {"l.png --origin 1,0 --flip x --pivot 2.5,0", "5 x 3 at -1, 0"},
        {"a.json --origin pivot", "4 x 3 at -1, -1"},
        {"a.json --flip x", "size        4 x 3\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[128];
        snprintf(line, sizeof line, "info %s", cases[i][0]);
        assert_prints(line, cases[i][1]);
    }
    assert_says(run_line("info l.png --origin pivot").errors, "no pivot");
    assert_refusal(run_line("info l.png --origin feet"), "--origin|bottom");
    assert_refusal(run_line("info l.png --origin 1.5,0"), "--origin|whole");
    assert_prints("export l.png --origin 3,1 -o l.hmk", "");
    assert_prints("info l.hmk --origin bottom", "5 x 3 at -2, 0");
}

TEST(slices_are_hitboxes) {
    write_inputs();
    assert_prints("info a.json --json", "'hitboxes': [|'sword'|'body'");
    assert_rows("export a.json -f text --hitbox sword --frame 0", "....\n....\n....\n");
    assert_rows("export a.json -f text --hitbox sword --frame 1", "...###\n......\n......\n");
    assert_rows("export a.json -f text --hitbox sword --frame 2", "....\n....\n....\n");
    assert_rows("export a.json -f text --hitbox body --frame 2", "....\n.##.\n.##.\n");
    assert_rows("export a.json -f text --hitbox sword --frame 1 --flip x",
                "###...\n......\n......\n");
    assert_prints("overlap a.json wall.png --hitbox sword --frame 1 --at 4,0 --json", "'count': 2");
    assert_prints(
        "overlap a.json a.json --a-hitbox sword --b-hitbox body --frame 1 --at 4,1 --json",
        "'count': 1");
    assert_says(run_line("info a.json --hitbox body --grow 2").errors, "--grow|no effect");
    assert_int_equal(run_line("check a.json --hitbox sword").status, 0);
    assert_refusal(run_line("info a.json --hitbox axe"), "a.json|\"axe\"|sword, body");
    assert_refusal(run_line("overlap a.json wall.png --b-hitbox sword"), "wall.png|it has none");
}

TEST(slices_follow_the_frames_of_the_source) {
    write_sheet((const char *[]){"a 2.ase", "a 0.ase", "a 1.ase"}, SWORD);
    assert_prints("info a.json --hitbox sword --frame 2 --json", "'solid': 3");
    assert_prints("info a.json --hitbox sword --frame 1 --json", "'solid': 0");
    write_sheet((const char *[]){"x", "y", "z"}, "{'name': 'odd', 'keys': [{'bounds': 7}]}, " BODY);
    Run run = run_line("info a.json");
    assert_says(run.errors, "\"odd\"|left out");
    assert_says(run.out, "hitboxes    body");
}

TEST(an_export_is_format_1_if_the_first_release_could_make_it) {
    write_inputs();
    assert_says(run_line("export a.json -o old.hmk").errors, "tags and hitboxes|--pack-version 2");
    assert_int_equal(version_of("old.hmk"), 1);
    assert_string_equal(run_line("export a.json -o new.hmk --pack-version 2").errors, "");
    assert_int_equal(version_of("new.hmk"), 2);
    static const struct {
        const char *line;
        int version;
    } cases[] = {{"export a.json -o o.hmk --origin bottom", 2},
                 {"export a.json -o o.hmk --origin bottom --pack-version 1", 1},
                 {"export l.png -o o.hmk --origin bottom", 1},
                 {"export l.png -o o.hmk --pack-version 2", 2},
                 {"export new.hmk -o o.hmk", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_line(cases[i].line).status, 0);
        assert_int_equal(version_of("o.hmk"), cases[i].version);
    }
    assert_prints("info o.hmk", "hit: 1 2|sword|body");
    assert_rows("export o.hmk -f text --hitbox sword --frame 1", "...###\n......\n......\n");
    assert_prints("export a.json -f c --pack-version 2", "A_TAG_HIT = 0|A_TAG_COUNT = 1");
    assert_refusal(run_line("export a.json -o o.hmk --pack-version 3"), "--pack-version");

    assert_prints("export a.json -o o.hmk --tag hit --pack-version 2", "");
    hmk_pack *pack = load("o.hmk", false);
    assert_int_equal(hmk_pack_tag(pack, "hit")->frames[1], 1);
    assert_non_null(hmk_pack_hitbox(pack, 0, "sword"));
    assert_null(hmk_pack_hitbox(pack, 1, "sword"));
    hmk_pack_destroy(pack);
}

static void write_fight(const char *transform, const char *expect) {
    write_art("reach.png", "............/.........##./............");
    write_json(
        "s.json",
        VERSION_2
        "'sprites': [{'name': 'wall', 'image': 'l.png', 'at': [3, 0], 'recipe': {'origin': [0, "
        "1]}}, "
        "{'name': 'hero', 'image': 'a.png', 'hitbox': 'attack', 'recipe': {'grid': {'w': 4, 'h': "
        "3}, "
        "'origin': 'bottom', 'duration': 80, 'tags': [{'name': 'back', 'from': 2, 'to': 1}], %s"
        "'hitboxes': [{'name': 'attack', 'image': 'reach.png', "
        "'shapes': [{'frame': 1, 'x': 3, 'y': 0, 'w': 5, 'h': 2}, {'frame': 2, 'x': 6, 'y': 1, "
        "'radius': 2}], "
        "'strokes': [{'frame': 1, 'tool': 'erase', 'points': [[4, 1]]}]}]}}], 'expect': [%s]}",
        transform, expect);
}

static int64_t count_from_command(int frame, hmk_vec at) {
    char line[160];
    snprintf(line, sizeof line,
             "overlap s.json s.json --a-sprite hero --a-hitbox attack --a-frame %d --b-sprite wall "
             "--at %d,%d --json",
             frame, at.x, at.y);
    const char *count = strstr(run_line(line).out, "\"count\": ");
    assert_non_null(count);
    return strtoll(count + strlen("\"count\": "), NULL, 10);
}

TEST(a_game_gets_the_same_counts_with_y_up_or_down) {
    static const char *const transforms[] = {"", "'flip': 'y', 'scale': 2, ",
                                             "'rotate': 30, 'scale': [1.5, 2], 'grow': 1, "};
    static const hmk_vec places[] = {{3, 0}, {2, 2}, {4, -1}, {5, 4}};
    write_inputs();
    for (size_t i = 0; i < COUNT_OF(transforms); i++) {
        write_fight(transforms[i], "");
        assert_prints("export s.json --sprite hero -o hero.hmk", "");
        assert_prints("export s.json --sprite wall -o wall.hmk", "");
        hmk_pack *hero[] = {load("hero.hmk", false), load("hero.hmk", true)};
        hmk_pack *wall[] = {load("wall.hmk", false), load("wall.hmk", true)};
        assert_null(hmk_pack_hitbox(hero[1], 0, "attack"));
        assert_int_equal(hmk_pack_frame(hero[1], 0)->duration_ms, 80);
        assert_int_equal(hmk_pack_tag(hero[1], "back")->frames[0], 2);
        int64_t total = 0;
        for (size_t j = 0; j < 2 * COUNT_OF(places); j++) {
            size_t frame = 1 + j % 2;
            hmk_vec at = places[j / 2];
            int64_t count = count_from_command((int)frame, at);
            for (int down = 0; down < 2; down++) {
                assert_int_equal(hmk_overlap_count(hmk_pack_hitbox(hero[down], frame, "attack"),
                                                   (hmk_vec){0, 0},
                                                   hmk_pack_frame(wall[down], 0)->mask,
                                                   (hmk_vec){at.x, down ? -at.y : at.y}),
                                 count);
            }
            total += count;
        }
        assert_true(total > 0);
        for (int down = 0; down < 2; down++) {
            hmk_pack_destroy(hero[down]);
            hmk_pack_destroy(wall[down]);
        }
    }
}

TEST(a_recipe_makes_a_hitbox_of_all_its_parts) {
    write_inputs();
    write_fight("", "");
    assert_rows("export s.json --sprite hero -f text --hitbox attack --frame 1",
                "........\n...#.###\n...#####\n");
    assert_rows("export s.json --sprite hero -f text --hitbox attack --frame 2",
                ".....##.\n.##.####\n....####\n.....##.\n");
    assert_rows("export s.json --sprite hero -f text --frame 1", "#...\n##..\n###.\n");
    assert_refusal(run_line("export s.json --sprite hero -o reach.png"), "replace");
    assert_int_equal(remove("reach.png"), 0);
    assert_refusal(run_line("info s.json --sprite hero"), "hitbox \"attack\"|reach.png");
}

#define REACHES(frames, kind)                                                                      \
    "{'a': 'hero', 'a_hitbox': 'attack', 'a_frames': " frames ", 'b': 'wall', 'overlap': '" kind   \
    "'}"

TEST(check_guards_a_hitbox_on_its_frames) {
    write_inputs();
    write_fight("", REACHES("[1, 2]", "always") ", " REACHES(
                        "[0]", "never") ", {'a': 'hero', 'b': 'wall', 'overlap': 'never'}");
    assert_int_equal(run_line("check s.json").status, 0);
    static const char *const failing[][2] = {
        {REACHES("[0, 1]", "always"), "hitbox \"attack\" of \"hero\" in frame 0 misses"},
        {REACHES("[2]", "never"), "frame 2 overlaps \"wall\""},
        {REACHES("[3]", "never"), "no frame 3"},
        {"{'a': 'hero', 'b': 'wall', 'b_hitbox': 'hurt', 'overlap': 'never'}", "\"hurt\""}};
    for (size_t i = 0; i < COUNT_OF(failing); i++) {
        write_fight("", failing[i][0]);
        Run run = run_line("check s.json");
        assert_int_equal(run.status, 1);
        assert_says(run.out, failing[i][1]);
    }
    write_fight("", REACHES("[1]", "always") ", " REACHES("[1]", "never"));
    assert_refusal(run_line("info s.json"), "expectation 2");
    write_fight("", REACHES("[]", "always"));
    assert_refusal(run_line("info s.json"), "a_frames");
}

TEST(bad_recipes_are_refused_by_their_cause) {
    static const char *const cases[][2] = {
        {"'origin': 'feet'", "origin"},
        {"'origin': [40000, 0]", "origin"},
        {"'duration': -1", "duration"},
        {"'tags': [{'name': 't', 'from': 0}]", "tag \"t\"|\"to\""},
        {"'tags': [{'name': 't', 'from': 0, 'to': 0}, {'name': 't', 'from': 0, 'to': 0}]", "own"},
        {"'hitboxes': [{}]", "name"},
        {"'hitboxes': [{'name': 'h'}, {'name': 'h'}]", "own"},
        {"'hitboxes': [{'name': 'h', 'color': 'red'}]", "\"h\"|color"},
        {"'hitboxes': [{'name': 'h', 'shapes': [{'x': 0, 'y': 0, 'w': 0, 'h': 1}]}]", "\"w\""},
        {"'hitboxes': [{'name': 'h', 'shapes': [{'x': 0, 'y': 0, 'w': 1, 'radius': 1}]}]", "both"},
        {"'hitboxes': [{'name': 'h', 'shapes': [{'x': 0, 'y': 0, 'radius': 16000}]}]",
         "\"h\"|limit"},
    };
    write_inputs();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_json("s.json", VERSION_2 "'sprites': [{'image': 'l.png', 'recipe': {%s}}]}",
                   cases[i][0]);
        assert_refusal(run_line("export s.json -o o.hmk"), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_origin_moves_and_transforms_default_to_it),
        IN_SCRATCH(slices_are_hitboxes),
        IN_SCRATCH(slices_follow_the_frames_of_the_source),
        IN_SCRATCH(an_export_is_format_1_if_the_first_release_could_make_it),
        IN_SCRATCH(a_game_gets_the_same_counts_with_y_up_or_down),
        IN_SCRATCH(a_recipe_makes_a_hitbox_of_all_its_parts),
        IN_SCRATCH(check_guards_a_hitbox_on_its_frames),
        IN_SCRATCH(bad_recipes_are_refused_by_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
