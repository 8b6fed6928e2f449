#include "opened.h"

#include <unistd.h>

/* The letter F, upright at 0,0, and turned clockwise at 3,0. */
#define ATLAS_ART "##.####/#...#.#/##...../#......"
#define LETTER "##/#./##/#."
#define UPRIGHT "'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 4}"
#define TURNED "'rotated': true, 'frame': {'x': 3, 'y': 0, 'w': 2, 'h': 4}"

TEST(trimming_never_moves_a_hitbox) {
    write_block("art.png", 20, 20, (hmk_rect){0, 0, 20, 20});
    const char *json =
        "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 20, 'h': 20}, 'spriteSourceSize':"
        "{'x': 5, 'y': 3, 'w': %d, 'h': %d}, 'sourceSize': {'w': 40, 'h': 40}}],"
        "'meta': {'image': 'art.png'}}";
    write_json("packer.json", json, 20, 20);
    write_json("adobe.json", json, 40, 40);
    write_json(
        "starling.xml",
        "<TextureAtlas imagePath='art.png'><SubTexture x='0' y=' 0 ' width='20' height='20.0' "
        "frameX='-5' frameY='-3' frameWidth='40' frameHeight='40'/></TextureAtlas>");
    static const char *const sheets[] = {"packer.json", "adobe.json", "starling.xml"};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        const hmk_mask *mask = mask_of(open_plain(sheets[i]), 0);
        assert_rect(hmk_mask_extent(mask), 0, 0, 40, 40);
        assert_rect(hmk_mask_bounds(mask), 5, 17, 20, 20);
    }
}

TEST(a_rotated_frame_equals_its_source) {
    write_art("a.png", ATLAS_ART);
    write_json("a.json",
               "{'frames': {'z': {" UPRIGHT "}, 'a': {" TURNED "}, 'trimmed': {" TURNED
               ", 'spriteSourceSize': {'x': 1, 'y': 0}, 'sourceSize': {'w': 3, 'h': 5}}}}");
    write_json("a.xml", "<TextureAtlas><SubTexture rotated='true' x='3' y='0' width='4' "
                        "height='2'/></TextureAtlas>");
    Asset *sheet = open_plain("a.json");
    assert_string_equal(asset_frame_info(sheet, 0).name, "z");
    assert_mask(mask_of(sheet, 0), LETTER);
    assert_mask(mask_of(sheet, 1), LETTER);
    assert_mask(mask_of(sheet, 2), ".##/.#./.##/.#./...");
    assert_mask(mask_of(open_plain("a.xml"), 0), LETTER);
}

TEST(padding_and_empty_frames_keep_the_original_size) {
    write_art("a.png", "..../.##./.#../....");
    write_json("a.json",
               "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 83.3,"
               "'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 2}, 'sourceSize': {'w': 3, 'h': "
               "3}}," ONE_PIXEL ", 'sourceSize': {'w': 3, 'h': 2}},"
               "{'frame': {'x': 4, 'y': 4, 'w': 0, 'h': 0}},"
               "{'frame': {'x': 1, 'y': 1, 'w': 2, 'h': 2}, 'spriteSourceSize': {'x': -1, 'y': 0},"
               "'sourceSize': {'w': 1, 'h': 1}}]}");
    Asset *sheet = open_plain("a.json");
    assert_mask(mask_of(sheet, 0), ".##/.#./...");
    assert_int_equal(asset_frame_info(sheet, 0).duration_ms, 83);
    assert_mask(mask_of(sheet, 1), ".../...");
    assert_mask(mask_of(sheet, 2), ".");
    assert_rect(hmk_mask_bounds(mask_of(sheet, 3)), -1, -1, 2, 2);
}

TEST(tags_run_in_their_directions) {
    write_art("a.png", "#");
    write_repeated("a.json", "{'frames': [", ONE_PIXEL "},", 4,
                   ONE_PIXEL
                   "}], 'meta': {'frameTags': ["
                   "{'name': 'f', 'from': 1, 'to': 3, 'repeat': '2'},"
                   "{'name': 'r', 'from': 1, 'to': 3, 'direction': 'reverse'},"
                   "{'name': 'p', 'from': 0, 'to': 3, 'direction': 'pingpong'},"
                   "{'name': 'q', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse'},"
                   "{'name': 'one', 'from': 2, 'to': 2, 'direction': 'pingpong'},"
                   "{'name': 'past', 'from': 3, 'to': 9}, {'name': 'gone', 'from': 7, 'to': 9}]}}");
    const Asset *sheet = open_plain("a.json");
    assert_tag(sheet, "f", "123");
    assert_tag(sheet, "r", "321");
    assert_tag(sheet, "p", "012321");
    assert_tag(sheet, "q", "2101");
    assert_tag(sheet, "one", "2");
    assert_tag(sheet, "past", "34");
    assert_null(asset_tag(sheet, "gone").name);
    assert_says(asset_note(sheet), "\"past\"|0 to 4");
}

TEST(numbered_names_make_tags_in_the_order_of_their_numbers) {
    write_art("a.png", "#");
    write_json("a.json", "{'frames': {'idle.png': " ONE_PIXEL "}, 'run_1.png': " ONE_PIXEL
                         "}, 'run_10.png': " ONE_PIXEL "}, 'run_2.png': " ONE_PIXEL
                         "}, 'run_02': " ONE_PIXEL "}, 'hit1': " ONE_PIXEL "}}}");
    const Asset *sheet = open_plain("a.json");
    size_t count = 0;
    asset_tags(sheet, &count);
    assert_int_equal(count, 1);
    assert_tag(sheet, "run", "1342");
    assert_int_equal(asset_find_frame(sheet, "run_10.png"), 2);
    assert_int_equal(asset_find_frame(sheet, "run_1"), 1);
    assert_int_equal(asset_find_frame(sheet, "run"), -1);
}

TEST(a_phaser_atlas_has_many_images_and_named_animations) {
    write_art("one.png", ATLAS_ART);
    write_art("two.png", ".#");
    write_json(
        "a.json",
        "{'textures': [{'image': 'one.png', 'frames': [{'filename': 'f.png', " TURNED
        ", 'anchor': {'x': 0, 'y': 1}}]}, {'image': 'two.png', 'frames': [{'filename': 'dot', "
        "'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}]}],"
        "'animations': {'both': ['dot', 'f', 'lost', 'dot'], 'none': [3]}}");
    Asset *sheet = open_plain("a.json");
    assert_mask(mask_of(sheet, 0), LETTER);
    assert_mask(mask_of(sheet, 1), ".#");
    assert_tag(sheet, "both", "101");
    assert_says(asset_note(sheet), "\"lost\"");
    assert_rect(hmk_mask_bounds(mask_of(open_with("a.json", RECIPE(.degrees = 90)), 0)), -4, 0, 4,
                2);
}

TEST(a_grid_runs_from_the_top_left) {
    write_art("a.png", "mmmmmmm/m#.m.#m/mmmmmmm/m##m..m/mmmmmmm");
    Asset *cells = open_with("a.png", RECIPE(.grid = {2, 1, 1, 1}));
    static const char *const expected[] = {"#.", ".#", "##", ".."};
    assert_int_equal(asset_frame_count(cells), 4);
    for (int32_t i = 0; i < 4; i++) {
        assert_mask(mask_of(cells, i), expected[i]);
    }
    assert_null(asset_note(cells));
    assert_says(asset_note(open_with("a.png", RECIPE(.grid = {3, 5, 0, 0}))), "do not fill");
    assert_refused("a.png", RECIPE(.grid = {8, 1, 0, 0}), "a.png|no cell|7 x 5");
    write_block("b.png", 257, 256, (hmk_rect){0});
    assert_refused("b.png", RECIPE(.grid = {1, 1, 0, 0}), "65,792|limit of 65,536");
    write_json("a.json", "{'frames': [" ONE_PIXEL "}]}");
    assert_says(asset_note(open_with("a.json", RECIPE(.grid = {1, 1, 0, 0}))), "grid is not used");
}

TEST(a_stale_image_path_falls_back) {
    write_art("art/right.png", "#.");
    write_art("moved.png", "#.");
    write_art("3.png", "#.");
    static const char *const references[] = {"art/right.png", "art\\right.png",
                                             "C:\\Work\\moved.png", "old.png"};
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        char path[16];
        snprintf(path, sizeof path, "%zu.XML", i);
        write_json(path,
                   "<TextureAtlas imagePath='%s'><SubTexture x='0' y='0' width='2' "
                   "height='1'/></TextureAtlas>",
                   references[i]);
        assert_mask(mask_of(open_plain(path), 0), "#.");
        assert_int_equal(asset_note(open_plain(path)) != NULL, i >= 2);
    }
}

TEST(every_encoding_gives_the_same_sheet) {
    write_art("é.png", ATLAS_ART);
    write_json("0", "\r\n{'meta': {'image': 'é.png'},\r\n'frames': {'英😀': {" TURNED
                    ", 'pivot': {'x': '0.5'}}}}");
    write_json("1", "<?xml version='1.0' encoding='UTF-16'?>\r\n<TextureAtlas imagePath='é.png'>"
                    "<SubTexture height='4.0' width='2' y='0' x='0' name='英😀'/></TextureAtlas>");
    for (int i = 0; i < 10; i++) {
        const char path[] = {(char)('0' + i), '\0'};
        if (i >= 2) {
            convert_to_utf16(i % 2 ? "1" : "0", path, i & 2, i >= 6);
        }
        Asset *sheet = open_plain(path);
        assert_string_equal(asset_frame_info(sheet, 0).name, "英😀");
        assert_mask(mask_of(sheet, 0), LETTER);
    }
    write_json("latin.xml",
               "<?xml version='1.0' encoding='ISO-8859-1'?><TextureAtlas imagePath='\xE9.png'>"
               "<SubTexture x='0' y='0' width='2' height='4'/></TextureAtlas>");
    assert_mask(mask_of(open_plain("latin.xml"), 0), LETTER);
}

TEST(files_right_at_the_limits_load) {
    write_block("a.png", 32767, 1, (hmk_rect){1, 0, 32766, 1});
    assert_int_equal(hmk_mask_count(mask_of(open_plain("a.png"), 0)), 32766);
    write_repeated("a.xml", "<TextureAtlas>", "<SubTexture x='0' y='0' width='1' height='1'/>",
                   65536, "</TextureAtlas>");
    assert_int_equal(asset_frame_count(open_plain("a.xml")), 65536);
    char nest[2 * 63 + 1] = "";
    memset(memset(nest, ']', sizeof nest - 1), '[', 63);
    write_json("a.json",
               "{'frames': [" ONE_PIXEL ", 'sourceSize': {'w': 16384, 'h': 8192}}], 'x': %s}",
               nest);
    assert_rect(asset_frame_info(open_plain("a.json"), 0).extent, 0, 0, 16384, 8192);
}

TEST(sheets_from_real_tools_load) {
    if (access(CORPUS_DIR "/sprites/sheets", R_OK) != 0) {
        skip();
    }
    static const struct {
        const char *path;
        int32_t frames;
        hmk_vec size;
    } sheets[] = {{CORPUS_DIR "/sprites/sheets/p1_walk.json", 11, {73, 97}},
                  {CORPUS_DIR "/sprites/sheets/SoldierRun.json", 18, {123, 144}},
                  {CORPUS_DIR "/sprites/sheets/sheet.xml", 79, {264, 264}}};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        Asset *sheet = open_plain(sheets[i].path);
        assert_int_equal(asset_frame_count(sheet), sheets[i].frames);
        assert_rect(hmk_mask_extent(mask_of(sheet, 0)), 0, 0, sheets[i].size.x, sheets[i].size.y);
        for (int32_t frame = 0; frame < sheets[i].frames; frame++) {
            assert_true(hmk_mask_count(mask_of(sheet, frame)) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(trimming_never_moves_a_hitbox),
        WITH_STORE(a_rotated_frame_equals_its_source),
        WITH_STORE(padding_and_empty_frames_keep_the_original_size),
        WITH_STORE(tags_run_in_their_directions),
        WITH_STORE(numbered_names_make_tags_in_the_order_of_their_numbers),
        WITH_STORE(a_phaser_atlas_has_many_images_and_named_animations),
        WITH_STORE(a_grid_runs_from_the_top_left),
        WITH_STORE(a_stale_image_path_falls_back),
        WITH_STORE(every_encoding_gives_the_same_sheet),
        WITH_STORE(files_right_at_the_limits_load),
        WITH_STORE(sheets_from_real_tools_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
