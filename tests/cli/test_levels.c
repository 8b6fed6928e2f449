/* Which findings of `hitmask check` are warnings, and which are only hints. */
#include "ase_writer.h"
#include "assets/image/picture.h"
#include "maps.h"
#include "program.h"

#include <jansson.h>

/* Colours are 0xRRGGBBAA. */
#define CLEAR 0x00000000U
#define BLACK 0x000000FFU
#define WHITE 0xFFFFFFFFU
#define MAGENTA 0xFF00FFFFU
#define GREEN 0x20A040FFU
#define RED 0xC03020FFU
#define RED_AT(alpha) (0xC0302000U | (uint32_t)(alpha))

/* The side of a frame, in pixels. */
#define CELL 24

/* The art that is being drawn. Its y counts from the bottom, as a mask's does. */
static Picture art;

static uint8_t *pixel(int32_t x, int32_t y) {
    return art.rgba + ((size_t)(art.height - 1 - y) * (size_t)art.width + (size_t)x) * 4;
}

static void box(int32_t x, int32_t y, int32_t w, int32_t h, uint32_t color) {
    for (int32_t i = 0; i < w * h; i++) {
        for (int channel = 0; channel < 4; channel++) {
            pixel(x + i % w, y + i / w)[channel] = (uint8_t)(color >> (24 - 8 * channel));
        }
    }
}

static void disc(int32_t x, int32_t y, int32_t radius, uint32_t color) {
    for (int32_t up = -radius; up <= radius; up++) {
        for (int32_t right = -radius; right <= radius; right++) {
            if (right * right + up * up <= radius * radius) {
                box(x + right, y + up, 1, 1, color);
            }
        }
    }
}

static void start(int32_t width, int32_t height, uint32_t color) {
    picture_free(&art);
    assert_true(picture_create(width, height, "art", &art, NULL));
    box(0, 0, width, height, color);
}

/* Takes up to `most` from each channel of each pixel, in the same way on every run. */
static void add_noise(uint32_t most) {
    uint32_t seed = 1;
    for (size_t i = 0; i < (size_t)art.width * (size_t)art.height * 4; i++) {
        seed = seed * 1664525U + 1013904223U;
        uint32_t less = i % 4 == 3 ? 0 : (seed >> 16) % (most + 1);
        art.rgba[i] = (uint8_t)(art.rgba[i] > less ? art.rgba[i] - less : 0);
    }
}

/* `levels` has a letter for each finding of this kind, in order: w for a warning, h for a hint. */
static void assert_file_levels(const char *file, const char *options, const char *kind,
                               const char *levels) {
    char line[200];
    char found[32] = "";
    snprintf(line, sizeof line, "check %s --json %s", file, options);
    json_t *report = json_loads(run_line(line).out, 0, NULL);
    assert_non_null(report);
    json_t *findings = json_object_get(report, "findings");
    for (size_t i = 0, count = 0; i < json_array_size(findings) && count + 1 < sizeof found; i++) {
        json_t *finding = json_array_get(findings, i);
        if (strcmp(json_string_value(json_object_get(finding, "kind")), kind) == 0) {
            found[count++] = *json_string_value(json_object_get(finding, "level"));
        }
    }
    json_decref(report);
    assert_string_equal(found, levels);
}

static void assert_levels(const char *options, const char *kind, const char *levels) {
    assert_true(picture_save_png(&art, "a.png", NULL));
    assert_file_levels("a.png", options, kind, levels);
}

TEST(a_figure_on_a_flat_colour_has_a_forgotten_background) {
    static const uint32_t colors[] = {MAGENTA, WHITE, BLACK, GREEN};
    static const hmk_rect bodies[] = {
        {6, 6, 12, 12}, {4, 0, 16, 20}, {0, 0, 14, 14}, {9, 0, 6, 24}};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        start(CELL, CELL, colors[i]);
        box(bodies[i].x, bodies[i].y, bodies[i].w, bodies[i].h, RED);
        assert_levels("", "solid", "w");
        add_noise(12);
        assert_levels("", "solid", "w");
    }
    start(8, 8, WHITE);
    box(2, 2, 4, 4, RED);
    assert_levels("", "solid", "w");
    start(17, 17, BLACK);
    disc(8, 8, 8, RED);
    assert_levels("", "solid", "w");
    start(3 * CELL, CELL, MAGENTA);
    disc(12, 8, 8, RED);
    disc(36, 8, 8, RED);
    assert_levels("", "solid", "w");
    assert_levels("--grid 24x24", "solid", "wwh");
}

TEST(tiles_and_panels_are_solid_on_purpose) {
    start(CELL, CELL, GREEN);
    assert_levels("", "solid", "h");
    disc(12, 12, 5, GREEN + 0x08080800U);
    assert_levels("", "solid", "h");
    add_noise(40);
    assert_levels("", "solid", "h");
    start(8, 8, BLACK);
    box(1, 1, 6, 6, RED);
    assert_levels("", "solid", "h");
    start(64, 32, BLACK);
    box(3, 3, 58, 26, WHITE);
    box(10, 14, 30, 4, BLACK);
    assert_levels("", "solid", "h");
    start(CELL, CELL, WHITE);
    box(0, 0, CELL, 6, GREEN);
    assert_levels("", "solid", "h");
}

TEST(so_are_backdrops_and_fonts) {
    start(CELL, CELL, BLACK);
    for (int32_t y = 0; y < CELL; y++) {
        box(0, y, CELL, 1, BLACK + (uint32_t)y * 0x0400U);
    }
    disc(12, 12, 4, WHITE);
    assert_levels("", "solid", "h");
    start(64, 16, BLACK);
    for (int32_t x = 2; x < 60; x += 8) {
        box(x, 3, 1, 10, WHITE);
        box(x, 3, 5, 1, WHITE);
    }
    assert_levels("", "solid", "h");
    start(320, 240, BLACK);
    disc(160, 120, 50, WHITE);
    assert_levels("", "solid", "h");
    start(320, 240, MAGENTA);
    disc(160, 120, 50, WHITE);
    assert_levels("", "solid", "w");
}

TEST(a_texture_crosses_its_border_too_often) {
    static const uint32_t colors[] = {GREEN, BLACK};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        start(CELL, CELL, colors[i]);
        for (int32_t at = 3; at < CELL; at += 8) {
            box(at, 0, 2, CELL, RED);
            box(0, at, CELL, 2, RED);
        }
        assert_levels("", "solid", colors[i] == BLACK ? "w" : "h");
    }
}

TEST(art_that_is_named_as_an_icon_or_an_effect_is_not_meant_to_collide) {
    start(CELL, CELL, WHITE);
    disc(12, 12, 6, RED);
    assert_true(picture_save_png(&art, "silicon.png", NULL));
    assert_file_levels("silicon.png", "", "solid", "w");
    copy_file("silicon.png", "icons/save.png");
    assert_file_levels("icons/save.png", "", "solid", "h");
    start(CELL, CELL, RED_AT(90));
    assert_true(picture_save_png(&art, "ghost.png", NULL));
    assert_file_levels("ghost.png", "", "empty", "w");
    copy_file("ghost.png", "smoke-3.png");
    assert_file_levels("smoke-3.png", "", "empty", "h");
}

TEST(a_solid_frame_among_transparent_ones_needs_no_key) {
    start(2 * CELL, CELL, CLEAR);
    box(0, 0, CELL, CELL, WHITE);
    disc(12, 12, 5, RED);
    assert_levels("--grid 24x24", "solid", "h");
    assert_says(run_line("check a.png --grid 24x24").out, "the frame fills its cell [solid]");
    write_json("a.json", "{'frames': {'tile': {'frame': {'x': 0, 'y': 0, 'w': 24, 'h': 24}}}}");
    assert_says(run_line("check a.json").out, "the frame fills its rectangle [solid]");
    box(CELL, 0, CELL, CELL, MAGENTA);
    assert_levels("--grid 24x24 --key ff00ff", "solid", "h");
    assert_says(run_line("check a.json").out, "no transparency|--key corner");

    AseFile file = {.width = 2, .height = 1};
    ase_layer(&file, "body", (AseLayerFields){.flags = ASE_VISIBLE});
    ase_art(&file, (AseCelFields){0}, "##");
    ase_frame(&file, 70);
    ase_art(&file, (AseCelFields){0}, "#.");
    ase_save(&file, "a.ase");
    assert_says(run_line("check a.ase").out, "the frame fills the canvas [solid]");
}

TEST(a_background_layer_is_judged_by_what_lies_on_it) {
    for (int has_figure = 0; has_figure < 2; has_figure++) {
        AseFile file = {.width = 8, .height = 8};
        ase_layer(&file, "Background", (AseLayerFields){.flags = ASE_VISIBLE | ASE_BACKGROUND});
        ase_layer(&file, "body", (AseLayerFields){.flags = ASE_VISIBLE});
        start(8, 8, WHITE);
        ase_cel(&file, (AseCelFields){0}, 8, 8, art.rgba);
        start(4, 4, has_figure ? RED : CLEAR);
        ase_cel(&file, (AseCelFields){.layer = 1, .x = 2, .y = 4}, 4, 4, art.rgba);
        ase_save(&file, "a.ase");
        assert_file_levels("a.ase", "", "solid", has_figure ? "w" : "h");
    }
}

/* A strip of frames, each with the same body at its own height. */
static void start_strip(const char *heights) {
    int32_t count = (int32_t)strlen(heights);
    start(count * CELL, CELL, CLEAR);
    for (int32_t i = 0; i < count; i++) {
        if (heights[i] != ' ') {
            box(i * CELL + 2, heights[i] - '0', 10, 12, RED);
        }
    }
}

TEST(a_lone_pixel_far_from_the_body_is_a_stray) {
    start(8, 8, CLEAR);
    box(0, 0, 4, 4, RED);
    box(7, 7, 1, 1, RED);
    assert_levels("", "specks", "w");
    start_strip("0");
    box(20, 20, 2, 2, RED);
    assert_levels("", "specks", "w");
    assert_levels("--flip x --origin center", "specks", "w");
    box(20, 2, 1, 1, RED);
    assert_levels("", "specks", "w");
    box(4, 20, 1, 1, RED);
    assert_levels("", "specks", "h");
}

TEST(a_fringe_a_haze_or_a_dot_among_glyphs_is_not) {
    start_strip("0");
    box(13, 5, 1, 1, RED);
    assert_levels("", "specks", "h");
    start_strip("0");
    disc(19, 19, 3, RED_AT(60));
    box(19, 19, 1, 1, RED);
    assert_levels("", "specks", "h");
    start_strip("000");
    box(20, 20, 1, 1, RED);
    assert_levels("", "specks", "h");
}

TEST(sparks_move_from_frame_to_frame_and_strays_do_not) {
    start_strip("000");
    box(CELL + 20, 20, 1, 1, RED);
    assert_levels("--grid 24x24", "specks", "w");
    box(20, 20, 1, 1, RED);
    box(2 * CELL + 20, 20, 1, 1, RED);
    assert_levels("--grid 24x24", "specks", "www");
    start_strip("000");
    for (int32_t i = 0; i < 3; i++) {
        box(i * CELL + 20, 16 + 2 * i, 1, 1, RED);
    }
    assert_levels("--grid 24x24", "specks", "hhh");
    assert_levels("--grid 24x24 --frame 1", "specks", "h");
}

TEST(feet_that_slip_and_return_jitter_and_an_arc_does_not) {
    static const char *const cases[][2] = {
        {"0030", "ww"},   {"3303", "ww"},     {"003300", "ww"},   {"0202", "www"},
        {"0003", "w"},    {"3000", "w"},      {"224202", "wwww"}, {"002300", "ww"},
        {"0030  ", "ww"}, {"036630", "hhhh"}, {"023320", "hh"},   {"0242", "hhh"},
        {"9630", "hhh"},  {"44420", "hh"},    {"00003333", "h"},  {"0090", "hh"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_strip(cases[i][0]);
        assert_levels("--grid 24x24", "feet", cases[i][1]);
    }
}

TEST(nor_does_a_bullet_or_a_body_that_changes) {
    start(4 * CELL, CELL, CLEAR);
    for (int32_t i = 0; i < 4; i++) {
        box(i * CELL + 8, 10 + i % 2 * 2, 8, 3, RED);
    }
    assert_levels("--grid 24x24", "feet", "hhh");
    start_strip("00 0");
    box(2 * CELL, 3, 22, 5, RED);
    assert_levels("--grid 24x24", "feet", "hh");
}

#define FRAME_AT(x) "{'frame': {'x': " #x ", 'y': 0, 'w': 24, 'h': 24}}"

static void assert_feet_when_tagged(const char *tag, const char *levels) {
    assert_true(picture_save_png(&art, "a.png", NULL));
    write_json("a.json",
               "{'frames': [%s, %s, %s, %s], "
               "'meta': {'frameTags': [{'name': '%s', 'from': 0, 'to': 3}]}}",
               FRAME_AT(0), FRAME_AT(24), FRAME_AT(48), FRAME_AT(72), tag);
    assert_file_levels("a.json", "", "feet", levels);
}

TEST(a_name_settles_what_the_pixels_leave_open) {
    start_strip("0030");
    assert_true(picture_save_png(&art, "heroJump.png", NULL));
    assert_file_levels("heroJump.png", "--grid 24x24", "feet", "hh");
    assert_true(picture_save_png(&art, "soldier.png", NULL));
    assert_file_levels("soldier.png", "--grid 24x24", "feet", "ww");
    assert_feet_when_tagged("fall", "hh");
    /* Only a leg reaches down here, which is as likely to be a wing unless the name says so. */
    start_strip("3333");
    box(2 * CELL + 2, 0, 2, 3, RED);
    assert_levels("--grid 24x24", "feet", "hh");
    assert_feet_when_tagged("walk", "ww");
}

TEST(an_empty_mask_is_a_warning_if_there_is_art_to_be_seen) {
    start(CELL, CELL, CLEAR);
    assert_levels("", "empty", "h");
    disc(12, 12, 4, RED_AT(90));
    assert_levels("", "empty", "w");
    disc(12, 12, 4, RED);
    assert_levels("--grow -6", "empty", "w");
    assert_levels("--key c03020", "empty", "w");
    start_strip("0 0  ");
    assert_levels("--grid 24x24", "empty", "hhh");
    start(2 * CELL, CELL, MAGENTA);
    disc(12, 12, 4, RED);
    assert_levels("--grid 24x24 --key corner", "empty", "h");
}

TEST(a_fade_is_meant_to_end_in_nothing) {
    static const struct {
        int alphas[4];
        const char *levels;
    } cases[] = {{{255, 170, 85, 20}, "hh"},
                 {{60, 200, 255, 255}, "h"},
                 {{255, 90, 255, 255}, "w"},
                 {{90, 70, 90, 70}, "wwww"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start(4 * CELL, CELL, CLEAR);
        for (int32_t frame = 0; frame < 4; frame++) {
            disc(frame * CELL + 12, 12, 6, RED_AT(cases[i].alphas[frame]));
        }
        assert_levels("--grid 24x24", "empty", cases[i].levels);
    }
}

TEST(a_map_is_a_warning_only_if_it_is_empty) {
    write_tileset();
    write_json("full.tmx", MAP LAYER("ground", "1,1,1") "</map>");
    assert_file_levels("full.tmx", "", "solid", "h");
    write_json("bare.tmx", MAP LAYER("ground", "0,0,0") "</map>");
    assert_file_levels("bare.tmx", "", "empty", "w");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_figure_on_a_flat_colour_has_a_forgotten_background),
        IN_SCRATCH(tiles_and_panels_are_solid_on_purpose),
        IN_SCRATCH(so_are_backdrops_and_fonts),
        IN_SCRATCH(a_texture_crosses_its_border_too_often),
        IN_SCRATCH(art_that_is_named_as_an_icon_or_an_effect_is_not_meant_to_collide),
        IN_SCRATCH(a_solid_frame_among_transparent_ones_needs_no_key),
        IN_SCRATCH(a_background_layer_is_judged_by_what_lies_on_it),
        IN_SCRATCH(a_lone_pixel_far_from_the_body_is_a_stray),
        IN_SCRATCH(a_fringe_a_haze_or_a_dot_among_glyphs_is_not),
        IN_SCRATCH(sparks_move_from_frame_to_frame_and_strays_do_not),
        IN_SCRATCH(feet_that_slip_and_return_jitter_and_an_arc_does_not),
        IN_SCRATCH(nor_does_a_bullet_or_a_body_that_changes),
        IN_SCRATCH(a_name_settles_what_the_pixels_leave_open),
        IN_SCRATCH(an_empty_mask_is_a_warning_if_there_is_art_to_be_seen),
        IN_SCRATCH(a_fade_is_meant_to_end_in_nothing),
        IN_SCRATCH(a_map_is_a_warning_only_if_it_is_empty),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    picture_free(&art);
    return failed;
}
