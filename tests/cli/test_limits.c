/* Refusals must fit in 512 MiB of address space and 5 billion instructions. */
#include "program.h"
#include "projects.h"

TEST(files_are_refused_cheaply) {
    cap_runs(512, 5);
    for_each_bad_file(assert_info_refuses);
    for_each_file_past_a_limit(assert_info_refuses);
    Buffer png = png_start(16384, 8192, 6);
    write_buffer("cut.png", &png);
    assert_info_refuses("cut.png", "truncated");
}

TEST(maps_are_refused_cheaply) {
    cap_runs(512, 5);
    for_each_bad_map(assert_info_refuses);
    for_each_map_past_a_limit(assert_info_refuses);
}

TEST(projects_are_refused_cheaply) {
    cap_runs(512, 5);
    for_each_bad_project(assert_info_refuses);
#define OPEN_LAYER                                                                                 \
    PROJECT_START "'levels': [{'identifier': 'a', 'pxWid': 6, 'pxHei': 2, "                        \
                  "'layerInstances': [{'__identifier': 'b', '__gridSize': 2, "
    write_repeated("tiles.ldtk", OPEN_LAYER "'__type': 'Tiles', 'gridTiles': [", BLOCK("0") ",",
                   1000000, "{}]}]}]}");
    assert_info_refuses("tiles.ldtk", "level \"a\": layer \"b\"|tile 1000001");
    write_repeated("things.ldtk", OPEN_LAYER "'__type': 'Entities', 'entityInstances': [", "{},",
                   600000, "{}]}]}]}");
    assert_info_refuses("things.ldtk", "limit of 1,000,000 values");
}

/* Its picture would take 98 MiB. */
TEST(a_map_is_exported_without_its_whole_picture) {
    cap_runs(128, 0);
    write_block("tile.png", 16, 16, (hmk_rect){0, 0, 16, 8});
    write_repeated("a.tmx",
                   "<map width='500' height='200' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1'><tile id='0'><image source='tile.png'/></tile></tileset>"
                   "<layer><data encoding='csv'>",
                   "1,", 100000, "</data></layer></map>");
    assert_int_equal(run_line("export a.tmx -o a.hmk").status, 0);
    assert_prints("info a.hmk --json", "'solid': 12800000");
}

TEST(options_that_would_explode_a_small_image_are_refused_cheaply) {
    cap_runs(512, 5);
    write_block("a.png", 300, 300, (hmk_rect){1, 1, 298, 298});
    write_text("out.hmk", "precious");
    static const char *const options[] = {"--scale 1e6",
                                          "--scale 100",
                                          "--scale 38 --rotate 45",
                                          "--scale nan",
                                          "--scale 0",
                                          "--scale 2,0",
                                          "--scale 1,1e6",
                                          "--scale 1,2,3",
                                          "--scale 1,30000",
                                          "--scale -1",
                                          "--scale 1e-9",
                                          "--scale 32767 --flip x",
                                          "--rotate inf",
                                          "--rotate 1e999",
                                          "--pivot 1e9,0",
                                          "--pivot 1000000,0 --flip x",
                                          "--grow 1000000",
                                          "--grow -2147483649",
                                          "--grow 6000",
                                          "--alpha 256",
                                          "--grid 1x1",
                                          "--grid 0x0",
                                          "--grid 2x2 --grow 100",
                                          "--grid 2x2 --scale 90 --combine union"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        char line[128];
        snprintf(line, sizeof line, "export a.png -o out.hmk %s", options[i]);
        assert_refusal(run_line(line), "limit");
        assert_file_holds("out.hmk", "precious");
    }
    assert_refusal(run_line("check a.png --grid 2x2 --grow 100"), "limit");
}

TEST(a_lack_of_memory_is_an_error_like_any_other) {
    cap_runs(256, 0);
    Buffer png = png_start(16384, 8192, 6);
    png_finish(&png, "", 1, "large.png");
    assert_info_refuses("large.png", "not enough memory");
    write_repeated("bulky.json", "{'frames': [], 'other': [", "{},", 4000000, "{}]}");
    assert_info_refuses("bulky.json", "not enough memory");
}

/* In grey with alpha. */
static void write_pattern(const char *path, int32_t width, int32_t height,
                          bool (*is_solid)(int32_t x, int32_t y)) {
    Buffer rows = {0};
    for (int32_t y = 0; y < height; y++) {
        char *row = buffer_extend(&rows, 1 + 2 * (size_t)width);
        memset(row, 0, 1 + 2 * (size_t)width);
        for (int32_t x = 0; x < width; x++) {
            row[2 + 2 * x] = is_solid(x, y) ? '\xFF' : '\0';
        }
    }
    Buffer png = png_start((uint32_t)width, (uint32_t)height, 4);
    png_finish(&png, rows.bytes, rows.size, path);
    buffer_free(&rows);
}

/* Each point where four pixels meet is two corners. */
static bool is_checker(int32_t x, int32_t y) {
    return (x + y) % 2;
}

/* Rows of specks on both sides of a bar, whose one step is simplified into two long edges. */
static bool is_bar_or_speck(int32_t x, int32_t y) {
    int32_t from_bar = y - 12 - (x > 16000);
    return (from_bar >= 0 && from_bar < 4) || (x % 3 == 0 && (y == 8 || y == 20));
}

TEST(shapes_past_their_limits_are_refused_cheaply) {
    cap_runs(512, 5);
    write_pattern("a.png", 2000, 1002, is_checker);
    assert_refusal(run_line("export a.png -f polygons --tolerance 1.5"),
                   "limit of 4,000,000 corners");
    write_pattern("b.png", 1000, 600, is_checker);
    assert_refusal(run_line("export b.png --grid 50x50 -f godot"), "limit of 500,000 shape nodes");
    static const char *const outputs[] = {"all.tscn", "out/"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        write_json(
            "s.json",
            "{'format': 'hitmask-scene', 'version': 3, 'export': {'output': '%s', 'format': "
            "'godot'}, 'sprites': [{'image': 'b.png', 'recipe': {'grid': {'w': 50, 'h': 50}}}]}",
            outputs[i]);
        Run run = run_line("check s.json --level error");
        assert_int_not_equal(run.status, 0);
        assert_says(i == 0 ? run.out : run.errors, "limit of 500,000 shape nodes");
    }
}

/* The corners beside a long edge must not cost their square. */
TEST(cutting_a_long_mask_costs_in_step_with_its_corners) {
    cap_runs(512, 5);
    write_pattern("a.png", 32000, 32, is_bar_or_speck);
    assert_int_equal(run_line("export a.png -f polygons --tolerance 1.5 -o a.json").status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(maps_are_refused_cheaply),
        IN_SCRATCH(projects_are_refused_cheaply),
        IN_SCRATCH(a_map_is_exported_without_its_whole_picture),
        IN_SCRATCH(files_are_refused_cheaply),
        IN_SCRATCH(options_that_would_explode_a_small_image_are_refused_cheaply),
        IN_SCRATCH(shapes_past_their_limits_are_refused_cheaply),
        IN_SCRATCH(cutting_a_long_mask_costs_in_step_with_its_corners),
        IN_SCRATCH(a_lack_of_memory_is_an_error_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
