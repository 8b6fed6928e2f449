#include "program.h"

#include <jansson.h>
#include <sys/resource.h>

#define KNIGHT "knight.json"

static int files_enter(void **state) {
    int result = scratch_enter(state);
    write_block("ten.png", 11, 10, (hmk_rect){0, 0, 10, 10});
    write_art("ell.png", "#.../###4");
    static const char *const names[] = {"scene.json", KNIGHT,    "knight.png",
                                        "heart.png",  "key.png", "masks.hmk"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[1024];
        snprintf(path, sizeof path, FIXTURES "/format1/%s", names[i]);
        copy_file(path, names[i]);
    }
    return result;
}

#define WITH_FILES(name) cmocka_unit_test_setup_teardown(name, files_enter, scratch_leave)

TEST(info_describes_images_sheets_mask_files_and_scenes) {
    assert_prints("info ell.png --json", "'width': 4,|'height': 2,|'solid': 4,|'frames': 1,|"
                                         "'bounds': {'x': 0, 'y': 0, 'w': 3, 'h': 2}");
    assert_prints("info ell.png --grow -1 --json", "'bounds': null|--grow 0");
    assert_prints("info ell.png --grow -1", "bounds      none");
    assert_prints("info ell.png --grow 1", "6 x 4 at -1, -1");
    assert_prints("info " KNIGHT " --json",
                  "'frames': 8,|{'name': 'attack', 'frames': [4, 5, 6, 7]}");
    assert_prints("info " KNIGHT " --tag attack", "frame 4 (attack_0)|walk: 0 1 2 3|7 attack_3");
    assert_prints("info masks.hmk --frame walk_1 --json", "'solid': 329,");
    assert_prints("info scene.json", "hidden key at -40, 3, hidden|knight and heart: 220 px");
    assert_prints("info scene.json --json",
                  "{'a': 'cells', 'b': 'packed', 'count': 99}|'count': 319");
    assert_prints("info scene.json --sprite packed --json", "'solid': 329,");
    assert_prints("info scene.json --sprite packed --frame 0 --json", "'solid': 335,");
    assert_prints("info builtin:demo.json", "penguin and imp");
}

TEST(overlap_puts_b_at_the_given_place) {
    assert_prints("overlap ten.png ten.png --at 6,7 --json",
                  "'count': 12,|'coverage': 0.12,|'bounds': {'x': 6, 'y': 7, 'w': 4, 'h': 3}|"
                  "'centroid': [8, 8.5]|'separation': [0, 3]");
    assert_prints("overlap ten.png ten.png --at -7,0",
                  "30 px|30 %|normal      -1, 0|separation  -3, 0");
    assert_prints("overlap --at=-3,4 ten.png --json -- ten.png", "'count': 42,");
    assert_prints(
        "overlap ten.png ten.png --at 10,0 --json",
        "'count': 0,|'bounds': null|'centroid': null|'normal': null|'separation': [0, 0]");
    assert_prints("overlap ten.png ten.png --at 2147483647,-2147483648", "no overlap");
    assert_prints("overlap ten.png ten.png --max-distance 9 --json", "'separation': null");
    assert_prints("overlap ten.png ten.png --max-distance 9", "stuck");
}

TEST(mask_options_reach_both_inputs_or_one) {
    assert_prints("overlap ten.png ten.png --at 10,0 --b-grow 1 --json", "'count': 10,|'x': 9");
    assert_prints("overlap ten.png ten.png --at 10,0 --a-grow=1 --json", "'count': 10,|'x': 10");
    assert_prints("overlap ten.png ten.png --at 10,0 --grow 1 --json", "'count': 20,");
    assert_prints("overlap ten.png ten.png --at 10,0 --b-grow 0 --grow 1 --json",
                  "'count': 10,|'x': 10");
    assert_prints("overlap scene.json scene.json --a-sprite knight --b-sprite heart --at 24,8",
                  "220 px");
}

TEST(a_frame_for_both_inputs_passes_over_a_still_image) {
    write_art("cells.png", "#..#");
    assert_prints("overlap ten.png cells.png --b-grid 2x1 --frame 0 --at -1,0", "no overlap");
    assert_prints("overlap ten.png cells.png --b-grid 2x1 --frame 1 --at -1,0", "1 px");
    assert_prints("info scene.json --frame 2", "knight and heart");
    assert_refusal(run_line("overlap ten.png cells.png --b-grid 2x1 --a-frame 1"),
                   "ten.png|no frame");
    assert_refusal(run_line("overlap ten.png cells.png --frame 1"), "ten.png|no frame");
    assert_refusal(run_line("info scene.json --frame 7"), "masks.hmk|no frame");
}

TEST(every_mask_option_has_its_effect_in_a_fixed_order) {
    write_art("odd.png", "###m#/#.#mm/###mm");
    static const char *const cases[][2] = {
        {"ell.png --alpha 80", "#...\n####\n"},
        {"ell.png --flip x", "...#\n.###\n"},
        {"ell.png --flip y", "###.\n#...\n"},
        {"ell.png --rotate 90 --flip x", "##\n.#\n.#\n..\n"},
        {"ell.png --rotate -90 --pivot 0,0", "##\n#.\n#.\n..\n"},
        {"ell.png --grow -1 --scale 3",
         "............\n.#..........\n.#..........\n.##.........\n.#######....\n............\n"},
        {"ell.png --scale 2,1", "##......\n######..\n"},
        {"ell.png --scale 1,2", "#...\n#...\n###.\n###.\n"},
        {"ell.png --scale 0.5 --keep-thin", "##\n"},
        {"ell.png --grid 1x2 --margin 0 --spacing 1 --frame 1", ".\n#\n"},
        {"ell.png --grid 2x2 --combine intersection", "..\n#.\n"},
        {"steps.json --combine union", "##\n"},
        {"steps.json --combine union --tag a", "#.\n"},
        {"scene.json", "#.\n"},
        {"scene.json --tag b", ".#\n"},
        {"ell.png --collider rectangle", "###\n###\n"},
        {"ten.png --mask-image ell.png", "#...\n###.\n"},
        {"odd.png --key ff00ff --specks 1 --holes all", "###..\n###..\n###..\n"},
        {"odd.png --key corner", "...#.\n...##\n...##\n"},
    };
    write_art("steps.png", "#.#");
    write_json("steps.json", "{'frames': {'l': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}},"
                             "'r': {'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 1}}}, 'animations': "
                             "{'a': ['l'], 'b': ['r']}}");
    write_json("scene.json", SCENE_START
               "'sprites': [{'image': 'steps.json', 'tag': 'a', 'recipe': {'combine': 'union'}}]}");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[128];
        snprintf(line, sizeof line, "export --format text %s", cases[i][0]);
        assert_string_equal(run_line(line).out, cases[i][1]);
    }
}

TEST(sweep_stops_at_a_thin_wall) {
    write_block("wall.png", 60, 9, (hmk_rect){50, 0, 1, 9});
    write_art("dot.png", "#.");
    assert_prints("sweep wall.png dot.png --from 0,4 --to 100,4 --json",
                  "'hit': true|'position': [49, 4]|'pixel': [50, 4]|'normal': [-1, 0]");
    assert_prints("sweep wall.png dot.png --from 0,9 --to 100,9 --json",
                  "'hit': false|'position': [100, 9]|'normal': null");
    assert_prints("sweep wall.png dot.png --from 50,4 --to 0,0", "overlap at the start|50, 4");
}

TEST(export_goes_where_it_is_told) {
    assert_prints("export ell.png -o out.TXT --json", "'output': 'out.TXT'|'format': 'text'");
    assert_file_holds("out.TXT", "#...\n###.\n");
    assert_prints("export ell.png -fboxes -o -", "{'x': 0, 'y': 0, 'w': ");
    assert_prints("export ten.png --format outline --tolerance 0.5", "[10, 10]");
    assert_prints("export scene.json --sprite knight --format c",
                  "knight_load|KNIGHT_FRAME_COUNT = 8");
    assert_prints("export " KNIGHT " --tag walk --format c --name hero", "HERO_FRAME_COUNT = 4");
    assert_says(run_line("export " KNIGHT " --format text").errors, "one frame|--frame");
    redirect_next_run("piped");
    assert_prints("export " KNIGHT " --format hmk", "");
    assert_prints("info piped --json", "'frames': 8,");
}

TEST(output_that_cannot_be_written_is_an_error) {
    write_text("old.txt", "precious");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, usual.rlim_max});
    redirect_next_run("piped");
    assert_refusal(run_line("export ten.png --scale 120 --format text"),
                   "standard output|cannot write");
    assert_refusal(run_line("export ten.png --scale 120 -o old.txt"), "old.txt|cannot write");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_file_holds("old.txt", "precious");
}

TEST(hostile_names_stay_text_in_json_and_on_one_line_in_errors) {
    const char *name = "\"%s%n *\\\n\x1B.png";
    copy_file("ell.png", name);
    json_t *info = json_loads(HITMASK("info", name, "--json").out, 0, NULL);
    assert_string_equal(json_string_value(json_object_get(info, "file")), name);
    json_decref(info);
    assert_refusal(HITMASK("info", name, "--frame", name), "%s%n");
    copy_file("ell.png", "caf\xE9.png");
    assert_prints("info caf\xE9.png --json", "caf\\ufffd.png");
}

TEST(bad_usage_says_what_to_do) {
    write_json("none.json", SCENE_START "'sprites': []}");
    static const char *const cases[][2] = {
        {"infp ell.png", "infp|no such command"},
        {"--json info ell.png", "info|comes first"},
        {"info", "needs a file|hitmask info --help"},
        {"info ell.png ten.png", "'ten.png' is one too many"},
        {"overlap ell.png", "two files"},
        {"info ell.png --alhpa=3", "unknown option --alhpa;"},
        {"info ell.png --a-grow 1", "unknown option"},
        {"info ell.png -x", "unknown option -x"},
        {"info ell.png --json=yes", "takes no value"},
        {"info ell.png --alpha", "needs a value"},
        {"info ell.png --alpha --json", "needs a value"},
        {"info ell.png --alpha 1.5", "--alpha|whole|255"},
        {"info ell.png --scale 1x5", "--scale|'1x5'"},
        {"info ell.png --key red", "--key|ff00ff"},
        {"info ell.png --flip z", "x, y or xy"},
        {"info ell.png --grid 16", "WxH"},
        {"info ell.png --margin 1", "--grid"},
        {"info ell.png --frame 1", "ell.png|--grid"},
        {"info ell.png --sprite a", "not a scene"},
        {"info " KNIGHT " --frame 8", "0 to 7"},
        {"info " KNIGHT " --tag jump", "no tag|jump"},
        {"overlap ell.png ell.png --at 1", "X,Y"},
        {"overlap ell.png ell.png --at 2147483648,0", "--at|limits"},
        {"overlap ell.png ell.png --b-alpha x", "--b-alpha"},
        {"overlap ell.png gone.png", "gone.png|no such file"},
        {"sweep ell.png ell.png --from 0,0", "--to"},
        {"export ell.png", "--format"},
        {"export ell.png -o a.jpg", "a.jpg|--format"},
        {"export ell.png --format svg", "boxes, outline, polygons, godot or physicseditor"},
        {"export ell.png -o nowhere/a.png", "folder does not exist"},
        {"export scene.json -o a.txt", "scene.json|--sprite|cells, knight"},
        {"export scene.json --sprite x -o a.hmk", "\"x\"|cells, knight"},
        {"export none.json -o a.hmk", "no sprites"},
        {"export scene.json --sprite heart -o scene.json", "its own scene"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refusal(run_line(cases[i][0]), cases[i][1]);
    }
}

TEST(help_and_version_work) {
    assert_prints("--version", "hitmask 1.");
    assert_prints("--help",
                  "Commands:|  info|  overlap|  sweep|  export|  check|  render|--alpha N");
    assert_prints("overlap -h", "Usage: hitmask overlap|--at X,Y|--a-grow");
    assert_prints("help export", "-o, --output FILE");
}

TEST(boxes_answer_as_their_mask_except_to_a_circle) {
    write_art("dot.png", "#");
    write_block("square.png", 14, 14, (hmk_rect){0, 0, 14, 14});
    assert_prints("overlap square.png square.png --at 11,12 --collider boxes --json",
                  "'count': 6|'separation': [0, 2]");
    /* The circle's radius is 10. The pixel's corner is 9.9 from its centre, and its middle 10.6. */
    assert_prints("overlap square.png dot.png --at 14,14 --a-collider circle --json",
                  "'hit': false");
    assert_prints(
        "overlap square.png dot.png --at 14,14 --a-collider circle --b-collider boxes --json",
        "'hit': true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FILES(info_describes_images_sheets_mask_files_and_scenes),
        WITH_FILES(overlap_puts_b_at_the_given_place),
        WITH_FILES(mask_options_reach_both_inputs_or_one),
        WITH_FILES(a_frame_for_both_inputs_passes_over_a_still_image),
        WITH_FILES(every_mask_option_has_its_effect_in_a_fixed_order),
        WITH_FILES(sweep_stops_at_a_thin_wall),
        WITH_FILES(export_goes_where_it_is_told),
        WITH_FILES(output_that_cannot_be_written_is_an_error),
        WITH_FILES(hostile_names_stay_text_in_json_and_on_one_line_in_errors),
        WITH_FILES(bad_usage_says_what_to_do),
        WITH_FILES(help_and_version_work),
        IN_SCRATCH(boxes_answer_as_their_mask_except_to_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
