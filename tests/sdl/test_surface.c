#define SDL_MAIN_HANDLED
#include <hitmask/sdl.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum {
    WIDTH = 37,
    HEIGHT = 5
};

static const hmk_mask_options y_down = {.y_down = true};

static bool in_pattern(int x, int y) {
    return (x * x + 3 * y) % 5 < 2;
}

static SDL_Surface *new_surface(int width, int height, Uint32 format) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    assert_non_null(surface);
    return surface;
}

static SDL_Surface *pattern_surface(Uint32 format, SDL_Color inside, SDL_Color outside) {
    SDL_Surface *source = new_surface(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGBA32);
    SDL_Color *pixels = source->pixels;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = in_pattern(i % WIDTH, i / WIDTH) ? inside : outside;
    }
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(source, format, 0);
    assert_non_null(surface);
    SDL_FreeSurface(source);
    return surface;
}

static void assert_pattern(SDL_Surface *surface, const hmk_mask_options *options) {
    hmk_mask *mask = NULL;
    assert_int_equal(hmk_mask_from_surface(surface, options, &mask), HMK_OK);
    for (int y = 0; y < HEIGHT; y++) {
        const int mask_y = options && options->y_down ? y : HEIGHT - 1 - y;
        for (int x = 0; x < WIDTH; x++) {
            if (hmk_mask_get(mask, (hmk_vec){x, mask_y}) != in_pattern(x, y)) {
                fail_msg("%s at %d, %d", SDL_GetPixelFormatName(surface->format->format), x, y);
            }
        }
    }
    hmk_mask_destroy(mask);
}

static const Uint32 direct_formats[] = {
    SDL_PIXELFORMAT_RGB332,   SDL_PIXELFORMAT_RGB444,      SDL_PIXELFORMAT_RGB555,
    SDL_PIXELFORMAT_BGR555,   SDL_PIXELFORMAT_ARGB4444,    SDL_PIXELFORMAT_RGBA4444,
    SDL_PIXELFORMAT_ABGR4444, SDL_PIXELFORMAT_BGRA4444,    SDL_PIXELFORMAT_ARGB1555,
    SDL_PIXELFORMAT_RGBA5551, SDL_PIXELFORMAT_ABGR1555,    SDL_PIXELFORMAT_BGRA5551,
    SDL_PIXELFORMAT_RGB565,   SDL_PIXELFORMAT_BGR565,      SDL_PIXELFORMAT_RGB24,
    SDL_PIXELFORMAT_BGR24,    SDL_PIXELFORMAT_RGB888,      SDL_PIXELFORMAT_RGBX8888,
    SDL_PIXELFORMAT_BGR888,   SDL_PIXELFORMAT_BGRX8888,    SDL_PIXELFORMAT_ARGB8888,
    SDL_PIXELFORMAT_RGBA8888, SDL_PIXELFORMAT_ARGB2101010, SDL_PIXELFORMAT_ABGR8888,
    SDL_PIXELFORMAT_BGRA8888};

static const SDL_Color blue = {0, 0, 255, 255};
static const SDL_Color red = {255, 0, 0, 255};

static void alpha_decides_in_every_format_that_has_it(void **state) {
    (void)state;
    for (size_t i = 0; i < SDL_arraysize(direct_formats); i++) {
        SDL_Surface *surface =
            pattern_surface(direct_formats[i], (SDL_Color){9, 9, 9, 200}, (SDL_Color){9, 9, 9, 60});
        if (surface->format->Amask) {
            assert_pattern(surface, NULL);
            assert_pattern(surface, &y_down);
        } else {
            hmk_mask *mask = NULL;
            assert_int_equal(hmk_mask_from_surface(surface, NULL, &mask), HMK_OK);
            assert_int_equal(hmk_mask_count(mask), WIDTH * HEIGHT);
            hmk_mask_destroy(mask);
        }
        SDL_FreeSurface(surface);
    }
}

static void either_colour_key_works_in_every_format(void **state) {
    (void)state;
    for (size_t i = 0; i < SDL_arraysize(direct_formats); i++) {
        SDL_Surface *surface = pattern_surface(direct_formats[i], blue, red);
        assert_pattern(surface, &(hmk_mask_options){.use_key = true, .key = 0xFF0000});
        assert_int_equal(SDL_SetColorKey(surface, SDL_TRUE, surface->format->Rmask), 0);
        assert_pattern(surface, &y_down);
        SDL_FreeSurface(surface);
    }
}

static Uint32 next_random(Uint32 *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

/* Each byte has one of few values, so that keys and the alpha's limit are often met exactly. */
static void assert_noise_matches_sdl(Uint32 format, Uint32 *seed) {
    static const Uint8 values[] = {0, 127, 128, 255};
    Uint8 bytes[HEIGHT][100 * 4];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i / sizeof *bytes][i % sizeof *bytes] = values[next_random(seed) >> 8 & 3];
    }
    const int width = 1 + (int)(next_random(seed) % 100);
    const Uint32 choice = next_random(seed) >> 8;
    const hmk_mask_options options = {.y_down = true,
                                      .min_alpha = choice & 1 ? values[1 + choice / 8 % 3] : 1,
                                      .use_key = choice & 2,
                                      .key = 0xFF8000};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(bytes, width, HEIGHT, 32, sizeof *bytes, format);
    SDL_SetColorKey(surface, choice & 4 ? SDL_TRUE : SDL_FALSE,
                    SDL_MapRGB(surface->format, 0, 127, 255));
    hmk_mask *mask = NULL;
    assert_int_equal(hmk_mask_from_surface(surface, &options, &mask), HMK_OK);
    int64_t count = 0;
    for (int i = 0; i < width * HEIGHT; i++) {
        const hmk_vec at = {i % width, i / width};
        Uint32 raw = 0;
        SDL_Color c;
        memcpy(&raw, &bytes[at.y][(size_t)at.x * 4], sizeof raw);
        SDL_GetRGBA(raw, surface->format, &c.r, &c.g, &c.b, &c.a);
        const int rgb = c.r << 16 | c.g << 8 | c.b;
        const bool is_solid = c.a >= options.min_alpha && !(choice & 2 && rgb == 0xFF8000) &&
                              !(choice & 4 && rgb == 0x007FFF);
        assert_int_equal(hmk_mask_get(mask, at), is_solid);
        count += is_solid;
    }
    assert_int_equal(hmk_mask_count(mask), count);
    hmk_mask_destroy(mask);
    SDL_FreeSurface(surface);
}

static void every_order_of_bytes_matches_sdls_own_reading(void **state) {
    (void)state;
    Uint32 seed = 1;
    for (size_t i = 0; i < SDL_arraysize(direct_formats) * 100; i++) {
        const Uint32 format = direct_formats[i / 100];
        if (SDL_PIXELTYPE(format) == SDL_PIXELTYPE_PACKED32 &&
            format != SDL_PIXELFORMAT_ARGB2101010) {
            assert_noise_matches_sdl(format, &seed);
        }
    }
}

static void a_run_length_encoded_surface_is_unpacked(void **state) {
    (void)state;
    SDL_Surface *surface = pattern_surface(SDL_PIXELFORMAT_RGB888, blue, red);
    SDL_Surface *screen = new_surface(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGB888);
    SDL_SetColorKey(surface, SDL_TRUE, SDL_MapRGB(surface->format, 255, 0, 0));
    SDL_SetSurfaceRLE(surface, 1);
    assert_int_equal(SDL_BlitSurface(surface, NULL, screen, NULL), 0);
    assert_true(SDL_MUSTLOCK(surface));
    assert_pattern(surface, &y_down);
    SDL_FreeSurface(screen);
    SDL_FreeSurface(surface);
}

/* Both entries are the same colour, so only the index or the palette's alpha tells them apart. */
static void palettes_work_at_every_depth_and_bit_order(void **state) {
    (void)state;
    const struct {
        Uint32 format;
        int bits;
        bool low_first;
    } cases[] = {{SDL_PIXELFORMAT_INDEX1LSB, 1, true},
                 {SDL_PIXELFORMAT_INDEX1MSB, 1, false},
                 {SDL_PIXELFORMAT_INDEX4LSB, 4, true},
                 {SDL_PIXELFORMAT_INDEX4MSB, 4, false},
                 {SDL_PIXELFORMAT_INDEX8, 8, true}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        SDL_Surface *surface = new_surface(WIDTH, HEIGHT, cases[i].format);
        const int bits = cases[i].bits;
        const int last = (1 << bits) - 1;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            const int x = at % WIDTH;
            const int y = at / WIDTH;
            const int shift = cases[i].low_first ? x * bits % 8 : 8 - bits - x * bits % 8;
            ((Uint8 *)surface->pixels)[y * surface->pitch + x * bits / 8] |=
                (Uint8)((in_pattern(x, y) ? 0 : last) << shift);
        }
        SDL_Palette *palette = surface->format->palette;
        SDL_SetPaletteColors(palette, &blue, 0, 1);
        SDL_SetPaletteColors(palette, &(SDL_Color){0, 0, 255, 127}, last, 1);
        assert_pattern(surface, &y_down);
        SDL_SetPaletteColors(palette, &blue, last, 1);
        assert_int_equal(SDL_SetColorKey(surface, SDL_TRUE, (Uint32)last), 0);
        assert_pattern(surface, NULL);
        SDL_FreeSurface(surface);
    }
}

static void *allocate_from_budget(size_t size, void *budget) {
    return (*(int *)budget)-- > 0 ? test_malloc(size) : NULL;
}

static void release_to_cmocka(void *memory, void *budget) {
    (void)budget;
    test_free(memory);
}

static void each_failed_allocation_is_a_status(void **state) {
    (void)state;
    SDL_Surface *surface = new_surface(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGB24);
    hmk_mask *mask = NULL;
    int budget = 0;
    int allowed = 0;
    const hmk_mask_options options = {
        .allocator = {allocate_from_budget, release_to_cmocka, &budget}};
    while (hmk_mask_from_surface(surface, &options, &mask) == HMK_ERROR_MEMORY) {
        assert_null(mask);
        budget = ++allowed;
    }
    assert_true(allowed >= 2);
    assert_int_equal(hmk_mask_count(mask), WIDTH * HEIGHT);
    hmk_mask_destroy(mask);
    SDL_FreeSurface(surface);
}

static void unusable_surfaces_are_refused(void **state) {
    (void)state;
    hmk_mask *mask = NULL;
    SDL_Surface *empty = new_surface(0, 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *wide = new_surface(HMK_MAX_SIDE + 1, 1, SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *hollow =
        SDL_CreateRGBSurfaceWithFormatFrom(NULL, 4, 4, 32, 16, SDL_PIXELFORMAT_RGBA32);
    assert_int_equal(hmk_mask_from_surface(NULL, NULL, &mask), HMK_ERROR_ARGUMENT);
    assert_int_equal(hmk_mask_from_surface(empty, NULL, &mask), HMK_ERROR_ARGUMENT);
    assert_int_equal(hmk_mask_from_surface(hollow, NULL, &mask), HMK_ERROR_ARGUMENT);
    assert_int_equal(hmk_mask_from_surface(wide, NULL, NULL), HMK_ERROR_ARGUMENT);
    assert_int_equal(hmk_mask_from_surface(wide, NULL, &mask), HMK_ERROR_TOO_LARGE);
    assert_null(mask);
    SDL_FreeSurface(empty);
    SDL_FreeSurface(wide);
    SDL_FreeSurface(hollow);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alpha_decides_in_every_format_that_has_it),
        cmocka_unit_test(either_colour_key_works_in_every_format),
        cmocka_unit_test(every_order_of_bytes_matches_sdls_own_reading),
        cmocka_unit_test(a_run_length_encoded_surface_is_unpacked),
        cmocka_unit_test(palettes_work_at_every_depth_and_bit_order),
        cmocka_unit_test(each_failed_allocation_is_a_status),
        cmocka_unit_test(unusable_surfaces_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
