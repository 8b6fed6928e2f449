/* What the layers of an Aseprite file make. */
#include "ase_writer.h"
#include "assets/lint/advice.h"
#include "opened.h"

#define LAYER(...) ((AseLayerFields){__VA_ARGS__})
#define CEL(...) ((AseCelFields){__VA_ARGS__})

static const AseLayerFields shown = {.flags = ASE_VISIBLE};
static const AseCelFields corner = {0};

static Asset *open_saved(AseFile *file) {
    static int serial;
    char path[32];
    snprintf(path, sizeof path, "%d.aseprite", serial++);
    ase_save(file, path);
    return open_plain(path);
}

static int alpha_at(const Asset *asset, int32_t frame, int32_t x) {
    return asset_pixel(asset, frame, (hmk_vec){x, 0}).alpha;
}

static void add_palette(AseFile *file, int size, int first, const uint8_t *alphas, int count) {
    ase_chunk(file, 0x2019);
    ase_number(file, size, 4);
    ase_number(file, first, 4);
    ase_number(file, first + count - 1, 12);
    for (int i = 0; i < count; i++) {
        ase_number(file, 1, 2);
        ase_number(file, 0x332211 + ((int64_t)alphas[i] << 24), 4);
        ase_text(file, "named");
    }
}

static void add_old_palette(AseFile *file, int type) {
    ase_chunk(file, type);
    ase_number(file, 1, 2);
    ase_number(file, 1, 1);
    ase_number(file, 1, 1);
    ase_number(file, 0x3F0015, 3);
}

TEST(cels_lie_from_the_top_left_and_are_clipped) {
    for (int kind = 0; kind < 4; kind++) {
        AseFile file = {.width = 4, .height = 3, .bits = kind & 1 ? 16 : 32, .flags = 5};
        ase_layer(&file, "a", shown);
        ase_layer(&file, "b", shown);
        ase_chunk(&file, 0x7777);
        ase_text(&file, "from a later version");
        ase_art(&file, CEL(.x = -1, .y = -1, .is_raw = kind & 2), "###/#.#/##6");
        ase_art(&file, CEL(.layer = 1, .x = 3, .y = 2), "7#/##");
        assert_mask(mask_of(open_saved(&file), 0), ".#../#.../...#");
    }
}

TEST(indexed_pixels_follow_each_frames_palette) {
    AseFile file = {.width = 5, .height = 1, .bits = 8, .transparent = 2};
    add_palette(&file, 4, 0, (uint8_t[]){255, 100, 255, 200}, 4);
    add_old_palette(&file, 0x0004);
    ase_layer(&file, "a", shown);
    ase_art(&file, corner, "01234");
    ase_frame(&file, 0);
    add_palette(&file, 4, 1, (uint8_t[]){255}, 1);
    ase_link(&file, corner, 0);
    ase_frame(&file, 0);
    ase_link(&file, corner, 1);
    Asset *asset = open_saved(&file);
    assert_mask(mask_of(asset, 0), "#..#.");
    assert_mask(mask_of(asset, 1), "##.#.");
    assert_mask(mask_of(asset, 2), "##.#.");
    assert_int_equal(asset_pixel(asset, 0, (hmk_vec){1, 0}).color, 0x112233);
}

TEST(old_palettes_are_opaque_and_so_is_a_backgrounds_transparent_index) {
    for (int is_old = 0; is_old < 2; is_old++) {
        AseFile file = {.width = 2, .height = 1, .bits = 8};
        add_old_palette(&file, is_old ? 0x0011 : 0x0004);
        ase_layer(&file, "a", LAYER(.flags = ASE_VISIBLE | (is_old ? ASE_BACKGROUND : 0)));
        ase_art(&file, corner, "01");
        Asset *asset = open_saved(&file);
        assert_mask(mask_of(asset, 0), is_old ? "##" : ".#");
        assert_int_equal(asset_pixel(asset, 0, (hmk_vec){1, 0}).color,
                         is_old ? 0x5500FF : 0x15003F);
    }
}

TEST(the_headers_flags_say_which_opacities_count) {
    static const int alphas[4][2] = {{255, 128}, {192, 64}, {100, 50}, {75, 25}};
    for (uint32_t flags = 0; flags < 4; flags++) {
        AseFile file = {.width = 2, .height = 1, .flags = flags};
        ase_layer(&file, "group", LAYER(.flags = ASE_VISIBLE, .type = 1, .fading = 155));
        ase_layer(&file, "a", LAYER(.flags = ASE_VISIBLE, .depth = 1, .fading = 127));
        ase_layer(&file, "b", LAYER(.flags = ASE_VISIBLE, .depth = 1, .fading = 127));
        ase_layer(&file, "c", LAYER(.flags = ASE_VISIBLE, .depth = 1, .fading = 127));
        ase_art(&file, CEL(.layer = 1), "#");
        ase_art(&file, CEL(.layer = 2), "#");
        ase_art(&file, CEL(.layer = 3, .x = 1, .fading = 127), "#");
        const Asset *asset = open_saved(&file);
        assert_int_equal(alpha_at(asset, 0, 0), alphas[flags][0]);
        assert_int_equal(alpha_at(asset, 0, 1), alphas[flags][1]);
    }
}

TEST(a_linked_cel_has_its_own_place_and_opacity) {
    AseFile file = {.width = 3, .height = 1};
    ase_layer(&file, "a", shown);
    ase_art(&file, corner, "#");
    ase_frame(&file, 120);
    ase_link(&file, CEL(.x = 2, .fading = 55), 0);
    ase_frame(&file, 0);
    Asset *asset = open_saved(&file);
    assert_mask(mask_of(asset, 1), "..#");
    assert_int_equal(alpha_at(asset, 1, 2), 200);
    assert_mask(mask_of(asset, 2), "...");
    assert_int_equal(asset_frame_info(asset, 0).duration_ms, 70);
    assert_int_equal(asset_frame_info(asset, 1).duration_ms, 120);
}

TEST(a_z_index_moves_a_cel_among_the_layers) {
    static const struct {
        int z_low, z_high;
        uint32_t flags, top;
    } cases[] = {{0, 0, 0, 2},  {1, 0, 0, 2}, {2, 0, 0, 1}, {0, -1, 0, 2},
                 {0, -2, 0, 1}, {1, 0, 2, 1}, {0, -9, 2, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AseFile file = {.width = 1, .height = 1, .flags = cases[i].flags};
        ase_layer(&file, "low", shown);
        ase_layer(&file, "group", LAYER(.flags = ASE_VISIBLE, .type = 1));
        ase_layer(&file, "high", LAYER(.flags = ASE_VISIBLE, .depth = 1));
        ase_cel(&file, CEL(.layer = 2, .z_index = cases[i].z_high), 1, 1, "\0\0\2\xFF");
        ase_cel(&file, CEL(.z_index = cases[i].z_low), 1, 1, "\0\0\1\xFF");
        assert_int_equal(asset_pixel(open_saved(&file), 0, (hmk_vec){0, 0}).color, cases[i].top);
    }
}

static void write_layered(const char *path) {
    AseFile file = {.width = 5, .height = 1};
    ase_layer(&file, "body", shown);
    ase_layer(&file, "gear", LAYER(.type = 1));
    ase_layer(&file, "sword", LAYER(.flags = ASE_VISIBLE, .depth = 1));
    ase_layer(&file, "spare", LAYER(.depth = 1));
    ase_layer(&file, "photo", LAYER(.flags = ASE_VISIBLE | ASE_REFERENCE, .depth = 1));
    ase_layer(&file, "sketch", LAYER(.flags = ASE_VISIBLE | ASE_REFERENCE));
    for (int layer = 0; layer < 6; layer++) {
        if (layer != 1) {
            ase_art(&file, CEL(.layer = layer, .x = layer > 0 ? layer - 1 : 0), "#");
        }
    }
    ase_save(&file, path);
}

TEST(chosen_layers_make_the_mask_while_the_art_stays) {
    write_layered("a.ase");
    assert_mask(mask_of(open_plain("a.ase"), 0), "#....");
    assert_mask(mask_of(open_with("a.ase", RECIPE(.layers = "gear\n")), 0), ".#...");
    Asset *chosen = open_with("a.ase", RECIPE(.layers = "gear/spare\nsword\n"));
    assert_mask(mask_of(chosen, 0), ".##..");
    assert_int_equal(alpha_at(chosen, 0, 0), 255);
    assert_int_equal(alpha_at(chosen, 0, 1), 0);
    assert_refused("a.ase", RECIPE(.layers = "sketch\n"), "a.ase|\"sketch\"|reference layer");
    write_art("art.png", "#####");
    assert_mask(
        mask_of(open_with("art.png", RECIPE(.mask_image = "a.ase", .layers = "spare\n")), 0),
        "..#..");
}

TEST(a_background_is_named_and_can_be_left_out) {
    AseFile file = {.width = 3, .height = 1};
    ase_layer(&file, "Sky", LAYER(.flags = ASE_VISIBLE | ASE_BACKGROUND));
    ase_layer(&file, "left arm", shown);
    ase_layer(&file, "hidden", LAYER(0));
    ase_layer(&file, "body", shown);
    ase_art(&file, corner, "###");
    ase_art(&file, CEL(.layer = 1), "#");
    ase_art(&file, CEL(.layer = 2, .x = 1), "#");
    ase_art(&file, CEL(.layer = 3, .x = 2), "#");
    ase_save(&file, "a.ase");
    Advice advice = asset_advice(open_plain("a.ase"), 0);
    assert_says(advice.text, "fully solid|background|\"Sky\"");
    assert_string_equal(advice.fix_flag, "--layer 'left arm' --layer body");
    assert_mask(mask_of(open_with("a.ase", advice.fixed), 0), "#.#");
    advice = asset_advice(open_with("a.ase", RECIPE(.layers = "Sky\nhidden\n")), 0);
    assert_string_equal(advice.fix_flag, "--layer hidden");
    advice = asset_advice(open_with("a.ase", RECIPE(.layers = "Sky\n")), 0);
    assert_says(advice.text, "no background to key out");
    assert_string_equal(advice.fix_flag, "");
}

TEST(tiles_swap_their_axes_and_then_flip) {
    static const char *const masks[] = {"##./.../...", "#../#../...", ".../.../##.", ".../#../#..",
                                        ".##/.../...", "..#/..#/...", ".../.../.##", ".../..#/..#"};
    for (uint32_t flips = 0; flips < 8; flips++) {
        AseFile file = {.width = 3, .height = 3};
        ase_tiles(&file, 7, 3, "###/###/###/##./.../...");
        ase_layer(&file, "map", LAYER(.flags = ASE_VISIBLE, .type = 2, .tileset = 7));
        ase_cells(&file, CEL(.x = -3), 2, 1, (uint32_t[]){1, 1 + flips * ASE_SWAP});
        assert_mask(mask_of(open_saved(&file), 0), masks[flips]);
    }
}

TEST(tile_zero_is_empty_and_a_lost_tile_gets_a_note) {
    AseFile file = {.width = 8, .height = 1};
    ase_tiles(&file, 0, 1, "##/##");
    ase_layer(&file, "map", LAYER(.flags = ASE_VISIBLE, .type = 2));
    ase_cells(&file, corner, 4, 1, (uint32_t[]){0, 1, 2, 1 | ASE_SWAP | ASE_FLIP_X});
    Asset *asset = open_saved(&file);
    assert_mask(mask_of(asset, 0), "..##...#");
    assert_says(asset_note(asset), "\"map\"|tile 2|range");
}

static void write_tileset(const char *rows) {
    AseFile tiles = {.width = 1, .height = 1, .bits = 16};
    ase_tiles(&tiles, 3, 1, rows);
    ase_save(&tiles, "sets/tiles.aseprite");
}

TEST(an_external_tileset_is_read_and_watched) {
    AseFile file = {.width = 4, .height = 1};
    ase_linked_tiles(&file, 0, "..\\sets\\tiles.aseprite", 3);
    ase_layer(&file, "map", LAYER(.flags = ASE_VISIBLE, .type = 2));
    ase_cells(&file, corner, 2, 1, (uint32_t[]){1, 1});
    ase_save(&file, "maps/a.ase");
    assert_refused("maps/a.ase", recipe_default(),
                   "a.ase|layer \"map\"|external tileset \"rocks\"|tiles.aseprite|no such file");
    write_tileset("../#.");
    Asset *asset = open_plain("maps/a.ase");
    assert_mask(mask_of(asset, 0), "#.#.");
    assert_says(asset_file(asset, 1), "tiles.aseprite");
    write_tileset("../.#/12/34");
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_mask(mask_of(open_plain("maps/a.ase"), 0), ".#.#");
    write_art("sets/tiles.aseprite", "#");
    assert_says(store_poll(store).message.text, "not an Aseprite file|keeping");
    assert_mask(mask_of(open_plain("maps/a.ase"), 0), ".#.#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(cels_lie_from_the_top_left_and_are_clipped),
        WITH_STORE(indexed_pixels_follow_each_frames_palette),
        WITH_STORE(old_palettes_are_opaque_and_so_is_a_backgrounds_transparent_index),
        WITH_STORE(the_headers_flags_say_which_opacities_count),
        WITH_STORE(a_linked_cel_has_its_own_place_and_opacity),
        WITH_STORE(a_z_index_moves_a_cel_among_the_layers),
        WITH_STORE(chosen_layers_make_the_mask_while_the_art_stays),
        WITH_STORE(a_background_is_named_and_can_be_left_out),
        WITH_STORE(tiles_swap_their_axes_and_then_flip),
        WITH_STORE(tile_zero_is_empty_and_a_lost_tile_gets_a_note),
        WITH_STORE(an_external_tileset_is_read_and_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
