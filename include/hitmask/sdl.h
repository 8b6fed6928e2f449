/* SDL2: a mask from a surface. This header is optional, and the library does not link SDL. */
#ifndef HITMASK_SDL_H
#define HITMASK_SDL_H

#include <SDL.h>

/* The single-file hitmask.h, if it came first, has declared all that is needed. */
#ifndef HITMASK_MASK_H
#include <hitmask/mask.h>
#endif

/* SDL's own conversion misreads 4-bit and 10-bit surfaces, so pixels are decoded here. */

static inline Uint32 hmk_sdl_raw_pixel_(const SDL_PixelFormat *format, const Uint8 *row, int x) {
    const int bits = format->BitsPerPixel;
    if (bits < 8) {
        const int offset = x * bits % 8;
        const bool low_first = SDL_PIXELORDER(format->format) == SDL_BITMAPORDER_4321;
        const int shift = low_first ? offset : 8 - bits - offset;
        return (Uint32)(row[x * bits / 8] >> shift) & ((1U << bits) - 1);
    }
    const int size = format->BytesPerPixel;
    Uint32 raw = 0;
    for (int i = 0; i < size; i++) {
        raw = raw << 8 | row[x * size + (SDL_BYTEORDER == SDL_BIG_ENDIAN ? i : size - 1 - i)];
    }
    return raw;
}

static inline Uint8 hmk_sdl_channel_(Uint32 raw, Uint32 mask, Uint8 shift) {
    return mask ? (Uint8)((Uint64)((raw & mask) >> shift) * 255 / (mask >> shift)) : 255;
}

static inline SDL_Color hmk_sdl_color_(const SDL_PixelFormat *format, Uint32 raw) {
    SDL_Color color = {0, 0, 0, 0};
    if (!format->palette) {
        color.r = hmk_sdl_channel_(raw, format->Rmask, format->Rshift);
        color.g = hmk_sdl_channel_(raw, format->Gmask, format->Gshift);
        color.b = hmk_sdl_channel_(raw, format->Bmask, format->Bshift);
        color.a = hmk_sdl_channel_(raw, format->Amask, format->Ashift);
    } else if (raw < (Uint32)format->palette->ncolors) {
        color = format->palette->colors[raw];
    }
    return color;
}

static inline hmk_status hmk_sdl_decode_(SDL_Surface *surface, SDL_Color *colors) {
    const SDL_PixelFormat *format = surface->format;
    const Uint32 key_bits = format->palette ? 0xFF : format->Rmask | format->Gmask | format->Bmask;
    Uint32 key = 0;
    const bool keyed = SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0;
    if (SDL_LockSurface(surface) != 0) {
        return HMK_ERROR_MEMORY;
    }
    const Uint8 *row = (const Uint8 *)surface->pixels;
    const hmk_status status = row ? HMK_OK : HMK_ERROR_ARGUMENT;
    for (int y = 0; row && y < surface->h; y++, row += surface->pitch) {
        for (int x = 0; x < surface->w; x++, colors++) {
            const Uint32 raw = hmk_sdl_raw_pixel_(format, row, x);
            *colors = hmk_sdl_color_(format, raw);
            if (keyed && ((raw ^ key) & key_bits) == 0) {
                colors->a = 0;
            }
        }
    }
    SDL_UnlockSurface(surface);
    return status;
}

/** A mask from a surface of any format. Pixels of the surface's colour key are empty, and a
 *  palette's alpha counts; its alpha modulation and blend mode do not. Most SDL games want
 *  `y_down` in the options. */
static inline hmk_status hmk_mask_from_surface(SDL_Surface *surface,
                                               const hmk_mask_options *options, hmk_mask **out) {
    if (out) {
        *out = NULL;
    }
    if (!out || !surface || surface->w < 1 || surface->h < 1) {
        return HMK_ERROR_ARGUMENT;
    }
    if (surface->w > HMK_MAX_SIDE || surface->h > HMK_MAX_SIDE ||
        surface->w * surface->h > HMK_MAX_PIXELS) {
        return HMK_ERROR_TOO_LARGE;
    }
    const hmk_allocator *allocator = options ? &options->allocator : NULL;
    const bool own = allocator && allocator->allocate && allocator->release;
    const size_t size = (size_t)surface->w * (size_t)surface->h * sizeof(SDL_Color);
    void *colors = own ? allocator->allocate(size, allocator->user) : SDL_malloc(size);
    if (!colors) {
        return HMK_ERROR_MEMORY;
    }
    hmk_status status = hmk_sdl_decode_(surface, (SDL_Color *)colors);
    if (status == HMK_OK) {
        const hmk_image image = {(uint8_t *)colors, surface->w, surface->h, 0, HMK_PIXELS_RGBA};
        status = hmk_mask_from_image(&image, options, out);
    }
    if (own) {
        allocator->release(colors, allocator->user);
    } else {
        SDL_free(colors);
    }
    return status;
}

#endif
