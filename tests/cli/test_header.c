/* An exported header, compiled into a program as a game would. */
#include "program.h"

static const char game[] =
    "#include \"one.h\"\n#include \"two.h\"\n#include \"one.h\"\n#include <stdio.h>\n"
    "int main(void) {\n"
    "    hmk_pack *compiled, *loaded;\n"
    "    if (one_load(NULL, &compiled) || hmk_pack_from_file(\"one.hmk\", NULL, &loaded))\n"
    "        return 1;\n"
    "    for (size_t i = 0; i < ONE_FRAME_COUNT; i++) {\n"
    "        const hmk_frame *frame = hmk_pack_frame(compiled, i);\n"
    "        if (!hmk_mask_equal(frame->mask, hmk_pack_frame(loaded, i)->mask)) return 2;\n"
    "        printf(\"<%s>\", frame->name);\n"
    "    }\n"
    "    hmk_rect extent = hmk_mask_extent(hmk_pack_frame(compiled, ONE_FRAME_UP)->mask);\n"
    "    printf(\" %d %d\", extent.x, MASK_HMK_FRAME_COUNT);\n"
    "    return 0;\n"
    "}\n";

TEST(it_compiles_cleanly_whatever_the_names_and_keeps_bits_and_origin) {
    write_art("1 %s*.png", "#");
    write_json("1 %s*.json",
               "{'frames': [" ONE_PIXEL ", 'filename': '*/ #error \\'\\n%%n'}," ONE_PIXEL
               ", 'filename': '../up.png'}," ONE_PIXEL ", 'filename': 'up'}," ONE_PIXEL
               ", 'filename': 'count'}," ONE_PIXEL ", 'filename': '英雄'}," ONE_PIXEL
               ", 'filename': ''}]}");
    assert_int_equal(HITMASK("export", "1 %s*.json", "--grow", "3", "-o", "one.h").status, 0);
    assert_int_equal(HITMASK("export", "1 %s*.json", "--grow", "3", "-o", "one.hmk").status, 0);
    assert_prints("export one.hmk --frame 0 --name hmk*/ -o two.h", "");
    write_text("game.c", game);
    const char *headers = "-I" SOURCE_DIR "/include";
    Run build = run_words((const char *[]){COMPILER, "-std=c11", "-Wall", "-Wextra", "-Wpedantic",
                                           "-Werror", headers, "game.c", LIBRARY, "-lm", "-o",
                                           "game", NULL});
    assert_string_equal(build.errors, "");
    Run run = run_words((const char *[]){"./game", NULL});
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "<*/ #error \"\n%n><../up.png><up><count><英雄><> -3 1");
}

static Run compile(const char *source) {
    write_text("game.c", source);
    const char *headers = "-I" SOURCE_DIR "/include";
    return run_words((const char *[]){COMPILER, "-std=c11", headers, "-c", "game.c", NULL});
}

TEST(two_headers_of_one_name_do_not_hide_each_other) {
    write_art("p/idle.png", "#.");
    write_art("e/idle.png", ".#");
    assert_prints("export p/idle.png -o p/idle.h", "");
    assert_prints("export e/idle.png -o e/idle.h", "");
    const char *both = "#include \"p/idle.h\"\n#include \"e/idle.h\"\n#include \"p/idle.h\"\n";
    Run build = compile(both);
    assert_int_not_equal(build.status, 0);
    assert_says(build.errors, "Another header has the name idle");
    assert_prints("export e/idle.png -o e/idle.h --name enemy", "");
    assert_int_equal(compile(both).status, 0);
}

TEST(a_name_never_takes_another_frames_own) {
    write_art("a.png", "#");
    static const char *const names[] = {"walk", "Walk", "walk_1", "count", "count_3", "", "5"};
    Buffer frames = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        buffer_printf(&frames, "%s" ONE_PIXEL ", 'filename': '%s'}", i ? "," : "", names[i]);
    }
    write_json("a.json", "{'frames': [%s]}", frames.bytes);
    buffer_free(&frames);
    assert_prints("export a.json -f c",
                  "A_FRAME_WALK = 0,|A_FRAME_WALK_1_1 = 1,|A_FRAME_WALK_1 = 2,|"
                  "A_FRAME_COUNT_3_3 = 3,|A_FRAME_COUNT_3 = 4,|A_FRAME_5_5 = 5,|A_FRAME_5 = "
                  "6,|A_FRAME_COUNT = 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_compiles_cleanly_whatever_the_names_and_keeps_bits_and_origin),
        IN_SCRATCH(two_headers_of_one_name_do_not_hide_each_other),
        IN_SCRATCH(a_name_never_takes_another_frames_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
