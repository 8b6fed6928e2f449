/* Files as packers and image editors really write them. */
#include "opened.h"

#define CORNER "'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}"
#define SUBTEXTURE "<SubTexture x='0' y='0' width='2' height='2' "
#define BYTES(text) text, sizeof(text) - 1

static Asset *open_text(const char *text) {
    static int serial;
    char path[32];
    snprintf(path, sizeof path, "%d/a.txt", serial++);
    write_json(path, "%s", text);
    char image[32];
    snprintf(image, sizeof image, "%d/a.png", serial - 1);
    write_art(image, "##/#.");
    return open_plain(path);
}

TEST(a_split_grid_gives_cells_of_their_own_size) {
    Asset *sheet = open_text(
        "{'frames': {'t.ase': {" CORNER
        ", 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 2}, 'sourceSize': {'w': 2, 'h': 2}},"
        "'t.ase': {" CORNER ", 'trimmed': true, 'spriteSourceSize': {'x': 3, 'y': 2, 'w': 2, 'h': "
        "2}, 'sourceSize': {'w': 2, 'h': 2}}}, 'meta': {'app': 'aseprite'}}");
    assert_int_equal(asset_frame_count(sheet), 2);
    for (int32_t i = 0; i < 2; i++) {
        assert_string_equal(asset_frame_info(sheet, i).name, "t.ase");
        assert_mask(mask_of(sheet, i), "##/#.");
    }
}

TEST(repeated_keys_and_raw_tabs_lose_nothing) {
    const Asset *sheet =
        open_text("{'frames': {'a\tb c': {" CORNER "}, 'frames': {" CORNER
                  "}}, 'meta': {'version': '1', 'version': '1.0', 'data': 'x\r\ny'},"
                  "'animations': {'go': ['frames'], 'go': ['a\tb c']}}");
    assert_string_equal(asset_frame_info(sheet, 0).name, "a\tb c");
    assert_tag(sheet, "go", "1");
    assert_tag(sheet, "go_2", "0");
}

TEST(what_cannot_be_honoured_is_named) {
    Asset *sheet = open_text("{'frames': [{" CORNER
                             ", 'vertices': [], 'spriteSourceSize': {'x': 0.75}, 'sourceSize': "
                             "{'w': 3.25, 'h': 2}}], 'meta': {'scale': '0.5'}}");
    assert_mask(mask_of(sheet, 0), ".##/.#.");
    assert_says(asset_note(sheet), "polygons|0.75|rounded|--scale 2");
}

TEST(xml_may_have_a_comment_first_and_fractions) {
    Asset *sheet =
        open_text("\n<!-- a -->\n<!-- b --> <?xml version='1.0'?>\n<TextureAtlas>" SUBTEXTURE
                  "frameX='-0.5' frameY='0' frameWidth='3' frameHeight='2'/></TextureAtlas>");
    assert_mask(mask_of(sheet, 0), ".##/.#.");
    assert_says(asset_note(sheet), "rounded");
    write_json("bad.xml", "<!-- a -->\n<?xml version='1.0'?>\n<TextureAtlas x=1>");
    assert_refused("bad.xml", RECIPE(), "line 3");
}

TEST(an_xml_pivot_lasts_to_the_end_of_its_series) {
    const Asset *sheet = open_text(
        "<TextureAtlas>" SUBTEXTURE "name='h0000' pivotX='0.5' pivotY='2'/>" SUBTEXTURE
        "name='h0001' frameWidth='2' frameHeight='5'/>" SUBTEXTURE "name='k0000'/></TextureAtlas>");
    static const hmk_vecf pivots[] = {{0.5, 0}, {0.5, 3}, {1, 1}};
    for (int32_t i = 0; i < 3; i++) {
        assert_true(asset_frame_info(sheet, i).pivot.x == pivots[i].x);
        assert_true(asset_frame_info(sheet, i).pivot.y == pivots[i].y);
    }
    Asset *flipped = open_with(asset_path(sheet), RECIPE(.flip_x = true));
    assert_rect(hmk_mask_extent(mask_of(flipped, 0)), -1, 0, 2, 2);
}

TEST(an_xml_flip_mirrors_the_whole_frame) {
    Asset *sheet = open_text("<TextureAtlas>" SUBTEXTURE
                             "flipX='true' frameWidth='3' frameHeight='3'/>" SUBTEXTURE
                             "flipY='true' frameWidth='3' frameHeight='3'/>" SUBTEXTURE
                             "flipX='true' rotated='true'/></TextureAtlas>");
    assert_mask(mask_of(sheet, 0), ".##/..#/...");
    assert_mask(mask_of(sheet, 1), ".../#../##.");
    assert_mask(mask_of(sheet, 2), ".#/##");
    assert_int_equal(asset_art(sheet, 2, NULL)->rgba[3], 0);
}

TEST(generic_xml_loads) {
    Asset *sheet = open_text("<TextureAtlas><sprite n='h' x='0' y='0' w='2' h='2' oX='1' oY='0' "
                             "oW='4' oH='3' pX='0.25' pY='1'/></TextureAtlas>");
    assert_string_equal(asset_frame_info(sheet, 0).name, "h");
    assert_mask(mask_of(sheet, 0), ".##./.#../....");
    assert_true(asset_frame_info(sheet, 0).pivot.x == 1 && asset_frame_info(sheet, 0).pivot.y == 0);
    write_json("r.xml",
               "<TextureAtlas><sprite n='h' x='0' y='0' w='2' h='1' r='y'/></TextureAtlas>");
    assert_refused("r.xml", RECIPE(), "rotated|Starling XML");
}

static void write_pack(const char *path, const char *frame, const char *image,
                       const char *related) {
    write_json(path,
               "{'frames': {'%s': " ONE_PIXEL "}}, 'animations': {'w': ['w_0', 'w_1']}, 'meta': "
               "{'image': '%s', 'related_multi_packs': [%s]}}",
               frame, image, related);
}

TEST(related_packs_are_followed) {
    write_art("a.png", "#");
    write_art("more/a.png", ".");
    write_pack("0.json", "w_0", "a.png", "'more/1.json', '0.json', 'more/1.json'");
    write_pack("more/1.json", "w_1", "a.png", "'../0.json'");
    Asset *sheet = open_plain("0.json");
    size_t count = 0;
    asset_tags(sheet, &count);
    assert_int_equal(count, 1);
    assert_int_equal(asset_frame_count(sheet), 2);
    assert_tag(sheet, "w", "01");
    assert_mask(mask_of(sheet, 1), ".");
    assert_null(asset_note(sheet));
    assert_says(asset_file(sheet, 1), "more/1.json");
    assert_tag(open_plain("more/1.json"), "w", "10");
    write_text("more/1.json", "{");
    assert_int_equal(store_poll(store).reloaded, 1);
}

TEST(a_pack_loads_without_its_fellows) {
    write_art("a.png", "#");
    write_pack("0.json", "w_0", "a.png", "'gone.json'");
    write_pack("1.json", "w_0", "a.png", "'2.json'");
    write_pack("2.json", "w_1", "gone.png", "");
    assert_says(asset_note(open_plain("0.json")), "related packs|gone.json|\"w_1\"");
    assert_says(asset_note(open_plain("1.json")), "related packs|gone.png");
    assert_int_equal(asset_frame_count(open_plain("1.json")), 1);
}

/* A GIF of one image, in which index 0 is transparent. Its codes of 3 bits stay that size, since
 * each follows a clear code. `pixels` are in the file's order. */
static Asset *open_gif(const char *path, hmk_vec screen, hmk_rect image, bool is_interlaced,
                       const char *pixels) {
    uint8_t data[64] = {0};
    size_t count = strlen(pixels);
    for (size_t bit = 0; bit < 6 * count + 3; bit++) {
        size_t code = bit / 3;
        int value = code == 2 * count ? 5 : code % 2 == 0 ? 4 : pixels[code / 2] == '#';
        data[bit / 8] |= (uint8_t)((value >> bit % 3 & 1) << bit % 8);
    }
    Buffer gif = {0};
    buffer_printf(&gif, "GIF89a%c%c%c%c", screen.x, 0, screen.y, 0);
    buffer_add(&gif, BYTES("\x80\0\0\0\0\0\xFF\0\0!\xF9\4\1\0\0\0\0,"));
    buffer_printf(&gif, "%c%c%c%c%c%c%c%c%c\2%c", image.x, 0, image.y, 0, image.w, 0, image.h, 0,
                  is_interlaced ? 0x40 : 0, (int)sizeof data);
    buffer_add(&gif, data, sizeof data);
    buffer_add(&gif, BYTES("\0;"));
    write_buffer(path, &gif);
    return open_plain(path);
}

TEST(a_gif_keeps_its_place_on_the_canvas) {
    Asset *gif = open_gif("a.gif", (hmk_vec){4, 4}, (hmk_rect){1, 2, 2, 1}, false, "#.");
    assert_mask(mask_of(gif, 0), "..../..../.#../....");
    assert_int_equal(asset_pixel(gif, 0, (hmk_vec){1, 1}).color, 0xFF0000);
    assert_mask(mask_of(open_gif("b.gif", (hmk_vec){0, 0}, (hmk_rect){1, 1, 2, 1}, false, "##"), 0),
                ".../.##");
}

TEST(an_interlaced_gif_of_any_height_has_all_its_rows) {
    static const struct {
        const char *path, *stored, *shown;
    } gifs[] = {{"1.gif", "#.", "#."},
                {"2.gif", "#..#", "#./.#"},
                {"3.gif", "#..###", "#./##/.#"},
                {"5.gif", "#..###..#.", "#./../##/#./.#"}};
    for (size_t i = 0; i < COUNT_OF(gifs); i++) {
        int32_t height = gifs[i].path[0] - '0';
        Asset *gif = open_gif(gifs[i].path, (hmk_vec){2, height}, (hmk_rect){0, 0, 2, height}, true,
                              gifs[i].stored);
        assert_mask(mask_of(gif, 0), gifs[i].shown);
    }
}

TEST(an_exif_orientation_gets_a_note) {
    char segment[] = "\xFF\xD8\xFF\xE1\0\x22"
                     "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\1\0\0\0\0\0\0";
    for (int turned = 0; turned < 2; turned++) {
        Buffer plain = read_file(FIXTURES "/images/heart.jpg");
        Buffer file = {0};
        segment[31] = turned ? 6 : 1;
        buffer_add(&file, BYTES(segment));
        buffer_add(&file, plain.bytes + 2, plain.size - 2);
        buffer_free(&plain);
        write_buffer(turned ? "turned.jpg" : "upright.jpg", &file);
    }
    assert_null(asset_note(open_plain("upright.jpg")));
    assert_says(asset_note(open_plain("turned.jpg")), "Exif orientation");
    Buffer png = png_start(1, 1, 0);
    png_chunk(&png, "eXIf", BYTES("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\3\0\0\0\0\0\0\0"));
    png_finish(&png, "\0\0", 2, "a.png");
    write_json("a.json", "{'frames': [" ONE_PIXEL "}]}");
    assert_says(asset_note(open_plain("a.json")), "a.png|Exif orientation");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_split_grid_gives_cells_of_their_own_size),
        WITH_STORE(repeated_keys_and_raw_tabs_lose_nothing),
        WITH_STORE(what_cannot_be_honoured_is_named),
        WITH_STORE(xml_may_have_a_comment_first_and_fractions),
        WITH_STORE(an_xml_pivot_lasts_to_the_end_of_its_series),
        WITH_STORE(an_xml_flip_mirrors_the_whole_frame),
        WITH_STORE(generic_xml_loads),
        WITH_STORE(related_packs_are_followed),
        WITH_STORE(a_pack_loads_without_its_fellows),
        WITH_STORE(a_gif_keeps_its_place_on_the_canvas),
        WITH_STORE(an_interlaced_gif_of_any_height_has_all_its_rows),
        WITH_STORE(an_exif_orientation_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
