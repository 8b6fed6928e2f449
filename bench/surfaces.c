/* Masks from SDL surfaces, beside pygame's from_surface on the same bytes. */
#include "bench.h"

#include <stdio.h>

#if defined(HAS_SDL)
#include <hitmask/sdl.h>

enum {
    SURFACE_SIDE = 64,
    SURFACES = 200
};

typedef struct {
    const char *input;
    Uint32 format;
} surface_row;

static void convert_with_hitmask(void *input, int64_t *answers) {
    SDL_Surface **surfaces = input;
    for (size_t i = 0; i < SURFACES; i++) {
        hmk_mask *mask = NULL;
        must(hmk_mask_from_surface(surfaces[i], NULL, &mask));
        answers[i] = hmk_mask_count(mask);
        hmk_mask_destroy(mask);
    }
}

static SDL_Surface *random_surface(Uint32 format) {
    sprite s = resized_sprite(random_small_sprite(), SURFACE_SIDE);
    SDL_Surface *rgba = SDL_CreateRGBSurfaceWithFormatFrom(
        s.rgba, SURFACE_SIDE, SURFACE_SIDE, 32, SURFACE_SIDE * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *surface = rgba ? SDL_ConvertSurfaceFormat(rgba, format, 0) : NULL;
    if (!surface) {
        die("SDL made no surface", SDL_GetError());
    }
    SDL_FreeSurface(rgba);
    release_sprite(&s);
    return surface;
}

static void give_to_pygame(const SDL_Surface *surface) {
    const SDL_PixelFormat *format = surface->format;
    run_python("surfaces += [pygame.Surface((%d, %d), pygame.SRCALPHA, 32, (%u, %u, %u, %u))]\n"
               "surfaces[-1].get_buffer().write(ctypes.string_at(%p, %d))",
               surface->w, surface->h, format->Rmask, format->Gmask, format->Bmask, format->Amask,
               surface->pixels, surface->pitch * surface->h);
}

static void bench_format(const char *work, const surface_row *row) {
    SDL_Surface *surfaces[SURFACES];
    bool is_checking = true;
    seed_random(8);
    run_python("surfaces = []");
    for (size_t i = 0; i < SURFACES; i++) {
        surfaces[i] = random_surface(row->format);
        give_to_pygame(surfaces[i]);
    }
    contender c[] = {
        {.run = convert_with_hitmask, .input = (void *)surfaces},
        {.run = pygame.run_python ? convert_with_pygame : NULL, .input = &is_checking}};
    race(work, c, 2, SURFACES);
    report_times(work, row->input, c[0].nanoseconds, c[1].nanoseconds, 0);
    for (size_t i = 0; i < SURFACES; i++) {
        SDL_FreeSurface(surfaces[i]);
    }
}
#endif

void bench_surfaces(void) {
    const char *work = "mask from a 64 px surface";
    if (!is_wanted(work) || classes[0].count + classes[1].count == 0) {
        return;
    }
#if defined(HAS_SDL)
    bench_format(work, &(surface_row){"ARGB8888", SDL_PIXELFORMAT_ARGB8888});
    bench_format(work, &(surface_row){"RGBA8888", SDL_PIXELFORMAT_RGBA8888});
#else
    fputs("SDL2 was not found, so its rows are skipped. On Debian, install libsdl2-dev and build "
          "again.\n",
          stderr);
#endif
}
