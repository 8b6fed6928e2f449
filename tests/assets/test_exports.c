#include "opened.h"

#include "assets/export/export.h"
#include "assets/export/pieces.h"

#include <unistd.h>

static void export_as(Asset *asset, ExportOptions options, const char *path) {
    Failure failure = {0};
    assert_true(export_format_of(path, &options.format));
    Notes notes = {0};
    export_to_file(asset, &options, path, &notes, &failure);
    notes_free(&notes);
    assert_string_equal(failure.text, "");
}

TEST(hmk_and_png_give_back_the_same_bits) {
    static const int32_t widths[] = {1, 7, 31, 32, 33, 63, 64, 65, 129};
    uint32_t random = 1;
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        Buffer rows = {0};
        for (int32_t at = 1; at < (widths[i] + 1) * 5; at++) {
            random = random * 1664525 + 1013904223;
            buffer_add_text(&rows, at % (widths[i] + 1) == 0 ? "/" : random >> 31 ? "#" : ".");
        }
        char paths[3][16];
        snprintf(paths[0], sizeof *paths, "%zu", i);
        snprintf(paths[1], sizeof *paths, "%zu.hmk", i);
        snprintf(paths[2], sizeof *paths, "%zu.PNG", i);
        write_art(paths[0], rows.bytes);
        Asset *moved = open_with(paths[0], RECIPE(.flip_y = true, .has_pivot = true));
        export_as(moved, (ExportOptions){0}, paths[1]);
        export_as(open_plain(paths[0]), (ExportOptions){0}, paths[2]);
        assert_true(hmk_mask_equal(mask_of(open_plain(paths[1]), 0), mask_of(moved, 0)));
        assert_rect(asset_art(open_plain(paths[1]), 0, NULL)->extent, 0, -5, widths[i], 5);
        assert_mask(mask_of(open_plain(paths[2]), 0), rows.bytes);
        buffer_free(&rows);
    }
}

TEST(a_pack_keeps_names_durations_and_the_top_edge) {
    Recipe recipe = RECIPE(.grow = 2);
    recipe.scale = 2;
    Asset *sheet = open_with(FIXTURES "/format1/knight.json", recipe);
    export_as(sheet, (ExportOptions){.all_frames = true, .tag = "attack"}, "a.hmk");
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("a.hmk", &(hmk_mask_options){.y_down = true}, &pack),
                     HMK_OK);
    assert_int_equal(hmk_pack_count(pack), 4);
    assert_int_equal(hmk_pack_find(pack, "attack_1")->duration_ms, 70);
    assert_rect(hmk_mask_extent(hmk_pack_frame(pack, 0)->mask), -2, -2, 84, 60);
    hmk_pack_destroy(pack);
    assert_true(hmk_mask_equal(mask_of(open_plain("a.hmk"), 3), mask_of(sheet, 7)));
    recipe.combine = COMBINE_UNION;
    export_as(open_with(FIXTURES "/format1/knight.json", recipe),
              (ExportOptions){.all_frames = true}, "b.hmk");
    assert_int_equal(asset_frame_count(open_plain("b.hmk")), 1);
}

TEST(text_boxes_and_outlines_are_as_documented) {
    write_art("a.png", "###./#.#./###.");
    export_as(open_plain("a.png"), (ExportOptions){0}, "a.txt");
    assert_file_holds("a.txt", "###.\n#.#.\n###.\n");
    export_as(open_plain("a.png"), (ExportOptions){.collider = COLLIDER_RECTANGLE}, "a.json");
    assert_file_holds("a.json", "[\n  {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 3}\n]\n");
    export_as(open_plain("a.png"), (ExportOptions){0}, "a.outline.json");
    Buffer outline = read_file("a.outline.json");
    assert_says(outline.bytes,
                "{\"hole\": false, \"points\": [[|[3, 0], [3, 3]|{\"hole\": true|[2, 2], [2, 1]");
    buffer_free(&outline);
    export_as(open_with("a.png", RECIPE(.grow = -1)), (ExportOptions){0}, "b.boxes.json");
    assert_file_holds("b.boxes.json", "[]\n");
    assert_false(export_format_of("a.jpg", &(ExportFormat){0}));
}

TEST(every_frame_of_a_header_gets_its_own_identifier) {
    write_art("a.png", "#");
    write_json("a.json", "{'frames': {'Up!': " ONE_PIXEL "}, 'up.png': " ONE_PIXEL
                         "}, 'é': " ONE_PIXEL "}, 'count': " ONE_PIXEL "}}}");
    export_as(open_plain("a.json"), (ExportOptions){.all_frames = true, .name = "*/ My hero"},
              "a.h");
    Buffer header = read_file("a.h");
    assert_says(header.bytes,
                " MY_HERO_FRAME_UP = 0|_UP_1 = 1|_C3A9 = 2|_COUNT_3 = 3|_COUNT = 4| my_hero_load(");
    buffer_free(&header);
    export_as(open_plain("a.json"), (ExportOptions){0}, "redPlane.h");
    header = read_file("redPlane.h");
    assert_says(header.bytes, "#ifndef RED_PLANE_HMK_H| red_plane_load(");
    buffer_free(&header);
}

TEST(a_tag_that_is_too_long_for_a_pack_is_refused) {
    write_art("a.png", "#");
    write_repeated("a.json", "{'frames': {'f': " ONE_PIXEL "}}, 'animations': {'long': [", "'f',",
                   65536, "'f']}}");
    Buffer out = {0};
    Failure failure = {0};
    assert_false(export_to_buffer(open_plain("a.json"),
                                  &(ExportOptions){.all_frames = true, .tag = "long"}, &out, NULL,
                                  &failure));
    assert_says(failure.text, "a.json|limit of 65,536");
}

static void assert_export_refused(Asset *asset, ExportFormat format, const char *path,
                                  const char *words) {
    Buffer before = read_file(path);
    Failure failure = {0};
    assert_false(export_to_file(asset, &(ExportOptions){.format = format, .all_frames = true}, path,
                                &(Notes){0}, &failure));
    assert_says(failure.text, words);
    Buffer after = read_file(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(a_refused_export_leaves_the_old_file) {
    write_art("a.png", "#.#.");
    write_art("mask.png", "#");
    write_json("a.json", "{'frames': [" ONE_PIXEL "}]}");
    write_text("out", "precious");
    assert_int_equal(symlink("a.png", "link.png"), 0);
    assert_export_refused(open_with("a.png", RECIPE(.grow = 20000)), EXPORT_TEXT, "out", "limit");
    assert_export_refused(open_with("a.png", RECIPE(.grow = 20000)), EXPORT_HMK, "out", "limit");
    assert_export_refused(open_with("a.png", RECIPE(.grid = {1, 1, 0, 0}, .grow = 4000)), EXPORT_C,
                          "out", "together");
    assert_export_refused(open_plain("a.png"), EXPORT_PNG, "link.png", "its own art");
    assert_export_refused(open_plain("a.json"), EXPORT_PNG, "a.png", "its own art");
    assert_export_refused(open_plain("a.json"), EXPORT_BOXES, "./a.json", "its own art");
    assert_export_refused(open_with("a.png", RECIPE(.mask_image = "mask.png")), EXPORT_PNG,
                          "mask.png", "its own art");
}

TEST(the_mask_file_of_format_1_opens_and_is_still_what_export_writes) {
    Asset *old = open_plain(FIXTURES "/format1/masks.hmk");
    assert_int_equal(asset_frame_count(old), 4);
    assert_string_equal(asset_frame_info(old, 1).name, "walk_1");
    assert_int_equal(asset_frame_info(old, 1).duration_ms, 140);
    assert_rect(hmk_mask_extent(mask_of(old, 1)), -1, -1, 42, 30);
    assert_int_equal(hmk_mask_count(mask_of(old, 1)), 329);
    export_as(open_with(FIXTURES "/format1/knight.json", RECIPE(.grow = 1)),
              (ExportOptions){.all_frames = true, .tag = "walk"}, "new.hmk");
    Buffer kept = read_file(FIXTURES "/format1/masks.hmk");
    Buffer fresh = read_file("new.hmk");
    assert_int_equal(fresh.size, kept.size);
    assert_memory_equal(fresh.bytes, kept.bytes, kept.size);
    buffer_free(&kept);
    buffer_free(&fresh);
}

static hmk_mask *noise(int32_t width, uint32_t seed) {
    hmk_mask *mask = NULL;
    assert_int_equal(hmk_mask_create(width, 9, NULL, &mask), HMK_OK);
    for (int32_t i = 0; i < 9 * width; i++) {
        seed = seed * 1664525 + 1013904223;
        hmk_mask_set(mask, (hmk_vec){i % width, i / width}, seed >> 30);
    }
    assert_int_equal(hmk_mask_set_origin(mask, (hmk_vec){20, 4}), HMK_OK);
    return mask;
}

TEST(corners_are_counted_as_outlines_have_them) {
    for (int32_t width = 1; width < 200; width++) {
        hmk_mask *mask = noise(width, (uint32_t)width);
        hmk_outline *outlines = NULL;
        size_t count = 0;
        size_t corners = 0;
        assert_int_equal(hmk_mask_outlines(mask, 0, &outlines, &count), HMK_OK);
        for (size_t i = 0; i < count; i++) {
            corners += outlines[i].count;
        }
        assert_int_equal(count_corners(mask), corners);
        hmk_free(outlines);
        hmk_mask_destroy(mask);
    }
}

/* For a point a hair right of the pixel's centre, which is then on no side. */
static bool piece_has(hmk_polygon piece, hmk_vec pixel) {
    bool has = true;
    for (size_t i = 0; i < piece.count; i++) {
        hmk_vec a = piece.points[i];
        hmk_vec b = piece.points[(i + 1) % piece.count];
        has &= (b.x - a.x) * (pixel.y + 0.5 - a.y) > (b.y - a.y) * (pixel.x + 0.5001 - a.x);
    }
    return has;
}

TEST(wrong_pixels_are_those_whose_centres_the_pieces_misjudge) {
    for (uint32_t round = 0; round < 40; round++) {
        hmk_mask *mask = noise(70, round);
        hmk_mask *wrong = NULL;
        ConvexPieces pieces = {0};
        assert_int_equal(
            hmk_mask_polygons(mask, round % 4, 3 + round % 5, &pieces.items, &pieces.count),
            HMK_OK);
        assert_int_equal(find_wrong_pixels(mask, pieces, &wrong), HMK_OK);
        assert_int_equal(hmk_mask_count(wrong) == 0, round % 4 == 0);
        for (int32_t i = 0; i < 9 * 70; i++) {
            hmk_vec pixel = {i % 70 - 20, i / 70 - 4};
            bool is_covered = false;
            for (size_t j = 0; j < pieces.count; j++) {
                is_covered |= piece_has(pieces.items[j], pixel);
            }
            assert_int_equal(hmk_mask_get(wrong, pixel), is_covered != hmk_mask_get(mask, pixel));
        }
        hmk_free(pieces.items);
        hmk_mask_destroy(wrong);
        hmk_mask_destroy(mask);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(hmk_and_png_give_back_the_same_bits),
        WITH_STORE(a_pack_keeps_names_durations_and_the_top_edge),
        WITH_STORE(text_boxes_and_outlines_are_as_documented),
        WITH_STORE(every_frame_of_a_header_gets_its_own_identifier),
        WITH_STORE(a_tag_that_is_too_long_for_a_pack_is_refused),
        cmocka_unit_test(corners_are_counted_as_outlines_have_them),
        cmocka_unit_test(wrong_pixels_are_those_whose_centres_the_pieces_misjudge),
        WITH_STORE(a_refused_export_leaves_the_old_file),
        WITH_STORE(the_mask_file_of_format_1_opens_and_is_still_what_export_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
