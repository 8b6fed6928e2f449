/* What an export or a render does to a file that is there. */
#include "program.h"

#include "assets/image/input_file.h"
#include "assets/image/picture.h"

#include <unistd.h>

static void assert_silent(const char *line) {
    Run run = run_line(line);
    assert_string_equal(run.errors, "");
    assert_int_equal(run.status, 0);
}

static void assert_spared(const char *command, const char *path, const char *words) {
    Buffer before = read_file(path);
    char line[128];
    snprintf(line, sizeof line, "%s -o %s", command, path);
    assert_refusal(run_line(line), words);
    Buffer after = read_file(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(art_sheets_and_scenes_are_never_replaced) {
    write_art("a.png", "#.");
    write_art("other.png", ".#");
    write_art("opaque.png", "##");
    write_json("a.json", "{'frames': [" ONE_PIXEL "}]}");
    write_json("broken.json", "{'frames': [");
    write_json("a.xml", "<TextureAtlas imagePath='a.png'><SubTexture/></TextureAtlas>");
    write_json("s.json", SCENE_START "'sprites': [], 'note': '/* Made by hitmask export'}");
    assert_int_equal(symlink("a.json", "link.txt"), 0);
    static const char *const targets[][2] = {{"a.json", "a sheet"},     {"./a.json", "a sheet"},
                                             {"link.txt", "a sheet"},   {"broken.json", "a sheet"},
                                             {"a.xml", "a sheet"},      {"s.json", "a scene"},
                                             {"other.png", "an image"}, {"opaque.png", "an image"}};
    static const char *const commands[] = {"export a.png -f boxes", "export a.png -f hmk",
                                           "export a.png -f png", "render a.png --size 8x8"};
    for (size_t i = 0; i < COUNT_OF(targets) * COUNT_OF(commands); i++) {
        const char *const *target = targets[i % COUNT_OF(targets)];
        assert_spared(commands[i / COUNT_OF(targets)], target[0], target[1]);
    }
}

TEST(an_export_that_the_scene_uses_as_art_is_spared) {
    write_art("a.png", "#.");
    assert_silent("export a.png -o mask.png");
    assert_silent("export a.png -o b.hmk");
    write_json("s.json", SCENE_START
               "'sprites': [{'image': 'a.png'}, {'image': 'mask.png'}, {'image': 'b.hmk'}]}");
    assert_spared("export s.json --sprite a", "mask.png", "sprite \"mask\"");
    assert_spared("export s.json --sprite a -f text", "b.hmk", "sprite \"b\"");
    assert_silent("export s.json --sprite a -o b.hmk");
}

TEST(earlier_output_is_replaced_in_silence) {
    write_art("a.png", "#.#/.#.");
    write_text("out", "");
    static const char *const lines[] = {"export a.png -f hmk -o out",
                                        "export a.png -f c -o out",
                                        "export a.png -f png -o out",
                                        "export a.png -f text --scale 200 -o out",
                                        "export a.png -f boxes -o out",
                                        "export a.png -f outline --scale 2000 --rotate 40 -o out",
                                        "render a.png --zoom 64 --size 8x8 -o out",
                                        "export a.png -f boxes --collider circle -o out"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_silent(lines[i]);
    }
    /* A render as release 1.0.0 wrote it, without a mark. */
    assert_silent("render a.png -o out");
    Picture picture;
    assert_true(picture_load("out", (Progress){0}, &picture, NULL));
    assert_true(picture_save_png(&picture, "out", NULL));
    picture_free(&picture);
    assert_silent("render a.png -o out");
    assert_false(input_exists("out.bak"));
}

TEST(any_other_file_is_kept_beside_the_export) {
    write_art("a.png", "#.");
    write_text("a.h", "int by_hand;\n");
    assert_says(run_line("export a.png -o a.h").errors, "a.h: note|kept as a.h.bak");
    write_text("a.h", "[{\"x\": 1, \"name\": \"sword\"}]");
    assert_refusal(run_line("export a.png --grow 30000 -o a.h"), "limit");
    assert_false(input_exists("a.h.2.bak"));
    assert_says(run_line("render a.png --size 8x8 -o a.h").errors, "kept as a.h.2.bak");
    assert_file_holds("a.h.bak", "int by_hand;\n");
    assert_file_holds("a.h.2.bak", "[{\"x\": 1, \"name\": \"sword\"}]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(art_sheets_and_scenes_are_never_replaced),
        IN_SCRATCH(an_export_that_the_scene_uses_as_art_is_spared),
        IN_SCRATCH(earlier_output_is_replaced_in_silence),
        IN_SCRATCH(any_other_file_is_kept_beside_the_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
