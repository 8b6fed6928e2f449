/* Ten times the usual size. The caps are loose for work that grows in step with its input, and far
 * too tight for work that grows with its square. */
#include "program.h"

TEST(a_terrain_at_the_limit) {
    write_block("land.png", 16384, 8192, (hmk_rect){0, 0, 16384, 4000});
    write_block("dot.png", 9, 9, (hmk_rect){0, 0, 8, 8});
    cap_runs(900, 30);
    assert_prints("export land.png -o land.hmk --specks 4 --holes all", "");
    cap_runs(400, 30);
    assert_prints("info land.hmk --json --grow -200", "'solid': 57542400,");
    assert_prints("overlap land.hmk dot.png --at 9000,3000 --json",
                  "'count': 64,|'separation': [0, 1000]");
    assert_prints("sweep land.hmk dot.png --from 9000,2000000000 --to 9000,0 --json",
                  "[9000, 4000]");
    assert_prints("export land.hmk --format boxes", "'w': 16384, 'h': 4000");
    assert_prints("check land.hmk", "0 findings");
}

TEST(a_sheet_of_5000_frames) {
    write_block("a.png", 3200, 1600, (hmk_rect){0, 0, 3200, 1600});
    Buffer sheet = {0};
    for (int i = 0; i < 5000; i++) {
        buffer_printf(&sheet,
                      "%s'walk%d': {'frame': {'x': %d, 'y': %d, 'w': 32, 'h': 32}, 'sourceSize': "
                      "{'w': 40, 'h': 32}}",
                      i ? "," : "", i, i % 100 * 32, i / 100 * 32);
    }
    write_repeated("a.json", "{'frames': {", sheet.bytes, 1, "}}");
    buffer_free(&sheet);
    cap_runs(400, 15);
    assert_prints("check a.json", "0 findings");
    assert_prints("export a.json --format c --rotate 30 --grow 2", "A_FRAME_WALK4999 = 4999");
    assert_prints("info a.json --combine intersection --json", "'solid': 1024,|'frames': 5000");
    assert_prints("info a.json --frame walk4999 --grow 200 --json", "'width': 440");
}

TEST(a_scene_of_50000_sprites) {
    write_block("a.png", 11, 11, (hmk_rect){0, 0, 10, 10});
    Buffer rest = {0};
    for (int i = 1; i < 50000; i++) {
        buffer_printf(&rest, ", {'image': 'a.png', 'at': [%d, 0], 'recipe': {'alpha': %d}}", i * 9,
                      1 + i % 255);
    }
    buffer_add_text(&rest, "], 'expect': [{'a': 'a', 'b': 'a 2', 'overlap': 'always'}");
    for (int i = 2; i < 50000; i++) {
        buffer_printf(&rest, ", {'a': 'a %d', 'b': 'a %d', 'overlap': 'always'}", i, i + 1);
    }
    write_repeated("scene.json", SCENE_START "'sprites': [{'image': 'a.png'}", rest.bytes, 1, "]}");
    buffer_free(&rest);
    cap_runs(400, 20);
    assert_prints("info scene.json", "50,000|499,990 px");
    assert_prints("check scene.json --grow 1", "0 findings");
}

TEST(a_folder_of_10000_sprites_and_one_past_the_limit) {
    char path[32];
    static const uint8_t rows[64][1 + 128 * 4] = {{0}};
    Buffer png = png_start(128, 64, 6);
    png_finish(&png, rows, sizeof rows, "one.png");
    for (int i = 0; i < 10000; i++) {
        snprintf(path, sizeof path, "art/%d/%d.png", i / 100, i);
        copy_file("one.png", path);
    }
    /* Their pixels together would take 312 MiB. */
    cap_runs(300, 20);
    assert_prints("export art -o game.hmk", "10,000 sprites, written");
    for (int i = 0; i < 90000; i++) {
        snprintf(path, sizeof path, "art/%d/%d.txt", i % 100, i);
        write_text(path, "");
    }
    assert_refusal(run_line("export art -o out/"), "limit of 100,000 files");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_terrain_at_the_limit),
        IN_SCRATCH(a_sheet_of_5000_frames),
        IN_SCRATCH(a_scene_of_50000_sprites),
        IN_SCRATCH(a_folder_of_10000_sprites_and_one_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
