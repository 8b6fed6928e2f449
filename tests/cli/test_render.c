/* The real renderer, through `hitmask render` with no display. */
#include "program.h"

#include "assets/image/picture.h"

#define HIGHLIGHT 0xFF2D55U
#define PLAIN " --hide guides,counts,contact -o out.png"

static Picture render(const char *words) {
    Picture picture;
    assert_prints(words, "");
    assert_true(picture_load("out.png", (Progress){0}, &picture, NULL));
    return picture;
}

/* With y up. */
static uint32_t color_at(const Picture *picture, int32_t x, int32_t y) {
    const uint8_t *rgba =
        picture->rgba +
        4 * ((size_t)(picture->height - 1 - y) * (size_t)picture->width + (size_t)x);
    assert_int_equal(rgba[3], 255);
    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

static uint32_t pattern(int32_t x, int32_t y) {
    return (uint32_t)(x % 251) << 16 | (uint32_t)(y % 241) << 8 | (uint32_t)(x / 251 + y / 241);
}

static void write_pattern(int32_t width, int32_t height) {
    Picture picture;
    assert_true(picture_create(width, height, NULL, &picture, NULL));
    uint8_t *rgba = picture.rgba;
    for (int32_t y = height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < width; x++, rgba += 4) {
            uint32_t color = pattern(x, y);
            memcpy(rgba,
                   (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255},
                   4);
        }
    }
    assert_true(picture_save_png(&picture, "pattern.png", NULL));
    picture_free(&picture);
}

/* The picture shows the pattern from `first` on, each `skip`th pixel as a square of side `zoom`. */
static void assert_pattern(const char *words, hmk_vec first, int32_t zoom, int32_t skip) {
    Picture picture = render(words);
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = 0; x < picture.width; x++) {
            if (color_at(&picture, x, y) !=
                pattern(first.x + x / zoom * skip, first.y + y / zoom * skip)) {
                fail_msg("%s: wrong at %d,%d", words, x, y);
            }
        }
    }
    picture_free(&picture);
}

TEST(the_highlight_is_exact_at_an_odd_width) {
    write_block("a.png", 33, 21, (hmk_rect){0, 0, 33, 20});
    write_block("b.png", 11, 11, (hmk_rect){1, 0, 10, 10});
    Picture picture = render("render a.png b.png --at 25,17 --zoom 8 --center 20,15 --size 400x320 "
                             "--view both --show boxes,method-circle -o out.png");
    for (int32_t y = 0; y < 320; y++) {
        for (int32_t x = 0; x < 400; x++) {
            hmk_vec pixel = {x / 8 - 5, y / 8 - 5};
            bool shared = pixel.x >= 26 && pixel.x < 33 && pixel.y >= 17 && pixel.y < 20;
            assert_int_equal(color_at(&picture, x, y) == HIGHLIGHT, shared);
        }
    }
    picture_free(&picture);
    assert_prints("render a.png b.png --at 25,17 --size 8x8 -o out.png --json", "'count': 21");
}

TEST(art_wider_than_any_texture_draws_without_seams) {
    write_pattern(32767, 48);
    assert_pattern("render pattern.png --size 900x60 --zoom 3 --center 32600,20" PLAIN,
                   (hmk_vec){32450, 10}, 3, 1);
    assert_pattern("render pattern.png --size 8000x10 --zoom 0.25 --center 16400,24" PLAIN,
                   (hmk_vec){400, 4}, 1, 4);
}

TEST(a_frame_can_hold_more_than_the_atlas) {
    write_pattern(4400, 4000);
    assert_pattern("render pattern.png --size 4400x4000 --zoom 1" PLAIN, (hmk_vec){0, 0}, 1, 1);
}

TEST(a_refusal_names_its_cause_and_writes_nothing) {
    static const char *const cases[][2] = {
        {"render a.png", "-o"},
        {"render a.png gone.png -o out.png", "gone.png"},
        {"render lost.json -o out.png", "gone.png"},
        {"render a.png --font a.png -o out.png", "a.png|font"},
        {"render a.png --show boxes,sparkles -o out.png", "--show|method-circle"},
        {"render a.png --select nobody -o out.png", "--select|nobody"},
        {"render a.png --size 9000x10 -o out.png", "8192"},
        {"render a.png --zoom nan -o out.png", "--zoom"},
        {"render a.png --scale 30000 -o out.png", "limit"},
        {"render a.png --zoom 1.5 -o out.png", "whole"},
        {"render bare.json -o bare.json", "own file"},
        {"render a.png -o a.png", "made from"},
        {"a.png", "no display|render"},
    };
    write_block("a.png", 4, 4, (hmk_rect){1, 1, 2, 2});
    write_json("lost.json",
               "{'format': 'hitmask-scene', 'version': 1, 'sprites': [{'image': 'gone.png'}]}");
    write_json("bare.json", SCENE_START "'sprites': []}");
    write_text("out.png", "kept");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refusal(run_line(cases[i][0]), cases[i][1]);
        assert_file_holds("out.png", "kept");
    }
}

/* Ten of each piece make a pile, which is drawn in another way than the pairs of two of each. */
TEST(a_pile_is_highlighted_as_its_pairs_would_be) {
    write_art("a.png", "#.#.#/#####/##.##");
    Picture pictures[2];
    for (size_t i = 0; i < 2; i++) {
        write_repeated("pile.json", SCENE_START "'sprites': [{'image': 'a.png', 'at': [2, 1]}",
                       ", {'image': 'a.png'}, {'image': 'a.png', 'at': [253, 0]}, {'image': "
                       "'a.png', 'at': [-70, 2]}",
                       i == 0 ? 2 : 10, "]}");
        pictures[i] = render("render pile.json --zoom 1 --size 400x16" PLAIN);
    }
    size_t lit = 0;
    for (int32_t i = 0; i < 400 * 16; i++) {
        assert_int_equal(color_at(&pictures[1], i % 400, i / 400),
                         color_at(&pictures[0], i % 400, i / 400));
        lit += color_at(&pictures[1], i % 400, i / 400) == HIGHLIGHT;
    }
    assert_int_equal(lit, 3 * 12);
    picture_free(&pictures[0]);
    picture_free(&pictures[1]);
}

TEST(an_old_driver_is_told_which_opengl_is_needed) {
    setenv("MESA_GL_VERSION_OVERRIDE", "3.2", 1);
    Run run = run_line("render --size 8x8 -o out.png");
    unsetenv("MESA_GL_VERSION_OVERRIDE");
    if (run.status == 0) {
        skip(); /* the driver is not Mesa */
    }
    assert_refusal(run, "OpenGL 3.3 is needed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_highlight_is_exact_at_an_odd_width),
        IN_SCRATCH(art_wider_than_any_texture_draws_without_seams),
        IN_SCRATCH(a_frame_can_hold_more_than_the_atlas),
        IN_SCRATCH(a_refusal_names_its_cause_and_writes_nothing),
        IN_SCRATCH(a_pile_is_highlighted_as_its_pairs_would_be),
        IN_SCRATCH(an_old_driver_is_told_which_opengl_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
