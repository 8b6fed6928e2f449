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
    assert_false(input_exists("out.bak"));
}

static void assert_kept(const char *command, const char *path) {
    Buffer before = read_file(path);
    char line[128];
    snprintf(line, sizeof line, "%s -o %s", command, path);
    assert_says(run_line(line).errors, "kept as");
    snprintf(line, sizeof line, "%s.bak", path);
    Buffer kept = read_file(line);
    assert_int_equal(kept.size, before.size);
    assert_memory_equal(kept.bytes, before.bytes, before.size);
    assert_true(system_remove(line));
    buffer_free(&before);
    buffer_free(&kept);
}

static void save_again(const char *from, const char *to) {
    Picture picture;
    assert_true(picture_load(from, (Progress){0}, &picture, NULL));
    assert_true(picture_save_png(&picture, to, NULL));
    picture_free(&picture);
}

TEST(what_may_be_an_older_releases_output_is_kept) {
    write_art("a.png", "#.");
    /* Release 1.0.0 gave a render no mark, and no release before 1.2.0 gave a mask one. */
    assert_silent("render a.png -o view.png");
    save_again("view.png", "view.png");
    assert_kept("export a.png", "view.png");
    write_block("white.png", 3, 3, (hmk_rect){0, 0, 2, 2});
    assert_kept("export a.png", "white.png");
    write_block("same.png", 2, 1, (hmk_rect){0, 0, 1, 1});
    assert_silent("export a.png -o same.png");
    assert_silent("export a.png --flip x -o same.png");
}

TEST(an_export_that_was_painted_on_is_art) {
    write_art("a.png", "#.");
    write_art("b.png", ".#");
    assert_silent("export a.png -o mask.png");
    assert_silent("export b.png -o other.png");
    /* As a paint program that keeps text chunks would leave it: one's mark, and the
     * other's pixels. */
    Buffer marked = read_file("mask.png");
    Buffer painted = read_file("other.png");
    memcpy(painted.bytes, marked.bytes,
           (size_t)(strstr(marked.bytes + 50, "hitmask ") - marked.bytes) + 28);
    write_buffer("mask.png", &painted);
    buffer_free(&marked);
    assert_prints("info mask.png", "1 px");
    assert_spared("export a.png", "mask.png", "an image that hitmask did not make");
}

TEST(text_and_json_are_replaced_only_with_a_receipt) {
    write_art("a.png", "#.");
    static const char *const cases[][2] = {
        {"level.txt", "####\n#..#\n####\n"},
        {"walls.json", "[{\"x\": 0, \"y\": 0, \"w\": 9, \"h\": 1}]"},
        {"notes.h", "/* Like this: */ /* Made by hitmask export */"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[64];
        write_text(cases[i][0], cases[i][1]);
        assert_kept("export a.png", cases[i][0]);
        snprintf(line, sizeof line, "export a.png --flip x -o %s", cases[i][0]);
        assert_silent(line);
        write_text(cases[i][0], cases[i][1]);
        assert_kept("export a.png", cases[i][0]);
    }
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
        IN_SCRATCH(what_may_be_an_older_releases_output_is_kept),
        IN_SCRATCH(an_export_that_was_painted_on_is_art),
        IN_SCRATCH(text_and_json_are_replaced_only_with_a_receipt),
        IN_SCRATCH(any_other_file_is_kept_beside_the_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
