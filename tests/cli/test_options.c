/* An option has its effect, or says that it has none. */
#include "program.h"

#define RENDER "render -o out.png --size 8x8 "

static void write_inputs(void) {
    write_art("a.png", ".##./###.");
    write_json("a.json", "{'frames': {'run1': " ONE_PIXEL
                         ", 'duration': 1}, 'run2': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}}}");
    write_json("s.json", SCENE_START "'sprites': [{'image': 'a.png'}, {'image': 'm.hmk'}]}");
    assert_prints("export a.png -o m.hmk", "");
}

TEST(an_option_without_effect_gets_one_note) {
    write_inputs();
    static const char *const cases[][2] = {
        {"export a.png -o out.json --tolerance 1.5", "--tolerance 1.5|outline"},
        {"export a.png -o out.hmk --name x", "--name x"},
        {"export a.png -f text --json", "--json|-o"},
        {"export a.png -f text --collider boxes", "--collider"},
        {"info a.png --margin 0", "--margin|--grid"},
        {"info a.png --pivot 1,1", "--pivot"},
        {"info a.png --flip x --keep-thin", "--keep-thin"},
        {"info a.png --key corner", "--key|transparent"},
        {"info a.png --combine union", "--combine|one frame"},
        {"info a.png --flip x --flip y", "--flip x|overrides"},
        {"info m.hmk --alpha 9", "--alpha|mask file"},
        {"info m.hmk --key ff00ff", "--key|mask file"},
        {"info a.json --tag run --frame 1", "--tag"},
        {"info a.json --combine union --frame 1", "--frame"},
        {"info s.json --tag run", "--tag|still"},
        {"info s.json --pivot 1,1", "--pivot"},
        {"overlap a.png m.hmk --b-alpha 9", "--b-alpha"},
        {"overlap a.png a.png --grow 1 --a-grow 2 --b-grow 3", "--grow 1|overrides"},
        {"sweep a.png a.png --from 9,0 --to 0,0 --sprite a", "--sprite|not a scene"},
        {"check a.png --ignore specks --max-speck 2", "--max-speck"},
        {"check a.png --ignore feet --max-jump 2", "--max-jump"},
        {RENDER "a.json --grid 1x1", "--grid|own frames"},
        {RENDER "a.png --sprite a", "--sprite"},
        {RENDER "a.png --show bits", "bits|--panels"},
        {RENDER "a.png --show dim --hide dim", "dim|--hide"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_line(cases[i][0]);
        assert_says(run.errors, cases[i][1]);
        assert_int_equal(run.status, 0);
        const char *note = strstr(run.errors, "has no effect");
        assert_non_null(note);
        assert_null(strstr(note + 1, "has no effect"));
    }
}

TEST(an_option_with_an_effect_on_any_input_gets_none) {
    write_inputs();
    static const char *const lines[] = {
        "export a.png -o out.outline.json --tolerance 1.5 --json",
        "export a.png -f c --name x --grow 1 --grow 1",
        "info a.png --rotate 9 --pivot 1,1 --keep-thin --grid 2x2 --margin 0 --combine union",
        "info s.json --alpha 9",
        "overlap a.png m.hmk --alpha 9 --grow 1 --a-grow 2 --collider boxes",
        "overlap a.png a.json --frame 1",
        "overlap a.png s.json --sprite m",
        "check a.png m.hmk --alpha 9 --ignore feet --ignore solid",
        "render -o out.png s.json --sprite a --grow 1 --show dim --show bits --panels --json",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Run run = run_line(lines[i]);
        assert_string_equal(run.errors, "");
        assert_int_equal(run.status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_option_without_effect_gets_one_note),
        IN_SCRATCH(an_option_with_an_effect_on_any_input_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
